"""One beat of a step that an algorithm tells in its own way."""

import numpy as np
from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter

from annealab.engine.algorithms.story import Beat
from annealab.engine.cities.chart import Chart
from annealab.engine.support.arrays import Edges
from annealab.gui.common.painting import pen
from annealab.gui.common.theme import Look
from annealab.gui.map.decision_marks import magnified
from annealab.gui.map.marks import draw_edges, draw_ring, draw_tag
from annealab.gui.map.viewport import Viewport

SMALL_STORY = 0.35  # of the map's shorter side; it has more edges to tell apart than a move


def draw_beat(
    painter: QPainter, beat: Beat, tour: Edges, chart: Chart, viewport: Viewport, look: Look
) -> None:
    theme = look.theme
    painter.save()
    if beat.focus is not None:
        viewport = magnified(
            painter,
            viewport.to_screen(chart.places[beat.focus]),
            tour,
            chart,
            viewport,
            theme,
            SMALL_STORY,
        )
    for edges, colour, widths, _ in beat.lines:
        rounded = np.broadcast_to(np.round(2 * np.asarray(widths)) / 2, len(edges))
        for width in np.unique(rounded).tolist():
            draw_edges(
                painter,
                edges[rounded == width],
                pen(getattr(theme, colour), width),
                chart,
                viewport,
            )
    if beat.ringed is not None:
        draw_ring(painter, QPointF(*viewport.to_screen(chart.places[[beat.ringed]])[0]), theme.text)
    painter.restore()
    for edges, _, _, labels in beat.lines:
        for (start, end), words in zip(
            viewport.to_screen(chart.places[edges[: len(labels)]].reshape(-1, 4)).reshape(-1, 2, 2),
            labels,
            strict=True,
        ):
            beyond = end + (22, 14) * (end - start) / max(1e-9, np.hypot(*(end - start)))
            draw_tag(painter, QPointF(beyond[0], beyond[1] - 19), words, look, viewport.size[0])
