from dataclasses import replace

import keras
import numpy as np
import pytest
import tensorflow as tf

from app.paths import ROOT
from app.training.fitting import siglip
from app.training.fitting.export import with_grad_cam
from app.training.fitting.fast_layers import training_twin
from app.training.fitting.pretrained import V2_B0, V2_S
from app.vision import drawing
from app.vision.model import Model
from app.vision.photo import read_photo, resize
from app.vision.views import encoder_view, hybrid_view

PHOTOS = [
    drawing.draw_spot(),
    drawing.draw_spot(drawing.DARK_SKIN, uneven=1, radius=0.35)[60:, 90:],
]


@pytest.fixture(scope="module")
def reference():
    return Model(ROOT / "models", "keras")


@pytest.mark.parametrize("photo", PHOTOS)
def test_the_export_matches_keras_and_tf_keras_vis(screener, reference, photo):
    served, expected = screener.examiner.model.look(photo), reference.look(photo)
    reading = screener.examiner.model.read(served)
    assert reading.probabilities == pytest.approx(reference.read(expected).probabilities, abs=1e-4)
    assert served.mask == pytest.approx(expected.mask, abs=1e-2)
    maps = (look.heat(reading.label).ravel() for look in (served, expected))
    assert np.corrcoef(*maps)[0, 1] >= 0.999


def test_the_shipped_keras_file_gives_the_shipped_heat_maps(screener, reference):
    batch = hybrid_view(PHOTOS[1])[None].astype(np.float32)
    heat = with_grad_cam(reference.hybrid.network)(batch)["grad_cam"].numpy()
    served = screener.examiner.model.hybrid.look(PHOTOS[1])
    assert heat[0, ..., 0] == pytest.approx(served.heat("mel"), abs=1e-4)


@pytest.mark.slow
def test_the_shipped_encoder_is_the_published_one_and_its_text_tower_agrees(screener):
    pictures = [*PHOTOS, drawing.draw_house()]
    views = np.array([encoder_view(picture) for picture in pictures], np.float32)
    exact = siglip.pretrained_image_tower().predict(views, verbose=0)["pooled"]
    exact /= np.linalg.norm(exact, axis=1, keepdims=True)
    encoder = screener.examiner.model.encoder
    served = np.array([encoder.features(picture)[: exact.shape[1]] for picture in pictures])
    # The rounding is scaled for photos of skin, so the house comes through it less well.
    assert ((served * exact).sum(1) > [0.99, 0.99, 0.95]).all()
    texts = siglip.embed_texts(["a mole on the skin", "a drawing of a house", "a photo of a cat"])
    assert (served @ texts.T).argmax(1).tolist() == [0, 0, 1]


def test_the_model_is_one_flat_graph_in_small_files(reference):
    assert not any(isinstance(layer, keras.Model) for layer in reference.hybrid.network.layers)
    sizes = {path.name: path.stat().st_size for path in (ROOT / "models").rglob("*.*")}
    assert max(sizes.values()) < 50_000_000
    assert sum(sizes.values()) - sizes["tvacha.keras"] < 150_000_000


@pytest.mark.parametrize("stride", [1, 2])
def test_the_fast_layers_have_the_gradients_of_the_plain_ones(stride):
    keras.utils.set_random_seed(0)
    photo = keras.Input((8, 8, 4))
    x = keras.layers.DepthwiseConv2D(3, stride, "same", use_bias=False)(photo)
    plain = keras.Model(
        photo, keras.layers.Activation("swish")(keras.layers.BatchNormalization()(x))
    )
    batch, results = tf.random.normal((5, 8, 8, 4)), []
    for model in (plain, training_twin(plain, bfloat16=False)):
        with tf.GradientTape() as tape:
            tape.watch(batch)
            loss = tf.reduce_sum(tf.sin(model(batch, training=True)))
        results.append(tape.gradient(loss, [batch, *model.trainable_weights]))
    for expected, fast in zip(*results, strict=True):
        assert fast.numpy() == pytest.approx(expected.numpy(), abs=2e-3)


@pytest.mark.parametrize(
    "backbone", [V2_B0, replace(V2_S, repository=f"{V2_S.repository}_ft_in1k")], ids=["B0", "S"]
)
@pytest.mark.slow
def test_the_ported_weights_know_imagenet(shared, backbone):
    classes = {
        "n01749939": 64,
        "n02112350": 261,
        "n02510455": 388,
        "n02980441": 483,
        "n04146614": 779,
    }
    paths = [next((shared / "images" / "not-skin").glob(f"imagenet_{name}*")) for name in classes]
    network = backbone.build(backbone.photo_input(224)[1], include_top=True)
    backbone.load_into(network)
    answers = network.predict(
        np.stack([resize(read_photo(path), 224, 224) for path in paths]), verbose=0
    )
    assert answers.argmax(1).tolist() == list(classes.values())
