"""Drawn skin and spots, for the demo, training, tests and benchmarks. They show nobody."""

import cv2
import numpy as np
from numpy.random import Generator

from app.vision.photo import Pixels

Colour = tuple[int, int, int]
LIGHT_SKIN, BROWN_SKIN, DARK_SKIN = (222, 176, 152), (182, 130, 98), (112, 76, 56)


def draw_skin(
    skin: Colour = BROWN_SKIN, size: tuple[int, int] = (600, 450), seed: int = 0
) -> Pixels:
    rng = np.random.default_rng(seed)
    grain = sum(_noise(size, cells, rng) * depth for cells, depth in _GRAIN)
    flush = _noise(size, 9, rng) * np.array([0, 0.012, 0.012], np.float32)
    return _pixels(np.array(skin, np.float32) * (1 + grain + flush))


def draw_spot(
    skin: Colour = BROWN_SKIN,
    *,
    pigment: tuple[float, float, float] = (0.55, 0.8, 0.85),
    radius: float = 0.2,
    uneven: float = 0.1,
    size: tuple[int, int] = (600, 450),
    seed: int = 0,
) -> Pixels:
    """`pigment` is optical density in red, green and blue; `uneven` runs from 0 to 1."""
    rng = np.random.default_rng(seed + 1)
    width, height = size
    y, x = np.ogrid[:height, :width]
    distance = np.hypot((x - width / 2) / 1.12, y - height / 2).astype(np.float32)[..., None]
    ragged = _noise(size, 7, rng) * 0.3 * uneven + _noise(size, 30, rng) * (0.02 + 0.07 * uneven)
    inside = ((1 + ragged - distance / (radius * min(size))) * 4).clip(0, 1)
    blotches = _noise(size, 12, rng) * 0.5 * uneven + _noise(size, 110, rng) * 0.07
    density = inside * (1 + blotches).clip(0.2) * np.array(pigment, np.float32)
    return _pixels(draw_skin(skin, size, seed) * np.exp(-density))


def draw_house(size: tuple[int, int] = (600, 450)) -> Pixels:
    scene = np.full((450, 600, 3), (135, 195, 240), np.uint8)
    scene[320:] = (70, 150, 70)
    scene[200:360, 180:420] = (240, 235, 220)
    scene[270:360, 280:325] = (40, 70, 140)
    scene[230:270, 205:255] = scene[230:270, 350:400] = (60, 70, 80)
    cv2.fillPoly(scene, [np.array([(150, 200), (300, 90), (450, 200)])], (170, 50, 40))
    cv2.circle(scene, (520, 70), 36, (255, 220, 60), -1, cv2.LINE_AA)
    return _pixels(cv2.resize(scene, size))


_GRAIN = ((3, 0.03), (14, 0.01), (60, 0.012), (200, 0.02))


def _noise(size: tuple[int, int], cells: int, rng: Generator) -> np.ndarray:
    coarse = rng.standard_normal((cells, cells * 4 // 3), np.float32)
    return cv2.resize(coarse, size, interpolation=cv2.INTER_CUBIC)[..., None]


def _pixels(values: np.ndarray) -> Pixels:
    return np.asarray(values.clip(0, 255), np.uint8)
