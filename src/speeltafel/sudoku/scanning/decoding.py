"""From a file's bytes to pixels of a workable size."""

import io
import re

import numpy as np

from speeltafel.core.errors import Refusal
from speeltafel.sudoku.scanning.limits import LONGEST_SIDE, MOST_BYTES, MOST_PIXELS
from speeltafel.sudoku.scanning.pixels import Colours

_FORMATS = ("JPEG", "PNG", "WEBP", "GIF", "BMP", "TIFF", "PPM")
_PLAIN_PIXELS = re.compile(rb"P6\s([1-9]\d{0,3})\s([1-9]\d{0,3})\s255\s")
_OTHER_FORMATS = {"HEIC": rb".{4}ftyp(hei|hev|mif1)", "AVIF": rb".{4}ftypavi", "PDF": rb"%PDF"}
_KNOWN_BEGINNINGS = (b"\xff\xd8\xff", b"\x89PNG", b"GIF8", b"II*\0", b"MM\0*")


def decode(data: bytes, most_pixels: int = MOST_PIXELS) -> Colours:
    """Rows of red, green and blue, turned as the camera was held."""
    if len(data) > MOST_BYTES:
        raise Refusal("photo_too_large", "A photo has at most {limit}.", limit=f"{MOST_BYTES // 10**6} MB")
    # The app has no Pillow, so there the browser decodes the photo and hands it over as PPM.
    if header := _PLAIN_PIXELS.match(data):
        width, height = map(int, header.groups())
        if max(width, height) <= LONGEST_SIDE and len(data) == header.end() + width * height * 3:
            return np.frombuffer(data, np.uint8, offset=header.end()).reshape(height, width, 3)
    return _by_pillow(data, most_pixels)


def _by_pillow(data: bytes, most_pixels: int) -> Colours:
    import warnings

    from PIL import Image, ImageOps, UnidentifiedImageError

    too_large = Refusal(
        "photo_too_large", "A photo has at most {limit}.", limit=f"{most_pixels // 10**6} megapixels"
    )
    try:
        with warnings.catch_warnings(action="ignore", category=Image.DecompressionBombWarning):
            image: Image.Image = Image.open(io.BytesIO(data), formats=_FORMATS)
        if image.width * image.height > most_pixels:
            raise Image.DecompressionBombError
        scale = min(1, LONGEST_SIDE / max(image.size))
        image.draft(None, (max(1, int(image.width * scale)), max(1, int(image.height * scale))))
        if image.mode.startswith("I"):
            image = Image.fromarray((np.asarray(image) >> 8).astype(np.uint8))
        image = image.convert("RGBA" if image.has_transparency_data else "RGB")
        image.thumbnail((LONGEST_SIDE, LONGEST_SIDE), Image.Resampling.BICUBIC)
        image = ImageOps.exif_transpose(image) or image
    except Image.DecompressionBombError:
        raise too_large from None
    except UnidentifiedImageError:
        raise (_damaged() if data.startswith(_KNOWN_BEGINNINGS) else _unknown_format(data)) from None
    except Exception as error:  # Pillow's decoders raise errors of many kinds
        raise _damaged() from error
    if image.mode == "RGBA":
        image = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image).convert("RGB")
    return np.asarray(image)


def _damaged() -> Refusal:
    return Refusal("photo_damaged", "The picture is damaged or cut short.")


def _unknown_format(data: bytes) -> Refusal:
    named = (name for name, beginning in _OTHER_FORMATS.items() if re.match(beginning, data, re.DOTALL))
    found = next(named, "in an unknown format" if data else "empty")
    return Refusal(
        "photo_format",
        "The file is {found}. Use a picture in JPEG, PNG, WebP, GIF, BMP or TIFF format.",
        found=found,
    )
