"""Finding the moment at which something next happens in a run."""

from collections.abc import Callable, Generator

from annealab.engine.runs.run import Run

SLICE = 0.012  # seconds

RunCounter = Callable[[Run], int]


def next_rise_of(counter: RunCounter, run: Run) -> Generator[None, None, int | None]:
    """The first proposal after which the counter is higher, or None if the run ends first.

    A twin looks ever further ahead and then halves its way back. It yields after each slice.
    """
    before, now, stride, overshot = run.twin(), counter(run), 1, False
    while True:
        probe = before.twin()
        while not probe.advance_to(before.proposals + stride, SLICE):
            yield
        if counter(probe) > now:
            if stride == 1:
                return probe.proposals
            stride, overshot = stride // 2, True
        elif probe.stop:
            return None
        else:
            before, stride = probe, stride if overshot else 2 * stride
