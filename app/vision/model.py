"""The served model: a photo in, one calibrated reading out."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from app.errors import SetupError
from app.vision.card import FAMILIAR_FILE, KERAS_FILE, ONNX_FILE, Calibration, load_card
from app.vision.engine import Engine, OnnxEngine
from app.vision.familiarity import Familiarity
from app.vision.labels import NO_SPOT, NOT_SKIN
from app.vision.photo import Floats, Pixels, resize


@dataclass(frozen=True)
class Look:
    """The network's raw outputs for one photo. `mask` holds logits."""

    logits: Floats
    mask: Floats
    kind: str
    signature: Floats
    heat: Callable[[int], Floats]


@dataclass(frozen=True)
class Reading:
    probabilities: dict[str, float]
    not_skin: float
    no_spot: float
    novelty: float
    kind: str

    @property
    def label(self) -> str:
        return max(self.probabilities, key=self.probabilities.__getitem__)


class Model:
    def __init__(self, folder: Path, engine: str = "onnx", threads: int = 0) -> None:
        """`threads` is for one photo; 0 takes every core."""
        self.card = load_card(folder)
        self.familiarity = Familiarity.load(self.card.checked_file(folder, FAMILIAR_FILE))
        self.engine: Engine = (
            _keras_engine(self.card.checked_file(folder, KERAS_FILE))
            if engine == "keras"
            else OnnxEngine(self.card.checked_file(folder, ONNX_FILE), threads)
        )

    def batch_of(self, pixels: Pixels) -> Floats:
        size = self.card.input.size
        return resize(pixels, size, size)[None].astype(np.float32)

    def look(self, pixels: Pixels) -> Look:
        outputs = self.engine.run(self.batch_of(pixels))
        return Look(
            logits=outputs.logits[0],
            mask=outputs.masks[0, ..., 0],
            kind="dermoscopic" if outputs.dermoscopic[0, 0] > 0 else "camera",
            signature=outputs.signature[0],
            heat=lambda label: outputs.heat(label)[0],
        )

    def read(self, look: Look) -> Reading:
        logits = dict(zip(self.card.labels, look.logits.tolist(), strict=True))
        subject = _softmax(logits)
        del logits[NOT_SKIN], logits[NO_SPOT]
        return Reading(
            probabilities=calibrated(logits, self.card.calibration[look.kind]),
            not_skin=subject[NOT_SKIN],
            no_spot=subject[NO_SPOT],
            novelty=self.familiarity.novelty(look.signature),
            kind=look.kind,
        )


def calibrated(logits: dict[str, float], calibration: Calibration) -> dict[str, float]:
    return _softmax(
        {
            label: (logit + calibration.offsets.get(label, 0)) / calibration.temperature
            for label, logit in logits.items()
        }
    )


def _softmax(logits: dict[str, float]) -> dict[str, float]:
    values = np.array(list(logits.values()))
    powers = np.exp(values - values.max())
    return dict(zip(logits, (powers / powers.sum()).tolist(), strict=True))


def _keras_engine(path: Path) -> Engine:
    try:
        from app.vision.keras_engine import KerasEngine
    except ModuleNotFoundError as error:
        raise SetupError("TVACHA_ENGINE=keras needs Tvacha's `train` extra.") from error
    return KerasEngine(path)
