"""`tvacha predict`."""

import json
import os
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import click


@click.command()
@click.argument("paths", nargs=-1, required=True, type=click.Path(readable=False))
@click.option("--json", "as_json", is_flag=True, help="One JSON object a line and a file.")
def predict(paths: tuple[str, ...], as_json: bool) -> None:
    """Screen photos, or every file under a folder. Stores nothing."""
    from app.findings import Examiner
    from app.screening import Screener
    from app.settings import read_settings
    from app.vision.model import Model

    settings, files = read_settings(), list(_files(paths))
    if not files:
        raise click.ClickException("There are no files in that folder.")
    at_once = min(len(files), os.process_cpu_count() or 1, 8) if settings.engine == "onnx" else 1
    screener = Screener(Examiner(Model(settings.model_dir, settings.engine, threads=1)), at_once)
    pool = ThreadPoolExecutor(at_once)
    try:
        assessments = pool.map(lambda file: screener.assess([Path(file)])[0], files)
        for file, assessment in zip(files, assessments, strict=True):
            summary = assessment.summary(click.format_filename(file))
            [finding] = assessment.findings
            verdict = finding.looks_like or (
                f"{finding.label} {finding.ranked[0][1]:.2f}" if finding.label else finding.status
            )
            line = f"{summary['file']}: {verdict}. {summary['message']}"
            click.echo(json.dumps(summary) if as_json else line)
    finally:
        pool.shutdown(cancel_futures=True)


def _files(paths: tuple[str, ...]) -> Iterator[str]:
    for path in paths:
        if not Path(path).is_dir():
            yield path
            continue
        for found in sorted(Path(path).rglob("*")):
            hidden = any(part.startswith(".") for part in found.relative_to(path).parts)
            if found.is_file() and not hidden:
                yield str(found)
