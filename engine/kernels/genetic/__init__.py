"""The kernel of the genetic algorithm."""
