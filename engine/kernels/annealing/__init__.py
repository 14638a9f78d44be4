"""The kernels of simulated annealing. Start reading at `metropolis.py`."""
