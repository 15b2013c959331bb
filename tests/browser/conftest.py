import io
import os
import shutil
from pathlib import Path

import pytest
from axe_playwright_python.sync_playwright import Axe
from PIL import Image
from playwright.sync_api import expect, sync_playwright

from tests import pictures
from tests.conftest import need
from tests.running import Server
from tests.web.client import PASSWORD

SIZES = {"phone": (360, 740), "tablet": (820, 1100), "desktop": (1366, 850)}
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
FAKE_CAMERA = ["--use-fake-device-for-media-stream", "--use-fake-ui-for-media-stream"]
expect.set_options(timeout=20_000)


@pytest.fixture(scope="package")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server"), workers=1, stand_in=True) as running:
        running.command("staff", "create", "nurse", "--password", PASSWORD)
        yield running


@pytest.fixture(scope="package")
def chromium(tmp_path_factory):
    program = shutil.which("chromium") or shutil.which("google-chrome")
    need(program, "needs Chromium on the PATH")
    film = tmp_path_factory.mktemp("camera") / "spot.mjpeg"
    film.write_bytes(pictures.spot(size=(640, 480)) * 3)
    with sync_playwright() as playwright:
        arguments = [*QUIET, *FAKE_CAMERA, f"--use-file-for-fake-video-capture={film}"]
        yield playwright.chromium.launch(executable_path=program, args=arguments)


def phone_and(*larger):
    return ["phone", *(pytest.param(name, marks=pytest.mark.slow) for name in larger)]


@pytest.fixture(params=phone_and("tablet", "desktop"))
def size(request):
    return request.param


@pytest.fixture
def open_page(chromium, server):
    """Opens a page in a new browser profile. Script errors and outside requests fail the test."""
    contexts, faults = [], []

    def open_(size="phone", **options):
        width, height = SIZES[size]
        options = {"base_url": server.url, "service_workers": "block"} | options
        context = chromium.new_context(viewport={"width": width, "height": height}, **options)
        contexts.append(context)
        context.on("weberror", lambda error: faults.append(error.error))
        page = context.new_page()
        page.on(
            "console",
            lambda line: "Content Security Policy" in line.text and faults.append(line.text),
        )
        page.on(
            "request",
            lambda sent: (
                sent.url.startswith((options["base_url"], "data:")) or faults.append(sent.url)
            ),
        )
        return page

    yield open_
    for context in contexts:
        context.close()
    assert faults == []


def inspect(page, name):
    """No axe violation and no sideways scrolling. SCREENSHOTS names a folder to save it in."""
    page.wait_for_load_state()
    if folder := os.environ.get("SCREENSHOTS"):
        page.screenshot(
            path=Path(folder, f"{name}-{page.viewport_size['width']}.png"), full_page=True
        )
    assert page.evaluate("[...document.images].every(i => !i.complete || i.naturalWidth)"), name
    results = Axe().run(page)
    assert results.violations_count == 0, f"{name}: {results.generate_report()}"
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth"), name


def as_file(data, name="arm.jpg"):
    return {"name": name, "mimeType": "image/jpeg", "buffer": data}


def answer(page, **answers):
    for question, choice in answers.items():
        page.check(f"[name={question}][value='{choice}']")


def to_consent(page, **answers):
    """Goes through the form's steps, giving each answer where it is asked."""
    page.wait_for_selector("form.enhanced")
    while True:
        here = [name for name in answers if page.locator(f"[name={name}]").first.is_visible()]
        answer(page, **{name: answers[name] for name in here})
        if not page.locator(".next").is_visible():
            return
        page.click(".next")
        assert not page.locator("#lacking").count(), page.inner_text("#lacking")


def finish(page, **answers):
    to_consent(page, **answers)
    page.check("#consent")
    page.click("form.upload [type=submit]")


def send(page, photo=None, **answers):
    page.wait_for_selector("form.enhanced")
    page.set_input_files("#photo", as_file(photo or pictures.spot()))
    finish(page, **answers)


def press(page, name):
    page.get_by_role("button", name=name).or_(page.get_by_role("link", name=name)).first.click()


def stored_photo(page):
    page.wait_for_url("**/checks/*")
    return Image.open(io.BytesIO(page.request.get(f"{page.url}/photo").body()))
