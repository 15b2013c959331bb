"""Cross-validation over patients, and whether a head came out of it better than another."""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray
from sklearn.metrics import roc_auc_score

from app.findings import cancer_probability, judged
from app.training.fitting.features import Seen
from app.vision.card import Thresholds
from app.vision.head import Head, Reading
from app.vision.labels import BENIGN, CANCERS

FOLDS = 5
_LEAST_AUC = 0.7


class Score:
    def __init__(self, spots: Seen, readings: list[Reading], limits: list[Thresholds]) -> None:
        advice = np.array([judged(*pair).urgency for pair in zip(readings, limits, strict=True)])
        cancer, harmless = np.isin(spots.labels, CANCERS), np.isin(spots.labels, BENIGN)
        counted = cancer | harmless
        self._cancer, self._patients = cancer[counted], spots.column("group")[counted]
        self._chances = np.array([cancer_probability(r.probabilities) for r in readings])[counted]
        self.auc = self._auc(slice(None))
        self.sensitivity = float(np.mean(advice[cancer] != "routine"))
        self.specificity = float(np.mean(advice[harmless] == "routine"))
        self.figures = {
            "cancer AUC": self.auc,
            f"cancers sent to a doctor, of {cancer.sum()}": self.sensitivity,
            f"harmless spots told routine, of {harmless.sum()}": self.specificity,
            "harmless spots told urgent": float(np.mean(advice[harmless] == "urgent")),
        }

    def fault(self, before: Score, least_sensitivity: float) -> str | None:
        if self.auc < _LEAST_AUC:
            return "it would be no better than a poor guess. Check the labels"
        if self.sensitivity < least_sensitivity:
            return "it would miss too many cancers"
        better_cuts = (
            before.sensitivity < least_sensitivity or self.specificity >= before.specificity + 0.1
        )
        if self._surely_beats(before) or (better_cuts and self.auc >= before.auc):
            return None
        return "it is no better"

    def _surely_beats(self, other: Score) -> bool:
        """In 95% of resamples of the patients."""
        rng, (names, patient) = (
            np.random.default_rng(0),
            np.unique(self._patients, return_inverse=True),
        )
        draws = (rng.poisson(1, len(names))[patient] for _ in range(200))
        resamples = (np.repeat(np.arange(len(patient)), counts) for counts in draws)
        return bool(np.mean([self._auc(rows) > other._auc(rows) for rows in resamples]) >= 0.95)

    def _auc(self, rows: slice | NDArray[np.intp]) -> float:
        return float(roc_auc_score(self._cancer[rows], self._chances[rows]))


def read_all(head: Head, seen: Seen) -> list[Reading]:
    return [head.read(features) for features in seen.features]


def cross_validated(taught: Callable[[Seen], Head], seen: Seen) -> list[Reading]:
    folds = folds_of(seen)
    heads = [taught(seen.only(folds != fold)) for fold in range(FOLDS)]
    return [heads[fold].read(row) for fold, row in zip(folds, seen.features, strict=True)]


def folds_of(seen: Seen) -> NDArray[np.intp]:
    """Patients are dealt out label by label, so each fold gets its share of the rare ones."""
    _, first, patient = np.unique(seen.column("group"), return_index=True, return_inverse=True)
    order = np.argsort(seen.labels[first], kind="stable")
    folds: NDArray[np.intp] = (np.argsort(order) % FOLDS)[patient]
    return folds
