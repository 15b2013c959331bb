"""gunicorn's settings, for `tvacha serve` and for `gunicorn -c python:app.gunicorn_settings`."""

import os
import socket
import struct
from typing import Any

STALLED_SECONDS = 30

# A worker judges one photo at a time. Its threads only wait: on slow uploads, or for their turn.
workers = min(os.process_cpu_count() or 1, 8)
worker_class = "gthread"
threads = 64
control_socket_disable = True


def when_ready(server: Any) -> None:
    """Connections inherit this from the listener: a silent one gives its thread back."""
    for listener in server.LISTENERS:
        for option in (socket.SO_RCVTIMEO, socket.SO_SNDTIMEO):
            listener.setsockopt(socket.SOL_SOCKET, option, struct.pack("ll", STALLED_SECONDS, 0))
