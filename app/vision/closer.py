"""Windows around the outline, through which the model looks at a spot from nearer."""

from dataclasses import dataclass

import cv2
import numpy as np

from app.vision.photo import Floats, Pixels

# The outline's share of the window. It is drawn well outside a small spot.
_OUTLINE_IN_WINDOW = 0.45
# As a share of the photo's short side. A wider window would show little that is new.
_WIDEST_WINDOW = 0.55
_FEWEST_PIXELS = 192
_ALONE = 0.8
_GRID = 128
# The tight window's side, against the outline's span, and its limits against the short side.
_TIGHT_MARGIN = 1.3
_TIGHT_LIMITS = (0.45, 0.8)


@dataclass(frozen=True)
class Window:
    """A square of a photo that has `shape`."""

    top: int
    left: int
    side: int
    shape: tuple[int, int]

    def cut(self, pixels: Pixels) -> Pixels:
        return pixels[self.top : self.top + self.side, self.left : self.left + self.side]

    def placed(self, grid: Floats, size: int, outside: float) -> Floats:
        """A map of the window, as a map of the whole photo with `size` cells a side."""
        across, down = (size / length for length in self.shape[::-1])
        cell = self.side / len(grid)
        matrix = [
            [cell * across, 0, (self.left + cell / 2) * across - 0.5],
            [0, cell * down, (self.top + cell / 2) * down - 0.5],
        ]
        whole = cv2.warpAffine(grid, np.array(matrix), (size, size), borderValue=[outside])
        return np.asarray(whole, np.float32)


@dataclass(frozen=True)
class Outline:
    """The largest region of a mask, in a photo's pixels. `share` is its part of all regions."""

    middle: tuple[float, float]
    span: float
    share: float
    shape: tuple[int, int]

    @classmethod
    def of(cls, mask: Floats, pixels: Pixels) -> Outline:
        """An empty mask stands for the whole photo."""
        inside = (cv2.resize(mask, (_GRID, _GRID)) > 0).astype(np.uint8)
        regions = cv2.connectedComponentsWithStats(inside)[2][1:]
        height, width = pixels.shape[:2]
        if not len(regions):
            return cls((height / 2, width / 2), max(height, width), 0, (height, width))
        left, top, across, down, area = regions[regions[:, cv2.CC_STAT_AREA].argmax()]
        middle = ((top + down / 2) * height / _GRID, (left + across / 2) * width / _GRID)
        span = max(across * width, down * height) / _GRID
        return cls(middle, span, area / inside.sum(), (height, width))

    def tight_window(self) -> Window:
        """The spot and little else."""
        least, most = (share * min(self.shape) for share in _TIGHT_LIMITS)
        return self._window(round(min(max(self.span * _TIGHT_MARGIN, least), most)))

    def close_up(self) -> Window | None:
        """None unless this is one small spot, and the photo has the pixels to enlarge it."""
        side = max(_FEWEST_PIXELS, round(self.span / _OUTLINE_IN_WINDOW))
        small = self.share >= _ALONE and side <= _WIDEST_WINDOW * min(self.shape)
        return self._window(side) if small else None

    def _window(self, side: int) -> Window:
        top, left = (
            int(np.clip(middle - side / 2, 0, length - side))
            for middle, length in zip(self.middle, self.shape, strict=True)
        )
        return Window(top, left, side, self.shape)
