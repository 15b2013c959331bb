import shutil
from dataclasses import replace

import keras
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from app.errors import SetupError
from app.paths import ROOT
from app.training.data import scenes
from app.training.data.augmentation import SOME_SPOT, UNKNOWN, BatchMaker
from app.training.data.datasets import Example, Sample, read_samples
from app.training.data.importing import listed_photos
from app.training.evaluation import measuring
from app.training.fitting import hybrid
from app.training.fitting.network import MASK_STRIDE
from app.vision.labels import BENIGN, CANCERS, HYBRID_LABELS


def tiny_network(size=None):
    """The hybrid's outputs. Tracing a step of the real one takes a minute."""
    photo = keras.Input((size, size, 3))
    maps = keras.layers.Conv2D(5, MASK_STRIDE, MASK_STRIDE, name="conv")(photo / 255)
    maps = keras.layers.BatchNormalization(momentum=0.9, name="norm")(maps)
    pooled = keras.layers.GlobalAveragePooling2D(name="pooled")(maps)
    logits, kind = (keras.layers.Dense(units)(pooled) for units in (len(HYBRID_LABELS), 1))
    return keras.Model(photo, [logits, keras.layers.Conv2D(1, 1)(maps), kind])


@pytest.fixture
def fit(drawn_classes, tmp_path, monkeypatch):
    monkeypatch.setattr(hybrid, "BATCH_SIZE", 2)
    monkeypatch.setattr(hybrid, "build_network", tiny_network)
    tiny_network().save(tmp_path / "start.keras")
    photos = enumerate(read_samples(drawn_classes))
    samples = [replace(each, split="train" if number % 5 else "val") for number, each in photos]

    def run(epochs, seed=0):
        recipe = hybrid.Recipe(epochs, 0.01, seed, start_from=tmp_path / "start.keras")
        return hybrid.fit(samples, recipe, tmp_path / "run")

    return run


@pytest.mark.slow
def test_training_resumes_and_returns_the_averaged_weights(fit, tmp_path):
    network, first = fit(epochs=1)
    began = keras.saving.load_model(tmp_path / "start.keras").get_weights()
    with np.load(tmp_path / "run" / "checkpoint.npz") as checkpoint:
        latest = [checkpoint[f"arr_{index}"] for index in range(len(began))]
    for name in ("kernel", "moving_mean"):
        at = [weight.name for weight in network.weights].index(name)
        averaged = network.get_weights()[at]
        assert 0 < np.linalg.norm(averaged - latest[at]) < np.linalg.norm(began[at] - latest[at])

    _, both = fit(epochs=2)
    assert (both[:-1], both[-1]["epoch"]) == (first, 2)
    with pytest.raises(SetupError, match="other data or options"):
        fit(epochs=2, seed=1)


def test_starting_from_another_network_is_refused(fit, tmp_path):
    keras.Sequential([keras.Input((2,)), keras.layers.Dense(1)]).save(tmp_path / "start.keras")
    with pytest.raises(SetupError, match=r"not a \.keras file of this network"):
        fit(epochs=1)


def test_the_rate_warms_up_and_then_falls_to_a_hundredth():
    rate_at = hybrid.schedule(0.5, 1000)
    rates = [float(rate_at(step)) for step in (10, 20, 510, 1000)]
    assert rates == pytest.approx([0.25, 0.5, 0.2525, 0.005], rel=1e-4)


def test_batches_are_seeded_and_masks_follow_the_photo():
    photo, mask = np.full((120, 160, 3), 220, np.uint8), np.zeros((120, 160), np.uint8)
    photo[30:70, 60:100], mask[30:70, 60:100] = 20, 255
    maker = BatchMaker([Example(Sample(ROOT, "nv", "a"), photo, mask)], seed=1)
    batch = maker.batch(3, 60, 96)
    assert np.array_equal(batch.photos, maker.batch(3, 60, 96).photos)
    assert not np.array_equal(batch.photos, maker.batch(4, 60, 96).photos)
    spots = batch.labels == HYBRID_LABELS.index("nv")
    cells = batch.photos.reshape(60, 12, 8, 12, 8, 3).mean((2, 4, 5))
    assert cells[spots][batch.masks[spots] > 0.95].mean() < cells[spots].mean() / 3
    assert not batch.masks[~spots & (batch.labels != SOME_SPOT)].any()
    assert (batch.diagnoses[~spots] == UNKNOWN).all()


@given(st.integers(0, 2**32))
def test_a_drawn_training_spot_is_in_the_frame_and_darker_inside_its_mask(seed):
    pixels, mask = scenes.drawn(96, np.random.default_rng(seed), spot=True)
    assert 0 < (mask > 0).mean() < 1
    assert pixels[mask > 0, 1].mean() < 0.85 * pixels[mask == 0, 1].mean()


@pytest.mark.slow
def test_the_shipped_model_does_on_test_photos_what_its_card_says(screener, shared):
    spots = [s for s in read_samples(shared) if s.split == "test" and s.label in CANCERS + BENIGN]
    measured = measuring.evaluate(screener.examiner, measuring.stratified(spots, 70))
    claimed = screener.examiner.card.metrics["all"]["figures"]
    for name, floor, slack in (
        ("cancer_auc", 0.85, 0.07),
        ("cancer_sensitivity", 0.85, 0.1),
        ("specificity", 0.35, 0.2),
    ):
        value = measured["all"]["figures"][name]["value"]
        assert value >= max(floor, claimed[name]["value"] - slack), name


def test_importing_the_publishers_files_repeats_the_projects_split(tvacha, shared, tmp_path):
    expected = {sample.path.stem: sample for sample in read_samples(shared)}
    assert {name: (row["group"], row["split"]) for name, row in listed_photos().items()} == {
        name: (sample.group, sample.split) for name, sample in expected.items()
    }
    downloads = shutil.copytree(
        shared / "publisher-layouts", tmp_path / "downloads" / "tables"
    ).parent
    text = "".join(path.read_text() for path in downloads.rglob("*.csv"))
    present = [name for name in expected if name in text]
    for name in present:
        (downloads / f"{name}.jpg").touch()
        (downloads / f"{name}_segmentation.png").touch()
    tvacha("data", "import", downloads, "--out", tmp_path / "images.csv")
    imported = read_samples(tmp_path / "images.csv")
    assert len(imported) == len(present)
    assert {sample.source for sample in imported} == {"ham10000", "milk10k", "pad-ufes-20"}
    for sample in imported:
        names = ("label", "kind", "group", "split", "skin_tone")
        assert [getattr(sample, n) for n in names] == [
            getattr(expected[sample.path.stem], n) for n in names
        ]
        assert sample.mask.exists()
