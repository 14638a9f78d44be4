"""The two loops of annealing, line by line, on a real run that is small enough to follow."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from annealab.engine.algorithms.decision import Decision
from annealab.engine.cities.cities import Cities
from annealab.engine.recipes.presets import TEXTBOOK
from annealab.engine.runs.run import Run
from annealab.engine.runs.run_picture import RunPicture
from annealab.engine.runs.taking_snapshots import snapshot_of
from annealab.engine.theory.few_cities import few_of

BEGIN, OUTER, INNER, PROPOSE, MEASURE, JUDGE, ACCEPT, COOL, STOP = range(9)  # its lines
FEWEST_CITIES, MOST_CITIES = 5, 8
CHAIN, ALPHA, TEMPERATURES = 3, 0.95, 70
RECIPE = TEXTBOOK.changed(chain_length=CHAIN, alpha=ALPHA, stop_steps=TEMPERATURES)


@dataclass(frozen=True, eq=False)
class LoopFrame:
    line: int  # the one that has just been carried out
    run: RunPicture
    temperature: float
    outer: int  # the rounds of each loop, counting from 1
    inner: int
    decision: Decision | None  # of this round

    @property
    def length(self) -> float:
        """Of s, which the line that accepts has just changed."""
        return self.run.length + (
            self.decision.rise if self.decision and self.line == ACCEPT else 0
        )


def frames_of(cities: Cities, seed: int) -> Iterator[LoopFrame]:
    def at(line: int) -> LoopFrame:
        shown = replace(picture, decision=decision) if PROPOSE <= line <= ACCEPT else picture
        return LoopFrame(line, shown, t, outer, inner, decision)

    run = Run(few_of(cities, MOST_CITIES), RECIPE, seed)
    picture, t = RunPicture(snapshot=snapshot_of(run), result=None), float(run.state.temperature)
    outer = inner = 0
    decision: Decision | None = None
    yield at(BEGIN)
    while not run.stop:
        outer, inner, decision = outer + 1, 0, None
        yield at(OUTER)
        while inner < CHAIN and isinstance(found := run.next_decision(), Decision):
            inner, decision = inner + 1, None
            yield at(INNER)
            decision = found
            yield from map(at, range(PROPOSE, ACCEPT + decision.accepted))
            run.advance(1)
            picture = replace(picture, snapshot=snapshot_of(run))
        t, decision = float(run.state["next_temperature"]), None
        yield from map(at, (COOL, STOP))
