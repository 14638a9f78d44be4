"""The Watch view: one run, live."""
