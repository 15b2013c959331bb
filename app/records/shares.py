"""Links that show one check to whoever holds them, until they expire or are revoked."""

from datetime import timedelta

from sqlalchemy import delete, select

from app.records.database import db
from app.records.tables import Check, ShareLink, now


def share_check(check: Check, *, days: int) -> None:
    """A check has one link, so a new one ends the old."""
    db.session.execute(delete(ShareLink).where(ShareLink.check_id == check.id))
    db.session.add(ShareLink(check=check, expires_at=now() + timedelta(days)))
    db.session.commit()


def revoke_share(check: Check) -> None:
    db.session.execute(delete(ShareLink).where(ShareLink.check_id == check.id))
    db.session.commit()


def link_of(check: Check) -> ShareLink | None:
    live = select(ShareLink).where(ShareLink.expires_at > now())
    return db.session.scalar(live.where(ShareLink.check_id == check.id))


def find_link(key: str) -> ShareLink | None:
    return db.session.scalar(
        select(ShareLink).where(ShareLink.expires_at > now(), ShareLink.key == key)
    )
