"""Who is asking: a patient, a member of staff or a kiosk."""

from flask import Flask, abort, g, redirect, request, session, url_for
from flask_login import LoginManager, UserMixin, current_user, login_user, logout_user
from werkzeug import Response

from app.records import accounts, kiosks, sessions
from app.records.tables import Kiosk, Patient, Staff

_OPEN_TO_A_KIOSK = ("kiosk.", "static", "pages.hospitals", "pages.health", "api.")


class Visitor(UserMixin):
    """Flask-Login's user: a session row's key, and the patient whom it belongs to."""

    def __init__(self, key: str, patient: Patient) -> None:
        self.id, self.patient = key, patient


def install(app: Flask) -> None:
    manager = LoginManager(app)
    manager.session_protection = None  # Phones change address all day.
    manager.user_loader(_load_visitor)
    app.before_request(_confine_kiosk)


def current_patient() -> Patient | None:
    return current_user.patient if current_user.is_authenticated else None


def required_patient() -> Patient:
    return current_patient() or abort(404)


def patient_or_new() -> Patient:
    if patient := current_patient():
        session.modified = True  # Renews the cookie's 400 days.
        return patient
    return sign_in(Patient())


def sign_in(patient: Patient) -> Patient:
    if current_user.is_authenticated:
        sessions.end_session(current_user.id)
    login_user(Visitor(sessions.start_session(patient), patient))
    session.permanent = True
    return patient


def forget_browser() -> None:
    """End this browser's sessions on the server too, so that a copy of the cookie is useless.

    Without an account nobody could reach its checks again, so they are deleted.
    """
    if (patient := current_patient()) and not patient.username:
        accounts.delete_patient(patient)
    for key in filter(None, (current_user.get_id(), session.get("staff"))):
        sessions.end_session(key)
    logout_user()
    session.clear()


def current_staff() -> Staff | None:
    return sessions.staff_of(session["staff"]) if "staff" in session else None


def current_kiosk() -> Kiosk | None:
    if "kiosk" not in g:
        g.kiosk = kiosks.kiosk_of(session["kiosk"]) if "kiosk" in session else None
    kiosk: Kiosk | None = g.kiosk
    return kiosk


def _load_visitor(key: str) -> Visitor | None:
    patient = sessions.patient_of(key)
    return Visitor(key, patient) if patient else None


def _confine_kiosk() -> Response | None:
    """A kiosk is shared by strangers, so it can never start a history or sign in."""
    if (request.endpoint or "").startswith(_OPEN_TO_A_KIOSK) or not current_kiosk():
        return None
    return redirect(url_for("kiosk.start"))
