"""Where a bundle starts, and each of its child processes."""

import json
import multiprocessing
import os
import sys

from annealab.engine.kernels.cache import SHIPPED
from annealab.engine.support.folders import cache_folder
from annealab.main import main

# numba loads a kernel only if it is told of the processor for which that was compiled.
os.environ.update(json.loads((SHIPPED / "processor.json").read_text()))
# PyInstaller would have matplotlib look through all fonts at every start.
os.environ["MPLCONFIGDIR"] = str(cache_folder() / "matplotlib")
multiprocessing.freeze_support()
sys.exit(main())
