"""Frames into GIF and MP4, one at a time, so that memory does not grow with their number."""

from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from itertools import groupby, pairwise
from typing import IO, NamedTuple

import numpy as np
from PIL import GifImagePlugin, Image
from PySide6.QtCore import QSize
from PySide6.QtGui import QImage

from annealab.engine.support.arrays import Floats
from annealab.gui.common.theme import Theme

FRAME_RATES = {".gif": 20, ".mp4": 30}  # a GIF counts in hundredths of a second
UNCHANGED = 255  # the transparent colour of a GIF
LONGEST_DELAY = 600_000  # milliseconds
BT_709 = 1
INDEX_BYTES, CHAPTER_BYTES = 40, 500  # at most, for each frame and each chapter


class Quality(NamedTuple):
    """Options of the encoder."""

    preset: str = "superfast"
    crf: int = 21
    most_bits: int | None = None  # a second


def write_mp4(
    file: IO[bytes],
    images: Iterator[QImage],
    count: int,
    size: QSize,
    quality: Quality,
    chapters: Sequence[tuple[int, str]] = (),
) -> None:
    """H.264 with 4:2:0 colour, which slide software plays. A chapter is a frame and a name."""
    import av
    from av.video.reformatter import Colorspace, VideoReformatter

    # Room for the index at the front lets it play while it loads. FFmpeg's faststart would move the
    # index there afterwards, but for that the file needs a name.
    index = {"moov_size": str(4_000 + INDEX_BYTES * count + CHAPTER_BYTES * len(chapters))}
    with av.open(file, "w", format="mp4", container_options=index) as container:
        tick, spans = Fraction(1, FRAME_RATES[".mp4"]), pairwise([*chapters, (count, "")])
        container.set_chapters(
            [
                {
                    "id": number,
                    "start": start,
                    "end": end,
                    "time_base": tick,
                    "metadata": {"title": name},
                }
                for number, ((start, name), (end, _)) in enumerate(spans)
                if end > start
            ]
        )
        # The number of threads is fixed, since it changes the bytes.
        options = {"preset": quality.preset, "crf": str(quality.crf), "threads": "2"}
        if quality.most_bits:
            options |= {"maxrate": str(quality.most_bits), "bufsize": str(2 * quality.most_bits)}
        stream = container.add_stream("libx264", FRAME_RATES[".mp4"], options)
        assert isinstance(stream, av.VideoStream)
        codec = stream.codec_context
        codec.width, codec.height, codec.pix_fmt = size.width(), size.height(), "yuv420p"
        codec.colorspace = codec.color_primaries = codec.color_trc = BT_709
        codec.thread_type = "FRAME"
        converter, previous = VideoReformatter(), None
        for number, image in enumerate(images):
            if image is not previous:
                pixels = np.frombuffer(image.constBits(), np.uint8).reshape(size.height(), -1, 4)
                frame = av.VideoFrame.from_numpy_buffer(pixels, "bgra")
                frame = converter.reformat(
                    frame, format="yuv420p", dst_colorspace=Colorspace.ITU709
                )
            frame.pts, previous = number, image
            container.mux(stream.encode(frame))
        container.mux(stream.encode())


def write_gif(file: IO[bytes], images: Iterator[QImage], theme: Theme) -> None:
    """Pillow's own writer would hold every frame until the end."""
    palette, before = gif_palette(theme), None
    for image, repeats in groupby(images):
        size = image.width(), image.height()
        frame = Image.frombytes("RGB", size, bytes(image.constBits()), "raw", "BGRX")
        frame = frame.quantize(palette=palette, dither=Image.Dither.NONE)
        indices = np.array(frame)
        if before is None:
            header, _ = GifImagePlugin.getheader(frame, info={"loop": 0, "optimize": False})
            file.writelines(header)
        else:
            frame.frombytes(np.where(indices == before, np.uint8(UNCHANGED), indices).tobytes())
        delay = min(LONGEST_DELAY, sum(1 for _ in repeats) * 1000 // FRAME_RATES[".gif"])
        data = GifImagePlugin.getdata(frame, duration=delay, transparency=UNCHANGED, disposal=1)
        file.writelines(data)
        data.clear()
        before = indices
    file.write(b";")


def channels(colours: Iterable[str]) -> Floats:
    return np.array([list(bytes.fromhex(colour[1:])) for colour in colours], float)


def gif_palette(theme: Theme) -> Image.Image:
    """The theme's colours, and blends of each with the ground. One palette cannot flicker."""
    stops, heat = zip(*theme.heat, strict=True)
    flat = [theme.window, theme.land, theme.coast, theme.rule]
    inks = [
        theme.text,
        theme.muted,
        theme.temperature,
        theme.energy,
        theme.acceptance,
        theme.optimum,
    ]
    grounds, pure, glow = channels(flat), channels(inks), channels(heat)
    ramp = np.transpose([np.interp(np.linspace(0, 1, 15), stops, channel) for channel in glow.T])
    shares = np.linspace(0.08, 1, 11)[:, None, None]
    blends = (grounds[0] + (np.vstack([pure, ramp]) - grounds[0]) * shares).reshape(-1, 3)
    colours = np.vstack([grounds, np.linspace(grounds[0], grounds[2], 20), blends])
    palette = Image.new("P", (1, 1))
    palette.putpalette(colours.round().astype(np.uint8).tobytes())
    return palette
