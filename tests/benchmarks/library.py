"""The library's calls, in milliseconds, each as the median of several on new cities."""

import time
from statistics import median

import common  # noqa: F401
import numpy as np
import pandas as pd

import annealab

rng = np.random.default_rng(0)
FORMS = {
    "an array": lambda points: {"cities": points},
    "a list of pairs": lambda points: {"cities": points.tolist()},
    "a data frame": lambda points: {"cities": pd.DataFrame(points, columns=["x", "y"])},
    "a matrix": lambda points: {"distances": np.hypot(*(points - points[:, None]).T)},
}


def milliseconds(call, inputs):
    def once(given):
        began = time.perf_counter()
        call(given)
        return 1000 * (time.perf_counter() - began)

    return f"{median(map(once, inputs)):10.1f}"


def solve(given):
    return annealab.solve(**given, proposals=10_000)


if __name__ == "__main__":
    sizes = {30: 201, 1_000: 11, 100_000: 3}  # each with its number of calls
    print(f"{'cities':28}", *(f"{count:10,}" for count in sizes))
    for name, form in FORMS.items():
        usable = [count for count in sizes if "matrix" not in name or count <= 5_000]
        inputs = ([form(rng.random((count, 2))) for _ in range(sizes[count])] for count in usable)
        print(f"solve, from {name:16}", *(milliseconds(solve, each) for each in inputs))
    results = ([solve({"cities": rng.random((count, 2))})] * 3 for count in sizes)
    shown = (milliseconds(lambda result: result._repr_mimebundle_(), each) for each in results)
    print(f"{'shown in a notebook':28}", *shown)
