"""A stacked denoising autoencoder: pretrained layer by layer, then fine-tuned as a classifier."""

from dataclasses import dataclass

import keras
import numpy as np
import tensorflow as tf
from keras import layers

from app.training.evaluation.statistics import Array

_BATCH = 64


@dataclass(frozen=True)
class Shape:
    widths: tuple[int, int]
    corruption: float
    dropout: float
    rate: float

    @classmethod
    def at(cls, point: Array) -> Shape:
        """The shape at a point of the unit cube."""
        first, second, corruption, dropout, rate = point.tolist()
        widths = (round(64 * 4**first), round(32 * 4**second))
        return cls(
            widths,
            round(0.05 + 0.45 * corruption, 3),
            round(0.6 * dropout, 3),
            round(3e-4 * 30**rate, 5),
        )


class Sdae:
    def __init__(
        self, features: Array, truth: Array, classes: int, shape: Shape, steps: int, seed: int
    ) -> None:
        keras.utils.set_random_seed(seed)
        self._mean, self._deviation = features.mean(0), features.std(0) + 1e-3
        codes = inputs = self._standard(features)
        stack: list[keras.Layer] = []
        self.reconstruction_errors = []
        for width in shape.widths:
            encoder = layers.Dense(width, "relu")
            autoencoder = keras.Sequential(
                [layers.Dropout(shape.corruption), encoder, layers.Dense(codes.shape[1])]
            )
            error = _descend(
                autoencoder, codes, codes, keras.losses.MeanSquaredError(), 1e-3, steps // 3, seed
            )
            self.reconstruction_errors.append(error)
            codes = encoder(codes).numpy()
            stack += [layers.Dropout(shape.dropout), encoder]
        self._network = keras.Sequential([*stack, layers.Dense(classes)])
        loss = keras.losses.SparseCategoricalCrossentropy(from_logits=True)
        _descend(self._network, inputs, truth, loss, shape.rate, steps, seed)

    def predict(self, features: Array) -> Array:
        return np.asarray(tf.nn.softmax(self._network(self._standard(features))))

    def _standard(self, features: Array) -> Array:
        return np.asarray((features - self._mean) / self._deviation, np.float32)


def _descend(
    model: keras.Model,
    inputs: Array,
    targets: Array,
    loss: keras.Loss,
    rate: float,
    steps: int,
    seed: int,
) -> float:
    """All the steps in one graph: a search fits many small models, and `fit` starts slowly."""
    model.build((None, inputs.shape[1]))
    optimizer = keras.optimizers.Adam(keras.optimizers.schedules.CosineDecay(rate, steps))
    optimizer.build(model.trainable_weights)

    def loop(x: tf.Tensor, y: tf.Tensor, batches: tf.Tensor) -> None:
        for rows in batches:
            with tf.GradientTape() as tape:
                cost = loss(tf.gather(y, rows), model(tf.gather(x, rows), training=True))
            optimizer.apply(tape.gradient(cost, model.trainable_weights))

    order = np.random.default_rng(seed).integers(len(inputs), size=(steps, _BATCH))
    arguments = [tf.constant(each) for each in (inputs, targets, order)]
    tf.function(loop).get_concrete_function(*arguments)(*arguments)
    return float(loss(targets, model(inputs)))
