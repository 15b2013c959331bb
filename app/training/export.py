"""The ONNX export: the network, with Grad-CAM for every label as one more output."""

from pathlib import Path

import keras
import tensorflow as tf
import tf2onnx
from keras import ops

from app.vision.keras_engine import LAST_CONVOLUTIONAL_BLOCK


def with_grad_cam(network: keras.Model) -> keras.Model:
    """Add Grad-CAM (Selvaraju et al. 2017) in closed form.

    The logits are W2 relu(W1 mean(F) + b), so each position's gradient is W1 (active * W2),
    over the number of positions.
    """
    features = network.get_layer(LAST_CONVOLUTIONAL_BLOCK).output
    hidden, logits = network.get_layer("hidden"), network.get_layer("logits")
    active = ops.cast(hidden.output > 0, "float32")[:, None, None, :]
    weighted = ops.matmul(
        ops.matmul(features, hidden.kernel.numpy()) * active, logits.kernel.numpy()
    )
    heat = ops.relu(weighted / (features.shape[1] * features.shape[2]))
    return keras.Model(network.input, [*network.outputs, heat])


def export_onnx(network: keras.Model, path: Path) -> None:
    model = with_grad_cam(network)
    signature = [tf.TensorSpec(network.input.shape, tf.float32, name="photo")]
    forward = tf.function(lambda photo: model(photo, training=False))
    tf2onnx.convert.from_function(forward, signature, opset=17, output_path=str(path))
