import threading
import time

import pytest

from annealab.engine.support.tasks import Cancelled, ProcessTask, idle, idle_child, in_thread
from annealab.engine.support.text import significant


def test_a_child_that_is_cancelled_as_it_starts_leaves_nobody_waiting():
    def wait():
        with pytest.raises(Cancelled):
            task.result()
        ended.set()

    while child := idle_child():
        child.end()
    task, ended = ProcessTask(len, bytes(10_000_000)), threading.Event()
    in_thread(wait, "job")
    while task.child is None:
        time.sleep(0.001)
    time.sleep(0.01)
    task.cancel()
    assert ended.wait(30)


def test_a_child_serves_again_unless_it_was_cancelled_or_has_died():
    first = ProcessTask(significant, 1.234, 2)
    assert first.result() == 1.2
    child = idle[-1]
    first.cancel()  # too late to matter, and it must not hit the next task
    assert ProcessTask(significant, 5.67, 1).result() == 6 and idle[-1] is child
    child.process.kill()
    child.process.join()
    assert ProcessTask(significant, 8.76, 1).result() == 9 and child not in idle
