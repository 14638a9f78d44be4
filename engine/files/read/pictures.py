"""Picture files, for stippling and for slides."""

import io
from typing import TYPE_CHECKING

import numpy as np

from annealab.engine.support.text import InputError

if TYPE_CHECKING:
    from PIL.Image import Image

SIGNATURES = (b"\x89PNG", b"\xff\xd8\xff", b"GIF87a", b"GIF89a", b"II*\0", b"MM\0*")
FORMATS = ("PNG", "JPEG", "GIF", "TIFF", "BMP", "WEBP")
MOST_PIXELS = 80_000_000


def is_picture(data: bytes) -> bool:
    bitmap = data.startswith(b"BM") and data[6:10] == bytes(4)
    return data.startswith(SIGNATURES) or bitmap or (data[:4], data[8:12]) == (b"RIFF", b"WEBP")


def picture_in(data: bytes, side: int) -> "Image":
    """Upright, and in RGBA. A large one may come reduced, but not below `side` pixels."""
    from PIL import Image, ImageOps

    Image.MAX_IMAGE_PIXELS = None  # our own limit follows, with a clearer message
    try:
        with Image.open(io.BytesIO(data), formats=FORMATS) as opened:
            if opened.width * opened.height > MOST_PIXELS:
                raise InputError("the picture has more than {most:,} pixels", most=MOST_PIXELS)
            opened.draft(None, (side, side))
            image = ImageOps.exif_transpose(opened)
        if image.mode.startswith(("I", "F")):  # more than 8 bits, which `convert` would clip
            levels = np.asarray(image, float)
            image = Image.fromarray((255 * levels / (levels.max() or 1)).astype(np.uint8))
        return image.convert("RGBA")
    except (OSError, ValueError, SyntaxError, EOFError) as error:
        raise InputError("the picture cannot be read: {cause}", cause=error) from None


def on_paper(image: "Image", colour: str = "white") -> "Image":
    from PIL import Image

    return Image.alpha_composite(Image.new("RGBA", image.size, colour), image).convert("RGB")
