"""Reading tables of growing size beside numpy's `loadtxt`, refusing what is too large, and stippling.

python tests/benchmarks/reading.py
"""

import json
import math
import time
from pathlib import Path

import common
import numpy as np
from PIL import Image

from annealab.engine.cities.gazetteer import sections, town
from annealab.engine.files.tables.choices import Choices
from annealab.engine.opening.reading import read_cities
from annealab.engine.support.text import InputError

FOLDER = Path(common.scratch.name)
KINDS = {
    "name,x,y": lambda rows: "name,x,y\n" + "".join(f"Town {i},{x},{y}\n" for i, x, y in rows),
    "x y": lambda rows: "".join(f"{x} {y}\n" for _, x, y in rows),
    "decimal commas": lambda rows: "".join(f"Città {i};{x};{y}\n" for i, x, y in rows).replace(
        ".", ","
    ),
    "spaced names": lambda rows: "".join(f"New Town {x} {y}\n" for _, x, y in rows),
    "TSPLIB": lambda rows: "NODE_COORD_SECTION\n" + "".join(f"{i} {x} {y}\n" for i, x, y in rows),
    "roads": lambda rows: "from,to,km\n" + "".join(roads(rows, math.isqrt(len(rows)))),
    "list literal": lambda rows: str([(x, y) for _, x, y in rows]),
    "JSON": lambda rows: json.dumps([{"name": f"T{i}", "x": x, "y": y} for i, x, y in rows]),
}


def roads(rows, count):
    return (f'"Town {(i - 1) // count}","Town {i % count}",{x}\n' for i, x, _ in rows[: count**2])


def timed(function, *arguments, **options):
    began = time.perf_counter()
    function(*arguments, **options)
    return time.perf_counter() - began


def written(text):
    (FOLDER / "cities").write_text(text, "utf-8")
    return FOLDER / "cities"


def refuse(path):
    try:
        read_cities(path)
    except InputError:
        return
    raise AssertionError("it was read")


if __name__ == "__main__":
    points = np.random.default_rng(0).uniform(0, 1000, (1_000_000, 2)).round(4).tolist()
    rows = [(number, x, y) for number, (x, y) in enumerate(points, 1)]
    read_cities(written("1 2"))
    for kind, text in KINDS.items():
        small, large = (
            timed(read_cities, written(text(rows[:count]))) for count in (100_000, 1_000_000)
        )
        print(
            f"{kind:16} 100,000 rows {small:.2f} s; 1,000,000 rows {large:.1f} s ({large / small:.1f}×)"
        )
    print(
        f"numpy.loadtxt    100,000 rows {timed(np.loadtxt, written(KINDS['x y'](rows[:100_000]))):.2f} s"
    )
    print(f"5,000,000 rows refused in {timed(refuse, written(KINDS['x y'](rows) * 5)):.2f} s")
    towns = "\n".join(town(number).name for number in range(0, 20_000, 20))
    sections.cache_clear()
    print(f"1,000 names {timed(read_cities, written(towns)):.2f} s")
    Image.effect_mandelbrot((2000, 1500), (-2, -1.1, 0.9, 1.1), 60).save(FOLDER / "picture.png")
    for count in (20_000, 100_000):
        print(
            f"{count:,} stipple points {timed(read_cities, FOLDER / 'picture.png', Choices(points=count)):.1f} s"
        )
