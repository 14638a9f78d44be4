import threading
import time

import pytest

from annealab.engine.support.tasks import Cancelled, ProcessTask, in_thread


def test_a_child_that_is_cancelled_as_it_starts_leaves_nobody_waiting():
    def wait():
        with pytest.raises(Cancelled):
            task.result()
        ended.set()

    task, ended = ProcessTask(len, bytes(10_000_000)), threading.Event()
    in_thread(wait, "job")
    while task.process is None:
        time.sleep(0.001)
    time.sleep(0.01)
    task.cancel()
    assert ended.wait(30)
