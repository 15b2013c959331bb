"""Builds the Flask application."""

import cv2
import numpy as np
from flask import Flask

from app.care.differential import Differential
from app.care.guide import CareGuide
from app.findings import Examiner
from app.paths import ROOT
from app.records.database import open_database
from app.records.expiry import keep_deleting_expired
from app.records.keys import secret_key
from app.records.reserve import make_reserve
from app.screening import Screener
from app.settings import Settings
from app.vision.labels import CONDITIONS
from app.vision.model import Model
from app.web import (
    addresses,
    display,
    error_pages,
    identity,
    intake,
    language,
    once,
    pages,
    security,
)
from app.web.api import routes
from app.web.clinic import camp, kiosk, rash_form, referral, staff, staff_pages
from app.web.demo import batch, showcase
from app.web.patient import account, check, history, share, spots
from app.web.services import Services

_PARTS = (intake, once, security, language, identity, display, addresses, routes, error_pages)
_PAGES = (
    pages,
    check,
    history,
    spots,
    share,
    account,
    kiosk,
    staff,
    staff_pages,
    camp,
    referral,
    rash_form,
    showcase,
    batch,
)


def assemble(settings: Settings, examiner: Examiner | None, threads: int) -> Flask:
    app = Flask("tvacha", root_path=str(ROOT))
    app.extensions["tvacha"] = _load_services(settings, examiner, threads)
    open_database(app, settings)
    app.secret_key = settings.secret_key or secret_key(settings.data_dir)
    for part in _PARTS:
        part.install(app)
    for page in _PAGES:
        app.register_blueprint(page.blueprint)
    with app.app_context():
        make_reserve()
    keep_deleting_expired(app)
    return app


def _load_services(settings: Settings, examiner: Examiner | None, threads: int) -> Services:
    cv2.setNumThreads(1)  # Each core has a worker of its own.
    guide = CareGuide(settings.care_dir, CONDITIONS)
    screener = Screener(examiner or _load_examiner(settings, threads), guide=guide)
    return Services(settings, screener, guide, Differential.load())


def _load_examiner(settings: Settings, threads: int) -> Examiner:
    model = Model(settings.model_dir, settings.engine, threads)
    model.look(np.zeros((8, 8, 3), np.uint8))  # No worker serves before its model has answered.
    return Examiner(model)
