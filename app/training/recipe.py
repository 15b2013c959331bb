"""The saved configuration of a training run."""

from pathlib import Path
from typing import Annotated

import yaml
from pydantic import BaseModel, ConfigDict, Field

from app.errors import SetupError, describe
from app.vision.card import Risk

SHIPPED_RECIPE = Path(__file__).with_name("recipe.yaml")
Share = Annotated[float, Field(gt=0, lt=1)]


class _Strict(BaseModel):
    model_config = ConfigDict(extra="forbid")


class Schedule(_Strict):
    epochs: int = Field(ge=1)
    rate: float = Field(gt=0)
    seed: int = Field(ge=0)


class Blend(_Strict):
    hybrid: float
    probe: float
    text: float


class Aims(_Strict):
    """Shares of `val` that the cut points must reach."""

    cancers_flagged: Share
    melanomas_flagged: Share
    melanoma_and_scc_urgent: Share


class ModelRecipe(_Strict):
    """recipe.yaml explains each setting."""

    hybrid: Schedule
    hybrid_leaves_out: list[str]
    left_out: list[str]
    most_alike: int
    variations: dict[str, int]
    penalty: float
    penalty_by_kind: float
    tight_share: float = Field(0, ge=0, le=1)
    blend: dict[str, Blend]
    mix: dict[str, dict[str, float]]
    risk: Risk
    aims: Aims
    cancers_taken_for_a_rash: Share


def read_recipe(path: Path = SHIPPED_RECIPE) -> ModelRecipe:
    try:
        return ModelRecipe.model_validate(yaml.safe_load(path.read_bytes()))
    except (ValueError, yaml.YAMLError) as error:
        raise SetupError(f"{path}: {describe(error)}") from error
