"""Compiled loops. Importing any of them imports numba."""
