"""Dialogs. None blocks: the run goes on behind them."""
