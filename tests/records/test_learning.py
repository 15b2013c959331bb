"""`tvacha data export`. Which photos it takes is tested with the pages that record consent."""

from datetime import date

from app.records import cases, kiosks
from app.records.tables import Review
from tests.records.making import add_check, records


def test_the_command_writes_a_private_folder_or_says_why_not(tvacha, tmp_path):
    out = tmp_path / "photos"
    with records():
        kiosks.enrol_kiosk(key="kiosk", name="Desk", city="Pune")
        cases.add_review(check := add_check(), Review(diagnosis="tinea"), today=date.today())
        key = check.key
    assert "separate consent" in tvacha("data", "export", "--out", out, ok=False)
    assert not out.exists()
    with records():
        cases.allow_learning(cases.find_case(key))
    assert "tinea\t1" in tvacha("data", "export", "--out", out)
    assert [file.read_bytes() for file in out.glob("tinea/*/*.jpg")] == [b"photo"]
    assert out.stat().st_mode & 0o077 == 0
    assert "already exists" in tvacha("data", "export", "--out", out, ok=False)
