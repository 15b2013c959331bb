"""Runs the application under gunicorn."""

from flask import Flask
from gunicorn.app.base import BaseApplication

from app import gunicorn_settings
from app.care.guide import CareGuide
from app.settings import Settings
from app.vision.card import FAMILIAR_FILE, KERAS_FILE, ONNX_FILE, load_card
from app.vision.labels import CONDITIONS
from app.web.assembly import assemble


def check_files(settings: Settings) -> None:
    """Fail once and plainly here, not in every worker. No engine is loaded before the fork."""
    card = load_card(settings.model_dir)
    for name in (KERAS_FILE if settings.engine == "keras" else ONNX_FILE, FAMILIAR_FILE):
        card.checked_file(settings.model_dir, name)
    CareGuide(settings.care_dir, CONDITIONS)


def run_server(settings: Settings, host: str, port: int, workers: int | None) -> None:
    class Server(BaseApplication):
        def load_config(self) -> None:
            for name, value in vars(gunicorn_settings).items():
                if name in self.cfg.settings:
                    self.cfg.set(name, value)
            self.cfg.set("bind", f"[{host}]:{port}" if ":" in host else f"{host}:{port}")
            self.cfg.set("workers", workers or gunicorn_settings.workers)

        def load(self) -> Flask:
            return assemble(settings)

    Server().run()
