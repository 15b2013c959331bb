"""What a backup holds, and what a restore may and may not bring back."""

import os
import shutil
import sqlite3
from contextlib import closing
from datetime import date

import pytest
from sqlalchemy import select

from app.commands.operate import database
from app.records import (
    accounts,
    cases,
    checks,
    kiosks,
    people,
    referrals,
    sessions,
    shares,
    spots,
    tokens,
)
from app.records.database import db, transaction
from app.records.folder import using
from app.records.tables import Check, Kiosk, Patient, Referral, Staff, StoredAssessment
from app.records.totals import monthly_totals

PASSWORD, CODE = "a long password", "AAAA-CCCC"


def records():
    return database(create=True)


def guest(cookie):
    sessions.start_session(patient := Patient(), cookie)
    return patient


def account(name="asha"):
    return accounts.create_account(username=name, password=PASSWORD, code=CODE)


def add_check(patient=None, photo=b"photo"):
    """A patient's check, or else one at the first kiosk."""
    check = Check(consent="self", patient_id=patient and patient.id)
    advice = StoredAssessment(
        findings=[], answers={}, triage={}, model_version="", rules_version=""
    )
    with transaction():
        if not patient:
            kiosks.open_check(db.session.get(Kiosk, 1), check, day=date.today(), keep_days=7)
        checks.add_assessment(check, advice, {0: photo})
    return check


def keys_of(patient):
    return [check.key for check in checks.all_checks(patient)]


def can_sign_in(kind, name, password=PASSWORD):
    return accounts.authenticate(kind, username=name, password=password) is not None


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


def test_deletions_stay_deleted_to_the_last_byte(tvacha, backup, live):
    with records():
        patient, leaver = guest("cookie"), account()
        kept, gone = add_check(patient), add_check(patient, b"a deleted photo")
        spots.follow_spot(patient, gone, name="A deleted name")
        add_check(leaver, b"a deleted photo")
    tvacha("backup", backup)
    with records():
        checks.delete_check(db.session.get(Check, gone.id))
        accounts.delete_patient(db.session.get(Patient, leaver.id))
    for _ in range(2):
        tvacha("restore", backup)
        with records():
            assert db.session.scalars(select(Check.key)).all() == [kept.key]
            assert not can_sign_in(Patient, "asha")
        assert b" deleted " not in live.read_bytes()


def test_what_was_revoked_stays_revoked(tvacha, backup):
    with records():
        camera, spare = tokens.create_token("camera"), tokens.create_token("spare")
        kiosks.enrol_kiosk(key="kiosk", name="Desk", city="Pune")
        for name in ("leaver", "nurse"):
            accounts.create_staff(username=name, password=PASSWORD)
        sessions.start_session(accounts.list_staff()[0], "leaver's cookie")
        sessions.start_session(patient := account(), "signed out")
        shares.share_check(check := add_check(patient), days=7)
        link = shares.link_of(check).key
    tvacha("backup", backup)
    with records():
        tokens.revoke_tokens("camera")
        kiosks.revoke_kiosk(1)
        shares.revoke_share(check)
        sessions.end_session("signed out")
        for name in ("leaver", "nurse"):
            accounts.remove_staff(name)
        accounts.create_staff(username="nurse", password="a new password")
    tvacha("restore", backup)
    with records():
        assert (tokens.token_of(camera), tokens.token_of(spare).name) == (None, "spare")
        assert not (kiosks.kiosk_of("kiosk"))
        assert not (shares.find_link(link))
        assert not (sessions.patient_of("signed out"))
        assert not (sessions.staff_of("leaver's cookie"))
        assert [member.username for member in accounts.list_staff()] == ["nurse"]
        assert can_sign_in(Staff, "nurse", "a new password")


def test_an_erased_person_a_revoked_referral_and_a_withdrawn_consent_stay_so(tvacha, backup, live):
    def attach(check, person):
        nurse = accounts.list_staff()[0]
        people.attach(db.session.get(Check, check.id), person, by=nurse, keep_days=99)

    with records():
        kiosks.enrol_kiosk(key="kiosk", name="Desk", city="Pune")
        accounts.create_staff(username="nurse", password=PASSWORD)
        first, later, kept = add_check(photo=b"Erasable"), add_check(photo=b"Erasable"), add_check()
        details = people.Details("Erasable", 50, "male")
        attach(first, person := people.add_person(details, today=date.today(), keep_days=99))
        referral = Referral(author="nurse", centre="Hospital", reason="Biopsy")
        referrals.refer(kept, referral, days=7, today=date.today(), due_on=None)
        cases.allow_learning(kept)
        person_key, link, totals, kept = person.key, referral.key, monthly_totals(), kept.key
    tvacha("backup", backup)
    with records():
        attach(later, person := people.find_person(person_key))
        people.erase_person(person)
        assert referrals.find_referral(link)
        referrals.revoke_referrals(cases.find_case(kept))
        cases.forbid_learning(cases.find_case(kept))
    tvacha("restore", backup)
    with records():
        assert db.session.scalars(select(Check.key)).all() == [kept]
        assert (referrals.find_referral(link), cases.find_case(kept).learning) == (None, None)
        assert (cases.find_case(kept).state, monthly_totals()) == ("referred", totals)
    assert b"erasable" not in live.read_bytes().lower()


def test_a_revocation_outlives_a_restore_from_before_its_token(tvacha, backup, tmp_path):
    tvacha("token", "create", "first")
    tvacha("backup", tmp_path / "earlier.db")
    tvacha("token", "create", "stolen")
    tvacha("backup", backup)
    tvacha("token", "revoke", "stolen")
    tvacha("restore", tmp_path / "earlier.db")
    tvacha("restore", backup)
    assert tvacha("token", "list").split()[2::3] == ["live", "revoked"]


def recover():
    patient = accounts.recover_account(
        username="asha", code=CODE, password="a new password", new_code="DDDD"
    )
    sessions.start_session(patient, "new phone")


def assert_recovered():
    assert not (can_sign_in(Patient, "asha"))
    assert not (sessions.patient_of("stolen phone"))
    assert can_sign_in(Patient, "asha", "a new password")
    assert accounts.is_recovery_code(sessions.patient_of("new phone"), "DDDD")


def test_an_old_password_and_a_spent_code_do_not_come_back(tvacha, backup):
    with records():
        sessions.start_session(account(), "stolen phone")
    tvacha("backup", backup)
    with records():
        recover()
    tvacha("restore", backup)
    with records():
        assert_recovered()


def test_a_stale_copy_does_not_overrule_a_newer_backup(tvacha, backup, live, tmp_path):
    with records():
        sessions.start_session(account(), "stolen phone")
    shutil.copy(live, tmp_path / "stale.db")
    with records():
        recover()
    tvacha("backup", backup)
    shutil.copy(tmp_path / "stale.db", live)
    tvacha("restore", backup)
    with records():
        assert_recovered()


def test_a_guest_who_has_since_made_an_account_finds_their_checks_in_it(tvacha, backup):
    with records():
        visitor = guest("guest")
        spots.follow_spot(visitor, check := add_check(visitor), name="Arm")
    tvacha("backup", backup)
    with records():
        sessions.start_session(patient := account(), "signed in")
        accounts.adopt_history(account=patient, guest=visitor)
    tvacha("restore", backup)
    with records():
        patient = sessions.patient_of("signed in")
        assert keys_of(patient) == [check.key]
        assert [spot.name for spot in spots.list_spots(patient)] == ["Arm"]
        assert can_sign_in(Patient, "asha")
        assert not sessions.patient_of("guest")


def test_no_id_or_ticket_is_issued_twice(tvacha, backup):
    with records():
        kiosks.enrol_kiosk(key="kiosk", name="Desk", city="Pune")
        add_check()
    tvacha("backup", backup)
    with records():
        kiosks.enrol_kiosk(key="second", name="Door", city="Pune")
        patient, check = guest("before"), add_check()
    tvacha("restore", backup)
    with records():
        kiosks.enrol_kiosk(key="third", name="Camp", city="Pune")
        assert kiosks.kiosk_of("third").id == 3
        assert guest("after").id > patient.id
        assert ((later := add_check()).ticket, later.id) == ("K1-0003", check.id + 1)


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
