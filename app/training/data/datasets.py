"""Lists of labelled photos: an images.csv, or a folder with one subfolder a class."""

import logging
import os
from collections.abc import Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from tqdm import tqdm

from app.errors import SetupError
from app.spreadsheets import read_records
from app.vision.labels import KINDS
from app.vision.photo import Pixels, UnreadablePhotoError, read_photo, shrink

SPLITS = ("train", "val", "test")
logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class Sample:
    path: Path
    label: str
    group: str
    split: str = ""
    source: str = ""
    kind: str = ""
    diagnosis: str = ""
    skin_tone: str = ""
    mask: Path | None = None


@dataclass(frozen=True)
class Example:
    """A sample in memory. Its mask is 255 inside the spot."""

    sample: Sample
    pixels: Pixels
    mask: Pixels | None


def read_samples(path: Path) -> list[Sample]:
    return read_tables([path])


def read_tables(paths: Iterable[Path]) -> list[Sample]:
    samples = []
    for path in paths:
        table = path / "images.csv" if path.is_dir() else path
        if not (listed := _read_table(table) if table.is_file() else read_folder(path)):
            raise SetupError(f"{path} lists no photos. Give images.csv or a folder of classes.")
        samples += listed
    _refuse_leaks(samples)
    return samples


def select(samples: list[Sample], split: str, labels: Iterable[str]) -> list[Sample]:
    """One split's samples. Data without splits counts as `test`."""
    chosen = [sample for sample in samples if (sample.split or "test") == split]
    if not chosen:
        raise SetupError(f"The data has no photos in the split {split!r}.")
    if unknown := sorted({sample.label for sample in chosen} - set(labels)):
        raise SetupError(f"Unknown labels {unknown}. Use {', '.join(labels)}.")
    return chosen


def load_examples(samples: list[Sample], side: int) -> list[Example]:
    """Decode photos to at most `side`. One that cannot be read is named and skipped."""

    def load(sample: Sample) -> Example | None:
        try:
            mask = read_mask(sample.mask) if sample.mask else None
            return Example(sample, shrink(read_photo(sample.path), side), mask)
        except UnreadablePhotoError as error:
            logger.warning("Skipped %s: %s", sample.path, error.reason.replace("_", " "))
            return None

    with ThreadPoolExecutor(2) as pool:
        loaded = tqdm(pool.map(load, samples), "Reading", len(samples), leave=False, disable=None)
        return [example for example in loaded if example]


def read_mask(path: Path) -> Pixels:
    return np.ascontiguousarray(read_photo(path)[..., 0])


def _refuse_leaks(samples: list[Sample]) -> None:
    """A model measured on a patient whom it was fitted on looks better than it is."""
    first_seen: dict[tuple[str, str], str] = {}
    for sample in samples:
        split = sample.split or "test"
        for what, name in (("file", os.path.normpath(sample.path)), ("group", sample.group)):
            if (other := first_seen.setdefault((what, name), split)) != split:
                raise SetupError(f"The {what} {name} is in both {other} and {split}. Choose one.")


def _read_table(table: Path) -> list[Sample]:
    def located(name: str) -> Path:
        return table.parent / name.replace("\\", "/")

    samples = []
    for line, row in read_records(table, ("path", "label")):
        split, kind = row.get("split", "").lower(), row.get("kind", "").lower()
        if not (row["path"] and row["label"]):
            raise SetupError(f"{table}, line {line} needs both a path and a label.")
        for name, value, choices in (("split", split, SPLITS), ("kind", kind, KINDS)):
            if value not in ("", *choices):
                raise SetupError(
                    f"{table}, line {line}: the {name} {value!r} is not one of {choices}."
                )
        samples.append(
            Sample(
                path=located(row["path"]),
                label=row["label"].lower(),
                group=row.get("group") or row["path"],
                split=split,
                source=row.get("source", ""),
                kind=kind,
                diagnosis=row.get("diagnosis", ""),
                skin_tone=row.get("skin_tone", ""),
                mask=located(row["mask"]) if row.get("mask") else None,
            )
        )
    return samples


def read_folder(folder: Path) -> list[Sample]:
    files = (path for path in sorted(folder.rglob("*")) if path.is_file())
    samples = (sample_in_folder(path, path.relative_to(folder).parts) for path in files)
    return [sample for sample in samples if sample]


def sample_in_folder(path: Path, parts: Sequence[str]) -> Sample | None:
    """[split/]class/photo, or [split/]class/patient/photo to keep a patient's photos together.

    `parts` is the path below the folder. A hidden file, or one in no class, is no sample.
    """
    split = parts[0].lower() if parts[0].lower() in SPLITS else ""
    names = parts[bool(split) :]
    if len(names) < 2 or any(part.startswith(".") for part in parts):
        return None
    return Sample(path, names[0].lower(), names[1] if len(names) > 2 else "/".join(parts), split)
