"""Databases that would open, and then fail or lose records."""

import sqlite3

from sqlalchemy import URL, create_engine
from sqlalchemy.exc import SQLAlchemyError

from app.errors import SetupError
from app.records.database import database_url
from app.settings import Settings

_LEAST_SQLITE = (3, 35)  # For RETURNING.


def check_database(settings: Settings) -> None:
    url = database_url(settings)
    (_check_sqlite if url.get_backend_name() == "sqlite" else _check_postgresql)(url)


def _check_sqlite(url: URL) -> None:
    if sqlite3.sqlite_version_info < _LEAST_SQLITE:
        found = ".".join(map(str, sqlite3.sqlite_version_info))
        raise SetupError(
            f"Tvacha needs SQLite 3.35 or later, and this Python has {found}. "
            "Use a newer Python or system, or PostgreSQL."
        )
    if not url.database or ":memory:" in url.database or url.query.get("mode") == "memory":
        raise SetupError("TVACHA_DATABASE_URL must name a file. In memory, records would be lost.")


def _check_postgresql(url: URL) -> None:
    try:
        engine = create_engine(url, connect_args={"client_encoding": "utf8"})
        with engine.connect() as connection:
            encoding = connection.exec_driver_sql("SHOW server_encoding").scalar()
    except ModuleNotFoundError, SQLAlchemyError:
        return  # Opening the database says why.
    engine.dispose()
    if encoding != "UTF8":
        raise SetupError(
            f"The database {url} is in {encoding}, which cannot hold every name. "
            "Create it with ENCODING 'UTF8'."
        )
