"""How everything here is timed, and the photos that it is timed on."""

import statistics
import time
from collections.abc import Callable
from functools import cache

import cv2
import numpy as np

from app.vision.drawing import draw_spot
from app.vision.photo import Pixels
from tests.pictures import saved

# What was compared, its figure, the figure it is held against, their unit, and the target.
Row = tuple[str, float, float, str, str]


def milliseconds(*jobs: Callable[[], object], repeats: int = 15) -> list[float]:
    """Each job's median. They take turns, so that a slow moment of the machine hits all alike."""
    times: list[list[float]] = [[] for _ in jobs]
    for _ in range(repeats + 1):
        for job, own in zip(jobs, times, strict=True):
            started = time.perf_counter()
            job()
            own.append(time.perf_counter() - started)
    return [statistics.median(own[1:]) * 1000 for own in times]


def phone_photo(width: int, height: int) -> Pixels:
    """A drawn spot with a sensor's grain, so that it compresses as badly as a real photo."""
    smooth = cv2.resize(draw_spot(seed=7, size=(1200, 900)), (width, height))
    grain = np.random.default_rng(0).integers(-7, 8, (height, width, 1), np.int16)
    return np.asarray((smooth + grain).clip(0, 255), np.uint8)


@cache
def photo_file(width: int = 600, height: int = 450, form: str = "JPEG") -> bytes:
    options = (
        {"quality": 50, "enc_params": {"preset": "ultrafast"}}
        if form == "HEIF"
        else {"quality": 92}
    )
    return bytes(saved(phone_photo(width, height), form, **options))
