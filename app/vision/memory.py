"""Bounds the memory that decoding takes: large photos are decoded one at a time."""

import mmap
import threading
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from pathlib import Path

from filelock import FileLock, Timeout

LARGE_PIXELS = 16_000_000
_WAIT_SECONDS = 20
_LEAST_BYTES_A_PIXEL = 4
_MOST_BYTES_A_PIXEL = 16  # WebP, the worst, holds four copies of four bytes.
_DECODERS_OWN_BYTES = 64_000_000  # Their threads' stacks, mostly.

_turn: AbstractContextManager[object] = threading.Lock()


class NoMemoryError(MemoryError):
    """There is no room for this photo now. The file itself may be good."""


def take_turns_with_other_workers(folder: Path) -> None:
    global _turn
    _turn = FileLock(folder / "large-photo.lock", timeout=_WAIT_SECONDS)


@contextmanager
def room_for(pixels: int) -> Iterator[None]:
    try:
        with _turn if pixels > LARGE_PIXELS else nullcontext(), suspecting_memory(pixels):
            # Pillow would try again in small blocks, and take the room that other requests need.
            if not _can_allocate(max(1, pixels) * _LEAST_BYTES_A_PIXEL):
                raise MemoryError
            yield
    except Timeout as error:
        raise NoMemoryError from error


@contextmanager
def suspecting_memory(pixels: int) -> Iterator[None]:
    """Decoders report a lack of memory as they report a broken file, so the system is asked."""
    try:
        yield
    except Exception as error:
        most = pixels * _MOST_BYTES_A_PIXEL + _DECODERS_OWN_BYTES
        if isinstance(error, MemoryError) or not _can_allocate(most):
            raise NoMemoryError from error
        raise


def _can_allocate(size: int) -> bool:
    try:
        mmap.mmap(-1, size, mmap.MAP_PRIVATE).close()
    except OSError:
        return False
    return True
