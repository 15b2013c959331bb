"""A backup that an earlier release wrote."""

import json
import sqlite3
from contextlib import closing

import pytest

from tests.records.making import add_check, guest, records
from tests.records.test_migrations import RELEASED


def write_released(file, since=""):
    """The database that the first release wrote, after the statements in `since`."""
    file.parent.mkdir(exist_ok=True)
    with closing(sqlite3.connect(file)) as opened:
        dump = (RELEASED / "0001-sqlite.sql").read_text()
        opened.executescript(f"{dump} PRAGMA foreign_keys = ON; {since}")


def rows(file, table, columns="*"):
    with closing(sqlite3.connect(file)) as opened:
        return opened.execute(f"SELECT {columns} FROM {table} ORDER BY 1").fetchall()


@pytest.fixture
def released_backup(backup, live):
    key = json.loads((RELEASED / "0001-sqlite.json").read_text())["secret_key"]
    write_released(backup, f"CREATE TABLE backup_key AS SELECT '{key}' AS key")
    live.parent.mkdir()
    (live.parent / "secret.key").write_text(key)
    return backup


@pytest.mark.parametrize("begun_again", [False, True])
def test_the_first_releases_backup_restores_whole(tvacha, released_backup, live, begun_again):
    if begun_again:
        with records():
            for cookie in "abc":
                patient = guest(cookie)
                for _ in range(10):
                    add_check(patient)
    tvacha("restore", released_backup)
    for table in ("sessions", "share_links", "staff_views", "tokens"):
        assert rows(live, table) == rows(released_backup, table) != []
    kept = {"checks": "key, patient_id, spot_id", "photos": "check_id, jpeg", "spots": "key, name"}
    kept |= {"patients": "id, password_hash", "staff": "password_hash", "kiosks": "key_digest"}
    for table, columns in kept.items():
        assert rows(live, table, columns) == rows(released_backup, table, columns) != []
    assert rows(live, "assessments", "check_id") == rows(live, "checks", "id")


def test_what_was_deleted_under_the_first_release_stays_deleted(tvacha, released_backup, live):
    since = "DELETE FROM checks WHERE id > 18; DELETE FROM share_links; DELETE FROM staff;"
    write_released(live, since + "UPDATE tokens SET revoked = 1;")
    checks_left = rows(live, "checks", "key")
    tvacha("restore", released_backup)
    assert rows(live, "checks", "key") == checks_left != rows(released_backup, "checks", "key")
    assert rows(live, "share_links") == rows(live, "staff") == []
    assert rows(live, "tokens", "revoked") == [(1,)]
