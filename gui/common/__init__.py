"""The theme, small widgets, notices and words. It imports nothing else of the window."""
