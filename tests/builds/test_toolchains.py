"""What CMake makes of a C toolchain. Stand-in compilers answer its questions; scripts/cross builds with real ones."""

import shutil

import pytest
from tools import ROOT, run

ARMV5, ARMV6, ARMV7 = (f"-D__ARM_ARCH={version}" for version in (5, 6, 7))
LLVM_RUNTIME = "lib/clang/19/lib/windows/libclang_rt.builtins-x86_64.a"


def script(path, body):
    path.write_text(f"#!/bin/sh\n{body}\n")
    path.chmod(0o755)
    return path


def compiler(folder, machine, macros="", runtime="libgcc.a"):
    answers = f"-dumpmachine) echo {machine};; -print-libgcc-file-name) echo {runtime};;"
    return script(folder / "cc", f'case "$1" in {answers} *) exec {shutil.which("cc")} {macros} "$@";; esac')


def chosen_target(folder, *options):
    said = run("cmake", "-S", ROOT, "-B", folder / "build", *options)
    return said.split("Rust target ")[1].split()[0]


@pytest.mark.parametrize(
    ("system", "machine", "traits", "rust_target"),
    [
        ("Linux", "aarch64-linux-gnu", {}, "aarch64-unknown-linux-gnu"),
        ("Linux", "x86_64-linux-musl", {}, "x86_64-unknown-linux-musl"),
        ("Linux", "arm-linux-gnueabihf", {"macros": ARMV7}, "armv7-unknown-linux-gnueabihf"),
        ("Linux", "arm-linux-gnueabihf", {"macros": ARMV6}, "arm-unknown-linux-gnueabihf"),
        ("Linux", "arm-linux-gnueabi", {"macros": ARMV5}, "armv5te-unknown-linux-gnueabi"),
        ("Linux", "arm-poky-linux-gnueabi", {"macros": f"{ARMV7} -D__ARM_PCS_VFP"}, "armv7-unknown-linux-gnueabihf"),
        ("Windows", "x86_64-w64-mingw32", {}, "x86_64-pc-windows-gnu"),
        ("Windows", "x86_64-w64-windows-gnu", {"runtime": LLVM_RUNTIME}, "x86_64-pc-windows-gnullvm"),
        ("Darwin", "arm64-apple-darwin23", {}, "aarch64-apple-darwin"),
    ],
)
def test_toolchain_file_chooses_the_rust_target(tmp_path, system, machine, traits, rust_target):
    cc = compiler(tmp_path, machine, **traits)
    (tmp_path / "toolchain.cmake").write_text(
        f"set(CMAKE_SYSTEM_NAME {system})\nset(CMAKE_C_COMPILER {cc})\nset(CMAKE_RC_COMPILER {cc})\n"
        "set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)\nset(CMAKE_INSTALL_NAME_TOOL true)\n"
    )
    assert chosen_target(tmp_path, f"-DCMAKE_TOOLCHAIN_FILE={tmp_path}/toolchain.cmake") == rust_target


@pytest.mark.parametrize(
    ("macros", "rust_host", "rust_target"),
    [
        (ARMV6, "armv7-unknown-linux-gnueabihf", "arm-unknown-linux-gnueabihf"),
        (ARMV7, "arm-unknown-linux-gnueabihf", "arm-unknown-linux-gnueabihf"),
        (ARMV7, "armv7-vendor-linux-gnueabihf", "armv7-vendor-linux-gnueabihf"),
    ],
)
def test_a_native_build_takes_rusts_host_only_if_it_fits(tmp_path, macros, rust_host, rust_target):
    cc = compiler(tmp_path, "arm-linux-gnueabihf", macros)
    rustc = script(tmp_path / "rustc", f'[ "$1" = --version ] && echo rustc 1.99.0 || echo {rust_host}')
    assert chosen_target(tmp_path, f"-DCMAKE_C_COMPILER={cc}", f"-DDRUNKARD_RUSTC={rustc}") == rust_target


@pytest.mark.parametrize(("shared", "libraries"), [("OFF", ["drunkard"]), ("ON", ["drunkard", "drunkard_static"])])
def test_every_library_compiles_a_c_source_as_xcode_needs(tmp_path, shared, libraries):
    run("cmake", "-S", ROOT, "-B", tmp_path, f"-DBUILD_SHARED_LIBS={shared}", "-DCMAKE_EXPORT_COMPILE_COMMANDS=ON")
    commands = (tmp_path / "compile_commands.json").read_text()
    assert [library for library in libraries if f"/{library}.dir/" not in commands] == []
