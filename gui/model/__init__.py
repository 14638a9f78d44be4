"""What is open, without widgets. It outlives the window."""
