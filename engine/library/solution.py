"""What `solve` returns."""

import os
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any

from annealab.engine.cities.cities import Cities
from annealab.engine.cities.optima import known_length
from annealab.engine.cities.route import Route
from annealab.engine.commands.solve import summary
from annealab.engine.files.formats import ROUTE_FORMATS
from annealab.engine.files.saving import check_target, save_route
from annealab.engine.library.notebook import notebook_output, table_html
from annealab.engine.runs.result import Result
from annealab.engine.runs.run import Run
from annealab.engine.runs.snapshot import Curves
from annealab.engine.runs.taking_snapshots import curves_of
from annealab.engine.support.arrays import Floats, Indices
from annealab.engine.support.disk import write_bytes
from annealab.engine.support.text import format_number, in_brief

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure

PICTURES = (".png", ".svg", ".pdf")
LABELS_SHOWN = 30


@dataclass(frozen=True, eq=False)
class Solution:
    """The best tour that a run found, and how it got there."""

    length: float
    tour: Indices  # positions from 0, so `points[tour]` is in the order of the route
    closed: bool  # whether the length includes the way back
    cities: Cities
    seed: int
    proposals: int
    accepted: int
    seconds: float
    stop: str  # why it ended, as in `solve --json`
    gap: float | None  # to the published optimum or best length, as a fraction
    advice: list[str]  # if the run could plainly have done better
    _curves: Curves = field(repr=False)
    _table: dict[str, str] = field(repr=False)

    @classmethod
    def of(cls, run: Run, result: Result) -> "Solution":
        cities, known = run.cities, known_length(run.cities, run.recipe.problem)
        table = summary(cities, run.recipe, result)
        table["tour"] = " → ".join(cities.labels(result.tour[:LABELS_SHOWN]))
        table["tour"] += " → …" * (len(cities) > LABELS_SHOWN)
        if not run.recipe.closed:
            table["route"] = "open, with no way back"
        return cls(
            length=result.length,
            tour=result.tour,
            closed=run.recipe.closed,
            cities=cities,
            seed=result.seed,
            proposals=result.proposals,
            accepted=result.accepted,
            seconds=result.seconds,
            stop=result.stop.key,
            gap=abs(known.gap(result.length)) if known else None,
            advice=list(map(str, run.diagnosis())),
            _curves=curves_of(run),
            _table=table,
        )

    @property
    def labels(self) -> list[str]:
        """The tour as the cities' own names or ids."""
        return self.cities.labels(self.tour)

    @property
    def trace(self) -> dict[str, Floats]:
        """Samples along the run, under the headings of `solve --trace`, for pandas to take."""
        return self._curves.as_columns()

    def plot(self, ax: "Axes | None" = None) -> "Figure":
        """The route, on a new matplotlib figure or on the given axes."""

        from annealab.engine.library.drawing import route_figure  # matplotlib is slow to import

        return route_figure(Route(self.cities, self.tour, self.closed), ax)

    def plot_trace(self) -> "Figure":
        """The temperature, the length and the acceptance rate, against the proposals."""

        from annealab.engine.library.drawing import trace_figure

        return trace_figure(self.trace, self.cities)

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write the route in any format of `solve --out`, or draw it as .png, .svg or .pdf."""
        target, route = Path(path), Route(self.cities, self.tour, self.closed)
        check_target(target, [*ROUTE_FORMATS, *PICTURES])
        if target.suffix.lower() in PICTURES:
            write_bytes(target, self._picture(target.suffix.lower()[1:]))
        else:
            save_route(target, route)

    def _picture(self, kind: str | None = None) -> bytes:

        from annealab.engine.library.drawing import new_route_figure

        figure = new_route_figure(Route(self.cities, self.tour, self.closed))
        return figure.as_bytes(kind) if kind else figure._repr_png_()

    def __repr__(self) -> str:
        length, name = format_number(self.length, 10), in_brief(self.cities.name)
        return f"<Solution of {name!r}: length {length}, {len(self.cities):,} cities>"

    def _repr_mimebundle_(self, *_: Any, **__: Any) -> dict[str, str]:
        return notebook_output(self._picture(), table_html(self._table.items()), self.advice)
