"""The served engine and a whole request, against the usual stack on the same model."""

import io
import os
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
from PIL import Image

from app.commands.train import quieten_tensorflow
from app.paths import ROOT
from app.vision.card import KERAS_FILE
from app.vision.encoder import Encoder
from app.vision.hybrid import ExportedHybrid, Hybrid
from app.vision.model import Model, glance
from app.vision.photo import Floats, Pixels
from benchmarks.timing import Row, milliseconds, photo_file
from tests.running import Patient, Server


@dataclass(frozen=True)
class InTensorFlow:
    forward: Callable[[Floats], Any]

    def run(self, view: Pixels) -> dict[str, Floats]:
        outputs = self.forward(view[None].astype(np.float32))
        return {name: np.asarray(batch)[0] for name, batch in outputs.items()}


def measure(folder: Path) -> Iterator[Row]:
    quieten_tensorflow()
    import tensorflow as tf

    from app.training.fitting.export import with_grad_cam
    from app.training.fitting.siglip import pretrained_image_tower
    from app.vision.keras_hybrid import KerasHybrid

    served, photo = Model(ROOT / "models", threads=os.process_cpu_count() or 1), photo_file()
    in_keras, tower = KerasHybrid(ROOT / "models" / KERAS_FILE), pretrained_image_tower()

    def judge(hybrid: Hybrid, encoder: Encoder) -> Floats:
        pixels = np.asarray(Image.open(io.BytesIO(photo)))
        return glance(hybrid, encoder, served.card.tight_share, pixels).heat("nv")

    def traced(*, xla: bool) -> Callable[[], Floats]:
        first, second = (
            InTensorFlow(tf.function(network, jit_compile=xla))
            for network in (with_grad_cam(in_keras.network), tower)
        )
        return partial(judge, ExportedHybrid(first), Encoder(second))

    usual = partial(judge, in_keras, Encoder(InTensorFlow(partial(tower.predict, verbose=0))))
    ours, keras, graph, compiled = milliseconds(
        partial(judge, served.hybrid, served.encoder), usual, traced(xla=False), traced(xla=True)
    )
    yield "`model.predict` + tf-keras-vis, against the engine", keras, ours, "ms", ""
    yield "A `tf.function`, against the engine", graph, ours, "ms", "at least 2.5"
    yield "The same with XLA", compiled, ours, "ms", "at least 2.5"

    with Server(folder / "request") as server, Server(folder / "alone", workers=1) as alone:
        device, patient, lone_device = server.device(), Patient(server), alone.device()
        calls, api, page, lone = milliseconds(
            usual,
            lambda: device.send(photo).raise_for_status(),
            lambda: patient.upload(photo).raise_for_status(),
            lambda: lone_device.send(photo).raise_for_status(),
        )
    yield "The usual calls, against a whole API request", calls, api, "ms", "at least 6"
    yield "The same, against the form and its result page", calls, page, "ms", "at least 6"
    yield "The same, against an API request with `--workers 1`", calls, lone, "ms", "at least 6"
