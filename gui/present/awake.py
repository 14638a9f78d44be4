"""Keeps the screen from going to sleep during a presentation."""

from threading import Event

from annealab.engine.support.tasks import in_thread


class Awake:
    """The system is asked in a thread, since it may be slow to answer."""

    def __init__(self) -> None:
        self.released: Event | None = None

    def begin(self) -> None:
        if self.released is None:
            self.released = released = Event()
            in_thread(lambda: stay_awake_until(released), "awake")

    def end(self) -> None:
        if self.released:
            self.released.set()
            self.released = None


def stay_awake_until(released: Event) -> None:
    from wakepy import keep

    with keep.presenting(on_fail="pass"):  # a bare X server has no one to ask
        released.wait()
