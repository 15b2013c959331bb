"""A browser's session row, which ties its cookie to a patient or a member of staff."""

from datetime import timedelta

from sqlalchemy import delete, select

from app.records.database import db
from app.records.keys import digest, new_key
from app.records.tables import BrowserSession, Patient, Staff, now

STAFF_SESSION = timedelta(hours=12)


def start_session(person: Patient | Staff) -> str:
    """Returns the key for the cookie."""
    key = new_key()
    db.session.add(person)
    db.session.flush()
    role = "patient_id" if isinstance(person, Patient) else "staff_id"
    db.session.add(BrowserSession(key_digest=digest(key), **{role: person.id}))
    db.session.commit()
    return key


def patient_of(key: str) -> Patient | None:
    query = select(Patient).join(BrowserSession).where(BrowserSession.key_digest == digest(key))
    return db.session.scalar(query)


def staff_of(key: str) -> Staff | None:
    query = select(Staff).join(BrowserSession).where(BrowserSession.key_digest == digest(key))
    return db.session.scalar(query.where(BrowserSession.created_at > now() - STAFF_SESSION))


def end_session(key: str) -> None:
    db.session.execute(delete(BrowserSession).where(BrowserSession.key_digest == digest(key)))
    db.session.commit()
