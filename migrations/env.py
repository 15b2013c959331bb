"""Runs migrations in one transaction and under a lock, so that two servers run them once."""

from alembic import context

from app.records import tables
from app.records.database import db

LOCKS = {"sqlite": "BEGIN IMMEDIATE", "postgresql": "SELECT pg_advisory_xact_lock(8822422)"}

with db.engine.connect() as connection:
    sqlite = db.engine.name == "sqlite"
    if sqlite:
        # SQLite alters a table by copying and dropping it, which would cascade to its children.
        connection.exec_driver_sql("PRAGMA foreign_keys = OFF")
    connection.exec_driver_sql(LOCKS[db.engine.name])
    context.configure(connection, target_metadata=tables.Check.metadata, render_as_batch=True)
    context.run_migrations()
    connection.commit()
    connection.invalidate()  # It must not go back to the pool without foreign keys.
