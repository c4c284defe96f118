"""Many levels' tiles in one array, made on all cores."""

import os
import threading
import time
from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

from ._interrupts import interruptible, new_token
from ._mistakes import checked_seed, exception_of, whole_number
from ._native import Error, Tiles, buffer, check_size, ffi, lib
from ._recipe import Recipe, Settings, size_for_call, snapshot_for_call
from ._snapshot import Snapshot

# A thread takes more seeds at a time until a call lasts this long. That hides Python's part of the work, and is still
# brief enough that the threads finish at about the same time.
SECONDS_PER_CALL = 0.005
# Ctrl-C does not end a wait on Windows, or when another thread receives it. So each wait is too short to notice.
SECONDS_PER_WAIT = 0.05


class Batch:
    """Hands out the seeds, in order, to any threads that call `work`."""

    def __init__(self, snapshot: Snapshot, seeds: NDArray[np.uint64], tiles: Tiles) -> None:
        self._snapshot = snapshot
        self._seeds = seeds
        self._tiles = tiles
        self._lock = threading.Lock()
        self._taken = 0
        self._token = new_token()
        self._run_many = interruptible(lib.drunkard_run_many_cancellable, self._token)
        # By the seed's place in the batch.
        self.failures: dict[int, Error] = {}

    def work(self) -> None:
        """Returns when no seed is left. However it ends, the other threads take no more."""
        count = 1
        try:
            while not self.failures and (share := self._take(count)):
                started = time.perf_counter()
                self._fill(share)
                is_brief = time.perf_counter() - started < SECONDS_PER_CALL
                count = count * 2 if is_brief else max(count // 2, 1)
        finally:
            self._take(len(self._seeds))

    def cancel(self) -> None:
        """Stops the levels that other threads are making, and any that they start later."""
        lib.drunkard_cancel(self._token)

    def _take(self, count: int) -> slice | None:
        with self._lock:
            start = self._taken
            self._taken = min(start + count, len(self._seeds))
            return slice(start, self._taken) if start < self._taken else None

    def _fill(self, share: slice) -> None:
        seeds = ffi.from_buffer("uint64_t[]", self._seeds[share])
        _, height, width = self._tiles.shape
        done = ffi.new("size_t *")
        error = ffi.new("struct drunkard_recipe_error *")
        status = self._run_many(
            self._snapshot.pointer, seeds, len(seeds), width, height, *buffer(self._tiles[share]), done, error
        )
        if status:
            seed = seeds[done[0]]
            self.failures[share.start + done[0]] = exception_of(status, error, seed, prefix=f"seed {seed}: ")


class Worker(threading.Thread):
    """A thread that helps with a batch."""

    def __init__(self, batch: Batch) -> None:
        super().__init__(name="drunkard")
        self._batch = batch
        self._finished = threading.Event()
        self._exception: BaseException | None = None

    def run(self) -> None:
        try:
            self._batch.work()
        except BaseException as exception:
            self._exception = exception
        finally:
            self._finished.set()

    def wait(self) -> None:
        """Raises whatever the work raised. It avoids `join`, which marks a thread as ended if Ctrl-C interrupts it."""
        while not self._finished.wait(SECONDS_PER_WAIT):
            pass
        if self._exception:
            raise self._exception


def run_many(
    name_or_recipe: str | Recipe,
    seeds: Iterable[int],
    width: int | None = None,
    height: int | None = None,
    *,
    threads: int | None = None,
    settings: Settings = None,
    **params: object,
) -> Tiles:
    """The tiles that `run` gives for each seed, as one (len(seeds), height, width) array.

    It uses a thread for each core, unless told how many. If seeds fail, the error names the first of them.
    """
    snapshot = snapshot_for_call(name_or_recipe, settings, params)
    width, height = size_for_call(snapshot, width, height)
    check_size(width, height)
    threads = thread_count(threads)
    seed_array = checked_seeds(seeds)
    tiles = np.empty((len(seed_array), height, width), np.uint32)

    batch = Batch(snapshot, seed_array, tiles)
    work_together(batch, min(threads, len(seed_array)))
    if batch.failures:
        # Every seed before a failed one was taken before it, so the first is the same on any number of threads.
        raise batch.failures[min(batch.failures)]
    return tiles


def work_together(batch: Batch, threads: int) -> None:
    """The calling thread works too. If it is interrupted, it stops the others and waits for them to end."""
    workers = [Worker(batch) for _ in range(threads - 1)]
    try:
        for worker in workers:
            worker.start()
        batch.work()
        for worker in workers:
            worker.wait()
    finally:
        batch.cancel()
        for worker in workers:
            if worker.is_alive():
                worker.join()


def thread_count(threads: int | None) -> int:
    if threads is None:
        return os.cpu_count() or 1
    if whole_number("threads", threads) < 1:
        raise Error(f"threads must be at least 1, not {threads}")
    return threads


def checked_seeds(seeds: Iterable[int]) -> NDArray[np.uint64]:
    if not isinstance(seeds, Iterable):
        raise TypeError(f"seeds must be an iterable of integers, such as range(100), not {type(seeds).__name__}")
    return np.fromiter(map(checked_seed, seeds), np.uint64)
