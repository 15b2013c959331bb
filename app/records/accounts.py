"""Usernames and passwords, for patients' accounts and for staff."""

import hashlib
import re
import secrets
import threading
import unicodedata
from collections.abc import Sequence

from sqlalchemy import select, update
from werkzeug.security import check_password_hash, generate_password_hash

from app.records.checks import delete_history
from app.records.database import db, delete_rows, transaction
from app.records.erasures import erase
from app.records.keys import digest
from app.records.sessions import end_sessions
from app.records.spots import move_spots
from app.records.tables import Check, Patient, Staff

LEAST_PASSWORD = 8
LONGEST_NAME = 60
_CODE_LETTERS = "ACDEFGHJKMNPQRTUVWXY34679"  # None that is mistaken for another when copied out.
_hashing = threading.Semaphore(2)  # Each scrypt hash takes 32 MB.


class UsernameTakenError(Exception):
    pass


def plain_username(username: str) -> str:
    return unicodedata.normalize("NFKC", username).strip().casefold()


def recovery_code(secret: str) -> str:
    """The code that a random secret stands for."""
    number, base = int(hashlib.sha256(secret.encode()).hexdigest(), 16), len(_CODE_LETTERS)
    letters = "".join(_CODE_LETTERS[number // base**place % base] for place in range(20))
    return "-".join(re.findall("....", letters))


def is_recovery_code(patient: Patient, code: str) -> bool:
    return secrets.compare_digest(patient.recovery_digest or "", _code_digest(code))


@transaction()
def create_account(*, username: str, password: str, code: str) -> Patient:
    patient = _create(Patient, username, password)
    set_recovery_code(patient, code)
    return patient


def authenticate[Person: (Patient, Staff)](
    kind: type[Person], *, username: str, password: str
) -> Person | None:
    person = _named(kind, username)
    if not (person and person.password_hash):
        _hash(password)  # An unknown name takes as long as a wrong password.
        return None
    with _hashing:
        return person if check_password_hash(person.password_hash, password) else None


@transaction()
def recover_account(*, username: str, code: str, password: str, new_code: str) -> Patient | None:
    patient, password_hash = _named(Patient, username), _hash(password)
    unspent = update(Patient).where(
        Patient.username == plain_username(username), Patient.recovery_digest == _code_digest(code)
    )
    spent = unspent.values(recovery_digest=_code_digest(new_code), password_hash=password_hash)
    if not (patient and db.session.scalar(spent.returning(Patient.id))):
        return None
    end_sessions(patient)
    return patient


@transaction()
def set_password(patient: Patient, password: str) -> None:
    """Every device is signed out."""
    patient.password_hash = _hash(password)
    end_sessions(patient)


@transaction()
def set_recovery_code(patient: Patient, code: str) -> None:
    patient.recovery_digest = _code_digest(code)


@transaction()
def adopt_history(*, account: Patient, guest: Patient) -> None:
    """The guest is not erased: in an older backup, these checks are still the guest's."""
    move_spots(source=guest, target=account)
    moved = update(Check).where(Check.patient_id == guest.id).values(patient_id=account.id)
    db.session.execute(moved)
    delete_rows(Patient, Patient.id == guest.id)


@transaction()
def delete_patient(patient: Patient) -> None:
    delete_history(patient)
    end_sessions(patient)
    erase(Patient, Patient.id == patient.id)


@transaction()
def create_staff(*, username: str, password: str) -> None:
    _create(Staff, username, password)


def list_staff() -> Sequence[Staff]:
    return db.session.scalars(select(Staff).order_by(Staff.username)).all()


def remove_staff(username: str) -> bool:
    if staff := _named(Staff, username):
        erase(Staff, Staff.id == staff.id)
    return staff is not None


def _named[Person: (Patient, Staff)](kind: type[Person], username: str) -> Person | None:
    return db.session.scalar(select(kind).where(kind.username == plain_username(username)))


def _create[Person: (Patient, Staff)](kind: type[Person], username: str, password: str) -> Person:
    person = kind(username=plain_username(username), password_hash=_hash(password))
    if _named(kind, username):
        raise UsernameTakenError
    db.session.add(person)
    return person


def _code_digest(code: str) -> str:
    return digest(re.sub(r"\W", "", code).upper())


def _hash(password: str) -> str:
    with _hashing:
        return generate_password_hash(password)
