from playwright.sync_api import expect

from tests.browser.conftest import inspect, press
from tests.browser.test_patient import read_qr
from tests.web.client import PASSWORD


def signed_in(page):
    page.goto("/clinic")
    page.fill("#username", "nurse")
    page.fill("#password", PASSWORD)
    press(page, "Sign in")
    return page


def enrolled(page):
    press(signed_in(page), "Kiosks")
    page.fill("#name", "Front desk")
    page.fill("#city", "Mysuru")
    press(page, "Enrol this browser")
    return page


def photograph(kiosk):
    kiosk.wait_for_function(
        "() => document.querySelector('.camera:not([hidden]) video')?.videoWidth"
    )
    press(kiosk, "Take a photo")
    expect(kiosk.locator("canvas")).to_be_visible()
    kiosk.click("summary")
    kiosk.get_by_label("It bleeds or does not heal").check()
    kiosk.check("#consent")
    press(kiosk, "Check this spot")
    return kiosk.inner_text("#ticket")


def assert_nothing_is_left(kiosk):
    expect(kiosk.locator("h1")).to_have_text("Check a spot")
    for _ in range(2):
        kiosk.go_back()
        expect(kiosk.locator("h1")).to_have_text("Check a spot")
        expect(kiosk.locator("#ticket, input:checked, canvas:visible")).to_have_count(0)
        assert kiosk.evaluate("document.getElementById('photo').files.length") == 0
    assert kiosk.request.get("/kiosk/photo").status == 404


def test_a_patient_at_the_kiosk_and_the_staff_who_see_them(open_page, size):
    kiosk = enrolled(open_page(size))
    expect(kiosk.locator("video")).to_be_visible()
    inspect(kiosk, "kiosk")
    assert kiosk.locator("#take").bounding_box()["height"] >= 60
    ticket = photograph(kiosk)
    inspect(kiosk, "kiosk-result")
    phone = open_page()
    phone.goto(read_qr(kiosk))
    expect(phone.locator(".notice")).to_contain_text(ticket)
    press(kiosk, "Done")
    assert_nothing_is_left(kiosk)

    staff = signed_in(open_page(size))
    inspect(staff, "clinic")
    staff.fill("#ticket", ticket)
    press(staff, "Search")
    press(staff, ticket)
    expect(staff.locator(".picture polygon")).to_be_visible()
    staff.select_option("#diagnosis", "bcc")
    press(staff, "Save")
    inspect(staff, "clinic-review")
    press(staff, "Today")
    with staff.expect_download() as table:
        press(staff, "Export CSV")
    assert ticket in table.value.path().read_text()
    press(staff, "Kiosks")
    inspect(staff, "clinic-kiosks")


def test_an_idle_kiosk_warns_and_then_starts_over(open_page):
    kiosk = open_page("tablet")
    kiosk.clock.install()
    photograph(enrolled(kiosk))
    kiosk.wait_for_load_state()
    kiosk.clock.fast_forward(42_000)
    press(kiosk, "I am still here")
    kiosk.clock.fast_forward(42_000)
    expect(kiosk.get_by_role("dialog")).to_be_visible()
    expect(kiosk.locator("#ticket")).to_have_count(1)
    kiosk.clock.fast_forward(19_000)
    assert_nothing_is_left(kiosk)


def test_the_clinicians_rash_form(open_page, size):
    page = signed_in(open_page(size))
    press(page, "Rash")
    for finding in ("erythema", "itching", "polygonal_papules", "oral_mucosa"):
        page.select_option(f"#{finding}", "2")
    press(page, "Rank the six diseases")
    expect(page.locator("#differential li").first).to_contain_text("Lichen planus")
    inspect(page, "clinic-rash")
