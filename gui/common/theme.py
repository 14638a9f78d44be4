"""The palettes. Hot against cold is orange against blue; nothing relies on red against green."""

from dataclasses import asdict, dataclass, replace

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QColor, QFont, QPalette
from PySide6.QtWidgets import QApplication

from annealab.engine.support.folders import ASSETS

SMALL_LETTERS = 12  # pixels
LEGEND = 38  # pixels that the map's legend takes from its bottom


@dataclass(frozen=True)
class Theme:
    name: str
    window: str
    canvas: str
    land: str
    coast: str
    water: str
    control: str
    hover: str
    chosen: str
    rule: str
    text: str
    muted: str
    city: str
    temperature: str
    energy: str
    acceptance: str
    best: str
    optimum: str
    warning: str
    heat: tuple[tuple[float, str], ...]  # by the share of recent samples that hold an edge


DARK = Theme(
    name="dark",
    window="#1a1e27",
    canvas="#0c0f16",
    land="#141b28",
    coast="#222d40",
    water="#17606b",
    control="#262c38",
    hover="#2f3746",
    chosen="#35445c",
    rule="#394253",
    text="#e9edf4",
    muted="#97a2b4",
    city="#f2f5fa",
    temperature="#ff8c3a",
    energy="#79c4ff",
    acceptance="#6bd8aa",
    best="#f2f5fa",
    optimum="#c39bff",
    warning="#ffc857",
    heat=((0, "#ff5526"), (0.3, "#ff8c3a"), (0.6, "#ffc06e"), (0.85, "#e4e6e6"), (1, "#79c4ff")),
)
LIGHT = Theme(
    name="light",
    window="#eef1f5",
    canvas="#ffffff",
    land="#f1f3ee",
    coast="#d9ded6",
    water="#a5dde3",
    control="#dfe4ec",
    hover="#d2d9e4",
    chosen="#bcd3ef",
    rule="#b9c2cf",
    text="#171c26",
    muted="#535e70",
    city="#171c26",
    temperature="#c85200",
    energy="#1268c4",
    acceptance="#0b7d5c",
    best="#171c26",
    optimum="#7d3fd1",
    warning="#8f5a00",
    heat=((0, "#e03a00"), (0.3, "#ee6f00"), (0.6, "#e3a008"), (0.85, "#7f93a6"), (1, "#1268c4")),
)
THEMES = {theme.name: theme for theme in (DARK, LIGHT)}

# For slides, which have to survive a washed-out projector.
SLIDE_THEMES = {
    "dark": replace(
        DARK, window=DARK.canvas, land="#182133", coast="#2e3c56", muted="#bcc5d4", rule="#59657a"
    ),
    "light": replace(
        LIGHT,
        window="#ffffff",
        land="#edefe8",
        coast="#b7bfb2",
        rule="#6a7382",
        text="#000000",
        city="#000000",
        muted="#2c3340",
        temperature="#b84300",
        energy="#004fb0",
        acceptance="#00664a",
        heat=(
            (0, "#d92b00"),
            (0.3, "#dd5c00"),
            (0.6, "#b87c00"),
            (0.85, "#546679"),
            (1, "#004fb0"),
        ),
    ),
}
SERIES = ("energy", "temperature", "acceptance", "text", "optimum", "muted")  # for comparisons

# The first rule is for the parts to which systems would give fonts of their own.
STYLE = """
QMenuBar, QMenu, QAbstractItemView, QToolTip, QToolButton {{
    font-family: {families}; font-size: {pixels}px; }}
QPushButton {{ background: {control}; border: 1px solid transparent; border-radius: 6px;
    padding: 6px 12px; font-weight: 500; outline: none; }}
QPushButton:hover, QPushButton[quiet="true"]:hover {{ background: {hover}; }}
QPushButton[quiet="true"] {{ background: transparent; padding: 3px 6px; }}
QPushButton:checked, QPushButton:pressed, QPushButton:default,
QPushButton[quiet="true"]:checked {{ background: {chosen}; }}
QPushButton:focus, QLineEdit:focus, QComboBox:focus, QAbstractSpinBox:focus {{
    border-color: {energy}; }}
QPushButton:disabled {{ color: {muted}; }}
QPushButton::menu-indicator {{ width: 0; }}
QLineEdit, QComboBox, QAbstractSpinBox {{ background: {control}; border: 1px solid transparent;
    border-radius: 5px; padding: 4px 7px; }}
QLineEdit[wrong="true"] {{ border-color: {warning}; }}
QAbstractSpinBox::up-button, QAbstractSpinBox::down-button {{ width: 0; }}
QComboBox {{ combobox-popup: 0; }}
QComboBox:disabled {{ color: {rule}; }}
QComboBox::drop-down {{ border: none; width: 24px; }}
QComboBox::down-arrow {{ image: url("{icons}/down.svg"); width: 18px; height: 18px; }}
QCheckBox::indicator {{ width: 12px; height: 12px; border: 2px solid {rule}; border-radius: 4px; }}
QCheckBox::indicator:checked {{ background: #2b7fd6; border-color: #2b7fd6;
    image: url("{icons}/check.svg"); }}
QCheckBox::indicator:focus {{ border-color: {text}; }}
QMenu::item:selected {{ background: {chosen}; color: {text}; }}
QMenu {{ background: {control}; border: 1px solid {rule}; padding: 5px; }}
QMenu::item {{ padding: 5px 22px 5px 12px; border-radius: 4px; }}
QMenu::item:disabled {{ color: {muted}; }}
QMenu::separator {{ height: 1px; background: {rule}; margin: 5px 6px; }}
QFileDialog QToolButton {{ background: #9aa5b6; border-radius: 4px; padding: 3px; }}
QToolTip {{ background: {control}; color: {text}; border: 1px solid {rule}; padding: 4px; }}
QScrollBar {{ background: transparent; width: 9px; height: 9px; }}
QScrollBar::handle {{ background: {rule}; border-radius: 4px; min-height: 24px; min-width: 24px; }}
QScrollBar::add-line, QScrollBar::sub-line, QScrollBar::add-page, QScrollBar::sub-page {{
    background: none; width: 0; height: 0; }}
QProgressBar {{ background: {rule}; border: none; border-radius: 3px; max-height: 6px; }}
QProgressBar::chunk {{ background: {temperature}; border-radius: 3px; }}
QListWidget {{ background: transparent; border: none; outline: none; }}
QListWidget::item {{ border-radius: 8px; padding: 5px; }}
QListWidget::item:hover {{ background: {hover}; }}
QListWidget::item:selected {{ background: {chosen}; color: {text}; }}
QTableView {{ border: none; border-radius: 6px; }}
QTableView::item {{ padding-right: 12px; }}
QHeaderView {{ background: {control}; }}
QHeaderView::section, QTableCornerButton::section {{ background: {control}; color: {muted};
    border: none; padding: 4px 12px 4px 3px; }}
QPlainTextEdit {{ background: {control}; border: none; border-radius: 5px; padding: 3px; }}
QSlider {{ min-height: 22px; }}
QSlider::groove {{ height: 5px; background: {hover}; border-radius: 2px; }}
QSlider::sub-page {{ background: {temperature}; border-radius: 2px; }}
QSlider::handle {{ background: {text}; width: 17px; margin: -6px 0; border-radius: 8px; }}
QFrame[card="true"] {{ background: {control}; border-radius: 8px; }}
QFrame[card="true"] QPushButton {{ background: {hover}; }}
QLabel[tone="muted"] {{ color: {muted}; }}
QLabel[tone="warning"] {{ color: {warning}; }}
"""


class Look(QObject):
    """The theme in force."""

    changed = Signal()

    def __init__(self, theme: Theme, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.theme = theme
        # A slide is laid out small and drawn magnified. These say how it is being drawn.
        self.scale = 1.0
        self.ratio: float | None = None  # pixels for each unit, where it is not the screen's
        self.vector = False
        self.weight = 1.0  # of the tour's lines
        self.smallest = SMALL_LETTERS
        self.density = 1.0  # of the screen that the window is on

    def letters(self, pixels: int = 0, weight: int = 400) -> QFont:
        """A font that is never too small for the back row of a hall."""
        return self.exact_letters(max(pixels, self.smallest), weight)

    def exact_letters(self, pixels: int, weight: int) -> QFont:
        made = font(pixels, weight)
        if self.vector:  # a PDF could not tell which letters these variants of them stand for
            for feature in ("tnum", "calt", "liga"):
                made.setFeature(QFont.Tag(feature), 0)
        return made

    @property
    def enlargement(self) -> float:
        """Of small letters, and so of the room that they need."""
        return self.smallest / SMALL_LETTERS

    @property
    def pen_scale(self) -> float:
        """Qt draws the pens of plots in the device's own pixels."""
        return self.ratio or self.density


class WindowLook(Look):
    """The theme of the whole application."""

    def __init__(self, name: str, parent: QObject) -> None:
        super().__init__(DARK, parent)
        self.choose(name)

    def follow_density(self, density: float) -> None:
        if density != self.density:
            self.density = density
            self.changed.emit()

    def choose(self, name: str) -> None:
        self.theme = theme = THEMES.get(name, DARK)
        application = QApplication.instance()
        assert isinstance(application, QApplication)
        scheme = Qt.ColorScheme.Dark if theme is DARK else Qt.ColorScheme.Light
        application.styleHints().setColorScheme(scheme)
        application.setPalette(palette_of(theme))
        icons = (ASSETS / "icons").as_posix()
        usual = application.font()
        lettering = {
            "families": ", ".join(map(repr, usual.families())),
            "pixels": usual.pixelSize(),
        }
        application.setStyleSheet(STYLE.format(**asdict(theme), **lettering, icons=icons))
        self.changed.emit()


def palette_of(theme: Theme) -> QPalette:
    palette, role = QPalette(QColor(theme.control), QColor(theme.window)), QPalette.ColorRole
    for colour, roles in (
        (theme.text, (role.WindowText, role.Text, role.ButtonText, role.HighlightedText)),
        (theme.canvas, (role.Base,)),
        (theme.window, (role.AlternateBase,)),
        (theme.chosen, (role.Highlight,)),
        (theme.muted, (role.PlaceholderText,)),
        (theme.energy, (role.Link,)),
    ):
        for each in roles:
            palette.setColor(each, QColor(colour))
    return palette


def font(pixels: int, weight: int = 400) -> QFont:
    """A font whose figures have one width, so that changing numbers do not jitter."""
    made = QFont(QApplication.font())
    made.setPixelSize(pixels)
    made.setWeight(QFont.Weight(weight))
    made.setFeature(QFont.Tag("tnum"), 1)
    return made


def faded(colour: str, opacity: float) -> QColor:
    made = QColor(colour)
    made.setAlphaF(opacity)
    return made
