import xml.etree.ElementTree as xml
from dataclasses import replace

import numpy as np
import pytest
from PySide6.QtCore import QSize

from annealab.engine.lecture.cues import whole_moment
from annealab.engine.lecture.kinds.word_scenes import TextScene
from annealab.engine.lecture.rehearsal import Rehearsals
from annealab.engine.opening.reading import read_cities
from annealab.engine.support.folders import ROOT
from annealab.gui.export.stills import still
from annealab.gui.slides.projector import Projector

SCENES = read_cities(ROOT / "tests/formats/version-1.lecture").lecture.scenes
SIZE = QSize(960, 540)


@pytest.fixture
def projector(application):
    yield (made := Projector("dark", vector=True, numbered=True))
    made.close()


def moment_of(scene, stop=0):
    return whole_moment(scene, Rehearsals().complete([scene])[0].stills, stop, (1, 2))


def texts_on(projector, moment, size=SIZE):
    """The words in an SVG, each with the height of its letters."""
    found = {}
    for group in xml.fromstring(still(projector, size, moment, ".svg")).iterfind(".//{*}g"):
        for text in group.findall("{*}text"):
            a, b = map(float, group.get("transform")[7:].split(",")[:2])
            found[text.text or ""] = float(text.get("font-size")) * np.hypot(a, b)
            assert text.get("font-family").endswith(", sans-serif")
    return found


@pytest.mark.parametrize("size", [(1024, 768), (1920, 1080)])
def test_the_smallest_letters_are_a_fortieth_of_the_height(projector, size):
    for scene in SCENES:
        for stop in {0, len(scene.stops)}:
            assert (
                min(texts_on(projector, moment_of(scene, stop), QSize(*size)).values())
                >= size[1] / 40
            )


def test_a_long_title_wraps_and_loses_no_word(projector):
    title = " ".join(f"word{number}" for number in range(16))
    texts = texts_on(projector, moment_of(replace(SCENES[0], title=title, layout="map")))
    lines = [text for text in texts if text.startswith("word")]
    assert len(lines) > 1 and " ".join(lines).split() == title.split()


def test_parts_can_be_hidden(projector):
    def words(*hidden, stop=0):
        scene = replace(SCENES[0], layout="map", explained=False, hidden=hidden)
        return " ".join(texts_on(projector, moment_of(scene, stop)))

    assert "t = " in words() and "frozen" in words()
    assert "t = " not in words("readouts") and "frozen" not in words("key")
    assert "t = " not in words("tour") and "t = " in words("tour", stop=1)


def test_what_has_appeared_does_not_move_when_more_appears(application):
    moment = moment_of(TextScene(SCENES[0].cities, caption="one $x$\n\n+ two\n+ $\\frac{a}{b}$"))
    projector, inked = Projector("dark"), []
    for presses in range(3):
        image = projector.image(SIZE, replace(moment, presses=presses))
        pixels = np.frombuffer(image.constBits(), np.uint8).reshape(540, 960, 4)
        inked.append(np.flatnonzero((pixels[:520, :, 1] > 130).any(axis=1)))
    projector.close()
    assert np.ptp([rows[0] for rows in inked]) <= 1 and inked[0][-1] < inked[1][-1] < inked[2][-1]
