"""Every setting, read from TVACHA_* environment variables."""

from pathlib import Path
from typing import Literal
from zoneinfo import ZoneInfo

import limits
from platformdirs import user_data_path
from pydantic import Field, ValidationError, field_validator
from pydantic_settings import BaseSettings, SettingsConfigDict

from app.errors import SetupError, describe
from app.paths import CARE_DATA, ROOT


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="TVACHA_", env_ignore_empty=True)

    data_dir: Path = user_data_path("tvacha")
    database_url: str | None = None
    secret_key: str | None = Field(None, min_length=32)
    model_dir: Path = ROOT / "models"
    care_dir: Path = CARE_DATA
    engine: Literal["onnx", "keras"] = "onnx"
    rate_limit: str = "30/minute"
    proxies: int = Field(0, ge=0)
    kiosk_days: int = Field(7, ge=1, le=3650)
    timezone: ZoneInfo = ZoneInfo("Asia/Kolkata")
    public_url: str | None = Field(None, pattern=r"^https?://[^/\s]+/?$")
    contact: str = ""

    @field_validator("data_dir", "model_dir", "care_dir")
    @classmethod
    def _absolute(cls, folder: Path) -> Path:
        return folder.expanduser().resolve()

    @field_validator("rate_limit")
    @classmethod
    def _a_rate(cls, rate: str) -> str:
        limits.parse(rate)
        return rate


def read_settings() -> Settings:
    try:
        return Settings()
    except ValidationError as error:
        raise SetupError(f"A TVACHA_ setting is wrong. {describe(error)}") from error
