"""The published methods: `tvacha methods`."""

import json
import warnings
from pathlib import Path
from typing import Any

import click
from platformdirs import user_cache_path

from app.commands.train import EXISTING, FOLDER, quieten_tensorflow

_seed_option = click.option("--seed", default=0, show_default=True, type=click.IntRange(0, 2**31))
_cache_option = click.option(
    "--cache", default=user_cache_path("tvacha"), type=FOLDER, help="For features."
)


@click.group()
def methods() -> None:
    """Three published methods, and their comparison with the served model."""
    quieten_tensorflow()
    warnings.filterwarnings("ignore", module="sklearn")  # Budgets stop fits early, by design.


@methods.command()
@click.argument("name", type=click.Choice(["ga-stack", "aoa-sdae", "feature-ensemble"]))
@click.option(
    "--data",
    required=True,
    type=EXISTING,
    help="images.csv, a folder of classes, or the UCI table.",
)
@click.option("--source", help="Only this `source` of images.csv.")
@click.option("--embeddings", is_flag=True, help="ga-stack: add the served model's embeddings.")
@_seed_option
@_cache_option
@click.option("--json", "as_json", is_flag=True)
def run(
    name: str,
    data: Path,
    source: str | None,
    embeddings: bool,
    seed: int,
    cache: Path,
    as_json: bool,
) -> None:
    """Fit and choose on training data only, and report on the rest."""
    from app.training.evaluation.report import method_markdown

    if name == "feature-ensemble":
        from app.methods import dermatology, feature_ensemble

        report = feature_ensemble.run(*dermatology.read_table(data), seed)
    else:
        from app.methods.photo_sets import PhotoSet
        from app.training.data.datasets import read_samples

        photos = PhotoSet.load([s for s in read_samples(data) if source in (None, s.source)], cache)
        if name == "ga-stack":
            from app.methods import ga_stack

            report = ga_stack.run(photos, seed, _served() if embeddings else None)
        else:
            from app.methods import aoa_sdae

            report = aoa_sdae.run(photos, seed)
    click.echo(json.dumps({"method": name} | report) if as_json else method_markdown(report))


@methods.command()
@click.option(
    "--data",
    required=True,
    multiple=True,
    type=EXISTING,
    help="images.csv. Repeat it with a table that has fitzpatrick17k, to add that atlas.",
)
@click.option("--minutes", default=30.0, show_default=True, help="For training the ablation.")
@click.option(
    "--run",
    "folder",
    default="runs/ablation",
    show_default=True,
    type=FOLDER,
    help="Keeps what is finished, to resume from.",
)
@click.option("--bfloat16", is_flag=True, help="As for `tvacha train`.")
@click.option(
    "--write-card", is_flag=True, help="Store the table in the model card, for /demo/model."
)
@_seed_option
@_cache_option
def compare(data: tuple[Path, ...], write_card: bool, **options: Any) -> None:
    """All image methods and the served model on `test` photos. Run it again to resume."""
    from app.methods import comparison
    from app.settings import read_settings
    from app.training.data.datasets import read_tables
    from app.training.evaluation.report import comparison_markdown

    served = _served()
    table = comparison.compare(read_tables(data), served, comparison.Options(**options))
    if write_card:
        served.card.comparison = table
        served.card.save(read_settings().model_dir)
    click.echo(comparison_markdown(table))


@methods.command("fit-differential")
@click.option("--data", required=True, type=EXISTING, help="The UCI Dermatology table.")
@click.option("--out", required=True, type=click.Path(dir_okay=False, path_type=Path))
def fit_differential(data: Path, out: Path) -> None:
    """Fit the model of the clinician's rash form, as JSON."""
    from app.methods import dermatology

    model = dermatology.fit_differential(*dermatology.read_table(data))
    out.write_text(model.model_dump_json() + "\n")
    click.echo(f"Accuracy in cross-validation: {model.accuracy}")


def _served() -> Any:
    from app.settings import read_settings
    from app.vision.model import Model

    return Model(read_settings().model_dir, threads=1)
