"""What all slides share: a title, a caption, and painting their parts on any surface."""

from dataclasses import replace
from functools import cache
from typing import Any, ClassVar, Generic, TypeVar, cast

from PySide6.QtCore import QCoreApplication, QEvent, QPoint, QRectF, Qt
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QBoxLayout, QSizePolicy, QWidget

from annealab.engine.lecture.cues import Moment
from annealab.engine.lecture.markup import ALL, Words
from annealab.engine.lecture.scene import Scene
from annealab.engine.support.discovery import import_modules_of
from annealab.engine.support.text import in_brief
from annealab.engine.support.typesetting import drawing_of
from annealab.gui.common.theme import Look
from annealab.gui.common.widgets import column, row
from annealab.gui.common.words import tr
from annealab.gui.map.map_view import MapView
from annealab.gui.plots.plot import Plot
from annealab.gui.slides.facts import city_facts
from annealab.gui.slides.lettering import Heading, Paragraphs

MARGIN, CAPTION_HEIGHT = 18, 64
SLACK = 24  # beside the heading's figures, since they change in width
TALLEST_TITLE, TALLEST_CAPTION = 0.2, 0.3  # of the slide
ROOMY_LETTERS = 19

Shown = TypeVar("Shown", bound=Scene)
Picture = TypeVar("Picture")  # what the scene's show gives


class Slide(QWidget, Generic[Shown, Picture]):
    """Draws one kind of scene. It is never on screen itself: Qt only lays it out."""

    shows: ClassVar[type[Scene] | None] = None
    names: ClassVar[str] = ""  # of its own `facts`, with spaces between them
    always_headed: ClassVar[bool] = False  # since its heading carries a figure
    parts: ClassVar[tuple[str, ...]] = ("readouts",)  # layers and parts that a scene can choose
    scene: Shown

    @classmethod
    def offered_names(cls) -> list[str]:
        return [*cls.names.split(), "cities", "name", "tours"]

    @staticmethod
    def facts(scene: Shown, picture: Picture) -> dict[str, str]:
        return {}

    @staticmethod
    def words_on(moment: Moment) -> list[Words]:
        return [caption_of(moment)]

    @staticmethod
    def prepare(scene: Shown) -> None:
        """Fill the caches that the scene will need. It is the next to be shown."""
        for text in (scene.title, scene.caption):
            for formula in Words(text).formulas:
                drawing_of(*formula)

    def __init__(self, look: Look) -> None:
        super().__init__()
        self.look, self.numbered = look, False
        self.title, self.heading = Paragraphs(look, 28, weight=700), Heading(look, 28, 700)
        self.caption = Paragraphs(look, 21, gap=0.1)
        self.moment: Moment | None = None
        self.framed: tuple[object, ...] = ()
        self.setAttribute(Qt.WidgetAttribute.WA_DontShowOnScreen)
        self.setAttribute(Qt.WidgetAttribute.WA_QuitOnClose, False)
        self.setUpdatesEnabled(False)

    def compose(self, body: QBoxLayout) -> None:
        top = row(self.title, self.heading, spacing=0)
        top.setAlignment(self.heading, Qt.AlignmentFlag.AlignTop | Qt.AlignmentFlag.AlignRight)
        top.setStretch(0, 1)
        self.frame = column(top, body, self.caption, spacing=4)
        self.frame.setStretch(1, 1)
        self.frame.setSizeConstraint(QBoxLayout.SizeConstraint.SetNoConstraint)
        self.setLayout(self.frame)
        for plot in self.findChildren(Plot):
            plot.setMinimumSize(0, 0)
            plot.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.show()

    @property
    def side_width(self) -> int:
        """Of what stands beside a map."""
        return min(max(330, round(0.37 * self.width())), 420)

    def titled(self, plot: Plot) -> QBoxLayout:
        name = Heading(self.look, 15, 500, "muted")
        name.title = plot.accessibleName()
        made = column(name, plot, spacing=0)
        made.setStretch(1, 1)
        return made

    def show_moment(self, moment: Moment) -> None:
        scene, before, picture = moment.scene, self.moment, cast(Picture, moment.picture)
        self.scene, self.moment = cast(Shown, scene), moment
        fresh = before is None or before.scene is not scene or before.live != moment.live
        readouts = self.shows_part("readouts", moment)
        self.title.set_text(title_of(moment))
        self.caption.set_text(caption_of(moment))
        self.heading.figures = self.figures(picture, moment) if readouts else []
        if fresh or (before and before.stop != moment.stop and not before.moving):  # a cut
            for plot in self.findChildren(Plot):
                plot.clear_spans()
        if fresh or (before and phase_of(before) != phase_of(moment)) or self.heading_is_cramped:
            self.make_room(moment, fresh)
            self.arrange(moment)
            self.settle()
        if fresh:
            self.begin(before, moment)
        self.show_picture(picture, moment)

    def shows_part(self, part: str, moment: Moment) -> bool:
        """A run that is taken over shows all that the speaker needs to steer it."""
        return part not in moment.scene.hidden or (moment.live and part != "key")

    @property
    def heading_is_cramped(self) -> bool:
        return self.heading.figures_width > self.heading.minimumWidth()

    def make_room(self, moment: Moment, fresh: bool) -> None:
        """For the longest words of the scene, so that its picture stays where it is."""
        scene, width = self.scene, self.width() - 2 * MARGIN
        for words in self.findChildren(Paragraphs):
            coloured = "colours" not in scene.hidden
            words.lettering = words.lettering._replace(coloured_figures=coloured)
        headed = bool(scene.title or (self.heading.figures and (self.always_headed or moment.live)))
        self.title.setVisible(headed)
        self.heading.setVisible(headed)
        taken = round(self.heading.figures_width + SLACK) if self.heading.figures else 0
        self.heading.setFixedWidth(max(taken, self.heading.minimumWidth() * (not fresh)))
        tall = self.title.height_for(self.title.words, width - self.heading.minimumWidth() - 2) + 6
        tall = min(tall, round(TALLEST_TITLE * self.height()))
        self.title.setFixedHeight(max(self.heading.minimumHeight(), tall))
        self.frame.setContentsMargins(
            MARGIN, MARGIN // 2, MARGIN, self.look.smallest + 4 if self.numbered else MARGIN // 2
        )
        if fresh:
            captions = filter(None, [scene.caption, *(stop.caption for stop in scene.stops)])
            heights = [self.caption_height(words_of(each, moment), width - 2) for each in captions]
            self.caption.setVisible(bool(heights))
            self.caption.setFixedHeight(
                min(max(heights, default=0), round(TALLEST_CAPTION * self.height()))
            )

    def caption_height(self, words: Words, width: int) -> int:
        """Prose gives way to the picture for as long as it stays legible."""
        if (
            words.is_prose
            and self.caption.height_for(words, width, self.look.smallest) <= CAPTION_HEIGHT
        ):
            return CAPTION_HEIGHT
        return max(CAPTION_HEIGHT, self.caption.height_for(words, width, ROOMY_LETTERS) + 4)

    def settle(self) -> None:
        """Layouts work lazily, and each level of them takes a round."""
        for _ in range(3):
            self.frame.activate()
            QCoreApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)

    def figures(self, picture: Picture, moment: Moment) -> list[tuple[str, str]]:
        """The readouts of the heading, each with its colour."""
        return []

    def arrange(self, moment: Moment) -> None:
        """Show and hide parts."""

    def begin(self, before: Moment | None, moment: Moment) -> None:
        """Maps are framed only if they must be, since the editor comes here at every letter."""
        scene = self.scene
        framed = (scene.cities, scene.framing, scene.layers)
        if framed != self.framed or (before and before.live):
            self.framed = framed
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
            self.paint_place(painter, *self.moment.place)

    def paint_place(self, painter: QPainter, number: int, count: int) -> None:
        done = QRectF(0, self.height() - 3, self.width() * number / count, 4)
        painter.fillRect(done, QColor(self.look.theme.rule))
        if self.numbered:
            painter.setFont(self.look.letters())
            painter.setPen(QColor(self.look.theme.muted))
            corner = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignBottom
            painter.drawText(self.rect().adjusted(0, 0, -6, -3), corner, str(number))


def phase_of(moment: Moment) -> tuple[object, ...]:
    """A slide is arranged anew when this changes."""
    return moment.beat, bool(moment.stop or moment.moving)


@cache
def slide_types() -> dict[type[Scene] | None, type[Slide[Any, Any]]]:
    import_modules_of("annealab.gui.slides.kinds")
    kinds: list[type[Slide[Any, Any]]] = [Slide]
    for kind in kinds:
        kinds.extend(kind.__subclasses__())
    return {kind.shows: kind for kind in kinds}


def slide_type(scene: Scene) -> type[Slide[Any, Any]]:
    """A kind of scene that has no slide of its own takes that of the kind that it extends."""
    return next(slide_types()[kind] for kind in type(scene).__mro__ if kind in slide_types())


def facts_of(moment: Moment) -> dict[str, str]:
    """Taken from the picture that the caption speaks of, as soon as there is one."""
    scene, picture, kind = moment.scene, moment.resting or moment.picture, slide_type(moment.scene)
    own = kind.facts(scene, picture) if picture else dict.fromkeys(kind.names.split(), "…")
    return city_facts(scene.cities, scene.recipe) | own


def words_of(text: str, moment: Moment, presses: int = ALL, one_line: bool = False) -> Words:
    names = Words(text, one_line=one_line).names
    facts = facts_of(moment) if names else {}
    return Words(text, tuple((n, facts[n]) for n in names if n in facts), presses, one_line)


def title_of(moment: Moment) -> Words:
    return words_of(moment.scene.title, moment, one_line=True)


def caption_of(moment: Moment) -> Words:
    quoting = replace(moment, resting=moment.quoted) if moment.quoted else moment
    return words_of(moment.caption, quoting, moment.presses)


def notes_of(moment: Moment) -> Words:
    return words_of(moment.scene.notes, moment)


def words_on(moment: Moment) -> list[Words]:
    """All that the slide says below its title."""
    return slide_type(moment.scene).words_on(moment)


def name_of(moment: Moment) -> str:
    """A few plain words by which to know its scene."""
    scene = moment.scene
    kind = f"{tr(scene.label)}: {scene.cities.name}" if scene.has_run else tr(scene.label)
    return in_brief(title_of(moment).plain() or words_of(scene.caption, moment).plain() or kind)
