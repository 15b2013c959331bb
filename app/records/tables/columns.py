"""The columns and options that several tables share."""

from datetime import UTC, datetime
from typing import Annotated, Any

from sqlalchemy import ForeignKey
from sqlalchemy.orm import Mapped, mapped_column

from app.records.keys import new_key


def now() -> datetime:
    return datetime.now(UTC).replace(tzinfo=None)


def owned_by(table: str, **options: Any) -> Mapped[Any]:
    return mapped_column(ForeignKey(f"{table}.id", ondelete="CASCADE"), **options)


Id = Annotated[int, mapped_column(primary_key=True)]
PublicKey = Annotated[str, mapped_column(unique=True, insert_default=new_key)]
Digest = Annotated[str, mapped_column(unique=True)]
Created = Annotated[datetime, mapped_column(insert_default=now)]
# A request still in flight when a row is deleted must not reach a stranger's new one.
NEVER_REUSE_IDS = {"sqlite_autoincrement": True}
