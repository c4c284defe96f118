"""Tests of what users get. scripts/test installs the library under target/prefix first."""

import itertools
import shutil
import tempfile
from pathlib import Path

import pytest
from tools import PREFIX, ROOT, STRICT, copy_of_checkout, run


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Each worker sets up its own fixtures. So a file goes to one worker."""
    for item in items:
        item.add_marker(pytest.mark.xdist_group(item.path.stem))


@pytest.fixture(scope="session")
def link(tmp_path_factory):
    """Compiles a C file, strictly, against the installed static library."""
    folder, serial = tmp_path_factory.mktemp("programs"), itertools.count()
    (folder / "libdrunkard.a").symlink_to(PREFIX / "lib/libdrunkard.a")

    def link(source, *flags, sources=()):
        program = folder / f"{source.stem}-{next(serial)}"
        search = [f"-I{PREFIX}/include", f"-L{folder}"]
        run("cc", "-std=c99", "-O2", "-g", *STRICT, *search, source, *sources, "-ldrunkard", *flags, "-o", program)
        return program

    return link


@pytest.fixture(scope="session")
def c_level(link):
    """The 72x24 level that C gets for a seed and a style, as text."""
    program = link(ROOT / "examples/level.c")
    return lambda seed, style="mixed": run(program, seed, style)


@pytest.fixture(scope="session")
def repository(tmp_path_factory):
    return copy_of_checkout(tmp_path_factory.mktemp("repository"))


@pytest.fixture(scope="session")
def drunkard():
    """The command, as scripts/test built it: barely optimised, with its assertions and overflow checks."""
    # Not in pytest's folders, which other users cannot enter.
    with tempfile.TemporaryDirectory() as folder:
        Path(folder).chmod(0o755)
        yield Path(shutil.copy(ROOT / "target/debug/drunkard", folder))
