"""Putting a lecture together."""
