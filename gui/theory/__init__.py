"""The Theory view: why annealing works."""
