import pytest


@pytest.fixture
def backup(tvacha, tmp_path):
    return tmp_path / "backup.db"


@pytest.fixture
def live(tmp_path):
    return tmp_path / "data" / "tvacha.db"
