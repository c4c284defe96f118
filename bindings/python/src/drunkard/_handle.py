"""A C handle over the caller's array."""

import threading
import weakref
from collections.abc import Callable
from typing import Any, NoReturn

import numpy as np

from ._native import Error, Tiles, buffer, check, ffi, listed, result
from ._native import lib as lib


def check_carvable(tiles: object) -> None:
    """Refuses an array that C would misread, or that could be carved only as a copy."""
    if not isinstance(tiles, np.ndarray) or type(tiles).__name__ == "MaskedArray":
        raise TypeError(f"tiles must be a plain numpy array, not a {type(tiles).__name__}")
    if tiles.dtype != np.uint32:
        raise TypeError(f"tiles must have dtype uint32 in native byte order, not {tiles.dtype}: use astype(np.uint32)")
    faults = [
        (tiles.ndim != 2, f"have two dimensions (height, width), not shape {tiles.shape}"),
        (not tiles.flags.c_contiguous, "be C-contiguous, not sliced or transposed: use np.ascontiguousarray"),
        (not tiles.flags.writeable, "be writeable, not read-only"),
        (not tiles.flags.aligned, "be aligned to 4 bytes"),
    ]
    for is_at_fault, requirement in faults:
        if is_at_fault:
            raise ValueError(f"tiles must {requirement}")
    if max(tiles.size, *tiles.shape) > 2**30:
        check(lib.DRUNKARD_ERROR_MAP_SIZE)


class InUseByRun:
    """Stands in for a C handle that a run has borrowed.

    Other threads wait for the lock, but a signal handler is on the run's own thread, which already holds it.
    """

    def __get__(self, instance: object, owner: type) -> Any:
        if instance is None:
            return self
        raise Error("a signal handler cannot use a Drunkard whose run it has interrupted")


class Handle:
    # Each instance's own attribute hides this, except during a run. A property would slow every classic call.
    _handle: Any = InUseByRun()

    def __init__(self, tiles: Tiles, seed: int | None = None) -> None:
        """Carves `tiles`, a (height, width) uint32 array, in place. Without a seed it picks one."""
        check_carvable(tiles)
        # Calls release the GIL, so they take turns here. It is reentrant for plan patterns.
        self._lock = threading.RLock()
        self._tiles = tiles
        # The caller may give the array another shape later, but the C handle keeps this one.
        self._size = (tiles.shape[1], tiles.shape[0])
        self._memory, _ = buffer(tiles)
        # numpy will not resize an array that has a weak reference, even with refcheck=False.
        self._pins = [weakref.ref(array) for array in (tiles, tiles.base) if isinstance(array, np.ndarray)]
        handle = lib.drunkard_create(self._memory, *self._size)
        check(0 if handle else lib.DRUNKARD_ERROR_OUT_OF_MEMORY)
        self._handle = ffi.gc(handle, lib.drunkard_destroy)
        if seed is not None:
            lib.drunkard_seed(handle, seed)

    def __reduce__(self) -> NoReturn:
        raise TypeError("a Drunkard cannot be copied or pickled: store its tiles and seed")

    @property
    def tiles(self) -> Tiles:
        """The array being carved."""
        return self._tiles

    @property
    def width(self) -> int:
        """The number of columns."""
        with self._lock:
            return int(lib.drunkard_get_width(self._handle))

    @property
    def height(self) -> int:
        """The number of rows."""
        with self._lock:
            return int(lib.drunkard_get_height(self._handle))

    def _call(self, function: Callable[..., int], *arguments: Any) -> None:
        with self._lock:
            check(function(self._handle, *arguments))

    def _result(self, ctype: str, function: Callable[..., int], *arguments: Any) -> Any:
        with self._lock:
            return result(ctype, function, self._handle, *arguments)

    def _count(self, function: Callable[..., int], *arguments: Any) -> int:
        return int(self._result("unsigned", function, *arguments))

    def _listed(self, item: str, function: Callable[..., int], *arguments: Any, **how: Any) -> bytes:
        with self._lock:
            return bytes(listed(item, function, self._handle, *arguments, **how))
