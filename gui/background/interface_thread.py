"""Qt's objects are used and destroyed in one thread. Python would do both in any."""

import gc
from collections.abc import Callable
from functools import cache
from itertools import count

import shiboken6
from PySide6.QtCore import QAbstractEventDispatcher, QObject, Qt, Signal

ALLOCATIONS_A_COLLECTION = 5_000
COLLECTIONS_A_FULL_ONE = 100


class Courier(QObject):
    """Carries calls to the interface thread.

    It is never deleted, since Qt crashes if a signal is emitted while another thread deletes its
    owner.
    """

    posted = Signal(object, object)

    def __init__(self) -> None:
        super().__init__()
        self.posted.connect(self.deliver, Qt.ConnectionType.QueuedConnection)

    def deliver(self, receiver: QObject, call: Callable[[], object]) -> None:
        if shiboken6.isValid(receiver):
            call()


COURIER = Courier()


def post(receiver: QObject, call: Callable[[], object]) -> None:
    """From any thread. The interface thread makes the call, unless the receiver is gone by then."""
    COURIER.posted.emit(receiver, call)


@cache
def collect_garbage_between_events() -> None:
    """Left alone, Python would destroy widgets in a worker, or while Qt is walking through them."""

    def collect() -> None:
        if gc.get_count()[0] > ALLOCATIONS_A_COLLECTION:
            gc.collect(1 if next(collections) % COLLECTIONS_A_FULL_ONE else 2)

    collections = count(1)
    gc.set_threshold(0)
    QAbstractEventDispatcher.instance().aboutToBlock.connect(collect)
