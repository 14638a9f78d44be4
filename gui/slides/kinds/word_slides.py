"""The slides of a title, a text and a question."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QLinearGradient, QPainter
from PySide6.QtWidgets import QWidget

from annealab.engine.lecture.cues import Moment
from annealab.engine.lecture.kinds.word_scenes import QuestionScene, TextScene, TitleScene
from annealab.engine.lecture.markup import Words
from annealab.gui.common.theme import Look
from annealab.gui.common.widgets import column, row
from annealab.gui.slides.lettering import Paragraphs
from annealab.gui.slides.slide import Slide, caption_of, title_of, words_of

INSET = 44


class Rule(QWidget):
    """A short line that cools from glowing to ice."""

    def __init__(self, look: Look) -> None:
        super().__init__()
        self.look = look
        self.setFixedHeight(28)

    def paint_on(self, painter: QPainter) -> None:
        line = QRectF(0, 0, 180, 4)
        line.moveCenter(QRectF(self.rect()).center())
        ramp = QLinearGradient(line.topLeft(), line.topRight())
        ramp.setStops([(float(at), QColor(colour)) for at, colour in self.look.theme.heat])
        painter.fillRect(line, ramp)


class TitleSlide(Slide[TitleScene, str]):
    shows, parts = TitleScene, ()

    def __init__(self, look: Look) -> None:
        super().__init__(look)
        self.above = Paragraphs(look, 54, level=1, weight=700, centred=True)
        self.below = Paragraphs(look, 26, level=0, colour="muted", centred=True)
        body = column(self.above, Rule(look), self.below, spacing=8)
        body.setStretch(0, 5)
        body.setStretch(2, 4)
        self.compose(row(INSET, body, INSET))

    def arrange(self, moment: Moment) -> None:
        for part in (self.title, self.heading, self.caption):
            part.hide()

    def show_picture(self, picture: str, moment: Moment) -> None:
        self.above.set_text(title_of(moment))
        self.below.set_text(caption_of(moment))


class TextSlide(Slide[TextScene, str]):
    shows, parts = TextScene, ()

    def __init__(self, look: Look) -> None:
        super().__init__(look)
        self.body = Paragraphs(look, 26, level=0.4, gap=0.8)
        self.compose(row(INSET, self.body, INSET))

    def arrange(self, moment: Moment) -> None:
        self.caption.hide()

    def show_picture(self, picture: str, moment: Moment) -> None:
        self.body.set_text(caption_of(moment))


class QuestionSlide(Slide[QuestionScene, str]):
    shows, parts = QuestionScene, ()

    def __init__(self, look: Look) -> None:
        super().__init__(look)
        self.question = Paragraphs(look, 36, level=0.9, centred=True)
        self.answer = Paragraphs(look, 30, level=0.1, centred=True)
        self.compose(row(INSET, column(self.question, Rule(look), self.answer), INSET))

    def arrange(self, moment: Moment) -> None:
        self.caption.hide()

    def show_picture(self, picture: str, moment: Moment) -> None:
        question, answer = self.words_on(moment)
        colour = "muted" if answer.text else "text"
        self.question.lettering = self.question.lettering._replace(colour=colour)
        self.question.set_text(question)
        self.answer.set_text(answer)

    @staticmethod
    def words_on(moment: Moment) -> list[Words]:
        if moment.stop and moment.scene.stops[0].caption:
            return [words_of(moment.scene.caption, moment), caption_of(moment)]
        return [caption_of(moment), Words()]
