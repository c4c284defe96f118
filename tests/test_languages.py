"""The examples in other languages, against the shared library, give C's map."""

import pytest
from tools import PREFIX, ROOT, STRICT, run

EXAMPLES = ROOT / "examples/languages"
SHARED = {"LD_LIBRARY_PATH": PREFIX / "lib"}
pytestmark = pytest.mark.parametrize("seed", [7, 4294967295])


def test_luajit(c_level, seed):
    assert run("luajit", EXAMPLES / "level.lua", seed, env=SHARED) == c_level(seed)


def test_c_sharp(c_level, seed, tmp_path):
    run("mcs", "-warnaserror", EXAMPLES / "Level.cs", f"-out:{tmp_path}/Level.exe")
    assert run("mono", tmp_path / "Level.exe", seed, env=SHARED) == c_level(seed)


def test_c_plus_plus(c_level, seed, tmp_path):
    search = [f"-I{PREFIX}/include", f"-L{PREFIX}/lib"]
    run("c++", "-std=c++11", *STRICT, *search, EXAMPLES / "level.cpp", "-ldrunkard", "-o", tmp_path / "level")
    assert run(tmp_path / "level", seed, env=SHARED) == c_level(seed)


def test_rust(c_level, seed):
    # With the features of scripts/test, which has compiled the crate already.
    run("cargo", "build", "--locked", "--workspace", "--all-features", "--example", "level", cwd=ROOT)
    assert run(ROOT / "target/debug/examples/level", seed) == c_level(seed)
