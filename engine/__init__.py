"""Everything that works without Qt."""

from annealab.engine.support.discovery import import_modules_of

__version__ = "0.3.0"

import_modules_of(f"{__name__}.algorithms")  # a recipe has to know the settings of every algorithm
