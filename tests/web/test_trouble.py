"""A full disk, a wrong clock, another secret key, an open reader and oversized forms."""

import io
import resource
import shutil
import sqlite3
import time
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path

import pytest
from sqlalchemy import select
from werkzeug.datastructures import FileStorage
from werkzeug.test import encode_multipart

from app.records.database import db
from app.records.tables import Check
from tests import pictures
from tests.stand_in import photo_of
from tests.web.api.test_api import send
from tests.web.client import URGENT

# Only SQLite's files are Tvacha's to look after.
on_sqlite = pytest.mark.parametrize("app", ["sqlite"], indirect=True)


@pytest.fixture
def database(app):
    with app.app_context():
        return Path(db.engine.url.database)


@contextmanager
def no_file_beyond(size):
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


def unsaved_advice(response):
    assert (response.status_code, "was not saved" in response.words) == (503, True)
    return response.page.find(".//*[@id='urgency']")[0].text


@on_sqlite
def test_a_full_disk_still_advises_deletes_and_lists(
    database, client, kiosk, staff, new_device, sql, monkeypatch
):
    check, device, usage = client.new_check(), new_device(), shutil.disk_usage(database)
    assert database.with_name("reserve").stat().st_size > 1_000_000
    with monkeypatch.context() as patch:
        patch.setattr(shutil, "disk_usage", lambda _: usage._replace(free=4096))
        assert client.get("/healthz").status_code == 503
        assert database.with_name("reserve").stat().st_size == 0
        assert unsaved_advice(client.upload(not_healing="yes")) == URGENT
        assert unsaved_advice(kiosk.upload(photo_of("melanoma"), url="/kiosk")) == URGENT
        refused = send(device, signs="not_healing")
        assert (refused.status_code, refused.json["urgency"]) == (503, "urgent")
        assert "were deleted" in client.submit(f"{check}/delete").words
        assert staff.get("/clinic").status_code == 200
    assert sql(select(Check.id)) == []
    assert client.get("/healthz").status_code == 200
    client.new_check()


@on_sqlite
def test_when_nothing_at_all_can_be_written(database, client, staff):
    check = client.new_check()
    fields = {"csrf_token": client.csrf_token(), "consent": "y", "not_healing": "yes"}
    too_large_for_memory = FileStorage(io.BytesIO(pictures.spot() + bytes(900_000)), "arm.jpg")
    boundary, body = encode_multipart({"photo": too_large_for_memory} | fields)
    upload = partial(
        client.post, "/", data=body, content_type=f"multipart/form-data; boundary={boundary}"
    )
    with no_file_beyond(100):
        replies = [upload(), client.submit(f"{check}/questions/spot", not_healing="yes")]
        statuses = [client.get("/healthz").status_code, staff.get("/clinic").status_code]
    assert [unsaved_advice(reply) for reply in replies] == [URGENT, URGENT]
    assert statuses == [503, 200]
    assert client.get("/healthz").status_code == 200
    assert upload(follow_redirects=True).heading == URGENT


def test_no_memory_for_a_photo_is_a_503_that_still_advises(client, monkeypatch):
    def read_photo(_source):
        raise MemoryError

    monkeypatch.setattr("app.screening.read_photo", read_photo)
    response = client.upload(not_healing="yes")
    assert (unsaved_advice(response), response.headers["Retry-After"]) == (URGENT, "60")


@on_sqlite
def test_a_deleted_photo_leaves_the_log_as_soon_as_an_open_reader_ends(database, client):
    check, log = client.new_check(), Path(f"{database}-wal")
    piece = client.get(f"{check}/photo").data[3000:3020]
    with closing(sqlite3.connect(database)) as reader:
        reader.execute("BEGIN").execute("SELECT * FROM checks")
        assert "were deleted" in client.submit(f"{check}/delete").words
        assert piece in log.read_bytes()
    for _ in range(600):
        if piece not in log.read_bytes():
            return
        time.sleep(0.05)
    pytest.fail("the photo is still in the write-ahead log")


def test_a_clock_that_steps_back_cuts_nobody_off(client, kiosk, monkeypatch):
    check, earlier = client.new_check(), time.time() - 86_400
    monkeypatch.setattr(time, "time", lambda: earlier)
    assert client.get(check).status_code == 200
    assert kiosk.get("/kiosk").heading == "Check a spot"


def test_a_visit_under_another_secret_key_spares_the_cookie(app, client, monkeypatch):
    check = client.new_check()
    with monkeypatch.context() as patch:
        patch.setitem(app.config, "SECRET_KEY", "that of a new machine, before its restore")
        assert client.get(check).status_code == 404
        assert client.get(client.new_check()).status_code == 200
    assert client.get(check).status_code == 200


@pytest.mark.parametrize("kind", ["application/x-www-form-urlencoded", "multipart/form-data"])
def test_a_form_with_too_many_fields_is_refused(client, kind):
    response = client.post("/rash", data={"signs": ["fever"] * 10_000}, content_type=kind)
    assert (response.status_code, "far more than" in response.words) == (413, True)
