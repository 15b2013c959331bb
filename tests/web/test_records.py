"""The schema, and the promise that what an earlier version stored still opens."""

import json
import sqlite3
from contextlib import closing

from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from flask import Flask
from flask_migrate import Migrate, upgrade

from app import create_app
from app.paths import ROOT
from app.records.database import db
from app.records.keys import digest
from app.settings import Settings
from tests import pictures
from tests.web.client import Browser

KEY, TIME = "a" * 32, "2027-01-02 10:00:00.000000"
FIRST_FINDING = {
    **{"status": "ok", "problem": None, "label": "nv", "urgency": "soon", "kind": "camera"},
    **{"not_sure": False, "unfamiliar": False, "heat": [[0, 255], [9, 0]]},
    "probabilities": {"nv": 0.9, "mel": 0.06, "bkl": 0.04},
    "measurements": {
        "asymmetry": 0.1,
        "border_irregularity": 1.1,
        "colour_variation": 5.0,
        "relative_diameter": 0.4,
        "outline": [[0.1, 0.2]],
    },
}


def test_the_migrations_build_the_tables_as_declared(app):
    with app.app_context(), db.engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), db.metadata) == []
        if db.engine.name == "sqlite":
            pragmas = ("journal_mode", "foreign_keys", "busy_timeout")
            assert [connection.exec_driver_sql(f"PRAGMA {name}").scalar() for name in pragmas] == [
                "wal",
                1,
                5000,
            ]


def test_a_database_from_the_first_migration_opens_whole(tmp_path):
    old = Flask("first")
    old.config["SQLALCHEMY_DATABASE_URI"] = f"sqlite:///{tmp_path}/tvacha.db"
    db.init_app(old)
    Migrate(old, db, directory=str(ROOT / "migrations"))
    with old.app_context():
        upgrade(revision="0001")
    with closing(sqlite3.connect(tmp_path / "tvacha.db")) as database, database:
        database.execute("INSERT INTO patients (id, created_at) VALUES (1, ?)", [TIME])
        database.execute(
            "INSERT INTO sessions (key_digest, created_at, patient_id) VALUES (?, ?, 1)",
            [digest("cookie"), TIME],
        )
        database.execute(
            "INSERT INTO spots (id, key, patient_id, name) VALUES (1, ?, 1, 'Left arm')", [KEY]
        )
        database.execute(
            "INSERT INTO checks (id, key, created_at, model_version, consent, finding, site, "
            "signs, patient_id, spot_id) "
            "VALUES (1, ?, ?, 'first', 'self, version 1', ?, 'arm', ?, 1, 1)",
            [KEY, TIME, json.dumps(FIRST_FINDING), '["not_healing"]'],
        )
        database.execute("INSERT INTO photos (check_id, jpeg) VALUES (1, ?)", [pictures.spot()])

    browser = Browser(current := create_app(Settings(data_dir=tmp_path)), current.response_class)
    with browser.session_transaction() as session:
        session["_user_id"] = "cookie"
    words = browser.get(f"/checks/{KEY}/print").words
    for stored in ("Left arm", "Mole 90%", "within two weeks", "2 Jan 2027, 15:30", "1.10"):
        assert stored in words
    assert browser.get(f"/checks/{KEY}/photo").data == pictures.spot()
