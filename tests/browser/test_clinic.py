"""Staff's pages, used as a clinic and a camp would."""

import io
import re
import shutil

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from app.care.guide import shipped_guide
from tests.browser.conftest import QUIET, answer, as_file, inspect, phone_and, press, send
from tests.browser.test_kiosk import enrolled, photograph, signed_in
from tests.browser.test_patient import read_qr
from tests.running import Patient, Server
from tests.stand_in import photo_of
from tests.web.client import PASSWORD


def fill(page, **fields):
    for name, text in fields.items():
        page.fill(f"#{name}", text)


def find(page, typed):
    page.goto("/clinic")
    page.fill("#q", typed)
    press(page, "Search")
    page.wait_for_url("**q=*")


def by_staff(server, **fields):
    """A check that another member of staff makes. Returns its review page's address."""
    other = Patient(server)
    other.submit("/clinic/sign-in", username="nurse", password=PASSWORD)
    person = {"name": "Ravi Kumar", "years": "61", "sex": "male", "camp": "Clinic", "consent": "y"}
    photos = [("photo", ("arm.jpg", photo_of("melanoma", seed))) for seed in range(3)]
    result = other.submit("/clinic/new", photos, **person | fields)
    return re.search(r"/clinic/checks/\w+", result.text)[0]


@pytest.mark.parametrize("size", phone_and("desktop"))
def test_a_patient_is_followed_from_the_kiosk_to_a_biopsy(open_page, size):
    ticket, name = photograph(enrolled(open_page("tablet"))), f"Asha {size}"
    staff = signed_in(open_page(size))
    inspect(staff, "worklist")
    find(staff, ticket.replace("-", ""))
    press(staff, ticket)
    expect(staff.locator(".heat")).to_be_hidden()
    staff.click("#heat-map summary")
    expect(staff.locator(".heat")).to_be_visible()
    staff.select_option("#diagnosis", "bcc")
    staff.fill("#note", "Pearly edge")
    staff.locator("#note").blur()
    staff.reload()
    staff.get_by_role("button", name="Save").dblclick()
    expect(staff.locator("#reviews li")).to_have_count(1)
    expect(staff.locator("#reviews")).to_contain_text("Pearly edge")
    expect(staff.locator("#note")).to_have_value("")
    case = staff.url

    press(staff, "Keep under a name")
    fill(staff, name=name, years="५४", phone="98765 43210", village="Rampur")
    answer(staff, sex="female", agrees="y")
    inspect(staff, "attach")
    press(staff, "Keep under this name")
    press(staff, re.compile("^Refer$"))
    fill(staff, centre="District Hospital", reason="It has bled for two months. Please biopsy.")
    inspect(staff, "refer")
    press(staff, "Make the slip")
    expect(staff.locator("h1")).to_contain_text("Referral slip")
    expect(staff.locator("#local-address")).to_contain_text("127.0.0.1")
    inspect(staff, "slip")

    doctor = open_page(size)
    doctor.goto(read_qr(staff))
    fill(doctor, author="District Hospital", note="Send her on Tuesday")
    inspect(doctor, "referral")
    doctor.get_by_role("button", name="Send the reply").dblclick()
    expect(doctor.locator("#reply")).to_contain_text("Tuesday")

    staff.goto(case)
    staff.select_option("#biopsy", "bcc")
    press(staff, "Save")
    expect(staff.locator("#reviews li")).to_have_count(4)
    inspect(staff, "review")
    press(staff, name)
    staff.click("main >> text=New check")
    staff.fill("#camp", "Clinic")
    staff.click(".next")
    send(staff)
    expect(staff.locator("#ticket")).to_contain_text("C")
    find(staff, name)
    press(staff, name)
    expect(staff.locator(".visits > li")).to_have_count(2)
    first, second = (visit.bounding_box() for visit in staff.locator(".visits > li").all())
    assert first["y"] == second["y"]
    inspect(staff, "person")
    press(staff, "Report")
    expect(staff.locator("#cancers")).not_to_have_text("0")
    inspect(staff, "report")
    press(staff, "Worklist")
    with staff.expect_download() as table:
        press(staff, "Export CSV")
    assert ticket in table.value.path().read_text()
    press(staff, "Kiosks")
    inspect(staff, "kiosks")


def test_the_worklist_refreshes_and_says_when_it_cannot(open_page, server):
    staff = open_page()
    staff.clock.install()
    signed_in(staff).fill("#q", "half a na")
    by_staff(server, name="Newly Arrived")
    staff.clock.fast_forward(21_000)
    expect(staff.locator("#worklist")).to_contain_text("Newly Arrived")
    expect(staff.locator("#q")).to_have_value("half a na")
    inspect(staff, "worklist-refreshed")
    staff.context.set_offline(True)
    staff.clock.fast_forward(21_000)
    expect(staff.locator("#not-refreshed")).to_be_visible()
    staff.context.set_offline(False)
    staff.context.clear_cookies()
    staff.clock.fast_forward(21_000)
    expect(staff.locator("h1")).to_have_text("Staff sign-in")


def test_a_note_outlives_the_session(open_page, server):
    staff = signed_in(open_page())
    staff.goto(by_staff(server))
    staff.fill("#note", "Twenty minutes of thought")
    staff.context.clear_cookies()
    press(staff, "Save")
    fill(staff, username="nurse", password=PASSWORD)
    inspect(staff, "sign-in-again")
    press(staff, "Sign in and save")
    expect(staff.locator("#reviews")).to_contain_text("Twenty minutes of thought")


def test_one_persons_photo_is_never_drafted_into_anothers_form(open_page, server):
    staff, forms = signed_in(open_page()), []
    for name in ("First", "Second"):
        staff.goto(by_staff(server, name=name))
        person = staff.get_attribute("#patient a", "href")
        forms.append(f"/clinic/new?person={person[-32:]}")
    staff.goto(forms[0])
    staff.fill("#camp", "Only the first's")
    staff.click(".next")
    staff.set_input_files("#photo", as_file(photo_of("melanoma")))
    expect(staff.locator("canvas").first).to_be_visible()
    staff.goto(forms[1])
    staff.wait_for_selector("form.enhanced")
    expect(staff.locator("form.restored")).to_have_count(0)
    staff.goto(forms[0])
    expect(staff.locator("#camp")).to_have_value("Only the first's")


def test_the_fullest_slip_is_one_page(open_page, server):
    asked = shipped_guide().questions.spot
    answers = {question.id: next(iter(question.choices)) for question in asked}
    staff = signed_in(open_page("desktop"))
    staff.goto(by_staff(server, **answers) + "/refer")
    fill(staff, centre="District Hospital", reason="It has bled. " * 38)
    press(staff, "Make the slip")
    staff.wait_for_url("**/slip")
    assert len(PdfReader(io.BytesIO(staff.pdf(prefer_css_page_size=True))).pages) == 1


def test_back_between_two_results_of_the_rash_form(open_page):
    page = signed_in(open_page())
    press(page, "Rash")
    rankings = []
    for findings in (
        {"scaling": "3", "knees_elbows": "3", "scalp": "2", "itching": "0"},
        {"itching": "3", "koebner": "2", "polygonal_papules": "3"},
    ):
        for name, grade in findings.items():
            page.select_option(f"#{name}", grade)
        with page.expect_navigation():
            press(page, "Rank the six diseases")
        rankings.append(page.inner_text("#differential"))
    page.go_back()
    assert page.inner_text("#differential") == rankings[0] != rankings[1]
    inspect(page, "clinic-rash")


def test_a_camp_with_no_internet(chromium, tmp_path):
    """The recipe in docs/clinic.md. Only the laptop is in reach, and over plain HTTP."""
    laptop = Server(tmp_path, workers=1)
    address = laptop.environment["TVACHA_PUBLIC_URL"] = f"http://laptop.test:{laptop.port}"
    laptop.command("staff", "create", "nurse", "--password", PASSWORD)
    hotspot = "--host-resolver-rules=MAP laptop.test 127.0.0.1, MAP * ~NOTFOUND"
    program = shutil.which("chromium") or shutil.which("google-chrome")
    browser = chromium.browser_type.launch(
        executable_path=program, args=[*QUIET, hotspot, "--no-proxy-server"]
    )
    with laptop, browser:
        phone = signed_in(
            browser.new_page(base_url=address, viewport={"width": 360, "height": 740})
        )
        assert not phone.evaluate("isSecureContext")
        press(phone, "New check")
        phone.wait_for_selector("form.enhanced")
        fill(phone, name="Asha Devi", years="54", camp="Rampur")
        answer(phone, sex="female")
        inspect(phone, "camp")
        phone.click(".next")
        send(phone, not_healing="yes")
        expect(phone.locator("#ticket")).to_have_text("C1-0001")
        inspect(phone, "camp-result")
        press(phone, "Next person")
        expect(phone.locator("#camp")).to_have_value("Rampur")
        expect(phone.locator("#name")).to_have_value("")
        find(phone, "1")
        press(phone, "C1-0001")
        press(phone, re.compile("^Refer$"))
        fill(phone, centre="District Hospital", reason="Please biopsy")
        press(phone, "Make the slip")
        assert read_qr(phone).startswith(f"{address}/r/")
        expect(phone.locator("#local-address")).to_have_count(0)
        assert "Checks: 1." in laptop.command("backup", tmp_path / "camp.db")
