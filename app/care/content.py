"""The shape of the medical text in the data files. Every statement names its sources."""

from pathlib import Path
from typing import Annotated, Self, TypeVar

import yaml
from pydantic import AfterValidator, BaseModel, ConfigDict, Field, ValidationInfo, model_validator

from app.care.triage import Urgency
from app.errors import SetupError, describe

Wording = Annotated[str, Field(min_length=1)]
Url = Annotated[str, Field(pattern=r"^https?://\S+$")]


class Strict(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)


class Source(Strict):
    name: Wording
    url: Url


def _known_source(key: str, info: ValidationInfo) -> str:
    if key not in (info.context or {}):
        raise ValueError(f"{key!r} is not in sources.yaml")
    return key


class Text(Strict):
    en: Wording
    hi: Wording


class Statement(Text):
    """`general` marks what is common knowledge or Tvacha's own caution, and is shown as such."""

    sources: list[Annotated[str, AfterValidator(_known_source)]] = []
    general: bool = False

    @model_validator(mode="after")
    def _has_a_basis(self) -> Self:
        if not (self.sources or self.general):
            raise ValueError("give `sources`, or `general: true`")
        return self


Statements = Annotated[list[Statement], Field(min_length=1)]


class Condition(Strict):
    """`advice_covers` is the highest urgency at which the condition's own advice still holds."""

    name: Text
    advice_covers: Urgency
    summary: Statement
    symptoms: Statements
    advice: Statements
    warning_signs: Statements
    darker_skin: Statements


class Conditions(Strict):
    """`suspicious` replaces a harmless condition's advice when the urgency is raised."""

    conditions: dict[str, Condition]
    suspicious: Statements
    always: Statements
    timing: Statements
    schemes: Statements


class RashQuestion(Statement):
    urgency: Urgency


class Rash(Strict):
    name: Text
    looks: Statements
    care: Statements


class Rashes(Strict):
    questions: dict[str, RashQuestion]
    warnings: Statements
    phones: Statement
    rashes: dict[str, Rash]


class Sources(Strict):
    sources: dict[str, Source]


Shape = TypeVar("Shape", bound=BaseModel)


def read_yaml(path: Path, shape: type[Shape], sources: dict[str, Source]) -> Shape:
    try:
        return shape.model_validate(yaml.load(path.read_bytes(), yaml.CSafeLoader), context=sources)
    except (OSError, ValueError, yaml.YAMLError) as error:
        raise SetupError(f"{path}: {describe(error)}") from error
