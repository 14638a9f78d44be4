"""The map widget: it keeps what does not move, and redraws the rest for each frame."""

import html
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

import numpy as np
from PySide6.QtCore import QEvent, QPointF, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QHelpEvent, QImage, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QToolTip, QWidget

from annealab.engine.algorithms.decision import Decision
from annealab.engine.algorithms.story import MarkedEdges, Story
from annealab.engine.cities.chart import Chart, edges_of
from annealab.engine.cities.cities import Cities
from annealab.engine.cities.projection import Projection, fitting_projection
from annealab.engine.cities.route import Overlay, Route
from annealab.engine.lecture.scene import Framing
from annealab.engine.runs.run_picture import RunPicture
from annealab.engine.support.arrays import Floats
from annealab.engine.support.text import format_number
from annealab.gui.common.failures import handler
from annealab.gui.common.painting import pen
from annealab.gui.common.theme import LEGEND, Look, faded
from annealab.gui.common.words import tr
from annealab.gui.map import marks
from annealab.gui.map.backdrop import Backdrops, draw_dots, draw_ground
from annealab.gui.map.canvas import Canvas
from annealab.gui.map.decision_marks import Telling, decision_keys, draw_decision
from annealab.gui.map.labels import draw_label, label_images, placed_labels
from annealab.gui.map.story_marks import draw_beat
from annealab.gui.map.stretching import LatestPicture, Picture
from annealab.gui.map.surfaces import Pixels, Vectors, blit
from annealab.gui.map.viewport import Viewport

REACH = 12  # pixels within which a click means a city
LABELS_SETTLE = 120  # milliseconds after the last zoom or pan
MOST_DRAWN_AT_ONCE = 200_000  # cities, while the view moves


class MapView(QWidget):
    """Draws the cities and the tour of a frame, under a projection and a zoom."""

    painting = Signal(QPainter)  # for tools, which draw on top

    def __init__(self, look: Look, legend: bool = True) -> None:
        super().__init__()
        self.look, self.legend = look, legend
        self.least_margin = (LEGEND + 4) * legend  # so that nothing covers a city of a fitted map
        self.chart: Chart | None = None
        self.viewport = Viewport((0, 0), (1, 1))
        self.frame: RunPicture | None = None
        self.loaded: Overlay | None = None
        self.layers = dict.fromkeys(("names", "best", "loaded"), False)
        self.told = Telling()
        self.heated = True  # edges show how long they have lasted; a slide may not have said so yet
        self.colour = "energy"  # of the edges in which it differs from the others in a race
        self.canvas: Canvas | None = None
        self.backdrops, self.latest = Backdrops(), LatestPicture()
        self.labels: list[tuple[QPointF, QImage]] = []
        self.drawn: RunPicture | None = None
        self.label_timer = QTimer(self, singleShot=True, interval=LABELS_SETTLE)
        self.label_timer.timeout.connect(self.place_labels)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setMinimumSize(200, 120)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAccessibleName(tr("Map of the tour"))
        look.changed.connect(self.invalidate)

    def show_cities(self, cities: Cities, projection: Projection | None = None) -> None:
        """Show new cities, with a projection and a view that fit them."""
        self.chart = Chart(cities, projection or fitting_projection(cities))
        self.frame = self.frame if self.frame and self.frame.snapshot.cities is cities else None
        self.fit()

    @property
    def framing(self) -> Framing | None:
        view, chart = self.viewport, self.chart
        return Framing(chart.projection, view.centre, view.extent, view.zoom) if chart else None

    def frame_as(self, framing: Framing | None, cities: Cities) -> None:
        self.show_cities(cities, framing.projection if framing else None)
        if framing:
            self.look_through(Viewport(framing.centre, framing.extent, framing.zoom))

    def show_no_tour(self) -> None:
        self.frame = None

    def show_frame(self, frame: RunPicture) -> None:
        cities = frame.snapshot.cities
        if self.chart is None or self.chart.cities.lineage != cities.lineage:
            self.show_cities(cities)
        elif self.chart.cities is not cities:  # edited: the view must not jump
            self.chart = Chart(cities, self.chart.projection)
            self.canvas = None
            self.place_labels()
        self.frame = frame
        self.update()

    def set_layer(self, name: str, shown: bool) -> None:
        self.layers[name], self.drawn = shown, None
        self.place_labels()

    def tell(self, told: Telling) -> None:
        self.told = told
        self.update()

    def show_loaded(self, loaded: Overlay | None) -> None:
        if loaded is not self.loaded:
            self.loaded, self.drawn = loaded, None
            self.update()

    def reorient(self, change: Callable[[Projection], Projection]) -> None:
        if self.chart and type(self.chart.projection) is Projection:
            self.show_cities(self.chart.cities, change(self.chart.projection))

    def fit(self) -> None:
        if self.chart:
            self.look_through(Viewport.around(self.chart.places))

    def bring_into_view(self, points: Floats) -> None:
        assert self.chart
        places = self.chart.projection.forward(points)
        at = self.viewport.to_screen(places)
        if ((at < 0) | (at > self.viewport.size)).any():
            self.look_through(Viewport.around(np.vstack([self.chart.places, places])))

    def zoom(self, factor: float) -> None:
        self.look_through(self.viewport.zoomed(factor, self.width() / 2, self.height() / 2))

    def look_through(self, viewport: Viewport) -> None:
        viewport = replace(viewport, least_margin=self.least_margin)
        self.viewport = viewport.resized(self.width(), self.height())
        self.invalidate()

    def invalidate(self) -> None:
        self.canvas, self.labels = None, []
        self.label_timer.start()
        self.update()

    def place_labels(self) -> None:
        """Place the names and draw the land anew, once the view has come to rest."""
        self.label_timer.stop()
        self.canvas = None if self.backdrops.stretched else self.canvas
        self.labels = []
        if self.chart and self.layers["names"]:
            dots, ratio = self.viewport.to_screen(self.chart.places), self.ratio
            self.labels = label_images(
                self.chart.cities, dots, self.viewport.size, self.look, ratio
            )
        self.update()

    def screen_place(self, city: int) -> QPointF:
        assert self.chart
        return QPointF(*self.viewport.to_screen(self.chart.places[[city]])[0])

    def neighbours_of(self, city: int) -> list[QPointF]:
        assert self.frame
        tour = self.frame.tour
        place = int((tour == city).argmax())
        return [self.screen_place(tour[(place + step) % len(tour)]) for step in (-1, 1)]

    def points_at(self, screen: Floats) -> Floats:
        assert self.chart
        return self.chart.projection.inverse(self.viewport.to_map(screen))

    def city_at(self, at: QPointF, excluded: Sequence[int] = ()) -> int | None:
        if self.chart is None:
            return None
        apart = np.hypot(*(self.viewport.to_screen(self.chart.places) - (at.x(), at.y())).T)
        apart[list(excluded)] = np.inf
        return int(apart.argmin()) if apart.min() <= REACH else None

    @handler
    def resizeEvent(self, event: QResizeEvent) -> None:
        self.look_through(self.viewport)

    @handler
    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.DevicePixelRatioChange:
            self.invalidate()
        if event.type() == QEvent.Type.ToolTip and isinstance(event, QHelpEvent) and self.chart:
            city = self.city_at(QPointF(event.pos()))
            name = "" if city is None else html.escape(self.chart.cities.label(city)[:200])
            QToolTip.showText(event.globalPos(), name and f"<nobr>{name}</nobr>", self)
            return True
        return super().event(event)

    @handler
    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self.paint_on(painter)
            self.painting.emit(painter)

    def paint_on(self, painter: QPainter) -> None:
        chart, frame, theme = self.chart, self.frame, self.look.theme
        if chart is None:
            painter.fillRect(self.rect(), QColor(theme.canvas))
            return
        if frame is None:
            self.paint_cities(painter, chart)
            return
        (self.paint_vectors if self.look.vector else self.paint_pixels)(painter, chart, frame)
        if not isinstance(frame.decision, Decision):  # it names its own cities
            self.paint_names(painter, chart)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        self.draw_marks(painter, chart, frame)

    def paint_cities(self, painter: QPainter, chart: Chart) -> None:
        """Without a tour. This needs no kernel, so it can be shown while they compile."""
        theme, dots = self.look.theme, self.viewport.to_screen(chart.places)
        if self.look.vector:
            draw_ground(painter, chart.projection, self.viewport, theme)
        else:
            looks = (chart.projection, self.viewport, theme, self.ratio)
            blit(painter, QPointF(), self.backdrops.under(*looks, moving=False))
        size = float(np.clip(60 / len(dots) ** 0.5, 2, 8))
        draw_dots(painter, dots, theme.city, size)
        self.paint_names(painter, chart)

    def paint_names(self, painter: QPainter, chart: Chart) -> None:
        if not self.look.vector:
            for corner, image in self.labels:
                blit(painter, corner, image)
        elif self.layers["names"]:
            dots = self.viewport.to_screen(chart.places)
            for box, text in placed_labels(chart.cities, dots, self.viewport.size, self.look):
                draw_label(painter, box, text, self.look)

    def paint_pixels(self, painter: QPainter, chart: Chart, frame: RunPicture) -> None:
        looks, latest = (
            (chart, self.viewport.size, self.look.theme, self.ratio),
            self.latest.picture,
        )
        slow = len(chart.places) > MOST_DRAWN_AT_ONCE and self.isVisible()
        if slow and self.label_timer.isActive() and latest and latest.looks == looks:
            picture = self.latest.renewed(partial(self.drawing, looks, chart, frame))
            picture.stretch(painter, self.viewport, self.look.theme.canvas)
            return
        if self.canvas is None:
            self.pixels, self.drawn = self.new_pixels(chart), None
            self.canvas = Canvas(self.pixels, chart, self.viewport, self.look.weight)
        if self.drawn is not frame:
            self.draw_tours(self.canvas, frame)
            self.drawn = frame
            self.latest.keep(Picture(looks, self.viewport, self.pixels.image))
        blit(painter, QPointF(), self.pixels.image)

    def new_pixels(self, chart: Chart) -> Pixels:
        looks = (chart.projection, self.viewport, self.look.theme, self.ratio)
        return Pixels(self.backdrops.under(*looks, moving=self.label_timer.isActive()))

    def drawing(self, looks: object, chart: Chart, frame: RunPicture) -> Callable[[], Picture]:
        def draw() -> Picture:
            self.draw_tours(Canvas(pixels, chart, viewport, self.look.weight), frame)
            return Picture(looks, viewport, pixels.image)

        pixels, viewport = self.new_pixels(chart), self.viewport
        return draw

    def paint_vectors(self, painter: QPainter, chart: Chart, frame: RunPicture) -> None:
        theme, viewport = self.look.theme, self.viewport
        self.draw_tours(
            Canvas(Vectors(chart, viewport, theme, painter), chart, viewport, self.look.weight),
            frame,
        )

    @property
    def ratio(self) -> float:
        return self.look.ratio or self.devicePixelRatioF()

    def overlay_on(self, frame: RunPicture) -> Overlay | None:
        snapshot = frame.snapshot
        if frame.overlay is not None:
            return Overlay(Route(snapshot.cities, frame.overlay, snapshot.closed))
        fits = self.loaded and self.loaded.route.cities is snapshot.cities and self.layers["loaded"]
        return self.loaded if fits else None

    def marked_on(self, frame: RunPicture) -> MarkedEdges | None:
        """Those that are drawn as heat give way to a decision."""
        marked = frame.snapshot.marked
        if not (marked and self.heated) or frame.result or frame.unshared is not None:
            return None
        return None if frame.decision and len(marked.names) > 1 else marked

    def draw_tours(self, canvas: Canvas, frame: RunPicture) -> None:
        snapshot, theme = frame.snapshot, self.look.theme
        canvas.surface.clear()
        if snapshot.cities.river:
            canvas.draw_river(theme)
        if loaded := self.overlay_on(frame):
            canvas.draw_plain(loaded.route.tour, loaded.route.closed, theme.optimum, 0.4, 3.5)
        if frame.unshared is not None:
            colour = getattr(theme, self.colour)
            canvas.draw_differences(frame.tour, snapshot.closed, frame.unshared, colour, theme)
        elif frame.result or not (self.heated or frame.decision):
            canvas.draw_plain(frame.tour, snapshot.closed, theme.energy, 1, 1)
        elif frame.decision:
            if not isinstance(frame.decision, Story) or frame.decision.over_the_tour:
                canvas.draw_plain(snapshot.tour, snapshot.closed, theme.muted, 0.3, 0.8)
        else:
            if self.layers["best"]:
                canvas.draw_plain(snapshot.best_tour, snapshot.closed, theme.best, 0.22, 2.8)
            if snapshot.marked is None:
                canvas.draw_heat(snapshot, theme)
            elif len(snapshot.marked.names) == 1:
                canvas.draw_plain(snapshot.tour, snapshot.closed, theme.energy, 1, 1)
        if marked := self.marked_on(frame):
            canvas.draw_marked(marked, theme)
        canvas.draw_cities(theme, dimmed=frame.decision is not None or frame.unshared is not None)

    def draw_marks(self, painter: QPainter, chart: Chart, frame: RunPicture) -> None:
        theme, snapshot = self.look.theme, frame.snapshot
        if isinstance(frame.decision, Decision):
            legs = edges_of(snapshot.tour, snapshot.closed)
            draw_decision(painter, frame.decision, self.told, legs, chart, self.viewport, self.look)
        elif isinstance(frame.decision, Story):
            story, legs = frame.decision, edges_of(snapshot.tour, snapshot.closed)
            beat = story.told[min(self.told.beat, story.beats[-1])]
            legs = legs if story.over_the_tour else legs[:0]
            draw_beat(painter, beat, legs, chart, self.viewport, self.look)
        elif snapshot.cities.directed:
            colour = theme.energy if frame.result else theme.text
            marks.draw_arrows(
                painter, edges_of(frame.tour, snapshot.closed), colour, chart, self.viewport
            )
        first, last = (snapshot.recipe[key] is not None for key in ("first_city", "last_city"))
        ends = [(0, tr("start") * first), (-1, tr("end") * last)]
        for place, caption in [(0, tr("home"))] * first if snapshot.closed else ends:
            marks.draw_ring(painter, at := self.screen_place(frame.tour[place]), theme.text)
            if caption:
                marks.draw_tag(painter, at, caption, self.look, self.width())
        if self.legend:
            self.draw_key(painter, self.height() - 22)

    def draw_key(self, painter: QPainter, y: float) -> None:
        frame, theme = self.frame, self.look.theme
        if frame is None:
            return
        keys: list[marks.Key] = []
        if isinstance(frame.decision, Decision):
            keys += decision_keys(frame.decision, self.told.beat, theme)
        if frame.result:
            keys.append((tr("best tour"), pen(theme.energy, 3)))
        elif self.layers["best"]:
            keys.append((tr("best so far"), pen(faded(theme.best, 0.35), 6)))
        if loaded := self.overlay_on(frame):
            keys.append((tr(loaded.name), pen(faded(theme.optimum, 0.55), 7)))
        heat: tuple[str, ...] = ()
        if marked := self.marked_on(frame):
            heat = tuple(map(tr, marked.names))
            if len(heat) == 1:
                keys, heat = [*keys, (heat[0], pen(theme.optimum, 3))], ()
        elif self.heated and not (frame.result or frame.decision):
            heat = tr("changing"), tr("frozen")
        if river := frame.snapshot.cities.river:
            words = tr("river, toll {toll}") if river.toll >= 0 else tr("river, reward {toll}")
            keys.append((words.format(toll=format_number(abs(river.toll))), pen(theme.water, 7)))
        marks.draw_legend(painter, y, self.look, keys, heat)
