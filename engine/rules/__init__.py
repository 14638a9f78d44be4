"""The textbook's rules, each declared beside the few lines that carry it out.

Cooling, chain and stop rules are plain functions of the plan and the run's state. The kernels
compile these same functions into the Metropolis loop, so they keep to what numba supports.
"""
