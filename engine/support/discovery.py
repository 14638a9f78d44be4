"""Rules, algorithms, kinds of scene and file formats declare themselves when they are imported."""

import pkgutil
from importlib import import_module


def import_modules_of(package: str) -> None:
    """Import every module of a package, in alphabetical order, so that no list names them."""
    for module in pkgutil.iter_modules(import_module(package).__path__, f"{package}."):
        import_module(module.name)
