"""The served engine and a whole request, against the usual stack on the same model."""

import io
import os
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from PIL import Image

from app.commands.train import quieten_tensorflow
from app.paths import ROOT
from app.vision.card import KERAS_FILE
from app.vision.model import Model
from app.vision.photo import Pixels, read_photo
from app.vision.views import encoder_view, hybrid_view
from benchmarks.timing import Row, milliseconds, photo_file
from tests.running import Patient, Server


def measure(folder: Path) -> Iterator[Row]:
    quieten_tensorflow()
    import tensorflow as tf

    from app.training.fitting.export import with_grad_cam
    from app.training.fitting.siglip import pretrained_image_tower
    from app.vision.keras_hybrid import KerasHybrid

    served = Model(ROOT / "models", threads=os.cpu_count() or 1)
    hybrid, tower = KerasHybrid(ROOT / "models" / KERAS_FILE), pretrained_image_tower()
    photo = photo_file()
    pixels = read_photo(io.BytesIO(photo))
    view = encoder_view(pixels)
    batches = [each[None].astype(np.float32) for each in (hybrid_view(pixels), view)]

    def usual(pixels: Pixels) -> object:
        return hybrid.look(pixels).heat("nv"), tower.predict(batches[1], verbose=0)

    one_pass = with_grad_cam(hybrid.network)
    graph = tf.function(lambda first, second: (one_pass(first), tower(second)))
    ours, keras, tuned = milliseconds(
        lambda: (served.hybrid.look(pixels).heat("nv"), served.encoder.network.run(view)),
        lambda: usual(pixels),
        lambda: tf.nest.map_structure(np.asarray, graph(*batches)),
    )
    yield "`model.predict` + tf-keras-vis, against the engine", keras, ours, "ms", ""
    yield "A tuned `tf.function`, against the engine", tuned, ours, "ms", "at least 2.5"

    def usual_calls() -> object:
        return usual(np.asarray(Image.open(io.BytesIO(photo)).convert("RGB")))

    with Server(folder / "request") as server:
        device, patient = server.device(), Patient(server)
        calls, api, page = milliseconds(
            usual_calls,
            lambda: device.send(photo).raise_for_status(),
            lambda: patient.upload(photo).raise_for_status(),
        )
    yield (
        "The usual calls, against a whole API request",
        calls,
        api,
        "ms",
        "at least 6",
    )
    yield "The same, against the form and its result page", calls, page, "ms", "at least 6"
