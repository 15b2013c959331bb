"""The model card: all that serving knows about the model, written by training."""

import hashlib
from pathlib import Path
from typing import Any

from pydantic import BaseModel, ValidationError

from app.errors import SetupError, describe

CARD_FILE = "card.json"
KERAS_FILE = "tvacha.keras"
ONNX_FILE = "tvacha.onnx"
ENCODER_FILE = "encoder.onnx"
ENCODER_WEIGHTS = "encoder-*.bin"
HEAD_FILE = "head.npz"


class Cuts(BaseModel):
    """For one kind of photo: the risks from which it is `soon` and `urgent`."""

    soon: float
    urgent: float


class Risk(BaseModel):
    """The weight of each class's probability. The `slow` ones together add at most `slow_limit`."""

    fast: dict[str, float]
    slow: dict[str, float]
    slow_limit: float

    def of(self, probabilities: dict[str, float]) -> float:
        fast, slow = (
            sum(weight * probabilities[label] for label, weight in weights.items())
            for weights in (self.fast, self.slow)
        )
        return fast + min(slow, self.slow_limit)


class Thresholds(BaseModel):
    risk: Risk
    cuts: dict[str, Cuts]
    sure: float
    not_skin: float
    no_spot: float
    novelty: float


class ModelCard(BaseModel):
    """`mix` is, for each kind of photo, the share of each class that probabilities suppose.

    `tight_share` is the weight of the hybrid's second view, with which the head was calibrated.
    """

    version: str
    architecture: str
    intended_use: str
    not_tested_on: list[str]
    licence: str
    mix: dict[str, dict[str, float]]
    tight_share: float = 0
    thresholds: Thresholds
    sha256: dict[str, str]
    data: dict[str, Any]
    training: dict[str, Any]
    metrics: dict[str, Any] = {}
    left_out: dict[str, dict[str, Any]] = {}
    comparison: dict[str, Any] = {}

    def save(self, folder: Path) -> None:
        (folder / CARD_FILE).write_text(self.model_dump_json(indent=1) + "\n", "utf-8")

    def seal(self, folder: Path) -> None:
        """Save as the card of the files now in `folder`, which gives it a new version."""
        files = [folder / name for name in (KERAS_FILE, ONNX_FILE, ENCODER_FILE, HEAD_FILE)]
        files += sorted(folder.glob(ENCODER_WEIGHTS))
        self.sha256 = {path.name: sha256(path) for path in files if path.exists()}
        self.version = hashlib.sha256(repr((self.sha256, self.thresholds)).encode()).hexdigest()[:8]
        self.save(folder)

    def check_files(self, folder: Path, engine: str) -> None:
        unused = ONNX_FILE if engine == "keras" else KERAS_FILE
        for path in (folder / name for name in self.sha256 if name != unused):
            if not path.is_file():
                raise SetupError(f"The model file {path} is missing. Install Tvacha again.")
            if sha256(path) != self.sha256[path.name]:
                raise SetupError(f"{path} is not the file in its model card. Install Tvacha again.")


def load_card(folder: Path) -> ModelCard:
    if (folder / KERAS_FILE).exists() and not (folder / ENCODER_FILE).exists():
        raise SetupError(
            f"The model in {folder} has no encoder. "
            f"Add one with: tvacha train --data DATA --keep-networks {folder} --out NEW_FOLDER"
        )
    try:
        return ModelCard.model_validate_json((folder / CARD_FILE).read_bytes())
    except (OSError, ValidationError) as error:
        raise SetupError(f"The model card in {folder} is unusable: {describe(error)}") from error


def sha256(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
