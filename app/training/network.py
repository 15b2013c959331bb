"""The hybrid network: EfficientNetV2-B0 and a small texture CNN, as one flat graph."""

import keras
import numpy as np
from keras import KerasTensor, layers, ops

from app.vision.labels import CONDITIONS, NO_SPOT, NOT_SKIN

LABELS = (*CONDITIONS, NOT_SKIN, NO_SPOT)
INPUT_SIZE = 224
MASK_STRIDE = 8
_IMAGENET_MEAN = np.array([0.485, 0.456, 0.406])
_IMAGENET_DEVIATION = np.array([0.229, 0.224, 0.225])
# The weight of skin outside the outline, against 1 inside. Sun damage around a spot is evidence.
_SURROUNDINGS = 0.2


def photo_input(size: int | None) -> tuple[KerasTensor, KerasTensor]:
    """An input of RGB values from 0 to 255, and the same as EfficientNet expects them."""
    photo = keras.Input((size, size, 3), name="photo")
    scale = (1 / (255 * _IMAGENET_DEVIATION)).tolist()
    offset = (-_IMAGENET_MEAN / _IMAGENET_DEVIATION).tolist()
    return photo, layers.Rescaling(scale, offset, name="rescale")(photo)


def efficientnet(scaled: KerasTensor, *, include_top: bool = False) -> keras.Model:
    return keras.applications.EfficientNetV2B0(
        input_tensor=scaled, weights=None, include_top=include_top, include_preprocessing=False
    )


def texture_branch(scaled: KerasTensor) -> tuple[KerasTensor, KerasTensor]:
    """The small CNN's feature maps, at an eighth and a thirty-second of the photo's size."""
    texture = scaled
    for index, (filters, stride) in enumerate([(16, 2), (24, 2), (32, 2), (32, 1)]):
        texture = _conv(texture, filters, f"texture{index}", stride=stride)
    pooled = layers.MaxPooling2D(2, name="detail_pool")(texture)
    return texture, _conv(pooled, 64, "detail", stride=2)


def build_network(size: int | None = INPUT_SIZE) -> keras.Model:
    """Photo -> logits of the labels, of the outline and of "dermoscopic", and a signature.

    A size of None takes any multiple of 32.
    """
    photo, scaled = photo_input(size)
    backbone = efficientnet(scaled)
    texture, detail = texture_branch(scaled)
    mask = _outline(texture, backbone)
    features = layers.Concatenate(name="both_branches")([backbone.output, detail])
    fused = layers.Multiply(name="fused")([features, _attention(mask)])
    pooled = layers.GlobalAveragePooling2D(name="pooled")(fused)
    hidden = layers.Dense(256, name="hidden")(layers.Dropout(0.3, name="dropout")(pooled))
    embedding = layers.ReLU(name="embedding")(hidden)
    logits = layers.Dense(len(LABELS), name="logits")(embedding)
    dermoscopic = layers.Dense(1, name="dermoscopic")(embedding)
    return keras.Model(photo, [logits, mask, dermoscopic, _signature(backbone)], name="tvacha")


def _signature(backbone: keras.Model) -> KerasTensor:
    """Mean features of the middle stages, which still tell one camera or scene from another."""
    stages = ("block2b_add", "block3b_add", "block4c_add", "block5e_add", "block6h_add")
    means = [
        layers.GlobalAveragePooling2D(name=f"mean_{stage}")(backbone.get_layer(stage).output)
        for stage in stages
    ]
    return layers.Concatenate(name="signature")(means)


def _conv(x: KerasTensor, filters: int, name: str, stride: int = 1, kernel: int = 3) -> KerasTensor:
    x = layers.Conv2D(filters, kernel, stride, "same", use_bias=False, name=f"{name}_conv")(x)
    x = layers.BatchNormalization(momentum=0.9, name=f"{name}_bn")(x)
    return layers.ReLU(name=f"{name}_relu")(x)


def _outline(texture: KerasTensor, backbone: keras.Model) -> KerasTensor:
    context = _conv(backbone.get_layer("block5e_add").output, 32, "context", kernel=1)
    context = layers.UpSampling2D(2, name="context_up")(context)
    edges = backbone.get_layer("block3b_add").output
    joined = layers.Concatenate(name="outline_inputs")([texture, edges, context])
    joined = _conv(_conv(joined, 32, "outline0", kernel=1), 32, "outline1")
    return layers.Conv2D(1, 1, name="mask")(joined)


def _attention(mask: KerasTensor) -> KerasTensor:
    """Weights with mean 1, so that a small spot counts as much as one that fills the frame."""
    inside = ops.sigmoid(ops.stop_gradient(mask))
    weights = layers.AveragePooling2D(32 // MASK_STRIDE, name="attention")(inside) + _SURROUNDINGS
    return weights / ops.mean(weights, axis=(1, 2), keepdims=True)
