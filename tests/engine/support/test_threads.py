import os
import threading
import time

from annealab.engine.support.threads import MOST_THREADS, together


def test_helpers_that_are_late_or_slow_never_outnumber_the_cores():
    for _ in range(2_000):  # the work is over before most helpers wake
        assert together(lambda: 1, 2) in (1, 2)
    together(lambda: time.sleep(0.01) or 0, MOST_THREADS)
    helpers = [each for each in threading.enumerate() if each.name.startswith("helper")]
    assert 1 <= len(helpers) <= os.cpu_count()
