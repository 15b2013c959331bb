"""Files to upload, all drawn."""

import io
import struct
import zlib
from functools import cache

from PIL import Image

from app.vision.drawing import draw_house, draw_spot


def saved(image, format="JPEG", **options):
    buffer = io.BytesIO()
    (image if isinstance(image, Image.Image) else Image.fromarray(image)).save(
        buffer, format, **options
    )
    return buffer.getvalue()


@cache
def spot(seed=0, size=(600, 450)):
    return saved(draw_spot(seed=seed, size=size), quality=95)


@cache
def house():
    return saved(draw_house())


def png_claiming(width, height):
    """A small file whose header promises a huge picture."""

    def chunk(kind, body):
        return (
            struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body))
        )

    header = chunk(b"IHDR", struct.pack(">IIBBBBB", width, height, 8, 2, 0, 0, 0))
    return b"\x89PNG\r\n\x1a\n" + header + chunk(b"IDAT", zlib.compress(bytes(10_000_000)))
