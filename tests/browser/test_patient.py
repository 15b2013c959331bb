import io
import re

import cv2
import numpy as np
import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from app.care.guide import shipped_guide
from app.catalogues import languages
from tests import pictures
from tests.browser.conftest import (
    answer,
    as_file,
    finish,
    inspect,
    phone_and,
    press,
    send,
    stored_photo,
    to_consent,
)
from tests.stand_in import photo_of
from tests.web.client import PASSWORD


def read_qr(page):
    picture = cv2.imdecode(
        np.frombuffer(page.locator(".qr").screenshot(), np.uint8), cv2.IMREAD_GRAYSCALE
    )
    return cv2.QRCodeDetectorAruco().detectAndDecode(cv2.resize(picture, None, fx=3, fy=3))[0]


@pytest.mark.parametrize("size", phone_and("desktop"))
def test_the_whole_journey(open_page, size):
    page = open_page(
        size, geolocation={"latitude": 12.97161, "longitude": 77.59462}, permissions=["geolocation"]
    )
    page.goto("/")
    inspect(page, "start")
    press(page, "Continue")
    expect(page.locator("#lacking")).to_have_text("Take or choose a photo.")
    inspect(page, "start-errors")
    page.set_input_files("#photo", as_file(pictures.spot()))
    expect(page.locator("#spot canvas").first).to_be_visible()
    inspect(page, "start-crop")
    press(page, "Continue")
    inspect(page, "start-questions")
    press(page, "Skip the questions")
    inspect(page, "start-consent")
    finish(page)
    expect(page.locator("#urgency")).to_contain_text("not a diagnosis")
    result = page.url
    inspect(page, "result")
    page.fill("#opacity", "20")
    expect(page.locator(".heat")).to_have_css("opacity", "0.2")

    press(page, "Answer a few questions")
    answer(page, not_healing="yes")
    press(page, "Continue")
    expect(page.locator("#urgency")).to_contain_text("bleeds")

    press(page, "Find a hospital")
    press(page, "Use my location")
    expect(page.locator("#place")).to_have_value("12.97,77.59")
    redirects = []

    def stop_before_google(route):
        redirects.append(route.fetch(max_redirects=0).headers["location"])
        route.fulfill(body="")

    page.context.route("**/hospitals", stop_before_google)
    with page.expect_popup() as tab:
        press(page, "Search Google Maps")
    tab.value.wait_for_url("**/hospitals")
    assert redirects == [
        "https://www.google.com/maps/search/?api=1&query=government+hospital+dermatology+near+12.97%2C77.59"
    ]

    press(page, "Share")
    press(page, "Make a link")
    inspect(page, "share")
    doctor = open_page(size)
    doctor.goto(read_qr(page))
    expect(doctor.locator("#urgency")).to_contain_text("within two weeks")
    inspect(doctor, "shared")
    press(page, "Revoke the link")
    expect(page.get_by_text("no longer works")).to_be_visible()
    assert doctor.reload().status == doctor.goto(result).status == 404
    inspect(doctor, "not-found")

    page.goto(result)
    press(page, "Follow this spot")
    page.fill("#name", "Left shoulder")
    press(page, "Save")
    press(page, "Add a new photo")
    send(page, pictures.spot(2))
    press(page, "See this spot over time")
    expect(page.locator("#compare img")).to_have_count(2)
    inspect(page, "timeline")
    for name in ("rename", "stop"):
        page.click(f"[href$={name}]")
        inspect(page, name)
        press(page, "Cancel")
    with page.expect_download() as reminder:
        press(page, "Add a reminder")
    assert b"Left shoulder" in reminder.value.path().read_bytes()

    press(page, "Account")
    inspect(page, "account")
    press(page, "Create an account")
    page.fill("#username", f"asha on a {size}")
    page.fill("#password", PASSWORD)
    answer(page, guest="move")
    inspect(page, "account-create")
    press(page, "Create an account")
    code = page.inner_text("#recovery-code")
    page.reload()
    expect(page.locator("#recovery-code")).to_have_text(code)
    inspect(page, "recovery-code")
    press(page, "I have written it down")
    expect(page.locator(".checks img")).to_have_count(2)
    inspect(page, "history")
    press(page, "Finish and forget")
    inspect(page, "forget")
    page.click("button.danger")
    expect(page.get_by_text("has forgotten you")).to_be_visible()
    page.go_back()
    page.go_back()
    expect(page.get_by_text("no checks here")).to_be_visible()


def test_the_rash_path_and_hindi(open_page):
    page = open_page(locale="hi-IN")
    page.goto("/")
    inspect(page, "hindi-start")
    send(page)
    expect(page.locator("#urgency")).to_contain_text("निदान नहीं")
    press(page, "English")
    press(page, "Tvacha")
    press(page, "A rash or many spots")
    inspect(page, "rash")
    answer(page, fever="yes")
    press(page, "See what to do")
    expect(page.locator("h1")).to_have_text("See a doctor today")
    inspect(page, "rash-advice")
    page.go_back()
    expect(page.locator("[name=fever]")).to_be_checked()
    answer(page, breathing="yes")
    press(page, "See what to do")
    expect(page.locator("h1")).to_contain_text("Call 112")
    inspect(page, "rash-emergency")
    press(page, "हिन्दी")
    expect(page.locator("h1")).to_contain_text("112")


def test_a_rash_from_its_photos_to_its_handout(open_page):
    page = open_page()
    page.goto("/rash")
    press(page, "See what to do")
    for field, seed in (("#photo", 0), ("#photo-2", 1), ("#photo-3", 2)):
        page.set_input_files(field, as_file(photo_of("rash", seed)))
    expect(page.locator("canvas:visible")).to_have_count(3)
    inspect(page, "rash-photos")
    finish(page)
    expect(page.locator(".progress")).to_have_text("Step 4 of 5")
    answer(page, pattern="ring", duration="weeks", rash_itch="some", where="folds")
    page.reload()
    expect(page.locator("[name=where][value=folds]")).to_be_checked()
    inspect(page, "rash-questions")
    press(page, "Continue")
    answer(page, ring_spreads="yes")
    press(page, "Continue")
    expect(page.locator(".matches > li").first).to_contain_text("Ringworm")
    inspect(page, "rash-result")
    press(page, "Print")
    inspect(page, "rash-print")
    assert len(PdfReader(io.BytesIO(page.pdf(prefer_css_page_size=True))).pages) == 1

    page.goto("/")
    send(page, photo_of("rash"))
    expect(page.locator("#questions")).to_contain_text("looks like a rash")
    inspect(page, "rash-by-photo")


def test_steps_keep_everything_and_a_sent_form_starts_no_other(open_page):
    page = open_page()
    page.goto("/")
    page.set_input_files("#photo", as_file(pictures.spot(size=(2400, 1800)) + bytes(1_000_000)))
    page.wait_for_function("() => Object.values(sessionStorage).join().includes('base64')")
    page.dblclick(".next")
    expect(page.locator(".progress")).to_have_text("Step 2 of 5")
    expect(page.locator("input:checked")).to_have_count(0)
    answer(page, grown="yes")
    page.go_back()
    expect(page.locator("canvas:visible")).to_have_count(1)
    press(page, "Continue")

    def leave_and_return():
        page.goto("/privacy")
        page.go_back()

    for upset in (page.reload, lambda: press(page, "हिन्दी"), leave_and_return):
        upset()
        expect(page.locator(".progress progress")).to_have_attribute("value", "2")
        expect(page.locator("[name=grown][value=yes]")).to_be_checked()
    to_consent(page)
    button = page.locator("form.upload [type=submit]")
    button.click()
    expect(page.locator("#lacking")).to_contain_text(re.compile("[\u0900-\u097f]"))
    page.check("#consent")
    button.dblclick()
    assert stored_photo(page).size == (1024, 768)
    result = page.url
    page.go_back()
    expect(page.locator("#consent")).to_be_checked()
    button.click()
    page.wait_for_url(result)
    press(page, "Tvacha")
    page.wait_for_selector(".enhanced")
    expect(page.locator("input:checked, canvas:visible")).to_have_count(0)


def test_the_print_view_is_one_a4_page_at_its_fullest(open_page):
    page = open_page()
    page.goto("/")
    signs = {each.id: "yes" for each in shipped_guide().questions.spot if each.yes_no}
    photo = pictures.spot(size=(450, 800))
    send(page, photo, site="sole", age="60_plus", duration="years", **signs)
    press(page, "Share")
    press(page, "Make a link")
    press(page, "Back to the result")
    press(page, "Print")
    for language in languages():
        page.goto(f"{page.url.split('?')[0]}?lang={language}")
        inspect(page, f"print-{language}")
        [sheet] = PdfReader(io.BytesIO(page.pdf(prefer_css_page_size=True))).pages
        assert round(sheet.mediabox.height / 72 * 25.4) == 297


def test_it_works_without_javascript_and_a_new_language_keeps_the_answers(open_page):
    page = open_page(java_script_enabled=False)
    page.goto("/")
    answer(page, not_healing="yes")
    press(page, "हिन्दी")
    expect(page.locator("html")).to_have_attribute("lang", "hi")
    expect(page.locator("[name=not_healing][value=yes]")).to_be_checked()
    page.set_input_files("#photo", as_file(pictures.spot()))
    page.check("#consent")
    page.press("#consent", "Enter")
    expect(page.locator("#urgency")).to_have_class("urgency urgent")
    expect(page.locator("#costs")).to_contain_text("₹")


def test_the_first_page_is_light_in_every_language(open_page):
    for language in languages():
        page, responses = open_page(locale=language), []
        page.on("response", responses.append)
        page.goto("/", wait_until="networkidle")
        assert 10_000 < sum(len(response.body()) for response in responses) <= 150_000
