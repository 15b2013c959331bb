"""Who and what a check can belong to, and how each signs in."""

from datetime import date, datetime

from sqlalchemy import CheckConstraint, Index
from sqlalchemy.orm import Mapped, mapped_column

from app.records.database import Base
from app.records.tables.columns import (
    NEVER_REUSE_IDS,
    Created,
    Digest,
    Id,
    PublicKey,
    owned_by,
)


class Patient(Base):
    """The owner of a history: one browser at first, an account once it has a username."""

    __tablename__ = "patients"
    __table_args__ = NEVER_REUSE_IDS
    id: Mapped[Id]
    key: Mapped[PublicKey]
    created_at: Mapped[Created]
    username: Mapped[str | None] = mapped_column(unique=True)
    password_hash: Mapped[str | None]
    recovery_digest: Mapped[str | None]


class Staff(Base):
    __tablename__ = "staff"
    __table_args__ = NEVER_REUSE_IDS
    id: Mapped[Id]
    key: Mapped[PublicKey]
    username: Mapped[str] = mapped_column(unique=True)
    password_hash: Mapped[str]


class BrowserSession(Base):
    __tablename__ = "sessions"
    __table_args__ = (
        CheckConstraint("(patient_id IS NULL) <> (staff_id IS NULL)", "one_person"),
        NEVER_REUSE_IDS,
    )
    id: Mapped[Id]
    key_digest: Mapped[Digest]
    created_at: Mapped[Created]
    patient_id: Mapped[int | None] = owned_by("patients", index=True)
    staff_id: Mapped[int | None] = owned_by("staff", index=True)


class Kiosk(Base):
    """`showing` is the key of the one check that it may display, until `showing_until`."""

    __tablename__ = "kiosks"
    __table_args__ = NEVER_REUSE_IDS
    id: Mapped[Id]
    key_digest: Mapped[Digest]
    name: Mapped[str]
    city: Mapped[str]
    revoked: Mapped[bool] = mapped_column(default=False)
    tickets_issued: Mapped[int] = mapped_column(default=0)
    showing: Mapped[str | None]
    showing_until: Mapped[datetime | None]


class Camp(Base):
    """A place where staff make checks themselves. `folded` is its name however it was typed."""

    __tablename__ = "camps"
    __table_args__ = NEVER_REUSE_IDS
    id: Mapped[Id]
    key: Mapped[PublicKey]
    name: Mapped[str]
    folded: Mapped[str] = mapped_column(unique=True)
    tickets_issued: Mapped[int] = mapped_column(default=0)


class Person(Base):
    """Someone whom the clinic knows by name. Many know their age but not their birthday."""

    __tablename__ = "people"
    __table_args__ = NEVER_REUSE_IDS
    id: Mapped[Id]
    key: Mapped[PublicKey]
    created_at: Mapped[Created]
    expires_at: Mapped[datetime] = mapped_column(index=True)
    name: Mapped[str]
    age: Mapped[int]
    age_given_on: Mapped[date]
    sex: Mapped[str]
    phone: Mapped[str | None]
    village: Mapped[str | None]
    abha: Mapped[str | None] = mapped_column(index=True)

    @property
    def number(self) -> str:
        return f"P{self.id}"

    def age_on(self, day: date) -> int:
        return max(0, self.age + int((day - self.age_given_on).days / 365.25))


class SearchTerm(Base):
    """A word by which a person is found. As bytes, a prefix is a range under any collation."""

    __tablename__ = "search_terms"
    __table_args__ = (Index(None, "person_id", "term"),)
    term: Mapped[bytes] = mapped_column(primary_key=True)
    person_id: Mapped[int] = owned_by("people", primary_key=True)


class Token(Base):
    __tablename__ = "tokens"
    __table_args__ = NEVER_REUSE_IDS
    id: Mapped[Id]
    key_digest: Mapped[Digest]
    name: Mapped[str]
    created_at: Mapped[Created]
    revoked: Mapped[bool] = mapped_column(default=False)


class Spot(Base):
    __tablename__ = "spots"
    __table_args__ = NEVER_REUSE_IDS
    id: Mapped[Id]
    key: Mapped[PublicKey]
    patient_id: Mapped[int] = owned_by("patients", index=True)
    name: Mapped[str]
    reminders_issued: Mapped[int] = mapped_column(default=0)
