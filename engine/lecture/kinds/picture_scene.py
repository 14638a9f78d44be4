"""A scene of a picture, which is kept inside the lecture's file."""

import base64
import binascii
import io
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, Self

import numpy as np

from annealab.engine.cities.cities import Cities
from annealab.engine.files.read.pictures import is_picture, on_paper, picture_in
from annealab.engine.lecture.kinds.word_scenes import StillScene
from annealab.engine.support.disk import about, read_bytes
from annealab.engine.support.json_files import Fields
from annealab.engine.support.text import InputError

LONGEST_SIDE = 2_560  # pixels; a larger picture could not be drawn between two presses
LARGEST_PNG = 1_000_000  # bytes; beyond that it is a photograph, and JPEG suits it
LIGHT = 200  # of 255


@dataclass(frozen=True, eq=False, kw_only=True)
class PictureScene(StillScene):
    tag, label = "picture", "Picture"

    picture: bytes = b""  # PNG or JPEG

    def read_fields(self, fields: Fields, city_sets: list[Cities]) -> Self:
        try:
            data = base64.b64decode(fields.take("picture", str))
        except (binascii.Error, ValueError):
            data = b""
        fields.check("picture", data.startswith((b"\x89PNG", b"\xff\xd8")))
        is_kept_size = max(picture_in(data, LONGEST_SIDE + 1).size) <= LONGEST_SIDE
        return replace(self, picture=data if is_kept_size else for_a_slide(data))

    def saved_fields(self) -> dict[str, Any]:
        return {"picture": base64.b64encode(self.picture).decode()}


def read_picture(path: Path) -> bytes:
    with about(path):
        if not is_picture(data := read_bytes(path)):
            raise InputError("this is not a PNG, JPEG, GIF, TIFF, BMP or WebP picture")
        return for_a_slide(data)


def for_a_slide(data: bytes) -> bytes:
    """Upright, not too large, and without what a camera notes, such as the place.

    What is transparent becomes white, or black behind light ink, so that it shows in both themes.
    """
    image = picture_in(data, LONGEST_SIDE)
    image.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
    grey, opacity = np.asarray(image.convert("LA"), np.float32).reshape(-1, 2).T
    image = on_paper(image, "black" if grey @ opacity > LIGHT * opacity.sum() else "white")
    image.info.clear()
    image.save(file := io.BytesIO(), "PNG")
    if file.tell() > LARGEST_PNG:
        image.save(file := io.BytesIO(), "JPEG", quality=92, subsampling=0)
    return file.getvalue()
