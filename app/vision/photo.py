"""The one way in for photos: any supported file becomes upright sRGB pixels."""

import io
import struct
import warnings
from contextlib import AbstractContextManager, nullcontext
from functools import lru_cache
from pathlib import Path
from typing import IO, Any, cast

import cv2
import numpy as np
import pillow_heif
from numpy.typing import NDArray
from PIL import ExifTags, Image, ImageCms, UnidentifiedImageError

from app.vision import memory
from app.vision.intake import colour, jpeg, raw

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
_SRGB = ImageCms.createProfile("sRGB")

pillow_heif.register_heif_opener(thumbnails=False, depth_images=False, aux_images=False)
Image.MAX_IMAGE_PIXELS = MAX_PIXELS // 2  # Pillow warns above this, and refuses above twice this.
warnings.filterwarnings("ignore", category=Image.DecompressionBombWarning)
# Blocks this large go back to the system when freed. Smaller ones stay with the thread.
Image.core.set_block_size(64 * 2**20)  # type: ignore[attr-defined]
warnings.filterwarnings("ignore", category=UserWarning, module=r"PIL\.")  # Odd metadata.


class UnreadablePhotoError(Exception):
    """`reason` is a key of `app.messages.PROBLEMS`."""

    def __init__(self, reason: str) -> None:
        super().__init__(reason)
        self.reason = reason


def read_photo(source: Path | IO[bytes]) -> Pixels:
    """Decode a file by its content to RGB, at most MAX_SIDE a side, without metadata.

    Raises MemoryError if there is no room for it now.
    """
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
        return _read(source.read())
    except UnreadablePhotoError, MemoryError:
        raise
    except Image.DecompressionBombError as error:
        raise UnreadablePhotoError("too_many_pixels") from error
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


def _read(data: bytes) -> Pixels:
    if raw.is_raw(data):
        raise UnreadablePhotoError("raw_file")
    return _read_dicom(data) if data[128:132] == b"DICM" else _read_picture(data)


def _read_dicom(data: bytes) -> Pixels:
    from app.vision.intake.dicom import Dicom  # pydicom is slow to load, and seldom needed.

    try:
        dicom = Dicom(data)
    except NotImplementedError as error:
        raise UnreadablePhotoError("unsupported_dicom") from error
    if dicom.jpeg:
        return _read_picture(dicom.jpeg, dicom.profile)
    with _room_for(dicom.pixels):
        return _flatten(dicom.decode(), dicom.profile)


def _read_picture(data: bytes, profile: bytes | None = None) -> Pixels:
    data = jpeg.written_part(data)
    image = _open(data)
    try:
        return _decode(image, data, profile)
    except OSError:
        endings = image.format == "JPEG" and jpeg.endings(data, len(image.getbands()))
        if not endings:
            raise
    one, other = (_decode(_open(ended), ended, profile) for ended in endings)
    if not np.array_equal(one, other):
        raise UnreadablePhotoError("damaged")
    return one


def _open(data: bytes) -> Image.Image:
    # WebP's decoder sets memory aside for the whole picture before it tells the size.
    with memory.suspecting_memory(MAX_PIXELS) if data[8:12] == b"WEBP" else nullcontext():
        image = Image.open(io.BytesIO(data), formats=FORMATS)
    raw.skip_preview(image)
    return image


def _room_for(pixels: int) -> AbstractContextManager[None]:
    if pixels > MAX_PIXELS:
        raise UnreadablePhotoError("too_many_pixels")
    return memory.room_for(pixels)


def _decode(image: Image.Image, data: bytes, profile: bytes | None) -> Pixels:
    whole, scale = image.width * image.height, _LEAST_DRAFT_SIDE / max(image.size)
    image.draft(None, (max(1, int(image.width * scale)), max(1, int(image.height * scale))))
    # A progressive JPEG is held whole in memory, however small its draft.
    with _room_for(whole if image.info.get("progressive") else image.width * image.height):
        space = colour.named_space(image, data)
        if image.format == "HEIF" and image.mode == "RGB":
            codes = _small_heif(data, deep=space is not None)
            if space:
                return colour.to_srgb(codes, space)
            return _flatten(Image.fromarray(codes), image.info.get("icc_profile"))
        image.load()
        if space:
            return colour.to_srgb(_flatten(image, None), space)
        return _flatten(image, profile or image.info.get("icc_profile"))


def _small_heif(data: bytes, *, deep: bool) -> NDArray[Any]:
    """Shrunk in the decoder's own buffer: Pillow would copy it first, and keep only 8 bits."""
    heif = pillow_heif.open_heif(data, convert_hdr_to_8bit=not deep, remove_stride=False)
    buffer, size = heif.data, 2 if heif.mode.endswith(";16") else 1
    codes: NDArray[Any] = np.ndarray(
        (*heif.size[::-1], 3), f"u{size}", buffer, strides=(heif.stride, 3 * size, size)
    )
    while max(codes.shape) >= 2 * MAX_SIDE and min(codes.shape[:2]) > 1:
        height, width = codes.shape[0] // 2, codes.shape[1] // 2  # Exact halves are far faster.
        codes = resize(codes[: 2 * height, : 2 * width], width, height)
    return shrink(codes, MAX_SIDE).copy()


def _flatten(image: Image.Image, profile: bytes | None) -> Pixels:
    """Small, upright, opaque and in sRGB."""
    turn = _upright_turn(image)
    image = _opaque(_eight_bit(image))
    image.thumbnail((MAX_SIDE, MAX_SIDE), Image.Resampling.HAMMING, reducing_gap=1.5)
    if turn is not None:
        image = image.transpose(turn)
    transform = _to_srgb(profile, image.mode) if profile else None
    return np.asarray(transform.apply(image) if transform else image.convert("RGB"))


def _upright_turn(image: Image.Image) -> Image.Transpose | None:
    """Not ImageOps.exif_transpose, which fails a good photo when any other EXIF tag is odd."""
    try:
        return _TURNS.get(image.getexif().get(ExifTags.Base.Orientation, 1))
    except SyntaxError, ValueError, struct.error:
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
