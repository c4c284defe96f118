"""CMake's option DRUNKARD_CLASSIC_ONLY."""

import re

import pytest
from tools import CLASSIC_HEADERS, MOST_CLASSIC_GAME_BYTES, ROOT, STRICT, declared, run, symbols


@pytest.fixture(scope="module")
def build(tmp_path_factory):
    folder = tmp_path_factory.mktemp("classic only")
    options = ["-DDRUNKARD_CLASSIC_ONLY=ON", "-DBUILD_SHARED_LIBS=ON", f"-DCMAKE_INSTALL_PREFIX={folder}/prefix"]
    run("cmake", "-S", ROOT, "-B", folder, *options, env={"CFLAGS": " ".join(STRICT)})
    run("cmake", "--build", folder, "--target", "install")
    return folder


def test_it_installs_only_the_classic_headers_and_functions(build):
    assert sorted(path.name for path in (build / "prefix/include").iterdir()) == CLASSIC_HEADERS
    functions = dict.fromkeys(declared(*CLASSIC_HEADERS), "T")
    assert symbols("--extern-only", "--defined-only", build / "prefix/lib/libdrunkard.a") == functions
    assert symbols("--dynamic", "--defined-only", build / "prefix/lib/libdrunkard.so") == functions


def test_it_compiles_nothing_of_the_level_generator(build):
    """This is why it is quick. rustc lists the files that it read in a .d file."""
    (listing,) = build.glob("cargo/*/standalone/deps/drunkard-*.d")
    folders = set(re.findall(r"\bsrc/([\w/]+)/", listing.read_text()))
    assert folders == {"classic", "ffi", "ffi/classic", "grid", "rng", "sys"}


def test_it_builds_the_classic_examples(build, link):
    for name in ("cave", "plans", "rooms"):
        assert run(build / "bin" / name, 7) == run(link(ROOT / f"examples/{name}.c"), 7)


@pytest.mark.parametrize("library", ["libdrunkard.a", "libdrunkard.so"])
def test_it_gives_the_originals_digests(build, library, tmp_path):
    conformance, prefix, replay = ROOT / "tests/conformance", build / "prefix", tmp_path / "replay"
    run("cc", "-O2", f"-I{prefix}/include", conformance / "replay.c", prefix / "lib" / library, "-o", replay)
    assert run(replay, 0, 2000, env={"LD_LIBRARY_PATH": prefix / "lib"}) == (conformance / "expected.txt").read_text()
    assert replay.stat().st_size <= MOST_CLASSIC_GAME_BYTES
