"""The operator's care folder. What it holds is used, or stops the start with the cause."""

from collections.abc import Hashable
from pathlib import Path
from typing import Any, get_origin

import yaml
from pydantic import BaseModel

from app.care.wording import Source
from app.errors import SetupError, describe
from app.paths import CARE_DATA

FILES = (
    *("centres.csv", "prices.csv", "conditions.yaml", "costs.yaml", "matching.yaml"),
    *("questions.yaml", "rashes.yaml", "rules.yaml", "sources.yaml"),
)


class CareFolder:
    def __init__(self, folder: Path) -> None:
        if not folder.is_dir():
            raise SetupError(f"The care folder {folder} does not exist.")
        try:
            self.own = {} if folder.samefile(CARE_DATA) else _own_files(folder)
        except OSError as error:
            raise SetupError(f"The care folder {folder} cannot be read: {error}") from error

    def path(self, name: str) -> Path:
        return self.own.get(name, CARE_DATA / name)

    def read[Shape: BaseModel](
        self, name: str, shape: type[Shape], sources: dict[str, Source]
    ) -> Shape:
        """The shipped file, with each entry that the operator's file gives in place of its own."""
        try:
            data = _load(CARE_DATA / name)
            for key, value in (_load(self.own[name]) if name in self.own else {}).items():
                field = shape.model_fields.get(key)
                by_entry = field and get_origin(field.annotation) is dict and type(value) is dict
                data[key] = data[key] | value if by_entry else value
            return shape.model_validate(data, context=sources)
        except (OSError, ValueError, yaml.YAMLError) as error:
            raise SetupError(f"{self.path(name)}: {describe(error)}") from error


def _own_files(folder: Path) -> dict[str, Path]:
    own: dict[str, Path] = {}
    for path in _visible(folder):
        name = path.name.lower().replace(".yml", ".yaml").replace("centers", "centres")
        if name in FILES:
            if own.setdefault(name, path) != path:
                raise SetupError(f"{own[name]} and {path} are both {name}. Keep one.")
        elif name.endswith((".csv", ".yaml")):
            raise SetupError(
                f"{path} would not be read. Move it away, or name it one of: {', '.join(FILES)}."
            )
    below = [path for inner in _visible(folder) if inner.is_dir() for path in _visible(inner)]
    for path in _visible(folder) + below:
        for name in set(FILES) - set(own):
            if Path(name).stem in path.name.lower():
                raise SetupError(f"{path} would not be read. Save it as {folder / name}.")
    return own


def _visible(folder: Path) -> list[Path]:
    """Without what editors and file systems leave behind."""
    litter = (".", "~", "__MACOSX", "lost+found")
    return sorted(path for path in folder.iterdir() if not path.name.startswith(litter))


class _NoRepeats(yaml.CSafeLoader):
    """PyYAML would keep the last of a repeated key, and say nothing."""

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Hashable, Any]:
        seen = set()
        for key in (key for key, _ in node.value if isinstance(key, yaml.ScalarNode)):
            if key.value in seen:
                raise ValueError(f"line {key.start_mark.line + 1}: {key.value!r} is given twice")
            seen.add(key.value)
        return super().construct_mapping(node, deep)


def _load(path: Path) -> dict[str, Any]:
    data = yaml.load(path.read_bytes(), _NoRepeats)
    if not isinstance(data, dict):
        raise ValueError("it must hold named sections, as the shipped file does")
    return data
