"""Ranks six red, scaly rashes from whichever findings a clinician has given.

It is a linear discriminant: one normal distribution a disease, with a shared covariance, over the
square roots of the grades (absent to mild says more than moderate to most). Leaving out a
finding's row and column integrates it out exactly, so "unanswered" is never read as 0.

Age is no evidence, only a limit: most of the table's children have one rare disease, so any child
would be given that.
"""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal

import numpy as np
from numpy.typing import NDArray
from pydantic import BaseModel

from app.paths import CARE_DATA

MODEL_FILE = CARE_DATA / "differential.json"
# Both in the order of the UCI Dermatology table.
DISEASES = (
    *("psoriasis", "seborrhoeic_dermatitis", "lichen_planus", "pityriasis_rosea"),
    *("chronic_dermatitis", "pityriasis_rubra_pilaris"),
)
FINDINGS = (
    *("erythema", "scaling", "definite_borders", "itching", "koebner", "polygonal_papules"),
    *("follicular_papules", "oral_mucosa", "knees_elbows", "scalp", "family_history"),
    *("melanin_incontinence", "eosinophils", "neutrophils", "papillary_fibrosis", "exocytosis"),
    *("acanthosis", "hyperkeratosis", "parakeratosis", "rete_clubbing", "rete_elongation"),
    *("suprapapillary_thinning", "spongiform_pustule", "munro_microabscess", "hypergranulosis"),
    *("granular_layer_loss", "basal_vacuolation", "spongiosis", "saw_tooth_retes", "horn_plug"),
    *("perifollicular_parakeratosis", "mononuclear_infiltrate", "band_like_infiltrate", "age"),
)
BEDSIDE = (*FINDINGS[:11], "age")
FEWEST_FINDINGS = 4
FEWEST_PRESENT = 2
_DRIVERS = 3


def highest(finding: str) -> int:
    return {"age": 120, "family_history": 1}.get(finding, 3)


@dataclass(frozen=True)
class Candidate:
    """`drivers` are the findings that most favour this disease over the other five."""

    disease: str
    probability: float
    drivers: list[str]


class Calibration(BaseModel):
    """From held-out patients, at each count of findings. Counts between are interpolated."""

    counts: list[int] = [FEWEST_FINDINGS]
    temperatures: list[float] = [1]
    farthest: list[float] = [np.inf]


class Differential(BaseModel):
    means: list[list[float]]
    covariance: list[list[float]]
    patients: list[int]
    ages: tuple[int, int]
    calibration: Calibration = Calibration()
    accuracy: dict[str, float] = {}

    @classmethod
    def load(cls, path: Path = MODEL_FILE) -> Differential:
        return cls.model_validate_json(path.read_bytes())

    def declines(self, findings: dict[str, float]) -> Literal["age", "absent", "unlike"] | None:
        """Why the table says nothing of this patient, if it does not."""
        given, limits = graded(findings), self.calibration
        if "age" in findings and not self.ages[0] <= findings["age"] <= self.ages[1]:
            return "age"
        if sum(grade > 0 for grade in given.values()) < FEWEST_PRESENT:
            return "absent"
        farthest = np.interp(len(given), limits.counts, limits.farthest)
        return "unlike" if self.distances(given).min() > farthest else None

    def distances(self, findings: dict[str, float]) -> NDArray[np.float64]:
        """The squared Mahalanobis distance to each disease."""
        return np.asarray(self._parts(findings).sum(1))

    def rank(self, findings: dict[str, float]) -> list[Candidate]:
        given, limits = graded(findings), self.calibration
        names, parts = list(given), self._parts(given)
        temperature = float(np.interp(len(given), limits.counts, limits.temperatures))
        chances = self.chances(parts.sum(1), temperature)
        ranking = []
        for disease in np.argsort(-chances):
            pull = (parts - parts[disease]).mean(0) / 2
            drivers = [names[index] for index in np.argsort(-pull)[:_DRIVERS] if pull[index] > 0.1]
            ranking.append(Candidate(DISEASES[disease], float(chances[disease]), drivers))
        return ranking

    def chances(self, distances: NDArray[np.float64], temperature: float) -> NDArray[np.float64]:
        nearest = distances.min(-1, keepdims=True)
        odds = np.exp((nearest - distances) / 2 / temperature) * self.patients
        return np.asarray(odds / odds.sum(-1, keepdims=True))

    def _parts(self, findings: dict[str, float]) -> NDArray[np.float64]:
        """Each finding's share of each disease's distance."""
        given = [FINDINGS.index(name) for name in findings]
        offsets = np.sqrt(list(findings.values())) - np.array(self.means)[:, given]
        covariance = np.array(self.covariance)[np.ix_(given, given)]
        return np.asarray(offsets * np.linalg.solve(covariance, offsets.T).T)


def graded(findings: dict[str, float]) -> dict[str, float]:
    return {name: grade for name, grade in findings.items() if name != "age"}
