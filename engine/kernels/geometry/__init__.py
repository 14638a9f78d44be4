"""Distances, triangulation and trees."""
