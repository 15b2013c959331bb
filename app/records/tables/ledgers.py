"""Counts and logs, which no foreign key ties to a check or a person."""

from datetime import datetime
from typing import Any

from sqlalchemy import JSON
from sqlalchemy.orm import Mapped, mapped_column

from app.records.database import Base
from app.records.tables.columns import (
    NEVER_REUSE_IDS,
    Created,
    Id,
)


class Total(Base):
    """How many of a month's cases had one fact. Nothing ties it to a check."""

    __tablename__ = "totals"
    month: Mapped[str] = mapped_column(primary_key=True)
    fact: Mapped[str] = mapped_column(primary_key=True)
    count: Mapped[int]


class StaffView(Base):
    """Names and tickets are copied, so that the log outlives the staff login and the check."""

    __tablename__ = "staff_views"
    __table_args__ = NEVER_REUSE_IDS
    id: Mapped[Id]
    at: Mapped[Created]
    username: Mapped[str]
    action: Mapped[str]
    ticket: Mapped[str | None]


class Counter(Base):
    __tablename__ = "counters"
    key_digest: Mapped[str] = mapped_column(primary_key=True)
    count: Mapped[int]
    resets_at: Mapped[datetime] = mapped_column(index=True)


class Submission(Base):
    """A form that was acted on, and the reply to give if it comes again. It holds no answer."""

    __tablename__ = "submissions"
    key_digest: Mapped[str] = mapped_column(primary_key=True)
    created_at: Mapped[Created] = mapped_column(index=True)
    sender_digest: Mapped[str]
    location: Mapped[str]
    cookie_changes: Mapped[dict[str, Any]] = mapped_column(JSON)


class Erasure(Base):
    """The random key of a row that someone deleted, so that a restore cannot bring it back."""

    __tablename__ = "erasures"
    table_name: Mapped[str] = mapped_column(primary_key=True)
    key: Mapped[str] = mapped_column(primary_key=True)
