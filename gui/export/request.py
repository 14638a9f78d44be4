"""What is to be rendered, checked before any work is done. This module does not import Qt."""

from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path

from annealab.engine.files.saving import check_target
from annealab.engine.lecture.cues import Moment
from annealab.engine.lecture.scene import Scene
from annealab.engine.support.disk import about
from annealab.engine.support.text import InputError

STILLS, VIDEOS, DECKS = (".png", ".svg", ".pdf"), (".gif", ".mp4"), (".pptx", ".html")
NEEDED = {".mp4": ["av"], ".html": ["av"], ".pptx": ["av", "pptx"]}  # from the extra “video”
SMALLEST_SIDE, LARGEST_STILL, LARGEST_VIDEO, WIDEST_SHAPE = 64, 16_384, 4_096, 8


def usual_size(suffix: str) -> tuple[int, int]:
    return (800, 450) if suffix == ".gif" else (1920, 1080)


@dataclass(frozen=True, eq=False)
class ExportRequest:
    path: Path
    scenes: tuple[Scene, ...]
    size: tuple[int, int]
    theme: str = "dark"
    language: str = "en"
    duration: float | None = None  # by default, as long as the scenes take
    moment: Moment | None = None  # for a still that needs no replay
    translated: bool = False  # the scenes' words are Annealab's own, and follow the language
    paged: bool = False  # a PDF has a page for each press, and not one picture
    notes: bool = False  # a PDF or a web page shows the speaker's notes
    numbered: bool = True

    def __post_init__(self) -> None:
        check_target(self.path, STILLS + VIDEOS + DECKS)
        with about(self.path):
            check_size(self.size, self.suffix)
            if not all(map(find_spec, NEEDED.get(self.suffix, ()))):
                raise InputError('this needs the extra “video”: pip install "annealab[video]"')

    @property
    def suffix(self) -> str:
        return self.path.suffix.lower()


def check_size(size: tuple[int, int], suffix: str) -> None:
    most = LARGEST_STILL if suffix in STILLS else LARGEST_VIDEO
    if not SMALLEST_SIDE <= min(size) <= max(size) <= min(most, WIDEST_SHAPE * min(size)):
        raise InputError(
            "each side must be from {least} to {most:,} pixels, and at most {times}× the other",
            least=SMALLEST_SIDE,
            most=most,
            times=WIDEST_SHAPE,
        )
    if suffix in NEEDED and (size[0] % 2 or size[1] % 2):
        raise InputError("H.264 video needs an even width and height")
