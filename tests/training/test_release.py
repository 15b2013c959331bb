"""From photos to a model folder, with a tiny untrained encoder beside the shipped hybrid."""

import json
import shutil

import keras
import numpy as np
import pytest
from scipy.special import softmax

from app.errors import SetupError
from app.paths import ROOT
from app.training.data.datasets import read_samples
from app.training.fitting import siglip
from app.training.fitting.calibration import choose_cuts, threshold_for
from app.training.fitting.probes import fit_probe, log_mix
from app.training.recipe import SHIPPED_RECIPE, read_recipe
from app.vision.card import load_card
from app.vision.head import apply
from tests.vision.test_screening import reading

TINY = siglip.Shape(patch=56, width=32, heads=2, blocks=10)


@pytest.mark.slow
def test_training_gives_an_earlier_model_an_encoder_and_measures_a_left_out_source(
    tvacha, drawn_classes, tmp_path, monkeypatch
):
    keras.utils.set_random_seed(0)
    monkeypatch.setattr(siglip, "BASE", TINY)
    monkeypatch.setattr(siglip, "pretrained_image_tower", lambda: siglip.image_tower(TINY))
    monkeypatch.setattr(siglip, "embed_texts", lambda texts: np.ones((len(texts), TINY.width)))
    (earlier := tmp_path / "earlier").mkdir()
    for name in ("tvacha.keras", "card.json"):
        shutil.copy(ROOT / "models" / name, earlier)
    splits = ("train", "train", "val", "test")
    rows = [
        f"{sample.path},{sample.label},{splits[row % 4]},{'abc'[row % 3]}"
        for row, sample in enumerate(read_samples(drawn_classes))
    ]
    (table := tmp_path / "images.csv").write_text("\n".join(["path,label,split,source", *rows]))
    recipe = read_recipe().model_copy(update={"left_out": ["c"], "penalty": 1, "variations": {}})
    (config := tmp_path / "recipe.yaml").write_text(recipe.model_dump_json())

    out, places = tmp_path / "out", ("--run", tmp_path / "run", "--keep-networks", earlier)
    said = tvacha("train", "--data", table, "--config", config, "--out", out, *places)
    assert "sensitivity" not in said
    assert load_card(out).metrics == {}
    report = json.loads(tvacha("evaluate", "--data", table, "--model", out, "--json"))
    assert report["all"]["figures"]["cancer_auc"]["value"] == 1
    assert report["left_out"]["c"]["all"]["photos"] == report["by_source"]["c"]["photos"]


def test_the_shipped_model_was_made_from_the_shipped_recipe():
    made_from = load_card(ROOT / "models").training["recipe"]
    assert made_from == read_recipe().model_dump(mode="json")


def test_a_misspelt_setting_in_a_recipe_is_named(tmp_path):
    (config := tmp_path / "recipe.yaml").write_text(SHIPPED_RECIPE.read_text() + "penalti: 3\n")
    with pytest.raises(SetupError, match="penalti"):
        read_recipe(config)


def test_a_probe_does_not_learn_that_a_collections_style_means_cancer():
    rng = np.random.default_rng(0)
    atlas = np.arange(4000) % 2
    cancer = (rng.random(4000) < np.where(atlas, 0.9, 0.1)).astype(np.intp)
    features = np.float32(np.c_[cancer + rng.normal(size=4000), atlas])

    def chances(collections):
        probe = fit_probe(features, cancer, log_mix(cancer, collections, 2), penalty=1)
        return softmax(apply(probe, np.array([[0.5, 0], [0.5, 1], [2, 0]])), axis=1)[:, 1]

    assert chances(atlas) == pytest.approx([0.5, 0.5, 0.82], abs=0.05)
    assert np.diff(chances(np.zeros(4000)))[0] > 0.7


@pytest.mark.parametrize("cases", [50, 500])
def test_a_cut_point_holds_its_sensitivity_on_cases_that_did_not_set_it(cases):
    draws = np.random.default_rng(0).random((300, cases))
    kept = np.array([1 - threshold_for(scores, 0.95) for scores in draws])
    assert np.mean(kept >= 0.95) > 0.8
    assert kept.mean() < 0.99


def test_one_odd_photo_barely_moves_a_cut_point():
    scores = np.r_[0.010, 0.012, 0.014, np.linspace(0.05, 0.9, 124)]
    assert threshold_for(np.r_[scores[:-1], 0.016], 0.95) > 0.6 * threshold_for(scores, 0.95)


@pytest.mark.parametrize("cancer", ["mel", "bcc", "scc"])
def test_no_data_makes_one_chance_in_five_of_a_cancer_routine(cancer):
    recipe, obvious = read_recipe(), [reading(mel=1)] * 200
    cuts = choose_cuts(obvious, np.array(["mel"] * 200), recipe.risk, recipe.aims)
    assert recipe.risk.of(reading(nv=0.8, **{cancer: 0.2}).probabilities) >= cuts.soon


@pytest.mark.parametrize(
    ("rows", "named"),
    [
        ("a.jpg,nv,p1,train\nb.jpg,nv,p1,test", "group p1"),
        ("a.jpg,nv,p1,train\n./a.jpg,nv,p2,val", "a.jpg"),
    ],
)
def test_a_patient_or_file_in_two_splits_is_refused(tmp_path, rows, named):
    (tmp_path / "images.csv").write_text(f"path,label,group,split\n{rows}")
    with pytest.raises(SetupError, match=f"{named} is in both"):
        read_samples(tmp_path)


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("a.jpg,,,", "line 2 needs both a path and a label"),
        ("a.jpg,nv,holdout,", "line 2: the split 'holdout'"),
        ("a.jpg,nv,,phone", "line 2: the kind 'phone'"),
    ],
)
def test_a_wrong_cell_is_named(tmp_path, row, cause):
    (tmp_path / "images.csv").write_text(f"path,label,split,kind\n{row}")
    with pytest.raises(SetupError, match=cause):
        read_samples(tmp_path)
