"""The hand-made features of `ga-stack`: clean the photo, find the lesion, measure it."""

from dataclasses import astuple

import cv2
import numpy as np
from numpy.random import Generator
from skimage.feature import graycomatrix, graycoprops

from app.training.data.effects import as_pixels, grid
from app.training.evaluation.statistics import Array
from app.vision.measurements import measure
from app.vision.photo import Pixels, resize, shrink

SIZE = 128
_GREY_LEVELS = 16
_TEXTURES = ("contrast", "homogeneity", "energy", "correlation", "entropy")


def describe(pixels: Pixels) -> Array:
    clean = resize(as_pixels(cv2.medianBlur(remove_hair(shrink(pixels, 256)), 3)), SIZE, SIZE)
    mask, grey = segment(clean), as_pixels(cv2.cvtColor(clean, cv2.COLOR_RGB2GRAY))
    parts = [_colour(clean, mask), _texture(grey, mask), _shape(clean, mask), _edges(grey, mask)]
    return np.asarray(np.nan_to_num(np.concatenate(parts)))


def distort(pixels: Pixels, rng: Generator) -> Pixels:
    """A random flip, rotation, scale and shear."""
    height, width = pixels.shape[:2]
    turn = cv2.getRotationMatrix2D((0, 0), rng.uniform(0, 360), rng.uniform(0.9, 1.2))[:, :2]
    linear = turn @ np.array([[rng.choice([-1, 1]), rng.uniform(-0.2, 0.2)], [0, 1]])
    centre = np.array([width, height]) / 2
    matrix = np.column_stack([linear, centre - linear @ centre])
    return as_pixels(cv2.warpAffine(pixels, matrix, (width, height), borderMode=cv2.BORDER_REFLECT))


def remove_hair(pixels: Pixels) -> Pixels:
    """A closing erases thin dark lines. Where it changes much, its result replaces the photo."""
    closed = cv2.morphologyEx(pixels, cv2.MORPH_CLOSE, np.ones((7, 7), np.uint8))
    hair = (cv2.cvtColor(cv2.subtract(closed, pixels), cv2.COLOR_RGB2GRAY) > 18).astype(np.uint8)
    return as_pixels(cv2.copyTo(closed, cv2.dilate(hair, np.ones((3, 3), np.uint8)), pixels.copy()))


def segment(pixels: Pixels) -> Pixels:
    """Otsu's threshold on the colour difference from the skin around; the most central region."""
    lab = cv2.GaussianBlur(cv2.cvtColor(pixels, cv2.COLOR_RGB2LAB), (0, 0), 2).astype(np.float32)
    radius = np.hypot(*grid(*pixels.shape[:2]))
    skin = np.median(lab[(radius > 0.85) & (radius < 1.05)], axis=0)
    nearness = (1.25 - radius).clip(0, 0.5)
    difference = cv2.convertScaleAbs(np.linalg.norm(lab - skin, axis=2) * nearness, alpha=4)
    regions = cv2.connectedComponents(cv2.threshold(difference, 0, 1, cv2.THRESH_OTSU)[1])[1]
    weights = np.bincount(regions.astype(int).ravel(), ((regions > 0) * (1.5 - radius)).ravel())
    return as_pixels((regions == weights.argmax()).astype(np.uint8))


def _colour(pixels: Pixels, mask: Pixels) -> Array:
    parts = []
    for space, first_top in ((pixels, 256), (cv2.cvtColor(pixels, cv2.COLOR_RGB2HSV), 180)):
        (mean, deviation), around = cv2.meanStdDev(space, mask=mask), cv2.mean(space, 1 - mask)[:3]
        parts += [mean[:, 0], deviation[:, 0], np.array(around), mean[:, 0] - around]
        for channel, top in enumerate((first_top, 256, 256)):
            parts.append(cv2.calcHist([space], [channel], mask, [8], [0, top]).ravel() / mask.sum())
    return np.concatenate(parts)


def _texture(grey: Pixels, mask: Pixels) -> Array:
    stretched = cv2.normalize(grey, grey.copy(), 1, _GREY_LEVELS, cv2.NORM_MINMAX)
    angles = np.arange(4) * np.pi / 4
    pairs = graycomatrix(stretched * mask, [1, 3, 6], angles, _GREY_LEVELS + 1, symmetric=True)
    return np.concatenate([graycoprops(pairs[1:, 1:], name).mean(1) for name in _TEXTURES])


def _shape(pixels: Pixels, mask: Pixels) -> Array:
    measured = measure(pixels, mask)
    moments = np.log10(abs(cv2.HuMoments(cv2.moments(mask, binaryImage=True))[:4, 0]) + 1e-12)
    return np.array([*(astuple(measured)[:4] if measured else [0] * 4), mask.mean(), *moments])


def _edges(grey: Pixels, mask: Pixels) -> Array:
    slope = cv2.magnitude(cv2.Sobel(grey, cv2.CV_32F, 1, 0), cv2.Sobel(grey, cv2.CV_32F, 0, 1))
    rim = cv2.morphologyEx(mask, cv2.MORPH_GRADIENT, np.ones((5, 5), np.uint8))
    regions, lines = (mask, rim, 1 - mask), cv2.Canny(grey, 30, 90)
    slopes = [value.item() for region in regions for value in cv2.meanStdDev(slope, mask=region)]
    return np.array([*slopes, *(cv2.mean(lines, region)[0] for region in regions)])
