"""Photos for the image methods: reading, splitting by group, and a cache of their features."""

import hashlib
import os
import sqlite3
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from pathlib import Path

import numpy as np
from tqdm import tqdm

from app.errors import SetupError
from app.methods.handcrafted import distort
from app.training.data.datasets import Example, Sample, load_examples
from app.training.evaluation.statistics import Array
from app.vision.photo import Pixels

_HELD_SIDE = 320
_FEWEST_TO_FIT = 10
_SAVED_EVERY = 200


@dataclass(frozen=True)
class PhotoSet:
    """`truth` holds positions in `classes`."""

    examples: list[Example]
    classes: list[str]
    truth: Array
    groups: Array
    cache: Path

    @classmethod
    def load(cls, samples: list[Sample], cache: Path) -> PhotoSet:
        examples = load_examples(samples, _HELD_SIDE)
        classes, truth = np.unique([each.sample.label for each in examples], return_inverse=True)
        if len(classes) < 2:
            raise SetupError("The data needs readable photos of at least two classes.")
        return cls(
            examples, classes.tolist(), truth, np.array([e.sample.group for e in examples]), cache
        )

    @property
    def rows(self) -> Array:
        return np.arange(len(self.examples))

    def named_split(self, name: str) -> Array:
        return np.flatnonzero([each.sample.split == name for each in self.examples])

    def own_split(self) -> tuple[Array, Array] | None:
        """The data's own training and test rows, if it has both."""
        train, test = self.named_split("train"), self.named_split("test")
        return _usable(self, train, test) if len(train) and len(test) else None

    def split(self, rows: Array, held_share: float, seed: int) -> tuple[Array, Array]:
        """Hold out a share of each class's groups. No group is on both sides."""
        rng, held = np.random.default_rng(seed), []
        names, first = np.unique(self.groups[rows], return_index=True)
        for label in range(len(self.classes)):
            own = rng.permutation(names[self.truth[rows][first] == label])
            held += own[: min(len(own) - 1, max(1, round(len(own) * held_share)))].tolist()
        out = np.isin(self.groups[rows], held)
        return _usable(self, rows[~out], rows[out])

    def features(
        self, name: str, rows: Array, extract: Callable[[Pixels], Array], seed: int | None = None
    ) -> Array:
        """`extract` of each row's photo, or with a seed of a distorted copy. Cached by content."""
        jobs = [(row, () if seed is None else (seed, place)) for place, row in enumerate(rows)]
        keys = [f"{name} {self._digests[row]} {copy}" for row, copy in jobs]

        def compute(job: tuple[int, tuple[int, ...]]) -> bytes:
            pixels, copy = self.examples[job[0]].pixels, job[1]
            return (
                extract(distort(pixels, np.random.default_rng(copy)) if copy else pixels)
                .astype(np.float32)
                .tobytes()
            )

        self.cache.mkdir(mode=0o700, parents=True, exist_ok=True)
        with closing(sqlite3.connect(self.cache / "features.db", timeout=600)) as store, store:
            store.execute("CREATE TABLE IF NOT EXISTS features (key PRIMARY KEY, vector)")
            found = {
                key: row[0]
                for key in keys
                for row in store.execute("SELECT vector FROM features WHERE key = ?", [key])
            }
            missing = {key: job for key, job in zip(keys, jobs, strict=True) if key not in found}
            with ThreadPoolExecutor(os.process_cpu_count()) as pool:
                made = tqdm(
                    pool.map(compute, missing.values()), name, len(missing), leave=False, delay=1
                )
                new = zip(missing, made, strict=True)
                try:
                    while chunk := dict(islice(new, _SAVED_EVERY)):
                        store.executemany("REPLACE INTO features VALUES (?, ?)", chunk.items())
                        store.commit()
                        found |= chunk
                finally:
                    pool.shutdown(cancel_futures=True)
        return np.array([np.frombuffer(found[key], np.float32) for key in keys])

    @property
    def fingerprint(self) -> str:
        """Changes with any photo, label, group or split."""
        samples = [(e.sample.label, e.sample.group, e.sample.split) for e in self.examples]
        return hashlib.sha256(repr((self._digests, samples)).encode()).hexdigest()[:12]

    @cached_property
    def _digests(self) -> list[str]:
        return [hashlib.sha256(each.pixels.tobytes()).hexdigest()[:24] for each in self.examples]


def _usable(photos: PhotoSet, kept: Array, held: Array) -> tuple[Array, Array]:
    if len(kept) < _FEWEST_TO_FIT or len(set(photos.truth[kept])) < 2 or not len(held):
        raise SetupError(
            "There are too few photos to fit on some and test on others. Give 30 or more."
        )
    return kept, held
