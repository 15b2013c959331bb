"""The linear maps that join the two networks' opinions into one reading."""

from collections.abc import Sequence
from dataclasses import dataclass, fields
from pathlib import Path

import numpy as np

from app.vision.labels import CONDITIONS, KINDS, NO_SPOT, NOT_SKIN, RASH_GROUPS, SPOT, SUBJECTS
from app.vision.photo import Floats

RASH_COLUMNS = np.isin(SUBJECTS, RASH_GROUPS)


@dataclass(frozen=True)
class Reading:
    """`probabilities` has the nine classes, with every rash under `other`.

    `rashes` has each group's part of that. Both suppose that the photo shows a spot or a rash.
    """

    probabilities: dict[str, float]
    rashes: dict[str, float]
    not_skin: float
    no_spot: float
    novelty: float
    kind: str

    @property
    def label(self) -> str:
        return max(self.probabilities, key=self.probabilities.__getitem__)

    @property
    def looks_like(self) -> str | None:
        if self.label == "other" and 2 * sum(self.rashes.values()) > self.probabilities["other"]:
            return max(self.rashes, key=self.rashes.__getitem__)
        return None


@dataclass(frozen=True)
class Head:
    """Each map has a row for every feature of a look, and then one for the bias.

    `subject` tells a spot from a rash, and `conditions` names a spot, with a map for each kind
    of photo. `group` names a rash among `groups`, where two columns may share a name.
    `landmarks` are the centres of clusters of the training photos' embeddings. `exemplars` are
    the same for each shipped group's features, and keep it in mind when a clinic adds its own.
    """

    kind: Floats
    subject: Floats
    conditions: Floats
    groups: tuple[str, ...]
    group: Floats
    landmarks: Floats
    exemplars: Floats

    @classmethod
    def load(cls, path: Path) -> Head:
        with np.load(path) as arrays:
            return cls(**{**arrays, "groups": tuple(arrays["groups"].tolist())})

    def save(self, path: Path) -> None:
        np.savez(path, **{field.name: getattr(self, field.name) for field in fields(self)})

    def read(self, features: Floats) -> Reading:
        kind = int(apply(self.kind, features).argmax())
        logits = apply(self.subject, features)
        subject = _chances(SUBJECTS, logits)
        spot = _chances(SUBJECTS[:-2], logits[:-2])[SPOT]
        probabilities = _chances(CONDITIONS, apply(self.conditions[kind], features), spot)
        probabilities["other"] += 1 - spot
        return Reading(
            probabilities,
            rashes=_chances(self.groups, apply(self.group, features), 1 - spot),
            not_skin=subject[NOT_SKIN],
            no_spot=subject[NO_SPOT],
            novelty=float(novelty(self.landmarks, features)),
            kind=KINDS[kind],
        )


def apply(linear: Floats, features: Floats) -> Floats:
    logits: Floats = features @ linear[:-1] + linear[-1]
    return logits


def novelty(landmarks: Floats, features: Floats) -> Floats:
    """The cosine distance from a photo's embedding, which its features begin with."""
    embedding = features[..., : landmarks.shape[1]]
    distance: Floats = 1 - (embedding @ landmarks.T).max(-1, initial=0) / np.linalg.norm(
        embedding, axis=-1
    )
    return distance


def _chances(names: Sequence[str], logits: Floats, total: float = 1) -> dict[str, float]:
    powers, chances = np.exp(logits - logits.max(), dtype=float), dict.fromkeys(names, 0.0)
    for name, power in zip(names, (total * powers / powers.sum()).tolist(), strict=True):
        chances[name] += power
    return chances
