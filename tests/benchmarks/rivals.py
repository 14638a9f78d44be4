"""Tabu search, ants and typed formulas: their gaps, and their speed beside a plain equivalent.

Usage: rivals.py FOLDER, where FOLDER holds kroA100.tsp. It needs scikit-opt.
"""

import sys
import time
from pathlib import Path

import numpy as np
from sko.ACA import ACA_TSP  # first, since it insists on choosing how processes start

import annealab


def rate(cities, preset, **settings):
    runs = [annealab.solve(cities, preset, seed, **settings) for seed in range(5)]
    return max(run.proposals / run.seconds for run in runs)


def plain_tabu(matrix, moves=60, tenure=30):
    """The whole 2-opt neighbourhood, with Δ from four distances. Gives reversals tried a second."""
    size, tour, banned, tried = len(matrix), list(range(len(matrix))), {}, 0
    began = time.perf_counter()
    for move in range(moves):
        least = np.inf, 0, 0
        for i in range(size - 2):
            for j in range(i + 2, size - (i == 0)):
                a, b, c, d = tour[i], tour[i + 1], tour[j], tour[(j + 1) % size]
                rise = matrix[a][c] + matrix[b][d] - matrix[a][b] - matrix[c][d]
                tried += 1
                if all(banned.get(frozenset(edge), -1) < move for edge in ((a, c), (b, d))):
                    least = min(least, (rise, i, j))
        _, i, j = least
        for place in (i, j):
            banned[frozenset((tour[place], tour[(place + 1) % size]))] = move + tenure
        tour[i + 1 : j + 1] = tour[j:i:-1]
    return tried / (time.perf_counter() - began)


def scikit_ants(matrix, ants=25, rounds=8):
    np.int = int  # scikit-opt still uses this old name
    colony = ACA_TSP(
        lambda tour: matrix[tour, np.roll(tour, -1)].sum(), len(matrix), ants, rounds, matrix
    )
    began = time.perf_counter()
    colony.run()
    return ants * rounds / (time.perf_counter() - began)


if __name__ == "__main__":
    cities = annealab.load(Path(sys.argv[1], "kroA100.tsp"))
    matrix = cities.distances(*np.indices((100, 100)))
    for preset, peer in (
        ("tabu", lambda: plain_tabu(matrix.tolist())),
        ("ants", lambda: scikit_ants(matrix)),
    ):
        gaps = [annealab.solve(cities, preset, seed).gap for seed in range(1, 31)]
        alike = {"neighbourhood": "all"} if preset == "tabu" else {}
        ours, theirs = rate(cities, preset, **alike), max(peer() for _ in range(3))
        print(
            f"{preset}: mean gap {np.mean(gaps):.2%}, worst {max(gaps):.2%}; {ours:,.0f} a second against {theirs:,.0f}: {ours / theirs:.0f} times"
        )
    for formula, rule in (
        ("0.999999*t", {"alpha": 0.999999}),
        ("t0/(1+ln(1+step))", {"cooling": "logarithmic"}),
    ):
        for chain in (1, 100):
            typed, built_in = (
                rate(cities, "textbook", chain_length=chain, **each)
                for each in ({"formula": formula}, rule)
            )
            print(
                f"{formula}, chains of {chain}: {typed / built_in:.2f} times the built-in rule's speed"
            )
