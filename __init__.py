"""Simulated annealing for the travelling salesman problem. docs/library.md is the manual.

>>> import annealab
>>> annealab.solve([(0, 0), (0, 3), (4, 0), (4, 3)]).length
14.0
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from annealab.engine import __version__
    from annealab.engine.cities.cities import Cities
    from annealab.engine.library.functions import compare, load, solve
    from annealab.engine.library.run_table import Runs
    from annealab.engine.library.solution import Solution
    from annealab.engine.support.text import InputError
    from annealab.gui.app.showing import show

__all__ = [
    "Cities",
    "InputError",
    "Runs",
    "Solution",
    "__version__",
    "compare",
    "load",
    "show",
    "solve",
]

# Each name is imported when it is first used, so that the command line starts without them.
_MODULES = {
    "Cities": "engine.cities.cities",
    "InputError": "engine.support.text",
    "Runs": "engine.library.run_table",
    "Solution": "engine.library.solution",
    "__version__": "engine",
    **dict.fromkeys(("compare", "load", "solve"), "engine.library.functions"),
    "show": "gui.app.showing",
}


def __dir__() -> list[str]:
    return __all__


if not TYPE_CHECKING:  # or a type checker would accept any misspelt name

    def __getattr__(name: str) -> object:
        if name not in _MODULES:
            raise AttributeError(f"module 'annealab' has no attribute {name!r}")
        return getattr(import_module(f"annealab.{_MODULES[name]}"), name)
