"""Other solvers, each as a function from cities and a number of seconds to a tour.

Whatever a solver needs first, such as a distance matrix, is made inside the function and counted.
"""

import random
import re
import resource
import subprocess
import tempfile
from pathlib import Path

import numpy as np

LKH_TUNED = "CANDIDATE_SET_TYPE = DELAUNAY\nINITIAL_PERIOD = 100\nINITIAL_TOUR_ALGORITHM = GREEDY\nMAX_TRIALS = 1\n"
LARGEST_FAST_TSP_DISTANCE = 65_535


def lkh(cities, seed, settings=""):
    from elkai import _elkai

    parameters = f"PROBLEM_FILE = :stdin:\nRUNS = 1\nSEED = {seed + 1}\n{settings}"
    return np.array(_elkai.solve_problem(parameters, tsplib_text(cities))) - 1


def distance_matrix(cities):
    from scipy.spatial.distance import cdist

    return np.floor(cdist(cities.points, cities.points) + 0.5)


def fast_tsp_matrix(cities):
    from scipy.spatial.distance import cdist

    scale = min(1.0, LARGEST_FAST_TSP_DISTANCE / np.hypot(*np.ptp(cities.points, axis=0)))
    points, matrix = cities.points * scale, np.empty((len(cities), len(cities)), np.uint16)
    for first in range(0, len(cities), 64):  # in strips that stay in the cache
        matrix[first : first + 64] = cdist(points[first : first + 64], points) + 0.5
    return matrix


def fast_tsp(cities, seconds):
    import fast_tsp

    return np.array(fast_tsp.find_tour(fast_tsp_matrix(cities), seconds, max_threads=1))


def reversing_annealer(cities, hot, cold, steps):
    """simanneal, with a distance table and a reversal whose Δ is found in constant time."""
    from simanneal import Annealer

    count, table = len(cities), distance_matrix(cities).tolist()

    class Peer(Annealer):
        copy_strategy, updates, Tmax, Tmin = "slice", 0, hot, cold

        def move(self):
            tour, i, j = self.state, random.randrange(count), random.randrange(count)
            i, j = min(i, j), max(i, j)
            if j - i == count - 1:
                return 0
            a, b, c, d = tour[i - 1], tour[i], tour[j], tour[(j + 1) % count]
            tour[i : j + 1] = tour[i : j + 1][::-1]
            return table[a][c] + table[b][d] - table[a][b] - table[c][d]

        def energy(self):
            return sum(table[self.state[i - 1]][self.state[i]] for i in range(count))

    peer = Peer(random.sample(range(count), count))
    peer.steps = steps
    return peer


def scikit_opt(cities, hot, cold, steps):
    from sko.SA import SA_TSP

    table = distance_matrix(cities)
    peer = SA_TSP(
        lambda tour: table[tour, np.roll(tour, -1)].sum(),
        np.arange(len(cities)),
        T_max=hot,
        T_min=cold,
        L=steps // 150,
    )
    return np.array(peer.run()[0])


def python_tsp(cities, seconds):
    from python_tsp.heuristics import solve_tsp_simulated_annealing

    return np.array(
        solve_tsp_simulated_annealing(distance_matrix(cities), max_processing_time=seconds)[0]
    )


def tsplib_text(cities):
    rows = "".join(f"{city} {x} {y}\n" for city, (x, y) in enumerate(cities.points.tolist(), 1))
    head = f"NAME : cities\nTYPE : TSP\nDIMENSION : {len(cities)}\nEDGE_WEIGHT_TYPE : {cities.metric.name}"
    return f"{head}\nNODE_COORD_SECTION\n{rows}"


def run_program(cities, words, pattern, seconds):
    """The processor's seconds for a program, with its start and its reading, and its length."""
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "cities.tsp").write_text(tsplib_text(cities) + "EOF\n")
        before = resource.getrusage(resource.RUSAGE_CHILDREN)
        try:
            ended = subprocess.run(
                list(map(str, words)), cwd=folder, capture_output=True, text=True, timeout=seconds
            )
        except subprocess.TimeoutExpired:
            return seconds, np.inf
        after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return sum(after[:2]) - sum(before[:2]), float(re.findall(pattern, ended.stdout)[-1])


def ga_eax(program, cities, seed, target, seconds):
    """With its usual 100 tours and 30 children. It restarts until the target or the time is reached."""
    words = [program, "cities.tsp", 100, 30, int(target), seconds, seed]
    return run_program(cities, words, r"bestval = (\d+)", seconds)


def linkern(program, cities, seed, target, seconds):
    words = [program, "-s", seed, "-h", int(target), "-R", 10**9, "cities.tsp"]
    return run_program(cities, words, r"Final Cycle: (\d+)", seconds)
