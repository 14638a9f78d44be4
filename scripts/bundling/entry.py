"""Where a bundle starts, and each of its child processes."""

import multiprocessing
import os
import sys

from baseline import BASELINE

from annealab.engine.support.folders import cache_folder
from annealab.main import main

os.environ.update(BASELINE)
# PyInstaller would have matplotlib look through all fonts at every start.
os.environ["MPLCONFIGDIR"] = str(cache_folder() / "matplotlib")
multiprocessing.freeze_support()
sys.exit(main())
