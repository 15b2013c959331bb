import itertools

import keras
import pytest

from app.methods import ablation, aoa_sdae, ga_stack
from app.methods.photo_sets import PhotoSet
from app.spreadsheets import write_csv
from app.training.data.datasets import read_samples

pytestmark = [pytest.mark.slow, pytest.mark.filterwarnings("ignore:::sklearn")]


def table_of(drawn_classes, folder, source):
    photos = sorted(drawn_classes.glob("*/[0-9]*.jpg"))[source == "ham10000" :: 2]
    splits = itertools.cycle(["train"] * 6 + ["val", "test"])
    rows = [[path, path.parent.name, source, next(splits)] for path in photos]
    table = folder / f"{source}.csv"
    table.write_text(write_csv(["path", "label", "source", "split"], rows), "utf-8")
    return table


def counted(monkeypatch, module, name, stop_at=None):
    """Counts a function's calls, and presses Ctrl+C in one of them."""
    calls, function = [], getattr(module, name)

    def call(*arguments):
        calls.append(arguments)
        if len(calls) == stop_at:
            raise KeyboardInterrupt
        return function(*arguments)

    monkeypatch.setattr(module, name, call)
    return calls


@pytest.fixture(autouse=True)
def _small_budgets(monkeypatch):
    monkeypatch.setattr(ablation, "_PAPERS_EPOCHS", 2)
    monkeypatch.setattr(ablation, "_hybrid", ablation._cnn)
    monkeypatch.setattr(aoa_sdae, "_FEATURE_BUDGET", (2, 1))
    monkeypatch.setattr(aoa_sdae, "_SDAE_BUDGET", (2, 1))
    monkeypatch.setattr(ga_stack, "_GENERATIONS", 1)


def test_a_stopped_comparison_goes_on_and_adds_the_atlas(
    tvacha, drawn_classes, tmp_path, monkeypatch
):
    command = ["methods", "compare", "--run", tmp_path / "run", "--cache", tmp_path / "cache"]
    for source in ("ham10000", "fitzpatrick17k"):
        command += ["--data", table_of(drawn_classes, tmp_path, source)]
    stacks = counted(monkeypatch, ga_stack, "fit", stop_at=2)
    ablations = counted(monkeypatch, ablation, "trained_pair")
    assert "Aborted" in tvacha(*command, ok=False)
    ham, atlas = tvacha(*command).split("On 3 classes of the atlas")
    assert (len(ablations), len(stacks)) == (1, 5)
    assert (ham.count("n=3) | "), atlas.count("| ga-stack")) == (12, 2)
    assert "Ablation epochs: 2" in ham
    assert "from an earlier run" in atlas


def test_a_stopped_ablation_repeats_no_whole_epoch(drawn_classes, tmp_path, monkeypatch):
    photos = PhotoSet.load(read_samples(table_of(drawn_classes, tmp_path, "ham10000")), tmp_path)
    steps = counted(monkeypatch, keras.Model, "train_on_batch", stop_at=3)
    with pytest.raises(KeyboardInterrupt):
        ablation.trained_pair(photos, tmp_path / "run", 30, 0, False)
    assert ablation.trained_pair(photos, tmp_path / "run", 30, 0, False)[1] == 2
    assert len(steps) == 5
    assert int(steps[-1][0].optimizer.iterations) == 2
