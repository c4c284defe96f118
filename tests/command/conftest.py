"""Tests of the `drunkard` command, installed from a git URL."""

import os
import tempfile
from pathlib import Path

import pytest
from tools import attempt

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
