"""The platforms, and how this machine compiles for each and runs its programs with no Rust in sight."""

import os
import subprocess
import tarfile
import zipfile
from dataclasses import dataclass
from fnmatch import fnmatch
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
TARGET = ROOT / "target"
DOWNLOADS = TARGET / "downloads"
GAME = Path(__file__).parent / "game"
GODOT_ZIP, NUGET, UNITY = "*godot-[0-9]*.zip", "*.nupkg", "org.*.tgz"


@dataclass
class Machine:
    name: str
    system: str
    object_format: str
    wheel_tag: str
    # Where there is a choice, not the compiler that built the downloads.
    compiler: str | Path
    # What starts a program from that compiler, or None if nothing here can.
    runner: list[str | Path] | None = None
    # The same, on the oldest system that we promise.
    oldest_runner: list[str | Path] | None = None

    def program(self, path):
        return f"{path}.exe" if self.system == "Windows" else path

    @property
    def python(self):
        return TARGET / f"guest-{self.name}" / ("python.exe" if self.system == "Windows" else "bin/python3.11")


def on_old_glibc(processor):
    """Even x86-64 goes through qemu: the old loader, run as a command, cannot start Python."""
    root = TARGET / f"guest-linux-{processor}/{processor}-conda-linux-gnu/sysroot"
    return [f"qemu-{processor}", "-L", root, "-E", f"LD_LIBRARY_PATH={root}/lib64"]


MACHINES = [
    Machine(
        "linux-x86_64",
        "Linux",
        "elf64-x86-64",
        "manylinux2014_x86_64",
        "gcc",
        runner=[],
        oldest_runner=on_old_glibc("x86_64"),
    ),
    Machine(
        "linux-aarch64",
        "Linux",
        "elf64-littleaarch64",
        "manylinux2014_aarch64",
        "aarch64-linux-gnu-gcc",
        runner=["qemu-aarch64", "-L", "/usr/aarch64-linux-gnu"],
        oldest_runner=on_old_glibc("aarch64"),
    ),
    Machine("windows-x86_64", "Windows", "coff-x86-64", "win_amd64", "x86_64-w64-mingw32-gcc", ["wine"], ["wine"]),
    Machine("macos-arm64", "Darwin", "mach-o arm64", "macosx_11_0_arm64", TARGET / "natives/macos-arm64/cc"),
    Machine("macos-x86_64", "Darwin", "mach-o 64-bit x86-64", "macosx_11_0_x86_64", TARGET / "natives/macos-x86_64/cc"),
]


def run(*command, **environment):
    """A command's output. It has only the environment given, the PATH, and wine's settings."""
    kept = {name: os.environ[name] for name in ("PATH", "HOME", "WINEPREFIX", "WINEDEBUG")}
    settings = kept | {name: str(value) for name, value in environment.items()}
    done = subprocess.run(
        [str(part) for part in command], env=settings, stdin=subprocess.DEVNULL, capture_output=True, timeout=600
    )
    assert done.returncode == 0, f"{command}\n{done.stdout.decode()[-2000:]}{done.stderr.decode()}"
    return done.stdout.decode().replace("\r\n", "\n")


def download(pattern):
    (found,) = DOWNLOADS.glob(pattern)
    return found


def llvm(tool, *arguments):
    return run(Path(os.environ["LLVM_TOOLS"], f"llvm-{tool}"), *arguments)


def members(archive):
    if zipfile.is_zipfile(archive):
        with zipfile.ZipFile(archive) as opened:
            return {name: opened.read(name) for name in opened.namelist()}
    with tarfile.open(archive) as opened:
        return {member.name: opened.extractfile(member).read() for member in opened if member.isfile()}


def unpacked(package, pattern):
    """Writes the one file of a download whose name fits to the current folder, and returns its path."""
    ((name, content),) = (each for each in members(download(package)).items() if fnmatch(each[0], pattern))
    path = Path.cwd() / Path(name).name
    path.write_bytes(content)
    return path


def need_built(platform):
    if not (TARGET / "natives" / platform).is_dir():
        pytest.skip(f"{platform} was not built")
