"""Draws a Grad-CAM grid as a picture."""

import io
from typing import cast

import cv2
import numpy as np
from PIL import Image

from app.vision.photo import Floats, Pixels

Heat = list[list[int]]
_LAYER_SIZE = 56
_OPACITY = 0.6


def quantise(cam: Floats) -> Heat:
    """Scale a Grad-CAM map to whole numbers up to 255."""
    heat: Heat = (cam * (255 / max(float(cam.max()), 1e-12))).round().astype(int).tolist()
    return heat


def spread(heat: Heat, width: int, height: int) -> Floats:
    smooth = cv2.resize(np.array(heat, np.float32), (width, height), interpolation=cv2.INTER_CUBIC)
    return cast(Floats, smooth)


def layer_png(heat: Heat) -> bytes:
    """A small see-through picture for the page to stretch over the photo."""
    buffer = io.BytesIO()
    _layer(heat).save(buffer, "PNG")
    return buffer.getvalue()


def overlay(pixels: Pixels, heat: Heat) -> Pixels:
    photo = Image.fromarray(pixels)
    layer = _layer(heat).resize(photo.size, Image.Resampling.BILINEAR)
    photo.paste(layer, mask=layer.getchannel("A").point(lambda alpha: alpha * _OPACITY))
    return np.asarray(photo)


def _layer(heat: Heat) -> Image.Image:
    levels = spread(heat, _LAYER_SIZE, _LAYER_SIZE).clip(0, 255).astype(np.uint8)
    # Blue to yellow: no red, which would read as inflamed skin.
    colours = cv2.applyColorMap(levels, cv2.COLORMAP_VIRIDIS)[..., ::-1]
    return Image.fromarray(np.dstack([colours, cv2.convertScaleAbs(levels, alpha=2.5)]))
