"""The map of the cities and the tour."""
