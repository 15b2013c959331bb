"""Checks and their photos. Every read names the owner that is asking."""

from collections.abc import Sequence
from dataclasses import dataclass

from sqlalchemy import ColumnElement, delete, select

from app.records.database import db, erase
from app.records.tables import Check, Patient, Photo, Spot, Token

Owner = Patient | Token


@dataclass(frozen=True)
class Page:
    """`before` asks for the next page, and is None on the last."""

    checks: Sequence[Check]
    before: int | None


def save_check(check: Check, jpeg: bytes | None) -> None:
    db.session.add(check)
    if jpeg:
        db.session.add(Photo(check=check, jpeg=jpeg))
    db.session.commit()


def find_check(owner: Owner, key: str) -> Check | None:
    return db.session.scalar(select(Check).where(_of(owner), Check.key == key))


def find_retried(token: Token, idempotency_key: str) -> Check | None:
    query = select(Check).where(_of(token), Check.idempotency_key == idempotency_key)
    return db.session.scalar(query)


def list_checks(owner: Owner, *, before: int | None, count: int) -> Page:
    """Newest first. Paging by id costs the same on the last page as on the first."""
    query = select(Check).where(_of(owner)).order_by(Check.id.desc()).limit(count + 1)
    checks = db.session.scalars(query.where(Check.id < before) if before else query).all()
    return Page(checks[:count], checks[count - 1].id if len(checks) > count else None)


def all_checks(owner: Owner) -> Sequence[Check]:
    return db.session.scalars(select(Check).where(_of(owner)).order_by(Check.id)).all()


def photo_of(check: Check) -> bytes | None:
    return db.session.scalar(select(Photo.jpeg).where(Photo.check_id == check.id))


def set_answers(check: Check, *, site: str | None, signs: Sequence[str]) -> None:
    check.site, check.signs = site, list(signs)
    db.session.commit()


def delete_check(check: Check) -> None:
    """A spot's name goes with its last check."""
    others = select(Check).where(Check.spot_id == Spot.id).exists()
    erase(
        delete(Check).where(Check.id == check.id),
        delete(Spot).where(Spot.id == check.spot_id, ~others),
    )


def delete_history(patient: Patient) -> None:
    erase(delete(Check).where(_of(patient)), delete(Spot).where(Spot.patient_id == patient.id))


def _of(owner: Owner) -> ColumnElement[bool]:
    return (Check.patient_id if isinstance(owner, Patient) else Check.token_id) == owner.id
