"""The libraries for phones. With no phone here, Android's are run by glibc's loader, and iOS's are only linked."""

import re
from pathlib import Path

import pytest
import reference
from mach_o import LEAST_HEADER_PADDING, header_padding
from machines import GAME, GODOT_ZIP, NUGET, ROOT, TARGET, UNITY, llvm, need_built, run, unpacked

PAGE_BYTES = 16384
ARM_LINUX = Path("/usr/aarch64-linux-gnu")
CALLS = set(re.findall(r"drunkard_\w+", (ROOT / "cmake/drunkard.def").read_text()))
C_FUNCTIONS = set(re.findall(r"^\w+", Path(__file__).with_name("phone-functions.txt").read_text(), re.MULTILINE))


@pytest.fixture(params=[GODOT_ZIP, NUGET, UNITY])
def android_library(request):
    need_built("android-arm64")
    return unpacked(request.param, "*android-arm64*.so")


def is_godots(library):
    return library.name != "libdrunkard.so"


def test_android_takes_the_library(android_library):
    headers = llvm("objdump", "--private-headers", android_library)
    assert "file format elf64-littleaarch64" in headers and android_library.name.startswith("lib")
    assert re.findall(r"NEEDED +(\S+)", headers) == ["libc.so"]
    assert re.findall(r"SONAME +(\S+)", headers) == [android_library.name]
    # Android 5 reads only the older table of hashes, and no release takes code that must be patched as it loads.
    assert re.search(r"^ +HASH ", headers, re.MULTILINE) and not re.search("TEXTREL|RPATH|RUNPATH|RELR |TLS", headers)
    assert set(llvm("nm", "--dynamic", "--undefined-only", "-j", android_library).split()) <= C_FUNCTIONS
    exported = set(llvm("nm", "--dynamic", "--defined-only", "-j", android_library).split())
    assert exported == ({"drunkard_godot_init"} if is_godots(android_library) else CALLS)


def test_androids_library_fits_pages_of_16_kb(android_library):
    headers = llvm("objdump", "--private-headers", android_library)
    segments = r" off +(\w+) vaddr (\w+) .* align 2\*\*(\d+)\n.* memsz (\w+)"
    loaded = re.findall("LOAD" + segments, headers)
    assert loaded
    for offset, address, alignment, _ in loaded:
        assert 2 ** int(alignment) >= PAGE_BYTES and (int(address, 16) - int(offset, 16)) % PAGE_BYTES == 0
    # Otherwise the loader would make the variables after it read-only too.
    ((_, address, _, size),) = re.findall("RELRO" + segments, headers)
    assert (int(address, 16) + int(size, 16)) % PAGE_BYTES == 0


def test_androids_library_gives_our_levels(android_library):
    # The few functions that it imports take the same arguments in glibc as in Android's C library.
    Path("libc.so").symlink_to(ARM_LINUX / "lib/libc.so.6")
    game = ["qemu-aarch64", "-L", ARM_LINUX, "-E", f"LD_LIBRARY_PATH={Path.cwd()}", "./game"]
    if is_godots(android_library):
        run("aarch64-linux-gnu-gcc", GAME / "godot_host.c", "-o", "game")
        reference.check_game(*game, android_library)
    else:
        run(
            "aarch64-linux-gnu-gcc",
            GAME / "game.c",
            "-I",
            ROOT / "include",
            android_library,
            "-Wl,-rpath-link,.",
            "-o",
            "game",
        )
        reference.check_game(*game)


def test_godots_library_for_ios():
    need_built("ios-arm64")
    library = unpacked(GODOT_ZIP, "*ios-arm64.dylib")
    headers = llvm("objdump", "--private-headers", library)
    assert re.findall(r"platform (\w+)\n.*\n +minos (\S+)", headers) == [("ios", "12.0")]
    assert re.findall(r"LC_LOAD_DYLIB\n.*\n +name (\S+)", headers) == ["/usr/lib/libSystem.B.dylib"]
    assert llvm("nm", "--extern-only", "--defined-only", "-j", library).split() == ["_drunkard_godot_init"]
    assert header_padding(library, headers) >= LEAST_HEADER_PADDING


@pytest.mark.parametrize("package", [NUGET, UNITY])
def test_a_game_links_with_the_archive_for_ios(package):
    need_built("ios-arm64")
    archive = unpacked(package, "*ios-arm64/*libdrunkard.a")
    every_call = [f"-Wl,-u,_{call}" for call in CALLS]
    run(TARGET / "natives/ios-arm64/cc", "-shared", *every_call, archive, "-o", "game.dylib")
