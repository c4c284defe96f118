"""What linking the installed libraries brings into a program."""

import re

import pytest
from tools import CLASSIC_HEADERS, HEADERS, PREFIX, ROOT, declared, run, symbols

LIB = PREFIX / "lib"
MOST_CLASSIC_BYTES = 62_000


def listed_for_windows(name):
    return set((ROOT / "cmake" / name).read_text().split("EXPORTS")[1].split())


def test_exports_are_exactly_what_the_headers_declare():
    expected = declared(*HEADERS)
    assert symbols("--extern-only", "--defined-only", LIB / "libdrunkard.a").keys() == expected
    assert symbols("--dynamic", "--defined-only", LIB / "libdrunkard.so").keys() == expected
    assert listed_for_windows("drunkard.def") == expected
    assert listed_for_windows("drunkard-classic.def") == declared(*CLASSIC_HEADERS)


def test_shared_library_has_a_soname_and_needs_only_libc():
    dynamic = run("readelf", "--dynamic", LIB / "libdrunkard.so")
    assert re.findall(r"NEEDED.*\[(.*)\]", dynamic) == ["libc.so.6"]
    assert re.findall(r"SONAME.*\[(.*)\]", dynamic) == ["libdrunkard.so.0"]


def loaded_bytes(program):
    """Code and data. The file's own size moves in steps of a page."""
    text, data, *_ = run("size", program).splitlines()[1].split()
    return int(text) + int(data)


def test_the_classic_api_brings_nothing_else_with_it(link, tmp_path):
    (tmp_path / "empty.c").write_text("int main(void) { return 0; }\n")
    keep_all = [f"-Wl,--require-defined={name}" for name in declared(*CLASSIC_HEADERS)]
    empty, full = (link(tmp_path / "empty.c", "-Wl,--gc-sections", *flags) for flags in ([], keep_all))
    assert 5_000 < loaded_bytes(full) - loaded_bytes(empty) < MOST_CLASSIC_BYTES


def test_the_level_calls_leave_out_rusts_runtime():
    """`format!` and its kin would bring it back, and with it names that the C library does not define."""
    needed = symbols("--undefined-only", LIB / "libdrunkard.a")
    assert "malloc" in needed
    assert [name for name in needed if "rust" in name or "Unwind" in name] == []


@pytest.mark.parametrize("example", ["cave.c", "level.c"])
def test_links_beside_another_rust_library(link, tmp_path, example):
    (tmp_path / "other.rs").write_text('#[no_mangle] pub extern "C" fn other() -> usize { format!("{}", 42).len() }')
    run("rustc", "--crate-type=staticlib", "-O", "other.rs", cwd=tmp_path)
    both = link(ROOT / "examples" / example, "-Wl,--require-defined=other", tmp_path / "libother.a")
    assert "other" in symbols(both)
    assert run(both, 7) == run(link(ROOT / "examples" / example), 7)


@pytest.mark.parametrize("call", ["drunkard_get_x", "drunkard_get_width"])
def test_sqrt_stays_with_libm(link, tmp_path, call):
    includes = "#include <math.h>\n#include <drunkard_levels.h>\n"
    source = includes + f"int main(void) {{ return sqrt({call}(0) + 4) != 2; }}\n"
    (tmp_path / "root.c").write_text(source)
    program = link(tmp_path / "root.c", "-fno-builtin", "-lm")
    run(program)
    assert any(name.startswith("sqrt@GLIBC") for name in symbols("--undefined-only", program))
