"""`tvacha train`."""

import json
import os
import shutil
from pathlib import Path
from typing import Any

import click

EXISTING = click.Path(exists=True, path_type=Path)
FOLDER = click.Path(file_okay=False, path_type=Path)
tables_option = click.option(
    "--data",
    required=True,
    multiple=True,
    type=EXISTING,
    help="images.csv, its folder, or a folder of classes. Repeat it for more.",
)


def quieten_tensorflow() -> None:
    """oneDNN is left to TensorFlow: forced on with only AVX2, one photo takes minutes."""
    os.environ.setdefault("TF_CPP_MIN_LOG_LEVEL", "2")


@click.command()
@tables_option
@click.option("--config", type=EXISTING, help="A changed copy of app/training/recipe.yaml.")
@click.option("--keep-networks", type=EXISTING, help="A model folder: fit only a new head for it.")
@click.option("--epochs", type=click.IntRange(1), help="The hybrid's, if not the recipe's.")
@click.option("--rate", type=float, help="Its peak learning rate, if not the recipe's.")
@click.option("--seed", type=click.IntRange(0), help="Its seed, if not the recipe's.")
@click.option("--bfloat16", is_flag=True, help="Faster on a CPU with AVX-512 BF16 or AMX.")
@click.option("--start-from", type=EXISTING, help="A .keras model to go on from, not ImageNet.")
@click.option("--run", default="runs/hybrid", show_default=True, type=FOLDER, help="Checkpoints.")
@click.option("--out", default="models", show_default=True, type=FOLDER)
def train(
    data: tuple[Path, ...],
    config: Path | None,
    keep_networks: Path | None,
    run: Path,
    out: Path,
    **options: Any,
) -> None:
    """Fit on `train` and calibrate on `val`. Run it again to resume. It never reads `test`."""
    quieten_tensorflow()
    from app.training import left_out
    from app.training.data.datasets import read_tables
    from app.training.fitting.hybrid import Recipe, fit
    from app.training.fitting.release import export_networks, release
    from app.training.recipe import SHIPPED_RECIPE, read_recipe
    from app.vision.card import CARD_FILE, ENCODER_FILE, KERAS_FILE
    from app.vision.labels import HYBRID_LABELS

    samples, recipe, staged = (
        read_tables(data),
        read_recipe(config or SHIPPED_RECIPE),
        run / "model",
    )
    shutil.rmtree(staged, ignore_errors=True)
    if keep_networks:
        history = json.loads((keep_networks / CARD_FILE).read_bytes())["training"]["history"]
        shutil.copytree(keep_networks, staged, ignore=shutil.ignore_patterns("*.npz"))
    else:
        given = {name: value for name, value in options.items() if value is not None}
        recipe.hybrid = recipe.hybrid.model_copy(update=given)
        spots = [
            sample
            for sample in samples
            if sample.label in HYBRID_LABELS and sample.source not in recipe.hybrid_leaves_out
        ]
        network, history = fit(spots, Recipe(**recipe.hybrid.model_dump() | given), run)
        staged.mkdir()
        network.save(staged / KERAS_FILE)
    if not (staged / ENCODER_FILE).exists():
        export_networks(samples, staged)
    release(samples, recipe, history, staged, run / "features")
    shutil.rmtree(out / left_out.FOLDER, ignore_errors=True)
    shutil.copytree(staged, out, dirs_exist_ok=True)
    click.echo(f"The model is in {out}. Measure it with: tvacha evaluate --model {out} --data ...")
