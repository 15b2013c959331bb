"""Words in the data files: how they are sourced, translated and collected for the catalogue."""

import re
from collections.abc import Callable, Iterator
from typing import IO, Annotated, Self

import yaml
from pydantic import AfterValidator, BaseModel, ConfigDict, Field, ValidationInfo, model_validator

Wording = Annotated[str, Field(min_length=1)]
Url = Annotated[str, Field(pattern=r"^https?://\S+$")]


def translatable(message: str) -> str:
    """Marks a message for the catalogue. Pages translate it when they show it."""
    return message


class Strict(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)


class Source(Strict):
    """It has an address only if that is its publisher's own."""

    name: Wording
    url: Url | None = None


class Text(BaseModel):
    """English, and any translations that an operator gives beside it, such as `hi`."""

    model_config = ConfigDict(extra="allow", frozen=True)

    en: Wording

    @model_validator(mode="after")
    def _extras_are_translations(self) -> Self:
        for key, words in (self.model_extra or {}).items():
            if not (re.fullmatch("[a-z]{2}", key) and isinstance(words, str) and words):
                raise ValueError(f"{key!r} is not a field here, nor a language with its text")
        return self

    def say(self, language: str, gettext: Callable[[str], str]) -> str:
        return (self.model_extra or {}).get(language) or gettext(self.en)

    @property
    def words(self) -> Text:
        """The text alone, without the fields of its kind."""
        return Text(en=self.en, **(self.model_extra or {}))


def _known_source(key: str, info: ValidationInfo) -> str:
    # Stored advice is read without a context: it may cite a source that has since gone.
    if info.context is not None and key not in info.context:
        raise ValueError(f"{key!r} is not in sources.yaml")
    return key


SourceKey = Annotated[str, AfterValidator(_known_source)]


class Statement(Text):
    """`general` marks what is common knowledge or Tvacha's own caution, and is shown as such."""

    sources: list[SourceKey] = []
    general: bool = False

    @model_validator(mode="after")
    def _has_a_basis(self) -> Self:
        if not (self.sources or self.general):
            raise ValueError("give `sources`, or `general: true`")
        return self


Statements = Annotated[list[Statement], Field(min_length=1)]


def extract(
    file: IO[bytes], *_: object, **__: object
) -> Iterator[tuple[int, None, str, list[str]]]:
    """Babel's extractor for the data files: every value of an `en` key."""
    nodes = [yaml.compose(file, yaml.CSafeLoader)]
    for node in nodes:
        if isinstance(node, yaml.SequenceNode):
            nodes += node.value
        elif isinstance(node, yaml.MappingNode):
            for key, value in node.value:
                if key.value == "en":
                    yield value.start_mark.line + 1, None, value.value, []
                else:
                    nodes.append(value)
