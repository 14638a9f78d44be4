"""The input: cities, their distances, their edits and their known optima."""
