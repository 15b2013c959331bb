"""The served model: a photo in, one calibrated reading out."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from app.errors import SetupError
from app.vision.card import (
    ENCODER_FILE,
    HEAD_FILE,
    KERAS_FILE,
    ONNX_FILE,
    load_card,
)
from app.vision.closer import Outline
from app.vision.encoder import Encoder
from app.vision.engine import OnnxNetwork
from app.vision.head import Head, Reading
from app.vision.hybrid import ExportedHybrid, Hybrid
from app.vision.labels import CONDITIONS
from app.vision.photo import Floats, Pixels

_CLOSE_SHARE = 0.75
_FINE_MASK, _FINE_HEAT, _NOT_INSIDE = 128, 32, -10


@dataclass(frozen=True)
class Look:
    """What the networks saw. `features` are the encoder's, and then the hybrid's nine logits."""

    features: Floats
    mask: Floats
    heat: Callable[[str], Floats]


class Model:
    def __init__(self, folder: Path, engine: str = "onnx", threads: int = 0) -> None:
        """`threads` is for one photo; 0 takes every core."""
        self.card = load_card(folder)
        self.card.check_files(folder, engine)
        self.head = Head.load(folder / HEAD_FILE)
        self.encoder = Encoder(OnnxNetwork(folder / ENCODER_FILE, threads))
        self.hybrid: Hybrid = (
            _keras_hybrid(folder / KERAS_FILE)
            if engine == "keras"
            else ExportedHybrid(OnnxNetwork(folder / ONNX_FILE, threads))
        )

    def look(self, pixels: Pixels) -> Look:
        """A small spot is seen twice. The wide view still counts: the outline may be wrong."""
        wide = self._glance(pixels)
        window = Outline.of(wide.mask, pixels).close_up()
        if not window or self.read(wide).looks_like:
            return wide
        close = self._glance(window.cut(pixels))
        return Look(
            _CLOSE_SHARE * close.features + (1 - _CLOSE_SHARE) * wide.features,
            window.placed(close.mask, _FINE_MASK, _NOT_INSIDE),
            lambda label: window.placed(close.heat(label), _FINE_HEAT, 0),
        )

    def read(self, look: Look) -> Reading:
        return self.head.read(look.features)

    def _glance(self, pixels: Pixels) -> Look:
        return glance(self.hybrid, self.encoder, self.card.tight_share, pixels)


def glance(hybrid: Hybrid, encoder: Encoder, tight_share: float, pixels: Pixels) -> Look:
    """`tight_share` of the hybrid's opinion comes from a second view, cut to its outline."""
    seen = hybrid.look(pixels)
    logits = seen.logits
    if tight_share:
        tight = hybrid.look(Outline.of(seen.mask, pixels).tight_window().cut(pixels))
        logits = tight_share * tight.logits + (1 - tight_share) * logits
    features = np.concatenate([encoder.features(pixels), logits[: len(CONDITIONS)]])
    return Look(features, seen.mask, seen.heat)


def _keras_hybrid(path: Path) -> Hybrid:
    try:
        from app.vision.keras_hybrid import KerasHybrid
    except ModuleNotFoundError as error:
        raise SetupError("TVACHA_ENGINE=keras needs Tvacha's `train` extra.") from error
    return KerasHybrid(path)
