"""Presenting a lecture in full screen."""
