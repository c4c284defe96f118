"""Ctrl-C during a run, as a real SIGINT to each program in interrupted.py."""

import re
import signal
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from types import SimpleNamespace

import drunkard
import numpy as np
import pytest
from drunkard import _interrupts

PROGRAMS = Path(__file__).with_name("interrupted.py")
# The functions with no parameters and no result.
NAMES = re.findall(r"^def (\w+)\(\) -> None:", PROGRAMS.read_text(), re.MULTILINE)
# Far more than a busy machine needs, and far less than a run that was not stopped.
SECONDS_ALLOWED = 120


@pytest.mark.parametrize("name", NAMES)
def test_sigint(name: str) -> None:
    command = [sys.executable, PROGRAMS, name]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True) as child:
        deadline = threading.Timer(SECONDS_ALLOWED, child.kill)
        deadline.start()
        printed = []
        for line in child.stdout:
            printed.append(line)
            if line == "running\n":
                child.send_signal(signal.SIGINT)
        deadline.cancel()
    # An exception that was lost in the callback would have been printed.
    assert (child.returncode, set(printed)) == (0, {"running\n"}), "".join(printed)


@pytest.fixture
def no_idle_tokens(monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setattr(_interrupts, "_idle_tokens", [])


@pytest.mark.usefixtures("no_idle_tokens")
def test_other_threads_need_no_callback(monkeypatch: pytest.MonkeyPatch) -> None:
    polled_on = set()
    monkeypatch.setattr(_interrupts, "run_signal_handlers", lambda _: bool(polled_on.add(threading.current_thread())))
    with ThreadPoolExecutor(1) as pool:
        elsewhere = pool.submit(drunkard.run, "crypt", seed=7).result()
    assert np.array_equal(drunkard.run_many("crypt", [7] * 9, threads=3)[8], elsewhere.tiles)
    assert np.array_equal(drunkard.run("crypt", seed=7).tiles, elsewhere.tiles)
    assert polled_on == {threading.main_thread()}


@pytest.mark.usefixtures("no_idle_tokens")
def test_runs_work_where_callbacks_are_forbidden(monkeypatch: pytest.MonkeyPatch) -> None:
    def refuse(*_arguments: object, **_options: object) -> None:
        raise MemoryError("Cannot allocate write+execute memory for ffi.callback()")

    expected = drunkard.run("crypt", seed=7).tiles
    _interrupts._idle_tokens.clear()
    monkeypatch.setattr(_interrupts, "ffi", SimpleNamespace(callback=refuse, gc=_interrupts.ffi.gc))
    assert np.array_equal(drunkard.run("crypt", seed=7).tiles, expected)
