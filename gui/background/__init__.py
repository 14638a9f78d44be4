"""Threads and child processes, and the way back to the interface thread."""
