import os
from contextlib import nullcontext
from functools import partial

import pytest

from app import create_app
from app.records import accounts, tokens
from app.records.database import db
from app.settings import Settings
from tests.conftest import postgres_database
from tests.stand_in import StandIn, finding
from tests.web.client import PASSWORD, Browser

# Without PostgreSQL, the tests of records say so once, in place of every page's test.
ENGINES = ["sqlite"]
if "TEST_POSTGRES_URL" in os.environ:
    ENGINES.append(pytest.param("postgresql", marks=pytest.mark.slow))


@pytest.fixture(scope="session", params=ENGINES)
def app(request, tmp_path_factory):
    with nullcontext() if request.param == "sqlite" else postgres_database() as url:
        settings = Settings(data_dir=tmp_path_factory.mktemp("data"), database_url=url)
        app = create_app(settings, StandIn())
        app.test_client_class = Browser
        yield app
        with app.app_context():
            db.engine.dispose()


@pytest.fixture(autouse=True)
def _push_request_context(app):
    """Replaces pytest-flask's, whose shared context would show one client another's sign-in."""
    yield
    with app.app_context():
        for table in reversed(db.metadata.sorted_tables):
            db.session.execute(table.delete())
        db.session.commit()


@pytest.fixture(autouse=True)
def _cheap_password_hashes(monkeypatch):
    """The tests of records, servers and browsers pay the full cost."""
    cheap = partial(accounts.generate_password_hash, method="scrypt:256:8:1")
    monkeypatch.setattr(accounts, "generate_password_hash", cheap)


@pytest.fixture
def finds(app, monkeypatch):
    """Sets what the stand-in model finds in an ordinary picture."""
    examiner = app.extensions["tvacha"].screener.examiner
    return lambda *found, **more: monkeypatch.setattr(examiner, "usual", finding(*found, **more))


@pytest.fixture
def real_model(app, screener, monkeypatch):
    monkeypatch.setattr(app.extensions["tvacha"].screener, "examiner", screener.examiner)


@pytest.fixture
def client(app):
    return app.test_client()


@pytest.fixture
def other(app):
    return app.test_client()


@pytest.fixture
def sql(app):
    def run(statement):
        with app.app_context():
            result = db.session.connection().execute(statement)
            rows = result.all() if result.returns_rows else None
            db.session.commit()
            return rows

    return run


@pytest.fixture
def new_staff(app):
    with app.app_context():
        accounts.create_staff(username="nurse", password=PASSWORD)

    def sign_in():
        browser = app.test_client()
        browser.sign_in("nurse", url="/clinic/sign-in")
        return browser

    return sign_in


@pytest.fixture
def staff(new_staff):
    return new_staff()


@pytest.fixture
def kiosk(new_staff):
    browser = new_staff()
    browser.submit("/clinic/kiosks", name="=Front desk", city="Mysuru")
    return browser


@pytest.fixture
def new_device(app):
    def device():
        browser = app.test_client()
        with app.app_context():
            browser.environ_base["HTTP_AUTHORIZATION"] = f"Bearer {tokens.create_token('camera')}"
        return browser

    return device
