"""Runs the application under gunicorn."""

from importlib.util import find_spec

from flask import Flask
from gunicorn.app.base import BaseApplication

from app import create_app, gunicorn_settings
from app.care.guide import CareGuide
from app.errors import SetupError
from app.records.keys import secret_key
from app.settings import Settings
from app.vision.card import load_card
from app.vision.labels import CONDITIONS


def check_files(settings: Settings) -> None:
    """Fail once and plainly here, not in every worker. No engine is loaded before the fork."""
    if settings.engine == "keras" and not find_spec("tensorflow"):
        raise SetupError("TVACHA_ENGINE=keras needs TensorFlow. In a clone, run `make install`.")
    if not settings.secret_key:
        secret_key(settings.data_dir)
    load_card(settings.model_dir).check_files(settings.model_dir, settings.engine)
    CareGuide(settings.care_dir, CONDITIONS)


def run_server(settings: Settings, host: str, port: int, workers: int | None) -> None:
    """Fewer workers than the default share out the cores that they leave."""
    workers = workers or gunicorn_settings.workers
    threads = max(1, gunicorn_settings.workers // workers)

    class Server(BaseApplication):
        def load_config(self) -> None:
            for name, value in vars(gunicorn_settings).items():
                if name in self.cfg.settings:
                    self.cfg.set(name, value)
            self.cfg.set("bind", f"[{host}]:{port}" if ":" in host else f"{host}:{port}")
            self.cfg.set("workers", workers)

        def load(self) -> Flask:
            return create_app(settings, threads=threads)

    Server().run()
