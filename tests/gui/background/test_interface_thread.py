import gc
import threading

import shiboken6
from PySide6.QtCore import QObject

from annealab.engine.support.tasks import ThreadTask, in_thread
from annealab.gui.background.interface_thread import (
    ALLOCATIONS_A_COLLECTION,
    collect_garbage_between_events,
)
from annealab.gui.background.jobs import Job


def test_a_job_may_outlive_the_dialog_that_began_it(application, qtbot):
    def work(cancelled, progress):
        deleted.wait()
        progress(0.5)
        return "late"

    heard, deleted, job = [], threading.Event(), Job(dialog := QObject())
    job.progressed.connect(heard.append)
    job.start(ThreadTask(work), heard.append, heard.append)
    shiboken6.delete(dialog)
    deleted.set()
    job.threads[0].join()  # an exception there would fail the test
    application.processEvents()
    assert heard == []


def test_garbage_that_a_worker_leaves_is_destroyed_in_the_interface_thread(application, qtbot):
    class Cycle:
        def __init__(self):
            self.itself = self

        def __del__(self):
            threads.append(threading.current_thread())

    collect_garbage_between_events()
    gc.collect()
    threads, count = [], 2 * ALLOCATIONS_A_COLLECTION
    in_thread(lambda: [bool(Cycle()) for _ in range(count)], "littering").join()
    assert threads == []
    qtbot.waitUntil(lambda: len(threads) == count)
    assert set(threads) == {threading.main_thread()}
