"""What staff may read and write: one day's kiosk checks, and the log of who saw them."""

import re
from collections.abc import Sequence
from datetime import date

from sqlalchemy import ColumnElement, Select, false, func, select

from app.records.database import db
from app.records.tables import Check, Staff, StaffView, now


def days_checks(
    day: date, *, ticket: str = "", skip: int = 0, count: int | None = None
) -> Sequence[Check]:
    """Most urgent first, then in order of arrival."""
    query = _of_day(day).order_by(Check.priority, Check.id).offset(skip).limit(count)
    if ticket:
        query = query.where(_matches(ticket))
    return db.session.scalars(query).all()


def find_days_check(day: date, key: str) -> Check | None:
    return db.session.scalar(_of_day(day).where(Check.key == key))


def record_diagnosis(check: Check, diagnosis: str | None) -> None:
    label = check.finding["label"]
    check.diagnosis, check.agreed = diagnosis, (diagnosis == label if diagnosis and label else None)
    db.session.commit()


def agreement() -> tuple[int, int]:
    """Of the kiosk checks still kept that have a diagnosis: how many agreed, and how many."""
    agreed, differed = (
        db.session.execute(select(func.count()).where(Check.agreed == answer)).scalar_one()
        for answer in (True, False)
    )
    return agreed, agreed + differed


def log_view(staff: Staff, action: str, ticket: str | None = None) -> None:
    db.session.add(StaffView(username=staff.username, action=action, ticket=ticket))
    db.session.commit()


def latest_views(count: int | None) -> Sequence[StaffView]:
    return db.session.scalars(select(StaffView).order_by(StaffView.id.desc()).limit(count)).all()


def _of_day(day: date) -> Select[Check]:
    return select(Check).where(Check.kiosk_day == day, Check.expires_at > now())


def _matches(ticket: str) -> ColumnElement[bool]:
    """Ticket K2-0017 as people type it: 2 17, or just 17 for any kiosk."""
    numbers = [int(number) for number in re.findall(r"\d+", ticket)]
    if len(numbers) == 1:
        return Check.ticket.endswith(f"-{numbers[0]:04d}")
    return Check.ticket == f"K{numbers[0]}-{numbers[1]:04d}" if len(numbers) == 2 else false()
