"""What happened after a backup, and a restore must not undo."""

import shutil
from datetime import date

from sqlalchemy import select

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
from app.records.database import db
from app.records.tables import Check, Patient, Referral, Staff
from app.records.totals import monthly_totals
from tests.records.making import (
    CODE,
    PASSWORD,
    account,
    add_check,
    can_sign_in,
    guest,
    keys_of,
    records,
)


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
