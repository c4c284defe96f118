"""What linking the installed libraries brings into a program."""

import re

from tools import HEADERS, PREFIX, ROOT, declared, run

LIB = PREFIX / "lib"
MOST_CLASSIC_BYTES = 62_000


def symbols(*arguments):
    return {line.split()[0] for line in run("nm", "--format=posix", *arguments).splitlines() if not line.endswith(":")}


def test_exports_are_exactly_what_the_headers_declare():
    expected = declared(*HEADERS)
    assert symbols("--extern-only", "--defined-only", LIB / "libdrunkard.a") == expected
    assert symbols("--dynamic", "--defined-only", LIB / "libdrunkard.so") == expected
    assert set((ROOT / "cmake/drunkard.def").read_text().split("EXPORTS")[1].split()) == expected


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
    keep_all = [f"-Wl,--require-defined={name}" for name in declared("drunkard.h", "drunkard_utils.h")]
    empty, full = (link(tmp_path / "empty.c", "-Wl,--gc-sections", *flags) for flags in ([], keep_all))
    assert 5_000 < loaded_bytes(full) - loaded_bytes(empty) < MOST_CLASSIC_BYTES


def test_links_beside_another_rust_library(link, tmp_path):
    (tmp_path / "other.rs").write_text('#[no_mangle] pub extern "C" fn other() -> usize { format!("{}", 42).len() }')
    run("rustc", "--crate-type=staticlib", "-O", "other.rs", cwd=tmp_path)
    both = link(ROOT / "examples/cave.c", "-Wl,--require-defined=other", tmp_path / "libother.a")
    assert "other" in symbols(both)
    assert run(both, 7) == run(link(ROOT / "examples/cave.c"), 7)


def test_sqrt_stays_with_libm(link, tmp_path):
    source = "#include <math.h>\n#include <drunkard.h>\nint main(void) { return sqrt(drunkard_get_x(0) + 4) != 2; }\n"
    (tmp_path / "root.c").write_text(source)
    program = link(tmp_path / "root.c", "-fno-builtin", "-lm")
    run(program)
    assert any(name.startswith("sqrt@GLIBC") for name in symbols("--undefined-only", program))
