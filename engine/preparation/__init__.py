"""From cities and a recipe to the arrays that kernels read."""
