"""The connection: its settings, migrations and transactions, and scrubbing what was deleted."""

import sqlite3
import threading
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

from filelock import FileLock
from flask import Flask
from flask_migrate import Migrate, upgrade
from flask_sqlalchemy import SQLAlchemy
from sqlalchemy import URL, ColumnElement, MetaData, delete, event, make_url
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.exc import SQLAlchemyError
from sqlalchemy.orm import DeclarativeBase

from app.errors import SetupError
from app.paths import ROOT
from app.settings import Settings

BUSY_SECONDS = 5
_waiting_to_scrub: dict[str, object] = {}


class Base(DeclarativeBase):
    metadata = MetaData(
        naming_convention={
            "ix": "ix_%(table_name)s_%(column_0_N_name)s",
            "uq": "uq_%(table_name)s_%(column_0_N_name)s",
            "ck": "ck_%(table_name)s_%(constraint_name)s",
            "fk": "fk_%(table_name)s_%(column_0_name)s",
            "pk": "pk_%(table_name)s",
        }
    )


db = SQLAlchemy(model_class=Base, session_options={"expire_on_commit": False})


def database_url(settings: Settings) -> URL:
    if not settings.database_url:
        return URL.create("sqlite", database=str(settings.data_dir / "tvacha.db"))
    try:
        url = make_url(settings.database_url)
    except (SQLAlchemyError, ValueError) as error:
        raise SetupError("TVACHA_DATABASE_URL is not a database URL.") from error
    if url.drivername in ("postgres", "postgresql"):
        return url.set(drivername="postgresql+psycopg")
    if url.get_backend_name() not in ("sqlite", "postgresql"):
        raise SetupError("TVACHA_DATABASE_URL must name SQLite or PostgreSQL.")
    return url


def open_database(app: Flask, settings: Settings) -> None:
    """Connect `app`, and bring the database up to the latest migration."""
    settings.data_dir.mkdir(mode=0o700, parents=True, exist_ok=True)
    url = database_url(settings)
    if not settings.database_url and not (file := settings.data_dir / "tvacha.db").exists():
        file.touch(mode=0o600)
    app.config.update(SQLALCHEMY_DATABASE_URI=url, TIMEZONE=settings.timezone)
    # Without hide_parameters, a database error would write photos and answers to the log.
    app.config["SQLALCHEMY_ENGINE_OPTIONS"] = {"hide_parameters": True, "pool_pre_ping": True}
    try:
        db.init_app(app)
    except ModuleNotFoundError as error:
        raise SetupError("PostgreSQL needs Tvacha's `postgres` extra.") from error
    Migrate(app, db, directory=str(ROOT / "migrations"))
    with app.app_context(), FileLock(settings.data_dir / "start.lock"):
        if db.engine.name == "sqlite":
            event.listen(db.engine, "connect", _configure_sqlite)
        try:
            upgrade()
        except SQLAlchemyError as error:
            cause = getattr(error, "orig", error)
            raise SetupError(f"The database {url} cannot be opened: {cause}") from error


@contextmanager
def transaction() -> Iterator[None]:
    """All or nothing. Inside another, it is part of that one."""
    state = db.session.info
    if "open" in state:
        yield
        return
    state["open"] = True
    try:
        yield
        db.session.commit()
    except BaseException:
        db.session.rollback()
        raise
    finally:
        del state["open"]
        deleted = state.pop("deleted", False)
    if deleted:
        scrub_log()


def insert(table: Any) -> sqlite.Insert | postgresql.Insert:
    """One that may say what happens on a conflict."""
    return sqlite.insert(table) if db.engine.name == "sqlite" else postgresql.insert(table)


def delete_rows(table: Any, *conditions: ColumnElement[bool]) -> None:
    """Once the transaction ends, no copy is left in SQLite's write-ahead log."""
    db.session.execute(delete(table).where(*conditions))
    db.session.info["deleted"] = True


def scrub_log() -> None:
    """An open reader, such as a backup, holds the log. It is then emptied as soon as that ends."""
    if db.engine.name != "sqlite":
        return
    path = str(db.engine.url.database)
    if not _empty_log(path) and _waiting_to_scrub.setdefault(path, mine := object()) is mine:
        threading.Thread(target=_empty_log_later, args=[path], name="scrub", daemon=True).start()


def _empty_log_later(path: str) -> None:
    while Path(path).exists() and not _empty_log(path):
        time.sleep(1)
    del _waiting_to_scrub[path]
    _empty_log(path)  # For a deletion that saw this thread just before it ended.


def _empty_log(path: str) -> bool:
    """The wait is short, because it keeps every writer out."""
    try:
        with closing(
            sqlite3.connect(f"{Path(path).resolve().as_uri()}?mode=rw", timeout=0.2, uri=True)
        ) as log:
            busy, *_ = log.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
    except sqlite3.DatabaseError:
        return False
    return not busy


def _configure_sqlite(connection: sqlite3.Connection, _record: Any) -> None:
    connection.executescript(
        f"""
        PRAGMA busy_timeout = {BUSY_SECONDS * 1000};
        PRAGMA journal_mode = WAL;
        PRAGMA synchronous = FULL;
        PRAGMA foreign_keys = ON;
        PRAGMA secure_delete = ON;
        """
    )
