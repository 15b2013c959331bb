"""Backing up and restoring: on a new machine, over damage, and when it must refuse."""

import os
import shutil
import sqlite3
from contextlib import closing

import pytest

from app.records import (
    kiosks,
    sessions,
    tokens,
)
from app.records.folder import using
from tests.records.making import (
    add_check,
    guest,
    keys_of,
    records,
)


def test_a_restore_brings_back_the_backups_records_and_can_be_undone(tvacha, backup, live):
    with records():
        first = add_check(guest("cookie")).key
    assert "Checks: 1." in tvacha("backup", backup)
    with records():
        second = add_check(sessions.patient_of("cookie")).key
    assert "may be back" not in tvacha("restore", backup)
    with records():
        assert keys_of(sessions.patient_of("cookie")) == [first]
    [replaced] = live.parent.glob("before-restore-*")
    tvacha("restore", replaced)
    with records():
        assert keys_of(sessions.patient_of("cookie")) == [first, second]
    assert {file.stat().st_mode & 0o077 for file in (backup, live, replaced)} == {0}


def test_a_new_machine_gets_the_key_in_use_and_skips_tickets(tvacha, backup, live, monkeypatch):
    monkeypatch.setenv("TVACHA_SECRET_KEY", "k" * 32)
    with records():
        kiosks.enrol_kiosk(key="kiosk", name="Desk", city="Pune")
    tvacha("backup", backup)
    shutil.rmtree(live.parent)
    monkeypatch.setenv("TVACHA_SECRET_KEY", "another" * 5)
    said = tvacha("restore", backup)
    assert "did not exist" in said
    assert "TVACHA_SECRET_KEY is not the backup's key" in said
    assert (live.parent / "secret.key").read_text() == "k" * 32
    with records():
        assert add_check().ticket == "K1-1001"


def overwrite_photos(file):
    with closing(sqlite3.connect(file)) as opened:
        [(page,)] = opened.execute("SELECT rootpage FROM sqlite_master WHERE name = 'photos'")
    with file.open("r+b") as damaged:
        damaged.seek((page - 1) * 4096)
        damaged.write(b"\xff" * 4096)


DAMAGE = {
    "a page": overwrite_photos,
    "its end": lambda file: os.truncate(file, file.stat().st_size - 8192),
    "everything": lambda file: file.write_bytes(b"noise" * 9000),
    "emptied": lambda file: os.truncate(file, 0),
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_database_is_kept_and_replaced(tvacha, backup, live, damage):
    with records():
        token, check = tokens.create_token("camera"), add_check(guest("cookie"), bytes(500_000))
    tvacha("backup", backup)
    tvacha("token", "revoke", "camera")
    DAMAGE[damage](live)
    damaged = live.read_bytes()
    assert "could not be backed up" in tvacha("backup", backup.with_name("bad.db"), ok=False)
    (live.parent / "secret.key").write_text("")
    said, readable = tvacha("restore", backup), damage in ("a page", "its end")
    assert ("may be back" in said) != readable
    assert [file.read_bytes() for file in live.parent.glob("*.damaged")] == [damaged]
    with records():
        assert keys_of(sessions.patient_of("cookie")) == [check.key]
        assert (tokens.token_of(token) is None) == readable


def test_a_mistyped_data_folder_is_named_and_not_made(tvacha, backup, live):
    for command in (["backup", backup], ["token", "list"], ["staff", "remove", "nurse"]):
        assert f"no database at {live}" in tvacha(*command, ok=False)
    assert not (backup.exists())
    assert not (live.parent.exists())


def test_a_restore_refuses_while_the_database_is_in_use(tvacha, backup, live):
    tvacha("token", "create", "camera")
    tvacha("backup", backup)
    tvacha("token", "create", "later")
    with using(live.parent):
        assert "Stop it" in tvacha("restore", backup, ok=False)
    with closing(sqlite3.connect(live)) as older_server:
        older_server.execute("SELECT * FROM tokens").fetchall()
        assert "Stop it" in tvacha("restore", backup, ok=False)
    assert "later" in tvacha("token", "list")


def test_a_cut_off_backup_changes_nothing(tvacha, backup):
    tvacha("token", "create", "camera")
    tvacha("backup", backup)
    assert "already exists" in tvacha("backup", backup, ok=False)
    os.truncate(backup, 30_000)
    assert "Nothing was changed" in tvacha("restore", backup, ok=False)
    assert "camera" in tvacha("token", "list")
