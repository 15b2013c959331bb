"""The served model: a photo's views in, one calibrated reading out."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from app.errors import SetupError
from app.vision.card import FAMILIAR_FILE, KERAS_FILE, ONNX_FILE, Calibration, View, load_card
from app.vision.engine import Engine, OnnxEngine
from app.vision.familiarity import Familiarity
from app.vision.labels import NO_SPOT, NOT_SKIN
from app.vision.photo import Floats, Pixels, resize

# The axes that each view reverses. Reversing them again undoes it.
_REVERSED: dict[View, tuple[int, ...]] = {
    "plain": (),
    "mirrored": (1,),
    "upside_down": (0,),
    "half_turn": (0, 1),
}


@dataclass(frozen=True)
class Look:
    """The network's outputs, averaged over the views. `mask` holds logits."""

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

    def views(self, pixels: Pixels) -> Floats:
        square = resize(pixels, self.card.input.size, self.card.input.size)
        flipped = [np.flip(square, _REVERSED[view]) for view in self.card.input.views]
        return np.stack(flipped).astype(np.float32)

    def look(self, pixels: Pixels) -> Look:
        outputs = self.engine.run(self.views(pixels))
        return Look(
            logits=outputs.logits.mean(0),
            mask=self._upright_mean(outputs.masks[..., 0]),
            kind="dermoscopic" if outputs.dermoscopic.mean() > 0 else "camera",
            signature=outputs.signature.mean(0),
            heat=lambda label: self._upright_mean(outputs.heat(label)),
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

    def _upright_mean(self, maps: Floats) -> Floats:
        pairs = zip(maps, self.card.input.views, strict=True)
        mean: Floats = np.mean([np.flip(one, _REVERSED[view]) for one, view in pairs], axis=0)
        return mean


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
