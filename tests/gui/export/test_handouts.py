import base64
import io
import json
import os
import re
import shutil
import subprocess

import av
import numpy as np
import pytest
from PIL import Image
from pptx import Presentation
from pypdf import PdfReader

from annealab.engine.lecture.kinds.word_scenes import TextScene
from annealab.engine.lecture.lecture_files import save_lecture
from annealab.engine.lecture.scene import Lecture
from annealab.engine.opening.examples import example_cities
from annealab.engine.support.folders import ROOT
from annealab.main import main

LECTURE = ROOT / "tests/formats/version-2.lecture"
ADDRESSES = ["1", "2", "2.1", "2.2", "3", "4", "4.1", "4.2", "5", "5.1"]


@pytest.fixture
def render(application, tmp_path):
    def render(name, *words):
        assert (
            main(
                ["render", str(LECTURE), "--size", "640x360", "--out", str(tmp_path / name), *words]
            )
            == 0
        )
        return tmp_path / name

    return render


def test_a_pdf_has_a_page_of_real_text_for_each_stop(render):
    plain, noted = (
        [" ".join(page.extract_text().split()) for page in PdfReader(render("a.pdf", *words)).pages]
        for words in ((), ["--notes"])
    )
    assert len(plain) == len(noted) == len(ADDRESSES) - 2
    assert "181,440 tours, <b>" in plain[0] and "Say" not in plain[0] and "Say 10." in noted[0]
    assert "hot cold" in plain[1]  # the bullets of one stop share its page
    assert ["of them" in page for page in plain[-2:]] == [False, True]
    assert len(PdfReader(render("b.pdf", "--scene", "4")).pages) == 1


def test_a_pptx_has_a_slide_for_each_press_whose_clip_starts_by_itself(render):
    slides = list(Presentation(render("a.pptx")).slides)
    moving = [slide for slide in slides if slide.element.xpath("p:timing")]
    assert len(slides) == len(ADDRESSES) and moving == slides[6:8]
    assert (slides[0].shapes.title.text, slides[6].notes_slide.notes_text_frame.text) == (
        "Ten cities",
        "Reheat here.",
    )
    for slide in moving:
        _, picture, movie = slide.shapes
        assert slide.element.xpath("//p:cTn[@nodeType='afterEffect']//p:spTgt/@spid") == [
            str(movie.shape_id)
        ]
        clip = next(
            r.target_part.blob for r in slide.part.rels.values() if r.reltype.endswith("video")
        )
        with av.open(io.BytesIO(clip)) as video:
            frames = [frame.to_ndarray(format="rgb24") for frame in video.decode(video=0)]
        still = np.array(Image.open(io.BytesIO(picture.image.blob)).convert("RGB"), int)
        assert (
            len(frames) == 15
            and np.abs(frames[-1] - still).mean() < 0.8 * np.abs(frames[0] - still).mean()
        )


def test_an_mp4_has_a_chapter_for_each_scene_and_its_index_in_front(render):
    path = render("a.mp4", "--duration", "3")
    with av.open(path) as video:
        chapters = video.chapters()
        assert len(list(video.decode(video=0))) == 90
    assert [each["metadata"]["title"] for each in chapters] == [
        "Ten cities",
        "The rule",
        "Green",
        "A run",
        "How many?",
    ]
    assert [each["end"] for each in chapters[:-1]] == [each["start"] for each in chapters[1:]]
    assert 0 < path.read_bytes().index(b"moov") < path.read_bytes().index(b"mdat")


def test_a_web_page_holds_everything_and_keeps_words_as_text(render):
    page = render("a.html").read_text("utf-8")
    assert re.findall(r'<section id="(.*?)"', page) == ADDRESSES
    assert set(re.findall(r'(?:src|href)="(\w+)', page)) == {"data"} and "Say" not in re.sub(
        r"[\w+/]{200,}", "", page
    )
    assert "181,440 tours, &lt;b&gt;北京&lt;/b&gt;" in page and 'alt="P = e^{-\\Delta/t}"' in page
    clips = re.findall(r'<script type="video/mp4">(.*?)<', page)
    assert [base64.b64decode(clip)[4:8] for clip in clips] == [b"ftyp"] * 2


VISITOR = """<script>
const seen = [location.hash], still = () => document.querySelector(".shown .still");
const key = key => document.body.dispatchEvent(new KeyboardEvent("keydown", {key, bubbles: true}));
const touch = (from, to) => [["pointerdown", from], ["pointerup", to]].forEach(([type, share]) =>
  still().dispatchEvent(new PointerEvent(type, {clientX: share * innerWidth, isPrimary: true, bubbles: true})));
for (const deed of [() => key("ArrowRight"), () => key("PageUp"), () => touch(0.9, 0.9), () => touch(0.1, 0.1),
    () => touch(0.8, 0.3), () => touch(0.3, 0.8), () => key("End")]) { deed(); seen.push(location.hash); }
const box = still().getBoundingClientRect();
document.title = JSON.stringify([seen, box.right <= innerWidth && box.bottom <= innerHeight && box.width > 300]);
</script>"""


@pytest.mark.slow
@pytest.mark.skipif(not shutil.which("chromium"), reason="Chromium is not installed")
@pytest.mark.parametrize("size", ["1366,768", "390,844"])
def test_in_a_browser_keys_taps_and_swipes_turn_the_page(render, tmp_path, size):
    path = render("a.html")
    path.write_text(path.read_text("utf-8").replace("</body>", VISITOR + "</body>"), "utf-8")
    quiet = [
        "--disable-gpu",
        "--disable-quic",
        "--no-first-run",
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-sync",
    ]
    as_root = ["--no-sandbox"] * (hasattr(os, "geteuid") and os.geteuid() == 0)
    options = [*quiet, *as_root, f"--user-data-dir={tmp_path / 'profile'}", f"--window-size={size}"]
    done = subprocess.run(
        ["chromium", "--headless", *options, "--dump-dom", path.as_uri() + "#2.1"],
        capture_output=True,
        timeout=120,
    )
    seen, fits = json.loads(re.search(r"<title>(.*?)<", done.stdout.decode())[1])
    assert seen == [*["#2.1", "#2.2"] * 3, "#2.1", "#5.1"] and fits


def test_a_bold_word_stands_once_in_a_pdf(command, tmp_path):
    scenes = (TextScene(example_cities("ten"), caption="One **bold** word"),)
    save_lecture(tmp_path / "a.lecture", Lecture(scenes))
    command("render", tmp_path / "a.lecture", "--out", tmp_path / "a.pdf")
    assert PdfReader(tmp_path / "a.pdf").pages[0].extract_text().count("bold") == 1
