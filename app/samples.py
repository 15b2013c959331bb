"""The demo's photos: real ones that the operator installed, or else drawings."""

from collections.abc import Callable
from functools import cache, partial
from pathlib import Path

from pydantic import BaseModel, TypeAdapter

from app.messages import translatable
from app.vision import drawing
from app.vision.photo import Pixels, to_jpeg

INDEX = "samples.json"


class DemoSample(BaseModel):
    """A real photo has the publisher's `label`. A drawing has only a `title`."""

    name: str
    label: str | None = None
    title: str | None = None
    kind: str = ""

    def jpeg(self, data_dir: Path) -> bytes:
        if self.title:
            return _drawn(self.title)
        return (samples_folder(data_dir) / f"{self.name}.jpg").read_bytes()


SAMPLE_LIST = TypeAdapter(list[DemoSample])
_DRAWINGS: dict[str, Callable[[], Pixels]] = {
    translatable("An even brown spot"): drawing.draw_spot,
    translatable("A ragged, dark spot"): partial(
        drawing.draw_spot, drawing.LIGHT_SKIN, pigment=(1.2, 1.4, 1.3), radius=0.3, uneven=0.9
    ),
    translatable("A red spot"): partial(drawing.draw_spot, pigment=(0.15, 1.4, 0.8), radius=0.12),
    translatable("A spot on dark skin"): partial(drawing.draw_spot, drawing.DARK_SKIN, seed=3),
    translatable("Skin without a spot"): drawing.draw_skin,
    translatable("A house"): drawing.draw_house,
}


def samples_folder(data_dir: Path) -> Path:
    return data_dir / "samples"


def demo_samples(data_dir: Path) -> list[DemoSample]:
    index = samples_folder(data_dir) / INDEX
    drawings = [
        DemoSample(name=f"drawing-{n}", title=title) for n, title in enumerate(_DRAWINGS, 1)
    ]
    if not index.exists():
        return drawings
    real = SAMPLE_LIST.validate_json(index.read_bytes())
    return real if any(sample.label == "not_skin" for sample in real) else [*real, drawings[-1]]


@cache
def _drawn(title: str) -> bytes:
    return to_jpeg(_DRAWINGS[title]())
