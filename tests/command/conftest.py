"""Tests of the `drunkard` command."""

import json
import os
import tempfile
from pathlib import Path

import pytest
from tools import attempt, run

NOBODY = 65534


@pytest.fixture
def folder():
    """An empty folder of the user that `shell` runs as."""
    with tempfile.TemporaryDirectory() as name:
        if os.getuid() == 0:
            os.chown(name, NOBODY, NOBODY)
        yield Path(name)


@pytest.fixture
def shell(drunkard, folder):
    """Runs a script in `folder` with the command on its path. Never as root, whom permissions and limits spare."""
    user = {"user": NOBODY, "group": NOBODY, "extra_groups": []} if os.getuid() == 0 else {}
    env = {"PATH": f"{drunkard.parent}:{os.environ['PATH']}"}
    return lambda script: attempt("bash", "-ec", script, cwd=folder, env=env, timeout=60, **user)


@pytest.fixture
def here(drunkard, tmp_path):
    """Runs the command in `tmp_path`, once the given files are saved there."""

    def here(*arguments, files=None, **options):
        for name, content in (files or {}).items():
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        return attempt(drunkard, *arguments, cwd=tmp_path, **options)

    return here


@pytest.fixture
def tiled(tmp_path):
    """Runs Tiled itself in `tmp_path`."""
    env = {"QT_QPA_PLATFORM": "offscreen", "XDG_CONFIG_HOME": tmp_path, "XDG_RUNTIME_DIR": tmp_path}
    return lambda *arguments: run("tiled", *arguments, cwd=tmp_path, env=env)


@pytest.fixture
def printed(here):
    """As `here`, for the output of a command that must have nothing to complain of."""

    def printed(*arguments, **options):
        done = here(*arguments, **options)
        assert (done.returncode, done.stderr) == (0, "")
        return done.stdout

    return printed


@pytest.fixture
def as_json(here):
    """As `here`, for the JSON of a command that may warn."""

    def as_json(*arguments, **options):
        done = here(*arguments, "--format", "json", **options)
        assert done.returncode == 0, done.stderr
        return json.loads(done.stdout)

    return as_json


@pytest.fixture
def refusal(here):
    """As `here`, for the one line of a command that must fail."""

    def refusal(*arguments, **options):
        done = here(*arguments, **options)
        assert (done.returncode, done.stdout, done.stderr.count("\n")) == (1, "", 1), done.stderr
        return done.stderr

    return refusal
