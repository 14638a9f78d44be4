"""The textbook's rules, each declared beside the few lines that carry it out.

Acceptance, cooling, chain and stop rules are plain functions of the plan and the run's state. The
kernels compile these same functions into the Metropolis loop, so they keep to what numba supports.
"""

from annealab.engine.support.discovery import import_modules_of

import_modules_of(__name__)
