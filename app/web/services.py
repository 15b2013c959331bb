"""What the application loads once and every view may use."""

from dataclasses import dataclass
from datetime import date, datetime

from flask import current_app

from app.care.differential import Differential
from app.care.guide import CareGuide
from app.screening import Screener
from app.settings import Settings


@dataclass(frozen=True)
class Services:
    settings: Settings
    screener: Screener
    guide: CareGuide
    differential: Differential

    @property
    def today(self) -> date:
        return datetime.now(self.settings.timezone).date()


def services() -> Services:
    loaded: Services = current_app.extensions["tvacha"]
    return loaded
