"""Usernames and passwords, for patients' accounts and for staff."""

import re
import secrets
import threading
import unicodedata
from collections.abc import Sequence
from typing import TypeVar

from sqlalchemy import delete, select, update
from sqlalchemy.exc import IntegrityError
from werkzeug.security import check_password_hash, generate_password_hash

from app.records.database import db, erase
from app.records.keys import digest
from app.records.tables import BrowserSession, Check, Patient, Spot, Staff

LEAST_PASSWORD = 8
LONGEST_NAME = 60
_CODE_LETTERS = "ACDEFGHJKMNPQRTUVWXY34679"  # None that is mistaken for another when copied out.
_hashing = threading.Semaphore(2)  # Each scrypt hash takes 32 MB.

Person = TypeVar("Person", Patient, Staff)


class UsernameTakenError(Exception):
    pass


def plain_username(username: str) -> str:
    return unicodedata.normalize("NFKC", username).strip().casefold()


def create_account(patient: Patient, *, username: str, password: str) -> str:
    """Give a history a login. Returns the recovery code, which is not stored."""
    patient.username = plain_username(username)
    code = _set_secrets(patient, password)
    _save_new(patient)
    return code


def authenticate(kind: type[Person], *, username: str, password: str) -> Person | None:
    person = _named(kind, username)
    if not (person and person.password_hash):
        _hash(password)  # An unknown name takes as long as a wrong password.
        return None
    with _hashing:
        return person if check_password_hash(person.password_hash, password) else None


def recover_account(*, username: str, code: str, password: str) -> tuple[Patient, str] | None:
    """Set a new password and recovery code, and sign every device out."""
    patient = _named(Patient, username)
    if not (patient and secrets.compare_digest(patient.recovery_digest or "", _code_digest(code))):
        return None
    new_code = _set_secrets(patient, password)
    db.session.execute(delete(BrowserSession).where(BrowserSession.patient_id == patient.id))
    db.session.commit()
    return patient, new_code


def adopt_history(*, account: Patient, guest: Patient) -> None:
    for table in (Check, Spot):
        moved = update(table).where(table.patient_id == guest.id).values(patient_id=account.id)
        db.session.execute(moved)
    db.session.delete(guest)
    db.session.commit()


def delete_patient(patient: Patient) -> None:
    erase(delete(Patient).where(Patient.id == patient.id))


def create_staff(*, username: str, password: str) -> None:
    _save_new(Staff(username=plain_username(username), password_hash=_hash(password)))


def list_staff() -> Sequence[Staff]:
    return db.session.scalars(select(Staff).order_by(Staff.username)).all()


def remove_staff(username: str) -> bool:
    if staff := _named(Staff, username):
        db.session.delete(staff)
        db.session.commit()
    return staff is not None


def _named(kind: type[Person], username: str) -> Person | None:
    return db.session.scalar(select(kind).where(kind.username == plain_username(username)))


def _save_new(person: Patient | Staff) -> None:
    db.session.add(person)
    try:
        db.session.commit()
    except IntegrityError as error:
        db.session.rollback()
        raise UsernameTakenError from error


def _set_secrets(patient: Patient, password: str) -> str:
    code = "-".join("".join(secrets.choice(_CODE_LETTERS) for _ in range(4)) for _ in range(5))
    patient.password_hash, patient.recovery_digest = _hash(password), _code_digest(code)
    return code


def _code_digest(code: str) -> str:
    return digest(re.sub(r"\W", "", code).upper())


def _hash(password: str) -> str:
    with _hashing:
        return generate_password_hash(password)
