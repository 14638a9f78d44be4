import base64
import io
import json
from html.parser import HTMLParser

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from annealab.engine.lecture.kinds.picture_scene import PictureScene, for_a_slide
from annealab.engine.lecture.kinds.run_scene import RunScene
from annealab.engine.lecture.lecture_files import lecture_bytes, read_lecture
from annealab.engine.lecture.markup import Words
from annealab.engine.lecture.migration import from_version_1
from annealab.engine.lecture.scene import Lecture
from annealab.engine.opening.examples import example_cities
from annealab.engine.opening.reading import read_cities
from annealab.engine.support.folders import ROOT
from annealab.engine.support.text import InputError
from annealab.engine.support.typesetting import drawing_of

CITIES = example_cities("ten")
MARKED = st.text(" \n*_`$|~&#-+>:.)1[]!(<\\=a;é", max_size=40)


def html(text, **more):
    return Words(text, **more).html(lambda latex, alone: "", {})


def tags_in(page):
    parser, tags = HTMLParser(), []
    parser.handle_starttag = lambda tag, _: tags.append(tag)
    parser.handle_endtag = lambda tag: tags.append("/" + tag)
    parser.feed(page)
    return tags


def test_braces_in_formulas_are_latexs_own():
    words = Words(r"{best} $\frac{best}{t_{gap}}$ \{best} `{best}` $5 or $6", (("best", "12"),))
    assert words.names == ["best"] and words.formulas == [(r"\frac{best}{t_{gap}}", False)]
    assert words.plain() == r"12 $\frac{best}{t_{gap}}$ {best} {best} $5 or $6"


def test_a_figure_is_never_read_as_markup():
    page = html("{name}", figures=(("name", "<b>*a*</b> $x$"),))
    assert tags_in(page) == ["p", "/p"] and "*a*" in page and "$x$" in page


@pytest.mark.parametrize(
    "text", ["<img src=x>", "<script>a</script>", "![a](http://a/b.png)", "<http://a>", "[a](b)"]
)
def test_html_links_and_images_stay_text(text):
    assert tags_in(html(text)) == ["p", "/p"] and Words(text).plain() == text


def test_what_waits_for_a_press():
    text = "a\n\n- b\n\n---\n\n+ c\n  + d\n+ e\n\nf\n---\ng"
    shown = ["".join(filter(str.isalpha, Words(text, presses=n).plain())) for n in range(5)]
    assert shown == ["ab", "abc", "abcd", "abcdef", "abcdefg"] and Words(text).pauses == 4


@settings(max_examples=300, derandomize=True)
@given(MARKED, st.integers(0, 3))
def test_any_part_of_any_text_is_well_formed(text, presses):
    opened = []
    for tag in tags_in(html(text, presses=presses)):
        if tag.startswith("/"):
            assert opened.pop() == tag[1:]
        elif tag != "br":
            opened.append(tag)
    assert not opened


@settings(max_examples=500, derandomize=True)
@given(MARKED)
def test_words_of_version_1_show_as_they_were_typed(text):
    scene = from_version_1(RunScene(CITIES, title=text, caption=text))
    lines = [line.strip() for line in text.split("\n") if line.strip()]
    assert Words(scene.caption).plain().splitlines() == lines
    assert tags_in(html(scene.caption)) == ["p", "/p"] * len(lines)
    assert Words(scene.title, one_line=True).plain().split() == text.split()


def test_an_arrow_of_version_1_makes_a_heading_only_beside_the_map():
    beside, below = (
        from_version_1(RunScene(CITIES, caption="a* → {best}", layout=each))
        for each in ("words", "map")
    )
    assert html(beside.caption).replace("\n", "") == "<h3>a*</h3><p>→ {best}</p>"
    assert Words(below.caption).plain() == "a* → {best}" and Words(below.caption).names == ["best"]


@pytest.mark.parametrize(
    "latex",
    [
        r"\frac{1",
        "x^x^x^",
        r"\text{温度}",
        "{" * 290 + "x" + "}" * 290,
        r"\newcommand{\a}{\a\a}\a",
        "",
    ],
)
def test_a_formula_that_cannot_be_drawn_gives_none(latex):
    assert drawing_of(latex) is None


def test_a_formula_stands_on_its_baseline():
    flat, deep = drawing_of("x"), drawing_of(r"\frac{a}{b}")
    assert flat.descent < 0.1 < 0.4 < flat.ascent < 0.6 < deep.descent


def saved(image, kind, **options):
    image.save(file := io.BytesIO(), kind, **options)
    return file.getvalue()


def test_a_photograph_is_kept_upright_and_small_and_without_its_place():
    exif = Image.Exif()
    exif[0x0112], exif[0x010F] = 6, "camera"
    noise = Image.fromarray(np.random.default_rng(0).integers(0, 255, (600, 3000, 3), np.uint8))
    with Image.open(io.BytesIO(for_a_slide(saved(noise, "JPEG", exif=exif)))) as kept:
        assert (kept.size, kept.format, dict(kept.getexif())) == ((512, 2560), "JPEG", {})


@pytest.mark.parametrize(("ink", "paper"), [("black", 255), ("white", 0)])
def test_ink_on_a_transparent_ground_stays_visible(ink, paper):
    image = Image.new("RGBA", (9, 9))
    image.paste(ink, (3, 3, 6, 6))
    with Image.open(io.BytesIO(for_a_slide(saved(image, "PNG")))) as kept:
        assert (kept.getpixel((0, 0))[0], kept.getpixel((4, 4))[0]) == (paper, 255 - paper)


@pytest.mark.parametrize("data", [b"", b"<svg/>", saved(Image.new("L", (90, 90)), "PNG")[:50]])
def test_a_damaged_picture_is_named(data):
    document = json.loads(lecture_bytes(Lecture((PictureScene(CITIES),))))
    document["scenes"][0]["picture"] = base64.b64encode(data).decode()
    with pytest.raises(InputError, match=r"scene 1: .*picture"):
        read_lecture(json.dumps(document))


def test_a_lecture_of_version_2_opens_whole_and_is_saved_as_it_was():
    path = ROOT / "tests/formats/version-2.lecture"
    lecture = read_cities(path).lecture
    assert [scene.tag for scene in lecture.scenes] == [
        "title",
        "text",
        "picture",
        "watch",
        "question",
    ]
    assert (
        lecture.first_run.hidden == ("tour", "key") and lecture.first_run.notes == "Reheat *here*."
    )
    assert lecture_bytes(lecture) == path.read_bytes()


def test_a_bar_in_a_formula_does_not_end_its_cell():
    assert Words("| a | b |\n|-|-|\n| $|x|$ | 7 |\n| $5 | $6 |").plain() == "a\tb\n$|x|$\t7\n$5\t$6"
