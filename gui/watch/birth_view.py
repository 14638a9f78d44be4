"""The making of one child, beat by beat: selection, parents, cut, child, mutation and place."""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QLineF, QMarginsF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from annealab.engine.algorithms.birth import CHILD, CUT, MUTATION, PARENTS, PLACE, SELECTION, Birth
from annealab.engine.cities.chart import edges_of
from annealab.engine.kernels.genetic import settings
from annealab.engine.runs.snapshot import Snapshot
from annealab.engine.support.arrays import Edges, Floats, Indices, Mask
from annealab.gui.common.painting import LEFT, Drawing, pen
from annealab.gui.common.theme import Look, faded
from annealab.gui.common.words import length_text, percent, tr
from annealab.gui.map.small_tours import dots_in, draw_legs, draw_small_cities

FIRST, SECOND, BOTH, NEW, MUTATED = "energy", "temperature", "muted", "acceptance", "optimum"
Colours = NDArray[np.str_]  # names in the theme
MOST_GENES, MOST_BARS = 300, 60


class BirthBeat(NamedTuple):
    birth: Birth
    beat: int
    snapshot: Snapshot


def birth_words(birth: Birth, snapshot: Snapshot) -> list[str]:
    ranks = {"first": birth.ranks[0] + 1, "second": birth.ranks[1] + 1}
    child, mutant = (
        length_text(each, snapshot.cities) for each in (birth.child_length, birth.mutant_length)
    )
    joins = tr("It joins generation {number:,}, where it ranks {rank} of {count} so far.")
    if birth.descended is not None:
        joins = tr(
            "A descent takes it to {length}. It ranks {rank} of {count} in generation {number:,}."
        )
    cut = {
        0: tr(
            "Some genes are chosen at random. They take the order that the second parent gives "
            "them."
        ),
        1: tr(
            "One cut: the first parent gives the genes before it, and the second orders the rest."
        ),
        2: tr("Two cuts: the genes between them come from the second parent."),
    }[len(birth.cuts)]
    return [
        tr("The wheel is spun for each parent. A fitter tour has a wider slice.")
        if birth.by_wheel
        else tr("Each tour becomes a parent as often as its share of the fitness allows."),
        tr("This child's parents are number {first} and number {second}.").format(**ranks),
        cut
        if birth.crossed
        else tr("This time there is no crossover: it copies the first parent."),
        tr("The child is {length} long. Each edge has the colour of its parent.").format(
            length=child
        ),
        tr("A mutation ({kind}) changes it, to {length}.").format(
            kind=tr(settings.MUTATION.chosen(snapshot.recipe).label).lower(), length=mutant
        )
        if birth.mutated
        else tr("This time there is no mutation."),
        joins.format(
            number=birth.generation + 1,
            rank=birth.rank + 1,
            count=len(birth.elders) + 1,
            length=length_text(birth.length, snapshot.cities),
        ),
    ]


class BirthView(Drawing[BirthBeat]):
    def __init__(self, look: Look) -> None:
        super().__init__(look, tr("The next child"))

    def draw(self, painter: QPainter, shown: BirthBeat) -> None:
        birth, beat, snapshot = shown
        words, line = birth_words(birth, snapshot)[beat], self.line
        self.write(
            painter,
            QRectF(0, 0, self.width(), 30),
            words,
            "text",
            LEFT,
            18 if self.width() > 780 else 14,
        )
        gene = line + 4
        bottom = self.height() - 3 * (gene + 5) - 4
        boxes = self.quarters(QRectF(0, 36, self.width(), bottom - 36), snapshot)
        if beat == SELECTION:  # it has the whole picture to itself
            boxes[0] = QRectF(0, 40, self.width(), self.height() - 44 - line) - QMarginsF(
                self.width() / 5, 0, self.width() / 5, 0
            )
        (self.draw_next_generation if beat == PLACE else self.draw_selection)(
            painter, boxes[0], shown
        )
        genes = [
            QRectF(0, bottom + 4 + row * (gene + 5), self.width() - 1, gene) for row in range(3)
        ]
        for place, colour in enumerate((FIRST, SECOND) * (beat >= PARENTS)):
            legs = edges_of(birth.parents[place], snapshot.closed)
            length = length_text(birth.parent_lengths[place], snapshot.cities)
            name = f"#{birth.ranks[place] + 1}  {length}"
            self.draw_tour(
                painter, boxes[1 + place], snapshot, legs, np.full(len(legs), colour), name, colour
            )
            given = birth.from_second if place else ~birth.from_second
            if place:  # it gives cities, wherever they stand in it
                given = np.isin(birth.parents[1], birth.child[given])
            self.draw_genes(
                painter,
                genes[place],
                snapshot,
                birth.parents[place],
                np.where(given | (beat < CUT), colour, "rule"),
            )
        if beat >= CHILD:
            self.draw_child(painter, boxes[3], genes[2], shown)
        painter.setPen(pen(self.look.theme.text, 3))
        for cut in birth.cuts * (beat >= CUT):
            x = genes[0].width() * cut / len(birth.child)
            for box in (genes[0], genes[2])[: 1 + (beat >= CHILD)]:
                painter.drawLine(QLineF(x, box.top() - 3, x, box.bottom() + 3))

    def quarters(self, area: QRectF, snapshot: Snapshot) -> list[QRectF]:
        """For selection, two parents and the child: in a row, or in a square if that suits them."""

        def boxes(cells: list[tuple[int, int]]) -> list[QRectF]:
            width, height = np.array(area.size().toTuple()) / (np.max(cells, axis=0) + 1)
            spare = max(0, height - 1.25 * width) / 2  # so that each name stays near its picture
            return [
                QRectF(
                    x * width + 6,
                    area.top() + y * height + spare,
                    width - 12,
                    height - 2 * spare - self.line,
                )
                for x, y in cells
            ]

        def spread(chosen: list[QRectF]) -> float:
            return np.ptp(
                dots_in(chosen[0].adjusted(0, self.line, 0, 0), snapshot.cities), axis=0
            ).sum()

        ways = [(0, 0), (1, 0), (2, 0), (3, 0)], [(0, 1), (0, 0), (1, 0), (1, 1)]
        return max(map(boxes, ways), key=spread)

    def draw_child(self, painter: QPainter, box: QRectF, genes: QRectF, shown: BirthBeat) -> None:
        def among(tour: Indices) -> Mask:
            return np.isin(
                np.sort(legs) @ weights, np.sort(edges_of(tour, snapshot.closed)) @ weights
            )

        birth, beat, snapshot = shown
        tour, length = (
            (birth.mutant, birth.mutant_length)
            if beat >= MUTATION
            else (birth.child, birth.child_length)
        )
        if beat == PLACE and birth.descended is not None:
            tour, length = birth.descended, birth.length
        legs, weights = edges_of(tour, snapshot.closed), (len(tour), 1)
        first, second = map(among, birth.parents)
        origins = [~among(birth.child), first & second, first, second]
        colours = np.select(origins, np.array([MUTATED, BOTH, FIRST, SECOND]), NEW)
        name = tr("child") + f"  {length_text(length, snapshot.cities)}"
        self.draw_tour(painter, box, snapshot, legs, colours, name, "text")
        keys = {BOTH: tr("in both"), NEW: tr("new"), MUTATED: tr("mutated")}
        for place, colour in enumerate(each for each in keys if each in colours):
            self.write(
                painter,
                QRectF(
                    box.left() + place * box.width() / 3, box.top(), box.width() / 3 + 12, self.line
                ),
                keys[colour],
                colour,
                LEFT,
            )
        own = np.where(tour != birth.child, MUTATED, np.where(birth.from_second, SECOND, FIRST))
        self.draw_genes(painter, genes, snapshot, tour, own)

    def draw_tour(
        self,
        painter: QPainter,
        box: QRectF,
        snapshot: Snapshot,
        legs: Edges,
        colours: Colours,
        name: str,
        colour: str,
    ) -> None:
        dots, theme = dots_in(box.adjusted(0, self.line, 0, 0), snapshot.cities), self.look.theme
        thickness = float(np.clip(12 / len(legs) ** 0.5, 0.6, 3))
        for each in np.unique(colours).tolist():
            draw_legs(painter, dots, legs[colours == each], pen(getattr(theme, each), thickness))
        draw_small_cities(painter, dots, theme.city, 2 * thickness)
        if len(dots) <= 12:  # their names are then those of the genes
            for city, (x, y) in enumerate(dots.tolist()):
                painter.setPen(pen(theme.canvas, self.line))
                painter.drawPoint(QPointF(x, y))
                self.write(
                    painter, QRectF(x - 15, y - 12, 30, 24), gene_name(snapshot, city), "text"
                )
        self.write(
            painter,
            QRectF(box.left(), box.bottom(), box.width(), self.line),
            name,
            colour,
            pixels=15,
        )

    def draw_genes(
        self, painter: QPainter, box: QRectF, snapshot: Snapshot, tour: Indices, colours: Colours
    ) -> None:
        """A chromosome: the cities in order."""
        width, stride = box.width() / len(tour), len(tour) // MOST_GENES + 1
        for place in range(0, len(tour), stride):
            cell = QRectF(place * width, box.top(), stride * width - (width > 6), box.height())
            named = width > 1.5 * self.look.smallest
            painter.fillRect(
                cell, faded(getattr(self.look.theme, colours[place]), 0.45 if named else 0.85)
            )
            if named:
                self.write(painter, cell, gene_name(snapshot, int(tour[place])), "text")

    def draw_selection(self, painter: QPainter, box: QRectF, shown: BirthBeat) -> None:
        birth, theme = shown.birth, self.look.theme
        chosen = dict(zip(birth.ranks[::-1], (theme.temperature, theme.energy), strict=True))
        if birth.by_wheel:
            wheel = QRectF(0, 0, *[min(box.width(), box.height()) - 6] * 2)
            wheel.moveCenter(box.center())
            starts = (
                np.append(0, np.cumsum(birth.chances)) * 5760
            )  # Qt counts sixteenths of a degree
            for rank in range(len(birth.chances)):
                painter.setPen(
                    pen(theme.canvas, 1.5) if birth.chances[rank] > 0.004 else Qt.PenStyle.NoPen
                )
                painter.setBrush(QColor(chosen.get(rank, theme.coast)))
                painter.drawPie(
                    wheel, round(1440 - starts[rank]), -round(starts[rank + 1] - starts[rank])
                )
            for rank in np.flatnonzero(birth.chances * wheel.width() > 1.3 * self.line).tolist():
                angle = math.tau * (starts[rank] + starts[rank + 1]) / 2 / 5760
                at = (
                    wheel.center()
                    + QPointF(math.sin(angle), -math.cos(angle)) * 0.33 * wheel.width()
                )
                words = f"#{rank + 1}" + f"  {percent(birth.chances[rank])}" * (wheel.width() > 260)
                self.write(
                    painter,
                    QRectF(at, at) + QMarginsF(45, 12, 45, 12),
                    words,
                    "canvas" if rank in chosen else "text",
                    weight=700,
                )
            name = tr("fittest: {share}").format(share=percent(birth.chances[0]))
        else:
            self.draw_bars(painter, box, birth.copies, chosen, birth.chances * len(birth.chances))
            name = tr("dots: N·p; bars: copies")
        self.write(painter, QRectF(box.left(), box.bottom(), box.width(), self.line), name)

    def draw_next_generation(self, painter: QPainter, box: QRectF, shown: BirthBeat) -> None:
        birth = shown.birth
        lengths = np.insert(
            np.sort(birth.elders)[:: shown.snapshot.recipe.sign], birth.rank, birth.length
        )
        self.draw_bars(painter, box, np.abs(lengths), {birth.rank: self.look.theme.text})
        self.write(
            painter, QRectF(box.left(), box.bottom(), box.width(), self.line), tr("next generation")
        )

    def draw_bars(
        self,
        painter: QPainter,
        box: QRectF,
        values: Indices,
        chosen: dict[int, str],
        marks: Floats | None = None,
    ) -> None:
        """A bar for each rank, with the fittest at the top."""
        step, most = (
            min(24, box.height() / len(values)),
            max(values.max(), 0 if marks is None else marks.max()) or 1,
        )
        top = box.center().y() - step * len(values) / 2
        for rank in [*range(len(values)), *chosen]:
            bar = QRectF(
                box.left(),
                top + rank * step,
                max(2, box.width() * values[rank] / most),
                max(step * 0.75, 2 * (rank in chosen)),
            )
            painter.fillRect(bar, QColor(chosen.get(rank, self.look.theme.rule)))
            if marks is not None and len(values) <= MOST_BARS:
                painter.setPen(pen(self.look.theme.text, 5))
                painter.drawPoint(
                    QPointF(
                        box.left() + 3 + (box.width() - 6) * marks[rank] / most, bar.center().y()
                    )
                )


def gene_name(snapshot: Snapshot, city: int) -> str:
    label = snapshot.cities.label(city)
    return label if len(label) <= 2 else str(city + 1)
