"""A spot's outline and its shape and colour figures. None has a unit: a photo has no scale."""

from dataclasses import dataclass
from typing import cast

import cv2
import numpy as np

from app.vision.photo import Floats, Pixels, shrink

_MEASURED_SIDE = 192
_LEAST_AREA = 20


@dataclass(frozen=True)
class Measurements:
    asymmetry: float
    """The share of the spot that does not overlap itself, folded along its two main axes."""
    border_irregularity: float
    """Perimeter squared over 4 pi area: 1 for a circle."""
    colour_variation: float
    """The deviation of colour inside the spot, in CIELAB units."""
    relative_diameter: float
    """The spot's longest span over the photo's short side."""
    outline: list[tuple[float, float]]
    """Corners of the outline, as x and y from 0 to 1."""


def mask_from_logits(logits: Floats, width: int, height: int) -> Pixels:
    smooth = cv2.resize(logits, (width, height), interpolation=cv2.INTER_CUBIC)
    return (smooth > 0).astype(np.uint8)


def measure_predicted(pixels: Pixels, logits: Floats) -> Measurements | None:
    small = shrink(pixels, _MEASURED_SIDE)
    return measure(small, mask_from_logits(logits, small.shape[1], small.shape[0]))


def measure(pixels: Pixels, mask: Pixels) -> Measurements | None:
    """Measure the largest region of `mask`; None if there is hardly one."""
    contours, _ = cv2.findContours(mask, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)
    contour = max(contours, key=cv2.contourArea, default=None)
    if contour is None or cv2.contourArea(contour) < _LEAST_AREA:
        return None
    spot = cast(Pixels, cv2.drawContours(np.zeros_like(mask), [contour], 0, 1, cv2.FILLED))
    corners = cv2.approxPolyDP(contour, 0.9, closed=True)  # Smooths the staircase of pixels.
    area = max(cv2.contourArea(corners), 1)
    lab = cv2.cvtColor(pixels, cv2.COLOR_RGB2LAB)
    deviations = cv2.meanStdDev(lab, mask=spot)[1][:, 0] * (100 / 255, 1, 1)
    points = corners[:, 0].astype(float)
    span = np.linalg.norm(points[:, None] - points, axis=2).max()
    return Measurements(
        asymmetry=round(_asymmetry(spot), 3),
        border_irregularity=round(cv2.arcLength(corners, True) ** 2 / (4 * np.pi * area), 3),
        colour_variation=round(float(np.linalg.norm(deviations)), 2),
        relative_diameter=round(float(span) / min(mask.shape), 3),
        outline=[(x, y) for x, y in ((points + 0.5) / mask.shape[::-1]).round(3).tolist()],
    )


def _asymmetry(spot: Pixels) -> float:
    moments = cv2.moments(spot, binaryImage=True)
    centre = np.array([moments["m10"], moments["m01"]]) / moments["m00"]
    doubled = np.arctan2(2 * moments["mu11"], moments["mu20"] - moments["mu02"])
    fold = np.array([[np.cos(doubled), np.sin(doubled)], [np.sin(doubled), -np.cos(doubled)]])
    overlaps = []
    for mirror in (fold, -fold):
        matrix = np.column_stack([mirror, centre - mirror @ centre])
        folded = cv2.warpAffine(spot, matrix, spot.shape[::-1], flags=cv2.INTER_NEAREST)
        overlaps.append(np.count_nonzero(np.logical_and(folded, spot)) / moments["m00"])
    return float(1 - np.mean(overlaps))
