"""The examples in C++ and Rust give C's map."""

import pytest
from tools import PREFIX, ROOT, STRICT, run

EXAMPLES = ROOT / "examples"
SHARED = {"LD_LIBRARY_PATH": PREFIX / "lib"}
pytestmark = pytest.mark.parametrize("seed", [7, 4294967295])


def test_c_plus_plus(c_level, seed, tmp_path):
    search = [f"-I{PREFIX}/include", f"-L{PREFIX}/lib"]
    run("c++", "-std=c++11", *STRICT, *search, EXAMPLES / "level.cpp", "-ldrunkard", "-o", tmp_path / "level")
    assert run(tmp_path / "level", seed, env=SHARED) == c_level(seed)


def test_rust(c_level, seed):
    # With the features of scripts/test, which has compiled the crate already.
    as_tested = ["--locked", "--workspace", "--config", "tests/profile.toml"]
    run("cargo", "build", *as_tested, "--example", "level", cwd=ROOT)
    assert run(ROOT / "target/debug/examples/level", seed) == c_level(seed)
