"""Enrolled kiosks, and the one check that each may show."""

from collections.abc import Sequence
from datetime import date, timedelta

from sqlalchemy import select, update

from app.records.checks import save_check
from app.records.database import db
from app.records.keys import digest, new_key
from app.records.tables import Check, Kiosk, ShareLink, now

IDLE_SECONDS = 60
# The page reports activity every few seconds, so the server waits a little longer than it does.
_SHOWN_FOR = timedelta(seconds=IDLE_SECONDS + 15)


def enrol_kiosk(*, name: str, city: str) -> str:
    key = new_key()
    db.session.add(Kiosk(key_digest=digest(key), name=name, city=city))
    db.session.commit()
    return key


def kiosk_of(key: str) -> Kiosk | None:
    return db.session.scalar(select(Kiosk).where(Kiosk.key_digest == digest(key), ~Kiosk.revoked))


def list_kiosks() -> Sequence[Kiosk]:
    return db.session.scalars(select(Kiosk).where(~Kiosk.revoked).order_by(Kiosk.id)).all()


def revoke_kiosk(number: int) -> None:
    db.session.execute(update(Kiosk).where(Kiosk.id == number).values(revoked=True))
    db.session.commit()


def save_kiosk_check(
    kiosk: Kiosk, check: Check, jpeg: bytes | None, *, day: date, keep_days: int
) -> None:
    """Issue a ticket and the patient's link, and put the check on the kiosk's screen."""
    counted = (
        update(Kiosk).where(Kiosk.id == kiosk.id).values(tickets_issued=Kiosk.tickets_issued + 1)
    )
    issued = db.session.execute(counted.returning(Kiosk.tickets_issued)).scalar_one()
    check.key, check.ticket = new_key(), ticket_name(kiosk.id, issued % 10_000)
    check.kiosk_id, check.kiosk_day, check.expires_at = kiosk.id, day, now() + timedelta(keep_days)
    kiosk.showing, kiosk.showing_until = check.key, now() + _SHOWN_FOR
    db.session.add(ShareLink(check=check, expires_at=check.expires_at))
    save_check(check, jpeg)


def shown_check(kiosk: Kiosk) -> Check | None:
    if not kiosk.showing_until or kiosk.showing_until < now():
        return None
    return db.session.scalar(select(Check).where(Check.key == kiosk.showing))


def keep_showing(kiosk: Kiosk) -> None:
    live = update(Kiosk).where(Kiosk.id == kiosk.id, Kiosk.showing_until > now())
    db.session.execute(live.values(showing_until=now() + _SHOWN_FOR))
    db.session.commit()


def start_over(kiosk: Kiosk) -> None:
    kiosk.showing = kiosk.showing_until = None
    db.session.commit()


def ticket_name(kiosk_id: int, number: int) -> str:
    return f"K{kiosk_id}-{number:04d}"
