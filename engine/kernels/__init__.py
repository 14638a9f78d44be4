"""The compiled loops. numba is imported only when the first of them is called."""
