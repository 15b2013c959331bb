"""Spots that a patient has named, to follow over time."""

from collections.abc import Sequence

from sqlalchemy import delete, select

from app.records.database import db, erase
from app.records.tables import Check, Patient, Spot


def follow_spot(check: Check, *, name: str) -> Spot:
    """File a check under the patient's spot of that name, which is made if it is new."""
    named = select(Spot).where(Spot.patient_id == check.patient_id, Spot.name == name)
    check.spot = spot = db.session.scalar(named) or Spot(patient_id=check.patient_id, name=name)
    db.session.commit()
    return spot


def find_spot(patient: Patient, key: str) -> Spot | None:
    return db.session.scalar(select(Spot).where(Spot.patient_id == patient.id, Spot.key == key))


def list_spots(patient: Patient) -> Sequence[Spot]:
    query = select(Spot).where(Spot.patient_id == patient.id).order_by(Spot.name)
    return db.session.scalars(query).all()


def timeline(spot: Spot) -> Sequence[Check]:
    return db.session.scalars(
        select(Check).where(Check.spot_id == spot.id).order_by(Check.id)
    ).all()


def stop_following(spot: Spot) -> None:
    erase(delete(Spot).where(Spot.id == spot.id))
