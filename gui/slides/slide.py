"""What all slides share: a title, a caption, and painting their parts on any surface."""

from functools import cache
from typing import Any, ClassVar, Generic, TypeVar, cast

from PySide6.QtCore import QCoreApplication, QEvent, QPoint, QRectF, Qt
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QBoxLayout, QSizePolicy, QWidget

from annealab.engine.lecture.lecturer import Moment
from annealab.engine.lecture.scene import Scene
from annealab.engine.support.discovery import import_modules_of
from annealab.gui.common.theme import Look
from annealab.gui.common.widgets import column
from annealab.gui.map.map_view import MapView
from annealab.gui.plots.plot import Plot
from annealab.gui.slides.facts import city_facts, with_facts
from annealab.gui.slides.lettering import Heading, Paragraphs

MARGIN, CAPTION_HEIGHT = 18, 64


Shown = TypeVar("Shown", bound=Scene)
Picture = TypeVar("Picture")  # what the scene's show gives


class Slide(QWidget, Generic[Shown, Picture]):
    """Draws one kind of scene. It is never on screen itself: Qt only lays it out."""

    shows: ClassVar[type[Scene]]
    names: ClassVar[str] = ""  # of its own `facts`, with spaces between them
    always_headed: ClassVar[bool] = False  # since its heading carries a figure
    scene: Shown

    @classmethod
    def offered_names(cls) -> list[str]:
        return [*cls.names.split(), "cities", "name", "tours"]

    @staticmethod
    def facts(scene: Shown, picture: Picture) -> dict[str, str]:
        return {}

    def __init__(self, look: Look) -> None:
        super().__init__()
        self.look = look
        self.heading, self.caption = Heading(look, 28, 700), Paragraphs(look, 21)
        self.caption.setFixedHeight(CAPTION_HEIGHT)
        self.moment: Moment | None = None
        self.setAttribute(Qt.WidgetAttribute.WA_DontShowOnScreen)
        self.setAttribute(Qt.WidgetAttribute.WA_QuitOnClose, False)
        self.setUpdatesEnabled(False)

    def compose(self, body: QBoxLayout) -> None:
        self.frame = column(self.heading, body, self.caption, spacing=4)
        self.frame.setStretch(1, 1)
        self.frame.setSizeConstraint(QBoxLayout.SizeConstraint.SetNoConstraint)
        self.setLayout(self.frame)
        for plot in self.findChildren(Plot):
            plot.setMinimumSize(0, 0)
            plot.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.show()

    def titled(self, plot: Plot) -> QBoxLayout:
        name = Heading(self.look, 15, 500, "muted")
        name.title = plot.accessibleName()
        made = column(name, plot, spacing=0)
        made.setStretch(1, 1)
        return made

    def show_moment(self, moment: Moment) -> None:
        scene, before = moment.scene, self.moment
        self.scene = cast(Shown, scene)
        fresh = before is None or before.scene is not scene
        if fresh:
            self.heading.setVisible(bool(scene.title) or self.always_headed)
            self.caption.setVisible(any([scene.caption, *(stop.caption for stop in scene.stops)]))
            self.frame.setContentsMargins(MARGIN, MARGIN // 2, MARGIN, MARGIN // 2)
        if fresh or (before and before.resting is moment.resting is None):  # a cut, not a motion
            for plot in self.findChildren(Plot):
                plot.clear_spans()
        if fresh or (before and before.beat != moment.beat):
            self.arrange(moment)
            self.settle()
        if fresh:
            self.begin()
        self.moment = moment
        self.heading.title = filled_in(scene.title, moment)
        self.caption.set_text(filled_in(moment.caption, moment))
        self.show_picture(cast(Picture, moment.picture), moment)

    def settle(self) -> None:
        """Layouts work lazily, and each level of them takes a round."""
        for _ in range(3):
            self.frame.activate()
            QCoreApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)

    def arrange(self, moment: Moment) -> None:
        """Show and hide parts."""

    def begin(self) -> None:
        scene = self.scene
        for view in self.findChildren(MapView):
            view.layers = {name: name in scene.layers for name in view.layers}
            view.frame_as(scene.framing, scene.cities)

    def show_picture(self, picture: Picture, moment: Moment) -> None:
        raise NotImplementedError

    def paint_on(self, painter: QPainter) -> None:
        for part in self.findChildren(QWidget):
            if hasattr(part, "paint_on") and part.isVisible():
                if isinstance(part, MapView) and part.label_timer.isActive():
                    part.place_labels()
                painter.save()
                painter.translate(part.mapTo(self, QPoint()))
                painter.setClipRect(QRectF(part.rect()))
                part.paint_on(painter)
                painter.restore()
        if self.moment and self.moment.place[1] > 1:
            number, count = self.moment.place
            done = QRectF(0, self.height() - 3, self.width() * number / count, 4)
            painter.fillRect(done, QColor(self.look.theme.rule))


@cache
def slide_types() -> dict[type[Scene], type[Slide[Any, Any]]]:
    import_modules_of("annealab.gui.slides.kinds")
    kinds: list[type[Slide[Any, Any]]] = [Slide]
    for kind in kinds:
        kinds.extend(kind.__subclasses__())
    return {kind.shows: kind for kind in kinds[1:]}


def slide_type(scene: Scene) -> type[Slide[Any, Any]]:
    """A kind of scene that has no slide of its own takes that of the kind that it extends."""
    return next(slide_types()[kind] for kind in type(scene).__mro__ if kind in slide_types())


def facts_of(moment: Moment) -> dict[str, str]:
    """Taken from the picture that the caption speaks of."""
    scene, picture = moment.scene, moment.resting or moment.picture
    return city_facts(scene.cities, scene.recipe.closed) | slide_type(scene).facts(scene, picture)


def filled_in(words: str, moment: Moment) -> str:
    return with_facts(words, facts_of(moment)) if "{" in words else words
