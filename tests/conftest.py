"""Tests of what users get. scripts/test installs the library under target/prefix first."""

import itertools

import pytest
from tools import PREFIX, STRICT, run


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
