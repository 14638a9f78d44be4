"""Edge assembly. `assembly.py` declares it, and the other modules are its parts."""

from annealab.engine.support.discovery import import_modules_of

import_modules_of(__name__)
