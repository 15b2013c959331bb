import os
import uuid
from contextlib import contextmanager
from pathlib import Path

import pytest
from click.testing import CliRunner
from hypothesis import settings
from sqlalchemy import create_engine, make_url

from app.cli import main
from app.findings import Examiner
from app.paths import ROOT
from app.screening import Screener
from app.vision.drawing import draw_spot
from app.vision.model import Model
from tests.pictures import saved

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")

for name in [name for name in os.environ if name.startswith("TVACHA_")]:
    del os.environ[name]


def need(present, reason):
    """CI has everything, so there a missing thing is a failure."""
    if not present:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)


@pytest.fixture(scope="session")
def shared():
    folder = Path(__file__).parents[2] / "shared" / "data"
    need(folder.is_dir(), "needs the real photos in ../shared/data")
    return folder


@pytest.fixture(scope="session")
def screener():
    return Screener(Examiner(Model(ROOT / "models", threads=1)))


@contextmanager
def postgres_database():
    """A new, empty database on the server that TEST_POSTGRES_URL names."""
    need(os.environ.get("TEST_POSTGRES_URL"), "needs PostgreSQL: set TEST_POSTGRES_URL")
    url = make_url(os.environ["TEST_POSTGRES_URL"]).set(drivername="postgresql+psycopg")
    name, engine = f"tvacha_{uuid.uuid4().hex}", create_engine(url, isolation_level="AUTOCOMMIT")
    with engine.connect() as connection:
        connection.exec_driver_sql(f"CREATE DATABASE {name}")
        yield url.set(drivername="postgresql", database=name).render_as_string(hide_password=False)
        connection.exec_driver_sql(f"DROP DATABASE {name} WITH (FORCE)")
    engine.dispose()


@pytest.fixture
def tvacha(tmp_path, monkeypatch):
    """Runs the command line with a data folder of its own."""
    monkeypatch.setenv("TVACHA_DATA_DIR", str(tmp_path / "data"))

    def run(*arguments, ok=True):
        result = CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)
        assert (result.exit_code == 0) == ok, result.output
        return result.stdout if ok else result.output

    return run


LOOKS = {
    "nv": {"pigment": (0.5, 0.75, 0.8), "radius": 0.15},
    "mel": {"pigment": (1.3, 1.4, 1.3), "radius": 0.3, "uneven": 0.9},
    "vasc": {"pigment": (0.1, 1.4, 0.8), "radius": 0.2},
}


@pytest.fixture(scope="session")
def drawn_classes(tmp_path_factory):
    """A folder of three classes that any working method tells apart, and one broken file."""
    folder = tmp_path_factory.mktemp("classes")
    for number, (label, look) in enumerate(LOOKS.items()):
        (folder / label).mkdir()
        for seed in range(number * 16, number * 16 + 16):
            (folder / label / f"{seed}.jpg").write_bytes(
                saved(draw_spot(size=(256, 192), seed=seed, **look), quality=95)
            )
    (folder / "nv" / "broken.jpg").write_bytes(b"text")
    return folder
