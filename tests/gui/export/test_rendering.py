import re
import xml.etree.ElementTree as xml

import av
import numpy as np
import pytest
from PIL import Image, ImageSequence

from annealab.engine.support.folders import ROOT
from annealab.main import main

QUICK = ("--preset", "textbook", "--proposals", 20_000)


@pytest.fixture
def render(application, tmp_path):
    def render(source, name, *words):
        assert main(["render", *map(str, (source, *words, "--out", tmp_path / name))]) == 0
        return tmp_path / name

    return render


@pytest.mark.parametrize("size", [(64, 64), (1023, 767), (3840, 2160), (500, 2000)])
@pytest.mark.slow
def test_a_png_of_any_size_shows_the_tour(render, size):
    with Image.open(
        render("circle-40", "a.png", "--map", "--size", "{}x{}".format(*size))
    ) as image:
        pixels = np.array(image.convert("RGB")).astype(int)
    assert image.size == size
    y, x = np.nonzero((pixels[..., 2] > 90) & (pixels[..., 2] > pixels[..., 0] + 35))
    radii = np.hypot(x - np.median(x), y - np.median(y)) / min(size)
    assert np.median(radii) == pytest.approx(0.435, abs=0.04)


@pytest.mark.parametrize("scene", range(1, 7))
def test_svg_and_pdf_are_true_vectors(render, scene):
    lecture = ROOT / "tests/formats/version-1.lecture"
    tags = {
        each.tag.split("}")[1]
        for each in xml.parse(render(lecture, "a.svg", "--scene", scene)).iter()
    }
    assert {"text", "path"} <= tags and "image" not in tags
    pdf = render(lecture, "a.pdf", "--scene", scene, "--size", "960x540").read_bytes()
    assert b"/Subtype /Image" not in pdf and re.search(rb"MediaBox \[0 0 720\.?0* 405\.?0*\]", pdf)


def test_names_stay_text_in_svg(render, write):
    path = write("name,x,y\n<b>&amp;</b>,0,0\na\x01]]>,9,0\n北京,9,9\nd,0,9\n")
    texts = {each.text for each in xml.parse(render(path, "a.svg", "--map")).iter()}
    assert {"<b>&amp;</b>", "a ]]>", "北京"} <= texts


def test_an_mp4_is_h264_of_the_exact_length_and_the_same_each_time(render):
    words = ("--against", "quench", *QUICK, "--size", "320x180", "--duration", 1.5)
    first, second = (render("twenty", name, *words) for name in ("a.mp4", "b.mp4"))
    assert first.read_bytes() == second.read_bytes()
    with av.open(first) as video:
        stream, frames = video.streams.video[0], list(video.decode(video=0))
        assert (stream.codec_context.name, stream.codec_context.pix_fmt) == ("h264", "yuv420p")
    assert [frame.time for frame in frames] == pytest.approx(np.arange(45) / 30)
    assert frames[0].to_ndarray(format="rgb24")[0, 0].tolist() == pytest.approx((12, 15, 22), abs=4)


def test_a_gif_ends_on_the_picture_of_the_result(render):
    words = (*QUICK, "--map", "--size", "400x300")
    with Image.open(render("twenty", "a.gif", *words, "--duration", 2)) as gif:
        frames = [
            (f.info["duration"], np.array(f.convert("RGB"), int))
            for f in ImageSequence.Iterator(gif)
        ]
    with Image.open(render("twenty", "a.png", *words)) as png:
        still = np.array(png.convert("RGB"), int)
    assert sum(duration for duration, _ in frames) == 2000
    assert np.abs(frames[-1][1] - still).mean() < 1 < np.abs(frames[0][1] - still).mean()


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["--out", "a.avi"], "must end in one of .png"),
        (["--out", "a.mp4", "--size", "641x480"], "even width"),
        (["--out", "a.png", "--notes"], "--notes is for"),
        (["--out", "a.html", "--duration", "3"], "--duration is for"),
        (["--out", "a.png", "--size", "99999x99999"], "16,384"),
    ],
)
def test_a_bad_order_is_refused(words, message, capsys):
    assert main(["render", "ten", *words]) == 2 and message in capsys.readouterr().err


def test_without_the_video_extra_it_says_how_to_add_it(monkeypatch, capsys):
    monkeypatch.setattr("annealab.gui.export.request.find_spec", lambda _: None)
    assert main(["render", "ten", "--out", "a.mp4"]) == 2
    assert "annealab[video]" in capsys.readouterr().err
