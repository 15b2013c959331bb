from playwright.sync_api import expect

from tests import pictures
from tests.browser.conftest import as_file, inspect, press


def test_samples_the_model_page_and_a_batch(open_page, size):
    page = open_page(size)
    page.goto("/demo")
    inspect(page, "demo")
    press(page, "A ragged, dark spot")
    expect(page.locator("#truth")).to_contain_text("Drawing")
    inspect(page, "demo-sample")
    press(page, "Model")
    inspect(page, "demo-model")
    press(page, "Batch")
    files = [
        as_file(pictures.spot(), "one.jpg"),
        as_file(b"text", "notes.jpg"),
        as_file(pictures.house()),
    ]
    page.set_input_files("#photos", files)
    press(page, "Check these photos")
    expect(page.locator("output")).to_have_text("3 / 3")
    expect(page.locator("tbody tr")).to_have_count(3)
    inspect(page, "demo-batch")
    with page.expect_download() as table:
        press(page, "Export CSV")
    statuses = [line.split(",")[1] for line in table.value.path().read_text().splitlines()]
    assert statuses == ["status", "ok", "unreadable", "not_skin"]
