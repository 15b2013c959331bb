"""Makes and reads records without the pages."""

from datetime import date

from app.commands.operate import database
from app.records import (
    accounts,
    checks,
    kiosks,
    sessions,
)
from app.records.database import db, transaction
from app.records.tables import Check, Kiosk, Patient, StoredAssessment

PASSWORD, CODE = "a long password", "AAAA-CCCC"


def records():
    return database(create=True)


def guest(cookie):
    sessions.start_session(patient := Patient(), cookie)
    return patient


def account(name="asha"):
    return accounts.create_account(username=name, password=PASSWORD, code=CODE)


def add_check(patient=None, photo=b"photo"):
    """A patient's check, or else one at the first kiosk."""
    check = Check(consent="self", patient_id=patient and patient.id)
    advice = StoredAssessment(
        findings=[], answers={}, triage={}, model_version="", rules_version=""
    )
    with transaction():
        if not patient:
            kiosks.open_check(db.session.get(Kiosk, 1), check, day=date.today(), keep_days=7)
        checks.add_assessment(check, advice, {0: photo})
    return check


def keys_of(patient):
    return [check.key for check in checks.all_checks(patient)]


def can_sign_in(kind, name, password=PASSWORD):
    return accounts.authenticate(kind, username=name, password=password) is not None
