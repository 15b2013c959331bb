"""`aoa-sdae`: Wiener filter, ImageNet EfficientNet features tuned by AOA, and an SDAE tuned by DFA.

EfficientNet's hyperparameters are its resolution, depth and width. Pretrained weights fix the
layers, so depth is the stage that is read out, and width the share of its channels kept.
"""

import time
from dataclasses import asdict, dataclass
from functools import cache
from typing import Any

import cv2
import keras
import numpy as np
import tensorflow as tf
from sklearn.feature_selection import f_classif
from sklearn.linear_model import RidgeClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from tqdm import tqdm

from app.methods import search
from app.methods.photo_sets import PhotoSet
from app.methods.scoring import details, score
from app.methods.sdae import Sdae, Shape
from app.training.data.effects import as_pixels
from app.training.evaluation.statistics import Array
from app.training.fitting.pretrained import V2_B0
from app.vision.photo import Pixels, resize

_RESOLUTIONS = (128, 160, 224)
_STAGES = {"block4c_add": 96, "block5e_add": 112, "block6h_add": 192, "top_activation": 1280}
_MOST_TO_SEARCH_ON = 1200
_FEATURE_BUDGET, _SDAE_BUDGET = (5, 4), (3, 3)
_SEARCHES = {
    "AOA and dragonfly": (search.arithmetic, search.dragonfly),
    "random search": (search.random_search, search.random_search),
}


@dataclass(frozen=True)
class Scaling:
    resolution: int
    depth: str
    width: float

    @classmethod
    def at(cls, point: Array) -> Scaling:
        resolution, depth, width = point.clip(max=0.999).tolist()
        return cls(
            _RESOLUTIONS[int(resolution * 3)],
            list(_STAGES)[int(depth * 4)],
            round(0.25 + 0.75 * width, 2),
        )

    def columns(self, features: Array, truth: Array) -> Array:
        """The most telling channels of the stages down to this depth."""
        count = sum(list(_STAGES.values())[: list(_STAGES).index(self.depth) + 1])
        merit = np.nan_to_num(f_classif(features[:, :count], truth)[0])
        return np.argsort(-merit)[: round(count * self.width)]


@dataclass(frozen=True)
class Classifier:
    scaling: Scaling
    columns: Array
    shape: Shape
    sdae: Sdae

    def predict(self, photos: PhotoSet, rows: Array) -> Array:
        return self.sdae.predict(_features(photos, self.scaling.resolution, rows)[:, self.columns])

    def predict_photo(self, pixels: Pixels) -> Array:
        return self.sdae.predict(_extract(pixels, self.scaling.resolution)[None, self.columns])


def wiener(pixels: Pixels) -> Pixels:
    """The adaptive filter of scipy.signal.wiener, 3 by 3, on OpenCV's much faster box filter."""
    values = pixels.astype(np.float32)
    mean = cv2.blur(values, (3, 3))
    variance = cv2.blur(values**2, (3, 3)) - mean**2
    noise = np.array(cv2.mean(variance)[:3], np.float32) + 1e-3
    return as_pixels(
        cv2.convertScaleAbs(mean + (values - mean) * (1 - noise / np.maximum(variance, noise)))
    )


def fit(
    photos: PhotoSet, train: Array, seed: int, strategy: str = "AOA and dragonfly"
) -> Classifier:
    """Both searches minimise the error rate on held-out training groups."""
    tune_features, tune_sdae = _SEARCHES[strategy]
    rng, classes, truth = np.random.default_rng(seed), len(photos.classes), photos.truth
    kept, held = photos.split(np.sort(rng.permutation(train)[:_MOST_TO_SEARCH_ON]), 0.3, seed)
    progress = tqdm(
        None, strategy, int(np.prod(_FEATURE_BUDGET) + np.prod(_SDAE_BUDGET)), leave=False
    )

    def parts(scaling: Scaling) -> tuple[Array, Array]:
        fitted, tried = (_features(photos, scaling.resolution, rows) for rows in (kept, held))
        columns = scaling.columns(fitted, truth[kept])
        progress.update()
        return fitted[:, columns], tried[:, columns]

    def feature_error(point: Array) -> float:
        fitted, tried = parts(Scaling.at(point))
        probe = make_pipeline(StandardScaler(), RidgeClassifier(fitted.shape[1]))
        return float(1 - probe.fit(fitted, truth[kept]).score(tried, truth[held]))

    scaling = Scaling.at(tune_features(feature_error, 3, *_FEATURE_BUDGET, rng))

    def sdae_error(point: Array) -> float:
        fitted, tried = parts(scaling)
        sdae = Sdae(fitted, truth[kept], classes, Shape.at(point), _steps(kept), seed)
        return float(np.mean(sdae.predict(tried).argmax(1) != truth[held]))

    shape = Shape.at(tune_sdae(sdae_error, 5, *_SDAE_BUDGET, rng))
    progress.close()
    features = _features(photos, scaling.resolution, train)
    columns = scaling.columns(features, truth[train])
    return Classifier(
        scaling,
        columns,
        shape,
        Sdae(features[:, columns], truth[train], classes, shape, _steps(train), seed),
    )


def run(photos: PhotoSet, seed: int) -> dict[str, Any]:
    """The headline is the first split: the data's own if it has one, else 80:20."""
    splits = {"the data's own": own} if (own := photos.own_split()) else {}
    splits |= {
        f"{100 - held}:{held}": photos.split(photos.rows, held / 100, seed) for held in (20, 30)
    }
    runs = {}
    for name, (train, test) in splits.items():
        for strategy in _SEARCHES:
            started = time.perf_counter()
            classifier = fit(photos, train, seed, strategy)
            predicted, truth = classifier.predict(photos, test), photos.truth[test]
            runs[f"{name}, {strategy}"] = {
                **score(truth, predicted),
                "seconds": round(time.perf_counter() - started, 1),
                "split": name,
                "test_photos": len(test),
                "chosen": asdict(classifier.scaling) | asdict(classifier.shape),
                **details(truth, predicted, photos.classes),
            }
    return next(iter(runs.values())) | {"models": runs}


def _steps(rows: Array) -> int:
    """About 15 epochs."""
    return max(150, len(rows) // 4)


def _features(photos: PhotoSet, resolution: int, rows: Array) -> Array:
    _backbone()
    name = f"EfficientNet features at {resolution} px"
    return photos.features(name, rows, lambda pixels: _extract(pixels, resolution))


def _extract(pixels: Pixels, resolution: int) -> Array:
    return np.asarray(
        _backbone()(resize(wiener(pixels), resolution, resolution)[None].astype(np.float32))[0]
    )


@cache
def _backbone() -> Any:
    photo, scaled = V2_B0.photo_input(None)
    network = V2_B0.build(scaled)
    V2_B0.load_into(network)
    means = [keras.ops.mean(network.get_layer(stage).output, (1, 2)) for stage in _STAGES]
    model = keras.Model(photo, keras.ops.concatenate(means, 1))
    return tf.function(model).get_concrete_function(tf.TensorSpec((1, None, None, 3)))
