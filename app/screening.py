"""Photo and answers in, result out: the one path for the web, the API and the command line."""

import threading
from dataclasses import dataclass, field
from pathlib import Path
from typing import IO, Any, Literal

from pydantic import BaseModel

from app import messages
from app.care.triage import Answers, Urgency, most_urgent
from app.vision import quality
from app.vision.card import Thresholds
from app.vision.heatmap import Heat, quantise
from app.vision.labels import BENIGN, CANCERS, NO_SPOT, NOT_SKIN
from app.vision.measurements import Measurements, measure_predicted
from app.vision.model import Look, Model, Reading
from app.vision.photo import Pixels, UnreadablePhotoError, read_photo

Status = Literal["ok", "not_skin", "retake", "unreadable"]


class Finding(BaseModel):
    """What the photo alone says. Checks store this as JSON, so a new field needs a default."""

    status: Status
    problem: str | None = None
    label: str | None = None
    probabilities: dict[str, float] = {}
    urgency: Urgency | None = None
    not_sure: bool = False
    unfamiliar: bool = False
    kind: str | None = None
    heat: Heat = []
    measurements: Measurements | None = None

    @property
    def ranked(self) -> list[tuple[str, float]]:
        return sorted(self.probabilities.items(), key=lambda pair: -pair[1])

    @property
    def cancer_probability(self) -> float:
        return cancer_probability(self.probabilities)


@dataclass(frozen=True)
class Result:
    finding: Finding
    answers: Answers = field(default_factory=Answers)

    @property
    def urgency(self) -> Urgency | None:
        """Answers can only raise it, and set it even when the photo was refused."""
        return most_urgent(self.finding.urgency, self.answers.urgency)

    @property
    def message(self) -> str:
        how_soon = f"{messages.HOW_SOON[self.urgency]}." if self.urgency else messages.NOT_JUDGED
        if self.finding.problem:
            return f"{messages.PROBLEMS[self.finding.problem]} {how_soon}"
        doubt = [messages.NOT_SURE] if self.finding.not_sure else []
        return " ".join([how_soon, *doubt, messages.NOT_A_DIAGNOSIS])

    def summary(self, file: str) -> dict[str, Any]:
        """The JSON of `tvacha predict` and the API."""
        finding = self.finding
        summary: dict[str, Any] = {"file": file, "status": finding.status}
        if finding.problem:
            summary["reason"] = finding.problem
        else:
            summary |= {
                "label": finding.label,
                "urgency": self.urgency,
                "probabilities": dict(finding.ranked),
                "not_sure": finding.not_sure,
                "kind": finding.kind,
            }
        return summary | {"message": self.message}


class Screener:
    def __init__(self, model: Model, at_once: int = 1) -> None:
        """`at_once` bounds the photos being decoded and judged, and with them the memory."""
        self.model = model
        self._turn = threading.Semaphore(at_once)

    def screen(self, source: Path | IO[bytes]) -> tuple[Finding, Pixels | None]:
        """The finding, and the decoded photo if it could be judged."""
        with self._turn:
            try:
                pixels = read_photo(source)
            except UnreadablePhotoError as error:
                return Finding(status="unreadable", problem=error.reason), None
            finding = self.judge(pixels, self.model.look(pixels))
        return finding, pixels if finding.status == "ok" else None

    def judge(self, pixels: Pixels, look: Look) -> Finding:
        reading, limits = self.model.read(look), self.model.card.thresholds
        if problem := _problem(pixels, reading, limits):
            return Finding(status="not_skin" if problem == NOT_SKIN else "retake", problem=problem)
        unfamiliar = is_unfamiliar(reading, limits)
        return Finding(
            status="ok",
            label=reading.label,
            probabilities={name: round(p, 5) for name, p in reading.probabilities.items()},
            urgency=photo_urgency(reading, limits),
            not_sure=unfamiliar or reading.probabilities[reading.label] < limits.sure,
            unfamiliar=unfamiliar,
            kind=reading.kind,
            heat=quantise(look.heat(self.model.card.labels.index(reading.label))),
            measurements=measure_predicted(pixels, look.mask),
        )


def cancer_probability(probabilities: dict[str, float]) -> float:
    return sum(probabilities.get(label, 0) for label in CANCERS)


def is_unfamiliar(reading: Reading, limits: Thresholds) -> bool:
    return reading.novelty > limits.novelty or reading.not_skin + reading.no_spot > limits.doubt


def photo_urgency(reading: Reading, limits: Thresholds) -> Urgency:
    """Decided apart from the top class: a likely mole may still be too likely a melanoma."""
    chances, flags = reading.probabilities, limits.soon[reading.kind]
    cancer = cancer_probability(chances)
    fast_growing = chances["mel"] + chances["scc"]
    if cancer >= limits.urgent_cancer or fast_growing >= limits.urgent_melanoma_or_scc:
        return Urgency.URGENT
    if cancer >= flags.cancer or chances["mel"] >= flags.melanoma:
        return Urgency.SOON
    if reading.label not in BENIGN or is_unfamiliar(reading, limits):
        return Urgency.SOON
    return Urgency.ROUTINE


def _problem(pixels: Pixels, reading: Reading, limits: Thresholds) -> str | None:
    flaw = quality.flaw(pixels)
    if flaw in (None, "blurred") and reading.not_skin >= limits.not_skin:
        return NOT_SKIN
    return flaw or (NO_SPOT if reading.no_spot >= limits.no_spot else None)
