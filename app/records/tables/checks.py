"""A check, and the rows that go when it does."""

from datetime import date, datetime
from typing import Any

from sqlalchemy import JSON, CheckConstraint, ForeignKey, Index, UniqueConstraint, exists
from sqlalchemy.orm import Mapped, mapped_column, object_session, relationship

from app.records.database import Base
from app.records.tables.columns import (
    NEVER_REUSE_IDS,
    Created,
    Id,
    PublicKey,
    now,
    owned_by,
)
from app.records.tables.owners import Camp, Kiosk, Person, Spot

_OWNERS = ("patient", "kiosk", "token", "camp")


class Check(Base):
    """One question about one spot or rash. One from a kiosk or a camp is also a clinic's case.

    `priority`, `risk`, `label`, `state`, `due_on` and `replied` follow its assessments and reviews,
    so that the worklist reads only indexes. `counted` is what it has added to the monthly totals.
    """

    __tablename__ = "checks"
    __table_args__ = (
        CheckConstraint(
            " + ".join(f"(CASE WHEN {owner}_id IS NULL THEN 0 ELSE 1 END)" for owner in _OWNERS)
            + " = 1",
            "one_owner",
        ),
        CheckConstraint("(ticket IS NULL) = (expires_at IS NULL)", "only_cases_expire"),
        UniqueConstraint("token_id", "idempotency_key"),
        Index(None, "patient_id", "id"),
        Index(None, "token_id", "id"),
        Index(None, "state", "day"),
        Index(None, "kiosk_id", "state", "day"),
        Index(None, "camp_id", "state", "day"),
        Index(None, "state", "priority", "staff_until"),
        NEVER_REUSE_IDS,
    )
    id: Mapped[Id]
    key: Mapped[PublicKey]
    created_at: Mapped[Created]
    taken_at: Mapped[Created]
    consent: Mapped[str]
    priority: Mapped[int | None]
    risk: Mapped[float] = mapped_column(default=0)
    label: Mapped[str | None]
    assessments: Mapped[list[StoredAssessment]] = relationship(
        lazy="selectin", order_by="StoredAssessment.id", viewonly=True
    )

    patient_id: Mapped[int | None] = owned_by("patients")
    spot_id: Mapped[int | None] = mapped_column(
        ForeignKey("spots.id", ondelete="SET NULL"), index=True
    )
    spot: Mapped[Spot | None] = relationship(lazy="joined")
    doctor_saw_at: Mapped[datetime | None]

    kiosk_id: Mapped[int | None] = mapped_column(ForeignKey("kiosks.id"))
    kiosk: Mapped[Kiosk | None] = relationship()
    camp_id: Mapped[int | None] = mapped_column(ForeignKey("camps.id"))
    camp: Mapped[Camp | None] = relationship()
    day: Mapped[date | None]
    ticket: Mapped[str | None] = mapped_column(index=True)
    expires_at: Mapped[datetime | None] = mapped_column(index=True)
    staff_until: Mapped[datetime | None]
    person_id: Mapped[int | None] = owned_by("people", index=True)
    person: Mapped[Person | None] = relationship()
    attached_by: Mapped[str | None]
    state: Mapped[str | None]
    due_on: Mapped[date | None] = mapped_column(index=True)
    replied: Mapped[bool | None] = mapped_column(index=True)
    counted: Mapped[list[str] | None] = mapped_column(JSON)
    reviews: Mapped[list[Review]] = relationship(order_by="Review.number", viewonly=True)
    referrals: Mapped[list[Referral]] = relationship(order_by="Referral.id", viewonly=True)
    learning: Mapped[LearningConsent | None] = relationship(passive_deletes="all")

    token_id: Mapped[int | None] = owned_by("tokens")
    file_name: Mapped[str | None]
    idempotency_key: Mapped[str | None]
    request_digest: Mapped[str | None]

    @property
    def latest(self) -> StoredAssessment:
        return self.assessments[-1]

    @property
    def place(self) -> Kiosk | Camp | None:
        return self.kiosk or self.camp

    @property
    def first_consent(self) -> bool:
        """Its words let staff see a kiosk check only on its day, and promised when it would go."""
        return self.consent.endswith("version 1")

    @property
    def has_wider(self) -> bool:
        session = object_session(self)
        return bool(
            session and session.scalar(exists().where(WiderPhoto.check_id == self.id).select())
        )


BY_URGENCY = (Check.priority, Check.risk.desc(), Check.id)
Index("ix_checks_worklist", Check.state, *BY_URGENCY, Check.day, Check.kiosk_id, Check.camp_id)


class StoredAssessment(Base):
    """Advice as it was given: appended, and never changed. `findings` has one entry a photo."""

    __tablename__ = "assessments"
    __table_args__ = NEVER_REUSE_IDS
    id: Mapped[Id]
    check_id: Mapped[int] = owned_by("checks", index=True)
    created_at: Mapped[Created]
    findings: Mapped[list[dict[str, Any]]] = mapped_column(JSON)
    answers: Mapped[dict[str, str]] = mapped_column(JSON)
    triage: Mapped[dict[str, Any]] = mapped_column(JSON)
    urgency: Mapped[str | None]
    model_version: Mapped[str]
    rules_version: Mapped[str]


class Photo(Base):
    """`position` is that of its finding in the check's assessments. A refused photo has no row."""

    __tablename__ = "photos"
    __table_args__ = (CheckConstraint("position BETWEEN 0 AND 2", "three_a_check"),)
    check_id: Mapped[int] = owned_by("checks", primary_key=True)
    position: Mapped[int] = mapped_column(primary_key=True, autoincrement=False)
    jpeg: Mapped[bytes]


class WiderPhoto(Base):
    """The skin around a spot, for a doctor. The model never sees it."""

    __tablename__ = "wider_photos"
    check_id: Mapped[int] = owned_by("checks", primary_key=True)
    jpeg: Mapped[bytes]


class LearningConsent(Base):
    """A row and not a flag: taking it back is an erasure, which a restore cannot undo."""

    __tablename__ = "learning_consents"
    __table_args__ = NEVER_REUSE_IDS
    id: Mapped[Id]
    key: Mapped[PublicKey]
    created_at: Mapped[Created]
    check_id: Mapped[int] = owned_by("checks", unique=True)


class Referral(Base):
    """Its key opens one check, and takes one reply."""

    __tablename__ = "referrals"
    __table_args__ = NEVER_REUSE_IDS
    id: Mapped[Id]
    key: Mapped[PublicKey]
    created_at: Mapped[Created]
    check_id: Mapped[int] = owned_by("checks", index=True)
    check: Mapped[Check] = relationship()
    author: Mapped[str]
    centre: Mapped[str]
    reason: Mapped[str]
    expires_at: Mapped[datetime]
    revoked: Mapped[bool] = mapped_column(default=False)
    reply: Mapped[Review | None] = relationship(viewonly=True)

    @property
    def live(self) -> bool:
        return not self.revoked and self.expires_at > now()


class Review(Base):
    """Appended, and never changed. One with a referral is the reply from outside the clinic."""

    __tablename__ = "reviews"
    __table_args__ = (UniqueConstraint("check_id", "number"), NEVER_REUSE_IDS)
    id: Mapped[Id]
    check_id: Mapped[int] = owned_by("checks")
    number: Mapped[int]
    at: Mapped[datetime | None]
    author: Mapped[str | None]
    referral_id: Mapped[int | None] = owned_by("referrals", unique=True)
    state: Mapped[str]
    diagnosis: Mapped[str | None]
    diagnosis_text: Mapped[str | None]
    biopsy: Mapped[str | None]
    urgency: Mapped[str | None]
    note: Mapped[str | None]
    due_on: Mapped[date | None]


class ShareLink(Base):
    __tablename__ = "share_links"
    __table_args__ = NEVER_REUSE_IDS
    id: Mapped[Id]
    key: Mapped[PublicKey]
    check_id: Mapped[int] = owned_by("checks", unique=True)
    check: Mapped[Check] = relationship()
    expires_at: Mapped[datetime] = mapped_column(index=True)
