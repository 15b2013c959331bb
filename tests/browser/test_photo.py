"""What the browser does to a photo before it is sent."""

import base64

import cv2
import numpy as np
from PIL import Image
from playwright.sync_api import expect

from app.messages import PROBLEMS
from app.vision.drawing import draw_spot
from app.vision.quality import flaw
from tests import pictures
from tests.browser.conftest import as_file, finish, inspect, press, send, stored_photo


def test_a_dark_or_blurred_photo_is_named_before_it_is_sent_as_the_server_would(open_page):
    page, sharp = open_page(), draw_spot()
    page.goto("/")
    photos = [sharp // 9, sharp // 3, cv2.GaussianBlur(sharp, (0, 0), 12), sharp]
    assert [flaw(pixels) for pixels in photos] == ["too_dark", None, "blurred", None]
    for pixels in photos:
        page.set_input_files("#photo", as_file(pictures.saved(pixels, quality=95)))
        expect(page.locator(".flaw").first).to_have_text(PROBLEMS.get(flaw(pixels), ""))


def test_a_canvas_that_lies_is_not_used(open_page):
    page, large = open_page(), pictures.spot(size=(2400, 1800))
    page.add_init_script(
        """CanvasRenderingContext2D.prototype.getImageData = () => new ImageData(32, 32);
        HTMLCanvasElement.prototype.toBlob = (done) => done(new Blob(["stripes"]));"""
    )
    page.goto("/")
    with page.expect_file_chooser():
        press(page, "Take a photo")
    expect(page.locator("#photo")).to_have_attribute("accept", "image/*")
    send(page, large + bytes(400_000))
    assert stored_photo(page).width >= 800


def test_a_large_photo_is_turned_upright_and_shrunk_before_upload(open_page):
    exif = Image.Exif()
    exif[0x0112] = 6
    large = pictures.saved(
        Image.fromarray(draw_spot(size=(1200, 900))).resize((4000, 3000)), quality=98, exif=exif
    )
    page = open_page()
    page.goto("/")
    with page.expect_request(lambda sent: sent.method == "POST") as upload:
        send(page, large)
    assert stored_photo(page).size == (768, 1024)
    assert int(upload.value.all_headers()["content-length"]) < 305_000 < len(large) / 3


def test_a_dropped_photo_is_cropped_to_the_spot(open_page):
    off_centre = pictures.saved(draw_spot(size=(1200, 900), radius=0.08)[225:, 300:], quality=95)
    page = open_page()
    page.goto("/")
    transfer = page.evaluate_handle(
        """text => { const transfer = new DataTransfer();
        transfer.items.add(new File([Uint8Array.from(atob(text), c => c.charCodeAt(0))], "a.jpg"));
        return transfer; }""",
        base64.b64encode(off_centre).decode(),
    )
    page.dispatch_event(".drop", "drop", {"dataTransfer": transfer})
    page.fill("#zoom-photo", "2")
    page.locator("canvas").first.hover()
    box = page.locator("canvas").first.bounding_box()
    page.mouse.down()
    page.mouse.move(box["x"] + box["width"] * 5 / 6, box["y"] + box["height"] * 5 / 6, steps=3)
    page.mouse.up()
    finish(page)
    grey = np.asarray(stored_photo(page).convert("L"))
    assert grey.shape == (338, 450)
    assert abs(np.argwhere(grey < 95).mean(0) / grey.shape - 0.5).max() < 0.05


def test_a_cut_off_photo_is_not_patched_up_by_the_browser(open_page):
    whole = pictures.spot(size=(2400, 1800))
    page = open_page()
    page.goto("/")
    send(page, whole[: len(whole) * 2 // 3])
    expect(page.locator(".error-summary")).to_contain_text("cut off")


def test_a_refused_photo(open_page):
    page = open_page()
    page.goto("/")
    send(page, pictures.house())
    expect(page.locator("h1")).to_have_text("This photo could not be judged")
    inspect(page, "refused")
