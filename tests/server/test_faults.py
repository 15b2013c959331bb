"""What must hold on the real gunicorn when things go wrong."""

import io
import itertools
import os
import resource
import shutil
import socket
import sqlite3
import subprocess
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, suppress

import pytest
import requests
from PIL import Image

from app.paths import ROOT
from app.vision.photo import MAX_BYTES
from tests import pictures
from tests.running import Patient, Server


def count(server, table):
    with closing(sqlite3.connect(server.data / "tvacha.db")) as database:
        assert database.execute("PRAGMA integrity_check").fetchone() == ("ok",)
        return database.execute(f"SELECT count(*) FROM {table}").fetchone()[0]


@pytest.fixture
def server(tmp_path):
    with Server(tmp_path, workers=1, stand_in=True) as running:
        yield running


def test_every_acknowledged_check_survives_a_kill(tmp_path):
    acknowledged, enough = [], threading.Event()

    def upload_until_killed(device):
        with suppress(requests.RequestException):
            for _ in range(200):
                acknowledged.append(device.send().json())
                if len(acknowledged) >= 12:
                    enough.set()

    with ThreadPoolExecutor(6) as pool, Server(tmp_path, stand_in=True) as server:
        device = server.device()
        pool.map(upload_until_killed, [device] * 6)
        assert enough.wait(120)
    with server:
        for check in acknowledged:
            assert device.call("GET", f"/{check['id']}").json() == check
            Image.open(io.BytesIO(device.call("GET", f"/{check['id']}/overlay").content)).load()
        assert count(server, "checks") == count(server, "photos") >= len(acknowledged)


def test_a_full_disk_is_a_clear_error_and_writes_nothing_by_half(server):
    device, patient, [worker] = server.device(), Patient(server), server.children()
    worker.rlimit(resource.RLIMIT_FSIZE, (400_000, resource.RLIM_INFINITY))
    answers = [device.send() for _ in range(12)]
    statuses = [answer.status_code for answer in answers]
    assert (statuses[0], statuses[-1], set(statuses)) == (201, 503, {201, 503})
    assert "nothing was saved" in answers[-1].json()["message"]
    assert "nothing was saved" in patient.upload(pictures.spot() + bytes(900_000)).text
    assert count(server, "checks") == count(server, "photos") == statuses.count(201)
    worker.rlimit(resource.RLIMIT_FSIZE, (resource.RLIM_INFINITY,) * 2)
    assert device.send().status_code == 201


def test_a_locked_database_is_a_clear_error_and_the_log_holds_no_secret(server):
    device, patient = server.device(), Patient(server)
    check = patient.upload(site="sole", signs="not_healing").url
    with closing(sqlite3.connect(server.data / "tvacha.db")) as database:
        database.execute("BEGIN IMMEDIATE")
        with ThreadPoolExecutor() as pool:
            sent = pool.submit(device.send)
            answered = patient.submit(f"{check}/questions/spot", site="nail", oozing="yes")
            assert patient.get(check).status_code == 200
    assert (sent.result().status_code, answered.status_code) == (503, 503)
    assert device.send().status_code == 201
    log = server.log.read_text()
    assert "database is locked" in log
    for secret in (device.token, check.split("/")[-1], "oozing", "nail", "not_healing", "JFIF"):
        assert secret not in log


def test_an_altered_model_stops_the_start_with_one_clear_line(tmp_path):
    shutil.copytree(ROOT / "models", tmp_path / "models")
    os.truncate(tmp_path / "models" / "tvacha.onnx", 1000)
    server = Server(tmp_path, model_dir=tmp_path / "models").launch()
    assert server.process.wait(60) == 1
    [line] = server.log.read_text().splitlines()
    assert "tvacha.onnx is not the file in its model card" in line


def test_stalled_uploads_block_nobody(server):
    device = server.device()
    head = (
        f"POST /api/v1/checks HTTP/1.1\r\nHost: localhost\r\n"
        f"Authorization: Bearer {device.token}\r\n"
        "Content-Type: multipart/form-data; boundary=x\r\nContent-Length: 900000\r\n\r\n--x\r\n"
    )
    with ExitStack() as stalled:
        for start in itertools.islice(
            itertools.cycle([head, head.replace("/api/v1/checks", "/"), head[:30]]), 57
        ):
            connection = stalled.enter_context(socket.create_connection(("127.0.0.1", server.port)))
            connection.sendall(start.encode())
        assert device.send().status_code == 201
        connection.setblocking(False)
        with pytest.raises(BlockingIOError):  # Still open: the answer did not wait for a timeout.
            connection.recv(1)


def test_huge_uploads_are_refused_under_a_memory_cap(server):
    device, [worker] = server.device(), server.children()
    device.send()
    worker.rlimit(resource.RLIMIT_DATA, (worker.memory_info().data + 150_000_000,) * 2)
    assert device.send(pictures.png_claiming(60_000, 60_000)).json()["reason"] == "too_many_pixels"
    assert device.send(bytes(MAX_BYTES + 1)).json()["reason"] == "too_large"
    with socket.create_connection(("127.0.0.1", server.port)) as connection:
        connection.sendall(
            b"POST / HTTP/1.1\r\nHost: localhost\r\nContent-Length: 5000000000\r\n"
            b"Content-Type: multipart/form-data; boundary=x\r\n\r\n"
        )
        assert connection.recv(100).startswith(b"HTTP/1.1 413")
    assert device.send().status_code == 201


def test_a_good_photo_with_no_room_for_it_is_asked_for_later(server):
    device, [worker] = server.device(), server.children()
    large = pictures.saved(Image.new("RGB", (8000, 6000), "tan"), "PNG", compress_level=1)
    device.send()
    cap = worker.memory_info().data + 120_000_000
    worker.rlimit(resource.RLIMIT_DATA, (cap, resource.RLIM_INFINITY))
    refused = device.send(large)
    assert (refused.status_code, "Retry-After" in refused.headers) == (503, True)
    assert cap - worker.memory_info().data > 90_000_000
    assert device.send().status_code == 201
    worker.rlimit(resource.RLIMIT_DATA, (resource.RLIM_INFINITY,) * 2)
    assert device.send(large).status_code != 503


def test_a_deleted_photo_is_gone_from_the_database_file_and_its_log(server):
    patient = Patient(server)
    patient.upload(pictures.spot(1))
    check = patient.upload().url
    photo = patient.get(f"{check}/photo").content
    pieces = [photo[start : start + 24] for start in range(2000, len(photo) - 24, 1500)]

    def pieces_on_disk():
        reading = subprocess.run(["cat", *server.data.glob("tvacha.db*")], capture_output=True)
        return sum(piece in reading.stdout for piece in pieces)

    assert pieces_on_disk() > len(pieces) / 2
    patient.submit(f"{check}/delete")
    assert pieces_on_disk() == 0


def test_a_backup_made_while_serving_moves_a_patient_to_another_machine(server, tmp_path):
    patient, backup = Patient(server), tmp_path / "backup.db"
    check = patient.upload().url
    photo = patient.get(f"{check}/photo").content
    server.command("backup", backup)

    elsewhere = Server(tmp_path / "elsewhere", workers=1, stand_in=True)
    with elsewhere:
        assert patient.get(elsewhere.url).ok  # A visit that comes too early costs nothing.
        with pytest.raises(AssertionError, match="Stop it, and restore again"):
            elsewhere.command("restore", backup)
    elsewhere.command("restore", backup)
    with elsewhere:
        assert patient.get(f"{check}/photo".replace(server.url, elsewhere.url)).content == photo
