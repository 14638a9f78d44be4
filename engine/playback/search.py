"""Finding the moment at which something next happens in a run."""

from collections.abc import Callable, Generator

from annealab.engine.runs.run import Run

SLICE = 0.012  # seconds
MOST_SLICES = 4  # in one stride, since the last stride has to be gone through again

RunCounter = Callable[[Run], int]


def next_rise_of(counter: RunCounter, run: Run) -> Generator[None, None, int | None]:
    """The first proposal after which the counter is higher, or None if the run ends first.

    A twin looks ever further ahead and then halves its way back. It yields after each slice.
    """
    before, now, stride, overshot = run.twin(), counter(run), 1, False
    while True:
        probe, slices = before.twin(), 1
        while not probe.advance_to(before.proposals + stride, SLICE):
            slices += 1
            yield
        if counter(probe) > now:
            if stride == 1:
                return probe.proposals
            stride, overshot = stride // 2, True
        elif probe.stop:
            return None
        else:
            far_enough = overshot or slices > MOST_SLICES
            before, stride = probe, stride if far_enough else 2 * stride
