"""Chooses the cut points and the limits for refusing a photo, on `val`."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from scipy.stats.mstats import hdquantiles

from app.training.fitting.features import Seen
from app.training.fitting.heads import landmarks_of
from app.training.recipe import Aims, ModelRecipe
from app.vision.card import Cuts, Risk, Thresholds
from app.vision.head import Head, Reading, novelty
from app.vision.labels import CANCERS, CONDITIONS, KINDS, NOT_SKIN

_SURE = 0.6
_REFUSED = 0.003
_UNFAMILIAR = 0.01
# Whatever the data, this chance of cancer goes to a doctor.
_NEVER_ROUTINE = 0.2
_FEWEST_CANCERS = 20
_SOURCES_TO_LEAVE_OUT = 3
# For data without a cancer, which sets no cut.
_CAUTIOUS = Cuts(soon=0.01, urgent=0.15)


def choose_thresholds(head: Head, train: Seen, val: Seen, recipe: ModelRecipe) -> Thresholds:
    skin = val.only(val.labels != NOT_SKIN)
    readings = [head.read(features) for features in skin.features]

    def refusing_from(chances: list[float], least: float) -> float:
        return float(np.clip(np.quantile(chances, 1 - _REFUSED), least, 0.9))

    return Thresholds(
        risk=recipe.risk,
        cuts={kind: _cuts_of_kind(kind, readings, skin.labels, recipe) for kind in KINDS},
        sure=_SURE,
        not_skin=refusing_from([reading.not_skin for reading in readings], 0.3),
        no_spot=refusing_from([reading.no_spot for reading in readings], 0.4),
        novelty=_novelty_limit(head, train, val),
    )


def choose_cuts(
    readings: Sequence[Reading], labels: NDArray[np.str_], risk: Risk, aims: Aims
) -> Cuts:
    """Melanomas must reach their own aim, or the commoner BCC would set a cut that misses them."""
    risks = np.array([risk.of(reading.probabilities) for reading in readings])
    cancers, fast = np.isin(labels, CANCERS), np.isin(labels, ("mel", "scc"))
    if not cancers.any():
        return _CAUTIOUS
    soon = threshold_for(risks[cancers], aims.cancers_flagged)
    if (melanomas := labels == "mel").any():
        soon = min(soon, threshold_for(risks[melanomas], aims.melanomas_flagged))
    urgent = threshold_for(risks[fast], aims.melanoma_and_scc_urgent) if fast.any() else 0
    # Whatever the data, a certain BCC is `soon`, and a likely SCC is `urgent`.
    urgent = float(np.clip(urgent, risk.slow_limit * 1.25, risk.fast["scc"] / 2))
    least_weight = min((risk.fast | risk.slow)[label] for label in CANCERS)
    return Cuts(soon=min(soon, risk.slow_limit, _NEVER_ROUTINE * least_weight), urgent=urgent)


def threshold_for(scores: NDArray[np.float64], sensitivity: float) -> float:
    """The score that keeps `sensitivity` plus one standard error: fewer cases, more margin.

    Harrell and Davis's quantile (1982) weighs several cases, so no single photo sets the cut.
    """
    missed = 1 - sensitivity - np.sqrt(sensitivity * (1 - sensitivity) / len(scores))
    if missed * len(scores) < 1:
        return float(scores.min())
    return float(np.exp(hdquantiles(np.log(scores), [missed])[0]))


def _cuts_of_kind(
    kind: str, readings: list[Reading], labels: NDArray[np.str_], recipe: ModelRecipe
) -> Cuts:
    """Photos count under the kind that the model takes them for."""
    rows = np.flatnonzero([reading.kind == kind for reading in readings])
    if np.isin(labels[rows], CANCERS).sum() < _FEWEST_CANCERS:
        rows = np.arange(len(readings))
    return choose_cuts([readings[row] for row in rows], labels[rows], recipe.risk, recipe.aims)


def _novelty_limit(head: Head, train: Seen, val: Seen) -> float:
    """The distance that a typical source's spots seldom pass when the model has never met it.

    Measured on familiar sources, it would make every other clinic's photos unfamiliar.
    """
    known, spots = (seen.only(np.isin(seen.labels, CONDITIONS)) for seen in (train, val))
    sources, width = np.unique(spots.column("source")), head.landmarks.shape[1]
    if len(sources) < _SOURCES_TO_LEAVE_OUT:
        return float(novelty(head.landmarks, spots.features).max())
    limits = []
    for source in sources:
        others = landmarks_of(known.features[known.column("source") != source, :width])
        distances = novelty(others, spots.features[spots.column("source") == source])
        limits.append(np.quantile(distances, 1 - _UNFAMILIAR))
    return float(np.quantile(limits, 0.75))
