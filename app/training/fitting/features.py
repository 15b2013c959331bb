"""What the networks see in labelled photos, kept on disk so that a run can resume."""

import hashlib
import os
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from tempfile import NamedTemporaryFile

import numpy as np
from numpy.typing import NDArray
from tqdm import tqdm

from app.training.data.datasets import Example, Sample, load_examples
from app.vision.engine import Network
from app.vision.framing import trim
from app.vision.labels import HARMLESS
from app.vision.photo import MAX_SIDE, Floats, Pixels

_CHUNK = 128


@dataclass(frozen=True)
class Seen:
    """One row of features a sample."""

    samples: list[Sample]
    features: Floats

    def __add__(self, other: Seen) -> Seen:
        return Seen(self.samples + other.samples, np.vstack([self.features, other.features]))

    def only(self, wanted: NDArray[np.bool_]) -> Seen:
        return Seen([self.samples[row] for row in np.flatnonzero(wanted)], self.features[wanted])

    def column(self, name: str) -> NDArray[np.str_]:
        return np.array([getattr(sample, name) for sample in self.samples], str)

    @property
    def labels(self) -> NDArray[np.str_]:
        """A harmless spot with no finer name is most often a mole."""
        labels = self.column("label")
        return np.where(labels == HARMLESS, "nv", labels)

    @property
    def collections(self) -> NDArray[np.str_]:
        return np.char.add(self.column("source"), self.column("kind"))


@dataclass(frozen=True)
class Remembering:
    """A network that runs once on any picture. `folder` must belong to its weights alone."""

    network: Network
    folder: Path

    def run(self, view: Pixels) -> dict[str, Floats]:
        path = self.folder / f"{hashlib.sha256(view.tobytes()).hexdigest()[:32]}.npz"
        if not path.exists():
            self.folder.mkdir(parents=True, exist_ok=True)
            with NamedTemporaryFile(dir=self.folder, delete=False) as unfinished:
                np.savez(unfinished, allow_pickle=False, **self.network.run(view))
            Path(unfinished.name).replace(path)
        with np.load(path) as outputs:
            return dict(outputs)


def examples_of(samples: list[Sample]) -> Iterator[Example]:
    """A chunk at a time, so that memory does not grow with the photos."""
    for start in range(0, len(samples), _CHUNK):
        yield from load_examples(samples[start : start + _CHUNK], MAX_SIDE)


def see(examples: Iterable[Example], count: int, features: Callable[[Pixels], Floats]) -> Seen:
    samples, rows, waiting = [], [], iter(examples)
    with ThreadPoolExecutor(os.process_cpu_count()) as pool, tqdm(None, "Looking", count) as bar:
        while chunk := list(islice(waiting, _CHUNK)):
            samples += [example.sample for example in chunk]
            for row in pool.map(lambda example: features(trim(example.pixels)), chunk):
                rows.append(row)
                bar.update()
    return Seen(samples, np.array(rows, np.float32))
