"""Annealab."""
