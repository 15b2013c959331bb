"""How far a photo lies from the training photos, in the network's own features."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np

from app.vision.photo import Floats

_RIDGE = 0.01


@dataclass(frozen=True)
class Familiarity:
    """Mahalanobis distance, scaled so that a typical training photo is near 1."""

    centre: Floats
    whitening: Floats

    @classmethod
    def fit(cls, signatures: Floats) -> "Familiarity":
        deviation = signatures.std(0) + 1e-6
        variances, axes = np.linalg.eigh(np.cov(signatures / deviation, rowvar=False))
        whitening = axes / np.sqrt(variances + _RIDGE) / deviation[:, None]
        return cls(signatures.mean(0), whitening.astype(np.float32))

    @classmethod
    def load(cls, path: Path) -> "Familiarity":
        with np.load(path) as arrays:
            return cls(**arrays)

    def save(self, path: Path) -> None:
        np.savez(path, centre=self.centre, whitening=self.whitening)

    def novelty(self, signature: Floats) -> float:
        return float(np.sqrt(np.mean(((signature - self.centre) @ self.whitening) ** 2)))
