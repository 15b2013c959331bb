"""The connection: its settings, its migrations, and scrubbing what was deleted."""

import sqlite3
from typing import Any

from filelock import FileLock
from flask import Flask
from flask_migrate import Migrate, upgrade
from flask_sqlalchemy import SQLAlchemy
from sqlalchemy import URL, Executable, MetaData, event, make_url
from sqlalchemy.exc import SQLAlchemyError
from sqlalchemy.orm import DeclarativeBase

from app.errors import SetupError
from app.paths import ROOT
from app.settings import Settings

BUSY_SECONDS = 5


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
    app.config["SQLALCHEMY_DATABASE_URI"] = url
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


def erase(*deletions: Executable) -> None:
    """Delete in one transaction, and leave no copy in SQLite's write-ahead log."""
    for deletion in deletions:
        db.session.execute(deletion)
    db.session.commit()
    scrub_log()


def scrub_log() -> None:
    if db.engine.name == "sqlite":
        with db.engine.connect() as connection:
            connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)")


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
