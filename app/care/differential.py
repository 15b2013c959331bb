"""Ranks six red, scaly rashes from whichever findings a clinician has given.

It is a linear discriminant: one normal distribution a disease, with a shared covariance, over the
square roots of the grades (absent to mild says more than moderate to most). Leaving out a
finding's row and column integrates it out exactly, so "unanswered" is never read as 0.
"""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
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
_DRIVERS = 3


def highest(finding: str) -> int:
    return {"age": 120, "family_history": 1}.get(finding, 3)


@dataclass(frozen=True)
class Candidate:
    """`drivers` are the findings that most favour this disease over the other five."""

    disease: str
    probability: float
    drivers: list[str]


class Differential(BaseModel):
    means: list[list[float]]
    covariance: list[list[float]]
    patients: list[int]
    accuracy: dict[str, float] = {}

    @classmethod
    def load(cls, path: Path = MODEL_FILE) -> "Differential":
        return cls.model_validate_json(path.read_bytes())

    def rank(self, findings: dict[str, float]) -> list[Candidate]:
        names, given = list(findings), [FINDINGS.index(name) for name in findings]
        values, means = np.sqrt(list(findings.values())), np.array(self.means)[:, given]
        weights = np.linalg.solve(np.array(self.covariance)[np.ix_(given, given)], means.T).T
        scores = (weights * (values - means / 2)).sum(1) + np.log(self.patients)
        chances, order = np.exp(scores - scores.max()), np.argsort(-scores)
        ranking = []
        for disease in order:
            pulls = (weights[disease] - weights) * (values - (means[disease] + means) / 2)
            pull = pulls.mean(0)
            drivers = [names[index] for index in np.argsort(-pull)[:_DRIVERS] if pull[index] > 0.1]
            ranking.append(
                Candidate(DISEASES[disease], float(chances[disease] / chances.sum()), drivers)
            )
        return ranking
