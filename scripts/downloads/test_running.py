"""Each download, used as its page says, gives this machine's levels and worlds."""

import os
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import reference
from machines import GAME, MACHINES, ROOT, download, run


def need_runner(machine):
    if machine.runner is None:
        pytest.skip(f"{machine.name}: the steps up to running passed, but nothing here runs its programs")


def check_program(machine, name, **environment):
    need_runner(machine)
    reference.check_game(*machine.runner, machine.program(f"./{name}"), **environment)


@pytest.mark.parametrize("linux", [each for each in MACHINES if each.system == "Linux"], ids=lambda each: each.name)
def test_the_old_glibc_is_really_in_use(linux):
    asking = "import os; print(os.confstr('CS_GNU_LIBC_VERSION'))"
    assert run(*linux.oldest_runner, linux.python, "-c", asking) == "glibc 2.17\n"


def test_the_command(machine, unzipped):
    command = machine.program(unzipped / "bin/drunkard")
    assert os.access(command, os.X_OK)
    need_runner(machine)
    for recipe in reference.RECIPES:
        for seed in reference.SEEDS:
            made = run(*machine.oldest_runner, command, *reference.arguments(recipe, seed), LD_BIND_NOW=1)
            assert made == reference.as_json(recipe, seed), (recipe, seed)


def test_the_command_uses_threads_and_replaces_a_file(machine, unzipped):
    need_runner(machine)
    sheet = ["run", "town", "--seed", 1, "--count", 6, "-o"]
    Path("theirs.png").write_text("an older sheet")
    run(*machine.oldest_runner, machine.program(unzipped / "bin/drunkard"), *sheet, "theirs.png")
    run(reference.COMMAND, *sheet, "ours.png")
    assert Path("theirs.png").read_bytes() == Path("ours.png").read_bytes()


def test_the_static_library_with_plain_flags(machine, unzipped):
    archive = unzipped / "lib/libdrunkard.a"
    run(machine.compiler, GAME / "game.c", "-I", unzipped / "include", archive, "-o", machine.program("game"))
    shutil.rmtree(unzipped)
    check_program(machine, "game")


def test_the_classic_calls_give_the_original_maps(machine, unzipped):
    conformance = ROOT / "tests/conformance"
    program, archive = machine.program("./replay"), unzipped / "lib/libdrunkard.a"
    run(machine.compiler, conformance / "replay.c", "-I", unzipped / "include", archive, "-o", program)
    need_runner(machine)
    assert run(*machine.runner, program, 0, 2000) == (conformance / "expected.txt").read_text()


def test_the_shared_library_with_pkg_config(machine, unzipped):
    flags = run("pkg-config", "--cflags", "--libs", "drunkard", PKG_CONFIG_LIBDIR=unzipped / "lib/pkgconfig")
    run(machine.compiler, GAME / "game.c", *shlex.split(flags), "-o", machine.program("game"))
    check_program(machine, "game", LD_LIBRARY_PATH=unzipped / "lib", WINEPATH=unzipped / "bin")


def test_both_libraries_with_cmake(machine, unzipped):
    settings = [f"-DCMAKE_SYSTEM_NAME={machine.system}", f"-DCMAKE_C_COMPILER={machine.compiler}"]
    # CMake insists on this for macOS, though only installing uses it.
    settings.append("-DCMAKE_INSTALL_NAME_TOOL=/bin/false")
    run("cmake", "-S", GAME, "-B", ".", f"-DCMAKE_PREFIX_PATH={unzipped}", *settings)
    run("cmake", "--build", ".")
    check_program(machine, "shared", WINEPATH=unzipped / "bin")
    shutil.rmtree(unzipped)
    check_program(machine, "static")


def test_the_wheel(machine, tmp_path):
    # This machine's pip installs for the other, and refuses a wheel whose tag does not fit. Later NumPy calls
    # functions that wine's C runtime lacks.
    install = [sys.executable, "-m", "pip", "install", "--quiet", "--no-compile", "--target", "packages"]
    platform = ["--only-binary=:all:", "--python-version=3.11", f"--platform={machine.wheel_tag}"]
    subprocess.run([*install, *platform, download(f"*{machine.wheel_tag}.whl"), "numpy<2"], check=True, timeout=600)
    need_runner(machine)
    reference.check_game(*machine.oldest_runner, machine.python, GAME / "game.py", PYTHONPATH="packages")
