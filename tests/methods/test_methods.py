import json
from dataclasses import replace

import cv2
import numpy as np
import pytest
from scipy import signal

from app.care.differential import BEDSIDE, DISEASES, FINDINGS, Differential
from app.errors import SetupError
from app.methods import (
    aoa_sdae,
    dermatology,
    feature_ensemble,
    ga_stack,
    handcrafted,
    search,
)
from app.methods.photo_sets import PhotoSet
from app.methods.sdae import Sdae, Shape
from app.training.data.datasets import read_samples
from app.vision.drawing import draw_spot

pytestmark = pytest.mark.filterwarnings("ignore:::sklearn")
CENTRE = np.array([0.7, 0.3, 0.55])
KNOWN_MINIMA = {
    "sphere": lambda x: ((x - CENTRE) ** 2).sum(),
    "ackley": lambda x: (
        22.72
        - 20 * np.exp(-2 * np.sqrt(((x - CENTRE) ** 2).mean()))
        - np.exp(np.cos(20 * np.pi * (x - CENTRE)).mean())
    ),
}


@pytest.mark.parametrize(
    ("method", "function", "within"),
    [
        (search.dragonfly, "sphere", 0.02),
        (search.dragonfly, "ackley", 0.02),
        (search.arithmetic, "sphere", 0.02),
        # As published, AOA explores only towards the bounds, so it stops in the next ripple.
        (search.arithmetic, "ackley", 0.11),
        (search.random_search, "sphere", 0.1),
    ],
)
def test_a_search_finds_a_known_minimum_within_its_budget(method, function, within):
    def miss(seed):
        calls = []
        best = method(
            lambda x: calls.append(1) or KNOWN_MINIMA[function](x),
            3,
            15,
            40,
            np.random.default_rng(seed),
        )
        assert len(calls) == 15 * 40
        return np.linalg.norm(best - CENTRE)

    assert np.median([miss(seed) for seed in range(5)]) < within


def test_the_wiener_filter_matches_scipy():
    noisy = (draw_spot() + np.random.default_rng(0).normal(0, 6, (450, 600, 3))).astype(np.uint8)
    padded = np.pad(noisy[..., 1].astype(float), 2, "reflect")
    noise = (cv2.blur(padded**2, (3, 3)) - cv2.blur(padded, (3, 3)) ** 2).mean()
    assert (
        abs(aoa_sdae.wiener(noisy)[..., 1] - signal.wiener(padded, 3, noise)[2:-2, 2:-2]).max() < 1
    )


def test_hair_is_removed_and_the_lesion_found():
    clean = draw_spot(size=(256, 192))
    hairy = cv2.line(clean.copy(), (0, 20), (255, 170), (20, 15, 10), 2)
    assert abs(handcrafted.remove_hair(hairy).astype(int) - clean).max() < 60
    assert handcrafted.segment(clean).sum() == pytest.approx(
        np.pi * 1.12 * (0.2 * 192 * 0.87) ** 2, rel=0.2
    )


def test_the_autoencoders_learn_to_reconstruct():
    rng = np.random.default_rng(0)
    hidden = rng.normal(size=(300, 3))
    features, truth = hidden @ rng.normal(size=(3, 40)), hidden.argmax(1)
    sdae = Sdae(features[:200], truth[:200], 3, Shape((64, 32), 0.2, 0.1, 0.003), 450, seed=0)
    assert sdae.reconstruction_errors[0] < 0.2
    assert np.mean(sdae.predict(features[200:]).argmax(1) == truth[200:]) > 0.9


@pytest.mark.slow
@pytest.mark.parametrize("arguments", [["ga-stack"], ["ga-stack", "--embeddings"], ["aoa-sdae"]])
def test_an_image_method_runs_on_a_folder(
    tvacha, drawn_classes, tmp_path, caplog, monkeypatch, arguments
):
    monkeypatch.setattr(aoa_sdae, "_SDAE_BUDGET", (2, 1))
    output = tvacha(
        "methods", "run", *arguments, "--data", drawn_classes, "--cache", tmp_path, "--json"
    )
    report = json.loads(output.splitlines()[-1])
    assert min(report["accuracy"], report["balanced_accuracy"]) >= 0.85
    assert "broken.jpg" in caplog.text


@pytest.mark.slow
def test_nothing_about_the_test_photos_reaches_the_stack(drawn_classes, tmp_path):
    photos = PhotoSet.load(read_samples(drawn_classes), tmp_path)
    train, test = photos.split(photos.rows, 0.3, 0)
    features = ga_stack.features_of(photos, test, None)
    before = ga_stack.fit(photos, train, 0).predict(features)

    # A new set, because an old one would find its cached features by the old pixels.
    examples = [photos.examples[train[0] if row in test else row] for row in photos.rows]
    swapped = replace(photos, examples=examples, truth=photos.truth.copy())
    swapped.truth[test] = 0
    assert ga_stack.features_of(swapped, test, None) != pytest.approx(features)
    assert ga_stack.fit(swapped, train, 0).predict(features) == pytest.approx(before)


def test_a_split_keeps_groups_whole(drawn_classes, tmp_path):
    photos = PhotoSet.load(read_samples(drawn_classes), tmp_path)
    photos.groups[:] = photos.rows // 3
    train, test = photos.split(photos.rows, 0.3, 0)
    assert not set(photos.groups[train]) & set(photos.groups[test])
    assert len(train) + len(test) == len(photos.rows)


@pytest.fixture
def uci(shared):
    return shared / "uci-dermatology" / "dermatology.data"


@pytest.mark.slow
def test_the_feature_ensemble_is_accurate_and_learns_nothing_from_noise(uci):
    features, truth = dermatology.read_table(uci)
    train, test = np.arange(0, 366, 2), np.arange(1, 366, 2)
    for labels, low, high in (
        (truth, 0.93, 1),
        (np.random.default_rng(0).permutation(truth), 0, 0.4),
    ):
        scores, *_ = feature_ensemble._fold(features, labels, train, test, 0)
        assert low <= scores[feature_ensemble.HEADLINE]["accuracy"] <= high


def test_a_table_from_a_spreadsheet_reads_the_same(uci, tmp_path):
    rows = [line.split(",") for line in uci.read_text().split()]
    age_twelfth = [
        [*row[:11], row[33], *row[11:33], row[34]] for row in [[*FINDINGS, "Class"], *rows]
    ]
    text = "My patients\r\n\r\n" + "\r\n;;\r\n".join(";".join(row) for row in age_twelfth)
    (tmp_path / "saved.csv").write_text(text.replace("?", ""), "utf-8-sig")
    np.testing.assert_equal(dermatology.read_table(tmp_path), dermatology.read_table(uci))
    (tmp_path / "saved.csv").write_text(uci.read_text().replace("2,2,0,3", "2,7,0,3", 1))
    with pytest.raises(SetupError, match="line 1: scaling is '7'"):
        dermatology.read_table(tmp_path)


def test_the_shipped_differential_is_the_one_fitted_from_the_table(uci):
    assert dermatology.fit_differential(*dermatology.read_table(uci)) == Differential.load()


def test_an_unanswered_finding_is_not_a_zero():
    model, given = (
        Differential.load(),
        {"erythema": 2, "scaling": 2, "itching": 3, "polygonal_papules": 3},
    )
    first = model.rank(given)[0]
    assert (first.disease, first.drivers[0]) == ("lichen_planus", "polygonal_papules")
    del given["polygonal_papules"]
    absent = dict.fromkeys(BEDSIDE[:-1], 0) | given
    unknown, ruled_out = (
        {c.disease: c.probability for c in model.rank(f)} for f in (given, absent)
    )
    assert set(unknown) == set(DISEASES)
    assert unknown["lichen_planus"] > 0.2 > 0.01 > ruled_out["lichen_planus"]
