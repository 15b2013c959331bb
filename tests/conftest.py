import os
import uuid
from contextlib import contextmanager
from pathlib import Path

import pytest
from click.testing import CliRunner
from hypothesis import settings
from sqlalchemy import create_engine, make_url

from app.cli import main
from app.paths import ROOT
from app.screening import Screener
from app.vision.model import Model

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
    return Screener(Model(ROOT / "models"))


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
