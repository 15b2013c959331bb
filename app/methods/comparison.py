"""Every image method and the served model, on the same `test` photos.

Each finished row is kept under a name for all that it depends on. So a stopped run goes on, and
after a new model only the rows that use it are made again.
"""

import json
import os
import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import tensorflow as tf
from tqdm.contrib.concurrent import thread_map

from app.errors import SetupError
from app.findings import Examiner
from app.messages import translatable
from app.methods import ablation, aoa_sdae, ga_stack
from app.methods.photo_sets import PhotoSet
from app.training.data.datasets import SPLITS, Sample
from app.training.evaluation.statistics import Array, Bootstrap
from app.vision.model import Model
from app.vision.photo import Pixels, read_photo

_TIMED_PHOTOS = 30
_ATLAS = "fitzpatrick17k"
_SERVED = translatable("The served model")
_CNN = translatable("CNN alone, at the paper's settings")
_HYBRID = translatable("Hybrid, at the paper's settings")
_STACK = translatable("ga-stack, hand-made features")
_STACK_WITH_EMBEDDINGS = translatable("ga-stack, with the served model's embeddings")
_SDAE = translatable("aoa-sdae, ImageNet features")
_CLAIMS = {_CNN: 0.784, _HYBRID: 0.926, _STACK: 0.971, _SDAE: 0.9955}


@dataclass(frozen=True)
class Options:
    folder: Path
    cache: Path
    minutes: float
    seed: int
    bfloat16: bool


class Fitted(NamedTuple):
    """Probabilities for rows of the photo set, the work for one photo, and the epochs if any."""

    predict: Callable[[Array], Array]
    predict_photo: Callable[[Pixels], object]
    epochs: int | None = None


# A method's name -> the name to keep its row under, and how to fit it.
Entrants = dict[str, tuple[str, Callable[[], Fitted]]]


def compare(samples: list[Sample], served: Model, options: Options) -> dict[str, Any]:
    has_atlas = any(sample.source == _ATLAS for sample in samples)
    atlas = _photos(samples, _ATLAS, options) if has_atlas else None
    ham = _photos(samples, "ham10000", options)
    rows = _rows(ham, _on_ham10000(ham, served, options), options)
    atlas_rows = _rows(atlas, _stacks(atlas, served, options), options) if atlas else []
    return {
        "model_version": served.card.version,
        "ablation_epochs": max(row["epochs"] or 0 for row in rows),
        "resumed": any(row["kept"] for row in rows + atlas_rows),
        "rows": rows,
        "atlas": atlas and {"classes": atlas.classes, "rows": atlas_rows},
    }


def _photos(samples: list[Sample], source: str, options: Options) -> PhotoSet:
    chosen = [sample for sample in samples if sample.source == source]
    if {sample.split for sample in chosen} != set(SPLITS):
        raise SetupError(
            f"The comparison needs a table with {source}'s train, val and test photos."
        )
    return PhotoSet.load(chosen, options.cache)


def _folder(photos: PhotoSet, options: Options) -> Path:
    return options.folder / f"photos-{photos.fingerprint}-seed-{options.seed}"


def _rows(photos: PhotoSet, entrants: Entrants, options: Options) -> list[dict[str, Any]]:
    folder, rows = _folder(photos, options), []
    folder.mkdir(parents=True, exist_ok=True)
    for method, (key, fit) in entrants.items():
        record, unfinished = folder / f"{key}.json", folder / "unfinished"
        if not (kept := record.exists()):
            unfinished.write_text(json.dumps(_measure(photos, fit())))
            unfinished.replace(record)
        described = {"method": method, "claim": _CLAIMS.get(method), "kept": kept}
        rows.append(described | json.loads(record.read_text()))
    return rows


def _measure(photos: PhotoSet, fitted: Fitted) -> dict[str, Any]:
    test, val = photos.named_split("test"), photos.named_split("val")
    resampled, everything = Bootstrap(photos.groups[test]), np.ones(len(test), bool)
    right, right_on_val = (fitted.predict(p).argmax(1) == photos.truth[p] for p in (test, val))
    recalls = [right_on_val[photos.truth[val] == label].mean() for label in set(photos.truth[val])]
    times = []
    for row in test[:_TIMED_PHOTOS]:
        started = time.perf_counter()
        fitted.predict_photo(photos.examples[row].pixels)
        times.append(time.perf_counter() - started)
    return {
        "accuracy": resampled.share(right, everything),
        "balanced_accuracy": resampled.balanced_accuracy(right, photos.truth[test], everything),
        "val_balanced_accuracy": round(float(np.mean(recalls)), 3),
        "milliseconds": round(float(np.median(times)) * 1000, 1),
        "epochs": fitted.epochs,
    }


def _on_ham10000(photos: PhotoSet, served: Model, options: Options) -> Entrants:
    budget = f"{options.minutes:g}-minutes{'-bfloat16' * options.bfloat16}"

    @cache
    def pair() -> tuple[dict[str, Any], int]:
        folder = _folder(photos, options) / budget
        return ablation.trained_pair(
            photos, folder, options.minutes, options.seed, options.bfloat16
        )

    def network(name: str) -> Fitted:
        forward = tf.function(pair()[0][name])

        def answer(pixels: Pixels) -> Array:
            return np.asarray(forward(ablation.as_input(pixels)[None])[0])

        def answers(rows: Array) -> Array:
            return np.array([answer(photos.examples[row].pixels) for row in rows])

        return Fitted(answers, answer, pair()[1])

    def sdae() -> Fitted:
        classifier = aoa_sdae.fit(photos, photos.named_split("train"), options.seed)
        return Fitted(partial(classifier.predict, photos), classifier.predict_photo)

    return {
        _SERVED: (f"served-{served.card.version}", partial(_as_served, photos, served)),
        _CNN: (f"cnn-{budget}", partial(network, "cnn")),
        _HYBRID: (f"hybrid-{budget}", partial(network, "hybrid")),
        **_stacks(photos, served, options),
        _SDAE: ("aoa-sdae", sdae),
    }


def _stacks(photos: PhotoSet, served: Model, options: Options) -> Entrants:
    def stack(embedder: Model | None) -> Fitted:
        fitted = ga_stack.fit(photos, photos.named_split("train"), options.seed, embedder)
        return Fitted(
            lambda rows: fitted.predict(ga_stack.features_of(photos, rows, embedder)),
            fitted.predict_photo,
        )

    return {
        _STACK: ("ga-stack", partial(stack, None)),
        _STACK_WITH_EMBEDDINGS: (f"ga-stack-{served.card.version}", partial(stack, served)),
    }


def _as_served(photos: PhotoSet, served: Model) -> Fitted:
    examiner = Examiner(served)

    def answer(pixels: Pixels) -> list[bool]:
        """Its one label, as users get it. HAM10000 files scc under akiec.

        The last column takes a refusal, or a class that these photos lack.
        """
        label = (examiner.examine(pixels).finding.label or "").replace("scc", "akiec")
        return [*(label == name for name in photos.classes), True]

    def answers(rows: Array) -> Array:
        paths = [photos.examples[row].sample.path for row in rows]
        return np.array(
            thread_map(
                lambda path: answer(read_photo(path)),
                paths,
                desc=_SERVED,
                leave=False,
                max_workers=os.process_cpu_count(),
            )
        )

    return Fitted(answers, answer)
