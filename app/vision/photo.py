"""The one way in for photos: any supported file becomes upright sRGB pixels."""

import io
import struct
import warnings
from functools import lru_cache
from pathlib import Path
from typing import IO, cast

import cv2
import numpy as np
import pillow_heif
from numpy.typing import NDArray
from PIL import ExifTags, Image, ImageCms, UnidentifiedImageError

Pixels = NDArray[np.uint8]
Floats = NDArray[np.float32]

MAX_BYTES = 30 * 1024 * 1024
MAX_PIXELS = 110_000_000
MAX_SIDE = 1024
FORMATS = ("JPEG", "PNG", "WEBP", "AVIF", "HEIF", "TIFF", "BMP")
# A JPEG decodes far faster at 1/2, 1/4 or 1/8 size. This lets 8 and 12 megapixels take 1/4.
_LEAST_DRAFT_SIDE = 800
_TURNS = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}
_DISPLAY_P3 = 12
_P3_TO_SRGB = np.array([[1.2249, -0.2249, 0], [-0.0421, 1.0421, 0], [-0.0196, -0.0786, 1.0982]])
_SRGB = ImageCms.createProfile("sRGB")

pillow_heif.register_heif_opener(thumbnails=False, depth_images=False, aux_images=False)
Image.MAX_IMAGE_PIXELS = None  # MAX_PIXELS is checked before decoding instead.
warnings.filterwarnings("ignore", category=UserWarning, module=r"PIL\.")  # Odd metadata.


class UnreadablePhotoError(Exception):
    """`reason` is empty, too_large, too_many_pixels, not_a_photo, damaged or cannot_open."""

    def __init__(self, reason: str) -> None:
        super().__init__(reason)
        self.reason = reason


def read_photo(source: Path | IO[bytes]) -> Pixels:
    """Decode a file by its content to RGB, at most MAX_SIDE a side, without metadata."""
    if isinstance(source, Path):
        try:
            with source.open("rb") as file:
                return read_photo(file)
        except OSError as error:
            raise UnreadablePhotoError("cannot_open") from error
    size = source.seek(0, io.SEEK_END)
    source.seek(0)
    if not 0 < size <= MAX_BYTES:
        raise UnreadablePhotoError("too_large" if size else "empty")
    try:
        return _decode(Image.open(source, formats=FORMATS))
    except UnreadablePhotoError:
        raise
    except UnidentifiedImageError as error:
        raise UnreadablePhotoError("not_a_photo") from error
    except Exception as error:  # Each decoder has its own errors for a damaged file.
        raise UnreadablePhotoError("damaged") from error


def resize(pixels: Pixels, width: int, height: int) -> Pixels:
    """Stretch the whole photo, so that a spot near an edge is never cut off.

    Training and serving both make the model's input with this.
    """
    shrinking = width * height < pixels.shape[0] * pixels.shape[1]
    method = cv2.INTER_AREA if shrinking else cv2.INTER_LINEAR
    return cast(Pixels, cv2.resize(pixels, (width, height), interpolation=method))


def shrink(pixels: Pixels, side: int) -> Pixels:
    """Fit within `side`, keeping the shape."""
    height, width = pixels.shape[:2]
    scale = side / max(height, width)
    if scale >= 1:
        return pixels
    return resize(pixels, max(1, round(width * scale)), max(1, round(height * scale)))


def to_jpeg(pixels: Pixels, quality: int = 90) -> bytes:
    buffer = io.BytesIO()
    Image.fromarray(pixels).save(buffer, "JPEG", quality=quality)
    return buffer.getvalue()


def _decode(image: Image.Image) -> Pixels:
    if image.width * image.height > MAX_PIXELS:
        raise UnreadablePhotoError("too_many_pixels")
    scale = _LEAST_DRAFT_SIDE / max(image.size)
    image.draft(None, (max(1, int(image.width * scale)), max(1, int(image.height * scale))))
    image.load()
    profile, turn = image.info.get("icc_profile"), _upright_turn(image)
    tagged_p3 = image.info.get("nclx_profile", {}).get("color_primaries") == _DISPLAY_P3
    image = _opaque(_eight_bit(image))
    image.thumbnail((MAX_SIDE, MAX_SIDE), Image.Resampling.HAMMING, reducing_gap=1.5)
    if turn is not None:
        image = image.transpose(turn)
    transform = _to_srgb(profile, image.mode) if profile else None
    pixels = np.asarray(transform.apply(image) if transform else image.convert("RGB"))
    return _from_display_p3(pixels) if tagged_p3 and not transform else pixels


def _from_display_p3(pixels: Pixels) -> Pixels:
    """Some phones name this colour space in a HEIC by a number, with no profile."""
    linear = cv2.transform((pixels / np.float32(255)) ** 2.2, _P3_TO_SRGB)
    return cast(Pixels, cv2.convertScaleAbs(linear.clip(0, 1) ** (1 / 2.2), alpha=255))


def _upright_turn(image: Image.Image) -> Image.Transpose | None:
    """Not ImageOps.exif_transpose, which fails a good photo when any other EXIF tag is odd."""
    try:
        return _TURNS.get(image.getexif().get(ExifTags.Base.Orientation, 1))
    except (SyntaxError, ValueError, struct.error):
        return None


def _eight_bit(image: Image.Image) -> Image.Image:
    if not image.mode.startswith(("I", "F")):
        return image
    values = np.asarray(image)
    white = 1 if image.mode == "F" and values.max() <= 1 else 65535
    return Image.fromarray(cv2.convertScaleAbs(values.astype(np.float32), alpha=255 / white))


def _opaque(image: Image.Image) -> Image.Image:
    """Flatten onto white, in a mode that a colour profile can describe."""
    mode = "L" if image.mode in ("1", "L", "LA") else "CMYK" if image.mode == "CMYK" else "RGB"
    if not image.has_transparency_data:
        return image if image.mode == mode else image.convert(mode)
    image = image.convert("RGBA")
    flat = Image.new(mode, image.size, "white")
    flat.paste(image, mask=image)
    return flat


@lru_cache(maxsize=4)
def _to_srgb(profile: bytes, mode: str) -> ImageCms.ImageCmsTransform | None:
    try:
        return ImageCms.buildTransform(io.BytesIO(profile), _SRGB, mode, "RGB")
    except ImageCms.PyCMSError:
        return None  # Viewers show a photo with a broken profile as sRGB too.
