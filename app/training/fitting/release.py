"""Makes a model folder: both networks' exports, the head that joins them, and the card."""

from collections import Counter
from functools import partial
from itertools import chain
from pathlib import Path
from typing import Any

import keras
import numpy as np
import yaml

from app.messages import translatable
from app.training.data.datasets import Sample, select
from app.training.data.variations import shuffled, varied
from app.training.fitting import siglip
from app.training.fitting.calibration import choose_thresholds
from app.training.fitting.encoder_export import export_encoder
from app.training.fitting.export import export_onnx
from app.training.fitting.features import Remembering, Seen, examples_of, see
from app.training.fitting.heads import fit_head
from app.training.left_out import save_left_out
from app.training.recipe import ModelRecipe
from app.vision.card import (
    ENCODER_FILE,
    ENCODER_WEIGHTS,
    HEAD_FILE,
    KERAS_FILE,
    ONNX_FILE,
    ModelCard,
    Thresholds,
    sha256,
)
from app.vision.encoder import Encoder
from app.vision.engine import OnnxNetwork
from app.vision.framing import trim
from app.vision.head import Head
from app.vision.hybrid import ExportedHybrid
from app.vision.labels import CONDITIONS, PHOTO_LABELS
from app.vision.model import glance
from app.vision.photo import Floats
from app.vision.views import encoder_view

_PROMPTS = Path(__file__).with_name("prompts.yaml")
_TYPICAL_PHOTOS = 24
_INTENDED_USE = translatable(
    "Screening of one skin spot of an adult, from a close-up or dermoscopic photo, to advise how "
    "soon to see a doctor. It also tells a spot from a rash. It is not a diagnosis or a medical "
    "device, and is not clinically validated."
)
_NOT_TESTED_ON = [
    translatable("Most rashes and infections, such as ringworm, psoriasis and scabies"),
    translatable("Melanoma of the nail, and spots in the mouth or on the genitals"),
    translatable("Children"),
    translatable("Ordinary moles on dark skin, of which it has seen few"),
    translatable("Photos taken by patients themselves, or in India"),
]
_LICENCE = translatable(
    "The weights are for non-commercial use only, and must be shared alike, "
    "because the training photos are under CC BY-NC 4.0 and CC BY-NC-SA 3.0."
)


def export_networks(samples: list[Sample], folder: Path) -> None:
    """`folder` holds the trained hybrid's Keras file."""
    export_onnx(keras.saving.load_model(folder / KERAS_FILE), folder / ONNX_FILE)
    train = select(samples, "train", PHOTO_LABELS)
    typical = examples_of(train[:: max(1, len(train) // _TYPICAL_PHOTOS)][:_TYPICAL_PHOTOS])
    views = np.array([encoder_view(trim(example.pixels)) for example in typical], np.float32)
    export_encoder(siglip.pretrained_image_tower(), views, folder, siglip.BASE)


def release(
    samples: list[Sample], recipe: ModelRecipe, history: Any, folder: Path, cache: Path
) -> None:
    """`folder` holds both networks. `history` is that of the hybrid's training."""
    train, val = (select(samples, split, PHOTO_LABELS) for split in ("train", "val"))
    hybrid, encoder = remembering_networks(folder, cache)
    read = _thinned(train, recipe.most_alike)
    pictures = chain(examples_of(read), varied(train, recipe.variations))
    fitted_on = see(pictures, len(read) + sum(recipe.variations.values()), encoder.features)
    look = partial(glance, hybrid, encoder, recipe.tight_share)
    judged_on = see(examples_of(val), len(val), lambda pixels: look(pixels).features)
    text = _text_maps()

    def fit(train: Seen, val: Seen) -> tuple[Head, Thresholds]:
        head = fit_head(train, val, text, recipe)
        return head, choose_thresholds(head, train, val, recipe)

    head, thresholds = fit(fitted_on, judged_on)
    head.save(folder / HEAD_FILE)
    _card(samples, recipe, history, thresholds).seal(folder)
    left_out = {
        source: fit(
            *(seen.only(seen.column("source") != source) for seen in (fitted_on, judged_on))
        )
        for source in recipe.left_out
        if source in fitted_on.column("source")
    }
    save_left_out(left_out, folder)


def remembering_networks(folder: Path, cache: Path) -> tuple[ExportedHybrid, Encoder]:
    def network(graph: str, weights: str) -> Remembering:
        name = "".join(sha256(path)[:12] for path in sorted(folder.glob(weights)))
        return Remembering(OnnxNetwork(folder / graph, threads=1), cache / name)

    hybrid, encoder = network(ONNX_FILE, KERAS_FILE), network(ENCODER_FILE, ENCODER_WEIGHTS)
    return ExportedHybrid(hybrid), Encoder(encoder)


def _thinned(train: list[Sample], most_alike: int) -> list[Sample]:
    counts: Counter[tuple[str, ...]] = Counter()
    kept = []
    for sample in sorted(train, key=shuffled):
        counts[alike := (sample.source, sample.kind, sample.label)] += 1
        if counts[alike] <= most_alike:
            kept.append(sample)
    return kept


def _text_maps() -> dict[str, Floats]:
    """For each kind of photo, a column a condition: the mean direction of its prompts."""
    prompts, maps = yaml.safe_load(_PROMPTS.read_bytes()), {}
    texts = {
        (kind, label): [
            form.format(name) for form in forms for name in prompts["conditions"][label]
        ]
        for kind, forms in prompts["templates"].items()
        for label in CONDITIONS
    }
    listed = list(chain(*texts.values()))
    vectors = dict(zip(listed, siglip.embed_texts(listed), strict=True))
    for kind in prompts["templates"]:
        sums = np.array([sum(vectors[text] for text in texts[kind, c]) for c in CONDITIONS]).T
        maps[kind] = siglip.LOGIT_SCALE * sums / np.linalg.norm(sums, axis=0)
    return maps


def _card(
    samples: list[Sample], recipe: ModelRecipe, history: Any, thresholds: Thresholds
) -> ModelCard:
    return ModelCard(
        version="",
        architecture="EfficientNetV2-S with a texture CNN, and SigLIP 2, joined by a linear head",
        intended_use=_INTENDED_USE,
        not_tested_on=_NOT_TESTED_ON,
        licence=_LICENCE,
        mix={
            kind: {label: count / sum(mix.values()) for label, count in mix.items()}
            for kind, mix in recipe.mix.items()
        },
        tight_share=recipe.tight_share,
        thresholds=thresholds,
        sha256={},
        data={
            f"photos_by_{name}": dict(sorted(Counter(getattr(s, name) for s in samples).items()))
            for name in ("split", "source", "kind", "label")
        },
        training={"recipe": recipe.model_dump(mode="json"), "history": history},
    )
