"""Every table. Times are UTC, without a zone. Keys that grant access are stored as digests."""

from app.records.tables.checks import (
    BY_URGENCY,
    Check,
    LearningConsent,
    Photo,
    Referral,
    Review,
    ShareLink,
    StoredAssessment,
    WiderPhoto,
)
from app.records.tables.columns import now
from app.records.tables.ledgers import Counter, Erasure, StaffView, Submission, Total
from app.records.tables.owners import (
    BrowserSession,
    Camp,
    Kiosk,
    Patient,
    Person,
    SearchTerm,
    Spot,
    Staff,
    Token,
)

__all__ = [
    "BY_URGENCY",
    "BrowserSession",
    "Camp",
    "Check",
    "Counter",
    "Erasure",
    "Kiosk",
    "LearningConsent",
    "Patient",
    "Person",
    "Photo",
    "Referral",
    "Review",
    "SearchTerm",
    "ShareLink",
    "Spot",
    "Staff",
    "StaffView",
    "StoredAssessment",
    "Submission",
    "Token",
    "Total",
    "WiderPhoto",
    "now",
]
