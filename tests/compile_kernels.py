"""Compiles every kernel before the tests begin, so that no test waits and none is compiled twice."""

from concurrent.futures import ProcessPoolExecutor

from annealab.engine.kernels.cache import is_compiled
from annealab.engine.runs.compiling import all_parts, warm_up

if __name__ == "__main__":
    parts = sorted(all_parts(), key=lambda part: "anneal" not in part)
    with ProcessPoolExecutor(2) as pool:
        list(pool.map(warm_up, [part for part in parts if not is_compiled(part)]))
