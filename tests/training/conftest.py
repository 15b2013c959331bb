import pytest

from app.vision.drawing import draw_spot
from tests.pictures import saved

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
