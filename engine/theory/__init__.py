"""Exact distributions, bounds, and small models that show why annealing works."""
