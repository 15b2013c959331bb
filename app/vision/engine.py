"""Runs the network. The ONNX export gives classes and Grad-CAM in one forward pass."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

import onnxruntime

from app.vision.photo import Floats


@dataclass(frozen=True)
class Outputs:
    """One row a photo. `heat` gives each one's Grad-CAM for a label's index."""

    logits: Floats
    masks: Floats
    dermoscopic: Floats
    signature: Floats
    heat: Callable[[int], Floats]


class Engine(Protocol):
    def run(self, photos: Floats) -> Outputs: ...


class OnnxEngine:
    def __init__(self, path: Path, threads: int) -> None:
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = threads
        # A spinning thread would take a core from the other workers between requests.
        options.add_session_config_entry("session.force_spinning_stop", "1")
        self._session = onnxruntime.InferenceSession(path, options, ["CPUExecutionProvider"])

    def run(self, photos: Floats) -> Outputs:
        logits, masks, dermoscopic, signature, heat = self._session.run(None, {"photo": photos})
        return Outputs(logits, masks, dermoscopic, signature, lambda label: heat[..., label])
