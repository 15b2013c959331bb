"""`ga-stack`: hand-made features, a pool of classifiers, and a stack whose members a GA picks.

The paper's fitness is test accuracy. Here it is accuracy on held-out training groups.
"""

from dataclasses import dataclass
from functools import cache, partial
from typing import Any

import numpy as np
import pygad
from sklearn.base import BaseEstimator, TransformerMixin
from sklearn.decomposition import PCA
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis
from sklearn.ensemble import ExtraTreesClassifier, RandomForestClassifier
from sklearn.kernel_approximation import Nystroem
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import GroupKFold
from sklearn.naive_bayes import GaussianNB
from sklearn.neighbors import KNeighborsClassifier
from sklearn.neural_network import MLPClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.tree import DecisionTreeClassifier
from tqdm import tqdm

from app.errors import SetupError
from app.methods import handcrafted
from app.methods.photo_sets import PhotoSet
from app.methods.scoring import details, score
from app.training.data.importing import listed_photos
from app.training.evaluation.statistics import Array
from app.vision.card import ONNX_FILE
from app.vision.model import Model
from app.vision.photo import Pixels

_FOLDS = 3
_MOST_COPIES = 4
_POPULATION, _GENERATIONS = 10, 6


class CorrelationFilter(TransformerMixin, BaseEstimator):
    """Drops each standardised feature that nearly repeats one before it."""

    def fit(self, features: Array, truth: Array | None = None) -> CorrelationFilter:
        alike = abs(features.T @ features) / len(features) > 0.95
        self.kept_ = ~np.tril(alike, -1).any(1)
        return self

    def transform(self, features: Array) -> Array:
        return np.asarray(features[:, self.kept_])


class Pool:
    """The base classifiers, behind one feature selection."""

    def __init__(self, features: Array, truth: Array, classes: int, seed: int) -> None:
        self._classes = classes
        self._select = make_pipeline(
            StandardScaler(), CorrelationFilter(), PCA(0.98, svd_solver="full")
        )
        reduced = self._select.fit_transform(features)
        forest: dict[str, Any] = {"n_estimators": 60, "min_samples_leaf": 2, "random_state": seed}
        kernel = Nystroem(
            gamma=0.5 / reduced.var(0).sum(), n_components=min(400, len(truth)), random_state=seed
        )
        members = {
            "logistic regression": LogisticRegression(C=0.3),
            "discriminant analysis": LinearDiscriminantAnalysis("lsqr", shrinkage=0.1),
            "naive Bayes": GaussianNB(),
            "k-NN": KNeighborsClassifier(min(15, len(truth)), weights="distance"),
            "decision tree": DecisionTreeClassifier(min_samples_leaf=8, random_state=seed),
            "random forest": RandomForestClassifier(**forest, max_samples=0.5),
            "extra trees": ExtraTreesClassifier(**forest),
            "RBF kernel": make_pipeline(kernel, LogisticRegression(C=30)),
            "MLP": MLPClassifier(64, alpha=0.1, max_iter=_epochs(truth), random_state=seed),
        }
        self.members = {name: member.fit(reduced, truth) for name, member in members.items()}

    def opinions(self, features: Array) -> Array:
        """Photos by members by classes."""
        reduced = self._select.transform(features)
        return np.stack(
            [_chances(m, reduced, self._classes) for m in self.members.values()], axis=1
        )


@dataclass(frozen=True)
class Stack:
    pool: Pool
    chosen: Array
    network: MLPClassifier
    embedder: Model | None

    def predict(self, features: Array) -> Array:
        opinions = self.pool.opinions(features)
        return _chances(self.network, _inputs(opinions, self.chosen), opinions.shape[2])

    def predict_photo(self, pixels: Pixels) -> Array:
        extra = [_embedding(self.embedder, pixels)] if self.embedder else []
        return self.predict(np.concatenate([handcrafted.describe(pixels), *extra])[None])


def features_of(
    photos: PhotoSet, rows: Array, embedder: Model | None, seed: int | None = None
) -> Array:
    """With a seed, of distorted copies."""
    parts = [photos.features("Hand-made features", rows, handcrafted.describe, seed)]
    if embedder:
        name = f"Embeddings of {embedder.card.sha256[ONNX_FILE][:8]}"
        parts.append(photos.features(name, rows, partial(_embedding, embedder), seed))
    return np.hstack(parts)


def fit(photos: PhotoSet, train: Array, seed: int, embedder: Model | None = None) -> Stack:
    classes, copies = len(photos.classes), _oversampled(photos.truth, train)
    rows = np.concatenate([train, copies])
    features = np.vstack(
        [features_of(photos, train, embedder), features_of(photos, copies, embedder, seed)]
    )

    out_of_fold: dict[int, Array] = {}
    folds = GroupKFold(_FOLDS, shuffle=True, random_state=seed).split(
        train, groups=photos.groups[train]
    )
    for _, held in tqdm(folds, "Out-of-fold predictions", _FOLDS, leave=False):
        seen = ~np.isin(rows, train[held])  # A held-out photo's copies are held out with it.
        pool = Pool(features[seen], photos.truth[rows][seen], classes, seed)
        out_of_fold |= zip(train[held], pool.opinions(features[held]), strict=True)

    def stacked(chosen: Array, among: Array) -> MLPClassifier:
        network = MLPClassifier(
            32,
            learning_rate_init=0.01,
            alpha=300 / len(among),
            max_iter=_epochs(among) // 2,
            random_state=seed,
        )
        return network.fit(
            _inputs(np.array([out_of_fold[row] for row in among]), chosen), photos.truth[among]
        )

    kept, held = photos.split(train, 0.3, seed)

    @cache
    def fitness(*genes: int) -> float:
        chosen = np.flatnonzero(genes)
        if not len(chosen):
            return 1e-6
        answers = stacked(chosen, kept).predict(
            _inputs(np.array([out_of_fold[row] for row in held]), chosen)
        )
        return float(np.mean(answers == photos.truth[held])) + 1e-3

    pool = Pool(features, photos.truth[rows], classes, seed)
    chosen = _evolve(fitness, len(pool.members), seed)
    return Stack(pool, chosen, stacked(chosen, train), embedder)


def run(photos: PhotoSet, seed: int, embedder: Model | None) -> dict[str, Any]:
    own = photos.own_split()
    train, test = own or photos.split(photos.rows, 0.3, seed)
    if embedder:
        _refuse_seen(photos, test)
    stack, truth = fit(photos, train, seed, embedder), photos.truth[test]
    features = features_of(photos, test, embedder)
    predicted, opinions = stack.predict(features), stack.pool.opinions(features)
    names = list(stack.pool.members)
    alone = {name: score(truth, opinions[:, index]) for index, name in enumerate(names)}
    return {
        **score(truth, predicted),
        "split": "the data's own" if own else "70:30 by group",
        "test_photos": len(test),
        "chosen": [names[index] for index in stack.chosen],
        "models": {"stack": score(truth, predicted)} | alone,
        **details(truth, predicted, photos.classes),
        "members": {
            name: details(truth, opinions[:, i], photos.classes) for i, name in enumerate(names)
        },
    }


def _refuse_seen(photos: PhotoSet, test: Array) -> None:
    seen = {name for name, row in listed_photos().items() if row["split"] != "test"}
    if count := sum(photos.examples[row].sample.path.stem in seen for row in test):
        raise SetupError(
            f"The served model learned from {count} of the test photos, so its embeddings would "
            "flatter the result. Use images.csv with its own splits, or leave out --embeddings."
        )


def _evolve(fitness: Any, genes: int, seed: int) -> Array:
    with tqdm(None, "Genetic algorithm", _GENERATIONS, leave=False) as progress:
        search = pygad.GA(
            num_generations=_GENERATIONS,
            num_parents_mating=_POPULATION // 2,
            sol_per_pop=_POPULATION,
            num_genes=genes,
            gene_space=[0, 1],
            gene_type=int,
            fitness_func=lambda _ga, solution, _index: fitness(*solution),
            parent_selection_type="rws",
            crossover_type="uniform",
            mutation_probability=0.15,
            on_generation=lambda _ga: progress.update(),
            random_seed=seed,
            suppress_warnings=True,
        )
        search.run()
    return np.flatnonzero(search.best_solution()[0])


def _oversampled(truth: Array, train: Array) -> Array:
    """Rows to copy: a rare class grows towards the mean class size, any other by a twentieth."""
    labels, counts = np.unique(truth[train], return_counts=True)
    extra = (counts.mean() - counts).clip(counts // 20 + 1, counts * _MOST_COPIES).astype(int)
    return np.concatenate(
        [np.resize(train[truth[train] == c], n) for c, n in zip(labels, extra, strict=True)]
    )


def _embedding(model: Model, pixels: Pixels) -> Array:
    return model.hybrid.look(pixels).signature


def _inputs(opinions: Array, chosen: Array) -> Array:
    return opinions[:, chosen].reshape(len(opinions), -1)


def _chances(classifier: Any, features: Array, classes: int) -> Array:
    """With a column for every class, also one that its training part lacked."""
    chances = np.zeros((len(features), classes))
    chances[:, classifier.classes_] = classifier.predict_proba(features)
    return chances


def _epochs(rows: Array) -> int:
    return int(np.clip(250_000 / len(rows), 30, 200))
