"""A classic game stays small, and one that mixes in level calls works however it is linked.

cmake/Objects.cmake explains the static library's two members, which these tests are about.
"""

import shutil
from pathlib import Path

import pytest
from tools import CLASSIC_HEADERS, MOST_CLASSIC_GAME_BYTES, PREFIX, ROOT, STRICT, VALGRIND, declared, run, symbols

MIXED = Path(__file__).parent / "mixed"
STATIC = PREFIX / "lib/libdrunkard.a"
SHARED = [PREFIX / "lib/libdrunkard.so", f"-Wl,-rpath,{PREFIX}/lib"]
LINK_ORDERS = {
    "classic first": ["classic_half.o", "level_half.o", STATIC],
    "levels first": ["level_half.o", "classic_half.o", STATIC],
    "levels after the library": ["classic_half.o", STATIC, "level_half.o", STATIC],
    "classic after the library": ["level_half.o", STATIC, "classic_half.o"],
    "whole archive": ["-Wl,--whole-archive", STATIC, "-Wl,--no-whole-archive", "classic_half.o", "level_half.o"],
    "unused code dropped": ["-Wl,--gc-sections", "classic_half.o", "level_half.o", STATIC],
    "static C library": ["-static", "classic_half.o", "level_half.o", STATIC],
}


@pytest.fixture(scope="module", params=["bfd", "gold", "lld"])
def linker(request):
    """The flags that choose each linker. Rust brings its own lld."""
    folder = Path(run("rustc", "--print", "target-libdir").strip()).parent / "bin/gcc-ld"
    program = f"ld.{request.param}"
    if not shutil.which(program) and not (folder / program).exists():
        pytest.skip(f"{program} is not installed")
    return [f"-B{folder}", f"-fuse-ld={request.param}"]


@pytest.fixture(scope="module")
def halves(tmp_path_factory):
    """A folder with the object file of each half of the mixed game."""
    folder = tmp_path_factory.mktemp("halves")
    run("cc", "-std=c99", "-fPIC", *STRICT, f"-I{PREFIX}/include", "-c", *MIXED.glob("*.c"), cwd=folder)
    return folder


@pytest.fixture(scope="module")
def expected(halves):
    """What the mixed game prints with the shared library, which is made of one object."""
    run("cc", "classic_half.o", "level_half.o", *SHARED, "-o", "shared", cwd=halves)
    return run(*VALGRIND, halves / "shared")


def kinds_of_classic_functions(program):
    classic = declared(*CLASSIC_HEADERS)
    return {kind.upper() for name, kind in symbols(program).items() if name in classic}


@pytest.mark.parametrize("example", ["cave.c", "plans.c"])
def test_a_classic_game_is_small_with_no_flag(linker, example, tmp_path):
    shutil.copy(STATIC, tmp_path)
    source = ROOT / "examples" / example
    run("cc", *linker, f"-I{PREFIX}/include", source, "-L.", "-ldrunkard", "-o", "game", cwd=tmp_path)
    assert (tmp_path / "game").stat().st_size <= MOST_CLASSIC_GAME_BYTES
    assert kinds_of_classic_functions(tmp_path / "game") == {"W"}


def test_the_whole_library_replaces_every_function_of_the_small_member(tmp_path):
    run("ar", "x", STATIC, cwd=tmp_path)
    small = symbols("--extern-only", "--defined-only", tmp_path / "drunkard-classic.o")
    whole = symbols("--extern-only", "--defined-only", tmp_path / "drunkard.o")
    assert small == dict.fromkeys(declared(*CLASSIC_HEADERS), "W")
    assert {whole[name] for name in small} == {"T"}


@pytest.mark.parametrize("order", LINK_ORDERS)
def test_a_mixed_game_runs_only_the_whole_librarys_code(halves, expected, linker, order, tmp_path):
    game = tmp_path / "game"
    run("cc", *linker, *LINK_ORDERS[order], "-o", game, cwd=halves)
    assert kinds_of_classic_functions(game) == {"T"}
    assert run(game) == expected


def test_a_handle_passes_from_the_static_library_to_the_shared_one(halves, expected, tmp_path):
    """Here one program holds two copies of the library, so the small member's handle does meet the level calls."""
    plugin, game = tmp_path / "libplugin.so", tmp_path / "game"
    run("cc", "-shared", "level_half.o", *SHARED, "-o", plugin, cwd=halves)
    run("cc", "classic_half.o", STATIC, plugin, "-o", game, cwd=halves)
    assert kinds_of_classic_functions(game) == {"W"}
    assert run(*VALGRIND, game) == expected


@pytest.mark.parametrize("library", [[STATIC, "-Wl,--require-defined=drunkard_generate"], SHARED], ids=["a", "so"])
def test_the_whole_library_also_gives_the_originals_digests(library, tmp_path):
    """tests/c checks the small member, since the replay makes only classic calls."""
    conformance = ROOT / "tests/conformance"
    run("cc", "-O2", f"-I{PREFIX}/include", conformance / "replay.c", *library, "-o", tmp_path / "replay")
    assert run(tmp_path / "replay", 0, 2000) == (conformance / "expected.txt").read_text()
