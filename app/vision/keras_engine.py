"""The reference engine: Keras for the classes, tf-keras-vis for Grad-CAM."""

from pathlib import Path

import keras
import numpy as np
from tf_keras_vis.gradcam import Gradcam
from tf_keras_vis.utils.scores import CategoricalScore

from app.vision.engine import Outputs
from app.vision.photo import Floats

LAST_CONVOLUTIONAL_BLOCK = "fused"


class KerasEngine:
    def __init__(self, path: Path) -> None:
        self.model = keras.saving.load_model(path)
        self._gradcam = Gradcam(keras.Model(self.model.input, self.model.outputs[0]), clone=False)

    def run(self, photos: Floats) -> Outputs:
        def heat(label: int) -> Floats:
            maps = self._gradcam(
                CategoricalScore([label] * len(photos)),
                photos,
                penultimate_layer=LAST_CONVOLUTIONAL_BLOCK,
                seek_penultimate_conv_layer=False,
                expand_cam=False,
                normalize_cam=False,
            )
            return np.asarray(maps)

        logits, masks, dermoscopic, signature = self.model.predict(photos, verbose=0)
        return Outputs(logits, masks, dermoscopic, signature, heat)
