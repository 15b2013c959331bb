"""Several workers, several servers, a proxy in front, and installs outside a clone."""

import json
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import nullcontext
from pathlib import Path

import pytest
import requests

from app.paths import ROOT
from app.web.throttle import CLIENTS_AN_ADDRESS
from tests import pictures
from tests.conftest import need, postgres_database
from tests.running import Patient, Server

BIN = Path(sys.executable).parent


@pytest.fixture(scope="module")
def proxied(tmp_path_factory):
    with Server(
        tmp_path_factory.mktemp("proxied"), rate_limit="2/hour", proxies=1, stand_in=True
    ) as server:
        yield server


@pytest.mark.parametrize("engine", ["sqlite", "postgresql"])
def test_two_servers_starting_at_once_migrate_once_and_share_a_session(tmp_path, engine):
    with nullcontext() if engine == "sqlite" else postgres_database() as url:
        folders = [tmp_path / "one", tmp_path / "two"] if url else [tmp_path, tmp_path]
        settings = {"database_url": url, "secret_key": "k" * 32} if url else {}
        one, two = (Server(folder, workers=1, **settings).launch() for folder in folders)
        try:
            patient = Patient(one.wait())
            check = patient.upload().url.replace(one.url, two.wait().url)
            assert patient.get(f"{check}/photo").ok
            assert patient.submit(f"{check}/delete").ok
            assert "Traceback" not in one.log.read_text() + two.log.read_text()
        finally:
            one.kill()
            two.kill()


def test_one_patient_at_a_clinic_cannot_lock_the_others_out(proxied):
    greedy = Patient(proxied, "192.0.2.1")
    greedy.headers["Connection"] = "close"  # A new connection may reach either worker.
    answers = [greedy.upload(b"text") for _ in range(25)]
    assert [answer.status_code for answer in answers] == [422] * 2 + [429] * 23
    assert int(answers[-1].headers["Retry-After"]) > 3000
    assert Patient(proxied, "192.0.2.1").upload().ok


def test_dropping_cookies_or_forging_the_header_does_not_lift_the_limit(proxied):
    allowed = 2 * CLIENTS_AN_ADDRESS

    def upload(number):
        return Patient(proxied, f"198.51.100.{number}, 192.0.2.2").upload(b"text").status_code

    with ThreadPoolExecutor(6) as pool:
        assert sorted(pool.map(upload, range(allowed + 4))) == [422] * allowed + [429] * 4
    assert Patient(proxied, "192.0.2.3").upload().ok


@pytest.mark.parametrize("url", ["/account/sign-in", "/clinic/sign-in"])
def test_guessing_a_password_is_limited(proxied, url):
    def guess(name):
        return (
            Patient(proxied, "192.0.2.4").submit(url, username=name, password="a guess").status_code
        )

    assert [guess("asha") for _ in range(11)] == [422] * 10 + [429]
    assert guess("ravi") == 422


def test_guessing_links_is_limited_and_real_ones_still_open(proxied):
    patient = Patient(proxied, "192.0.2.5")
    page = patient.submit(f"{patient.upload().url}/share", days=1).text
    statuses = [patient.get(f"{proxied.url}/s/{number:032x}").status_code for number in range(31)]
    assert statuses == [404] * 30 + [429]
    assert patient.get(page.split('readonly value="')[1].split('"')[0]).ok


def test_cookies_are_secure_over_https(proxied):
    response = requests.get(proxied.url, headers={"X-Forwarded-Proto": "https"})
    assert all(
        flag in response.headers["Set-Cookie"] for flag in ("Secure", "HttpOnly", "SameSite=Lax")
    )
    assert {
        oct(path.stat().st_mode)[-2:]
        for path in (proxied.data, proxied.data / "secret.key", proxied.data / "tvacha.db")
    } == {"00"}


@pytest.mark.slow
def test_schemathesis_finds_no_server_error(tmp_path):
    with Server(tmp_path, workers=1) as server:
        device = server.device()
        device.send()
        command = [
            BIN / "schemathesis",
            "run",
            f"{server.url}/api/v1/openapi.json",
            "--seed",
            "1",
            "--max-examples",
            "25",
        ]
        command += [
            "--checks",
            "not_a_server_error,response_schema_conformance",
            "--header",
            f"Authorization: Bearer {device.token}",
        ]
        done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout


@pytest.mark.slow
def test_an_install_serves_and_predicts_from_an_empty_folder(tmp_path):
    def run(*command):
        return subprocess.run(command, check=True, capture_output=True, text=True).stdout

    need((ROOT / ".git").exists() and shutil.which("git"), "needs a git clone")
    source = f"git+{ROOT.as_uri()}"  # pip builds the wheel from what is committed.
    run(sys.executable, "-m", "venv", "--without-pip", tmp_path / "venv")
    pip = [BIN / "pip", "--python", tmp_path / "venv" / "bin" / "python"]
    run(*pip, "install", "--no-compile", "--constraint", ROOT / "requirements.txt", source)
    assert not [*tmp_path.glob("venv/lib/*/*/tensorflow*"), *tmp_path.rglob("tvacha.keras")]

    (tmp_path / "arm.jpg").write_bytes(pictures.spot())
    with Server(
        tmp_path / "empty", program=tmp_path / "venv" / "bin" / "tvacha", workers=1
    ) as server:
        assert (
            json.loads(server.command("predict", tmp_path / "arm.jpg", "--json"))["status"] == "ok"
        )
        patient = Patient(server)
        assert "निदान नहीं" in patient.get(patient.upload().url + "?lang=hi").text
        assert patient.get(f"{server.url}/static/tvacha.css").ok
