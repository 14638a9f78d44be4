"""Races, batches of many seeds, their statistics and their reports."""
