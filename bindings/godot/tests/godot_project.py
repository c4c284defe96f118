"""A fresh Godot project from the demo's zip, with our checks added, for the tests, the figures and the picture."""

import os
import platform
import random
import re
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

from PIL import Image

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[2]
PREFIX = ROOT / "target/prefix"
PROGRAMS = ROOT / "target/godot/usr/bin"
COMPLAINT = re.compile(r"^.*(?:ERROR|WARNING).*$", re.MULTILINE)

EXPORT_PRESET = """
[preset.0]
name="Linux"
platform="Linux"
runnable=true
export_filter="all_resources"
include_filter=""
exclude_filter=""
[preset.0.options]
custom_template/release="{template}"
binary_format/architecture="{architecture}"
"""


def package(folder: Path) -> None:
    """Runs package.py for this machine alone, with its zips going into the folder."""
    native = folder / f"natives/linux-{platform.machine()}"
    native.mkdir(parents=True)
    (native.parent / "include").symlink_to(PREFIX / "include")
    (native.parent / "NOTICES").write_text("Licences.")
    (native / "libdrunkard.a").symlink_to(PREFIX / "lib/libdrunkard.a")
    (native / "cc").write_text('#!/bin/sh\nexec cc "$@"\n')
    (native / "cc").chmod(0o755)
    subprocess.run([sys.executable, HERE.parent / "package.py", native.parent, folder], check=True, timeout=100)


def draw_sheets(folder: Path) -> None:
    """The images of checks/sheets/skin.toml. They are noise, so that any wrong flip or pixel shows."""
    for name, size in [("small.png", (41, 41)), ("tall.png", (24, 20))]:
        Image.frombytes("RGB", size, random.Random(name).randbytes(3 * size[0] * size[1])).save(folder / name)


class Project:
    def __init__(self, folder: Path) -> None:
        subprocess.run([ROOT / "scripts/godot", "install"], check=True, timeout=400)
        package(folder)
        with zipfile.ZipFile(next(folder.glob("drunkard-godot-demo-*.zip"))) as archive:
            archive.extractall(folder)
        self.folder = folder
        self.path = folder / "drunkard-godot-demo"
        shutil.copytree(HERE / "project", self.path, dirs_exist_ok=True)
        draw_sheets(self.path / "checks/sheets")
        settings = (self.path / "project.godot").read_text().replace("res://dungeon.tscn", "res://checks/main.tscn")
        plugin = '[editor_plugins]\nenabled=PackedStringArray("res://addons/editor_check/plugin.cfg")\n'
        (self.path / "project.godot").write_text(settings + plugin)
        self.godot = [PROGRAMS / "godot", "--path", self.path]

    def run(self, *command: object, harmless: str = "^$") -> str:
        """Godot's exit status is 0 after most errors, so its complaints fail the run too."""
        homes = {f"XDG_{kind}_HOME": str(self.folder / "home") for kind in ("CONFIG", "DATA", "CACHE")}
        environment = os.environ | homes | {"GODOT_SILENCE_ROOT_WARNING": "1"}
        words = ["timeout", "150", *map(str, command)]
        done = subprocess.run(words, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, env=environment)
        complaints = [line for line in COMPLAINT.findall(done.stdout) if not re.search(harmless, line)]
        if done.returncode or complaints:
            raise AssertionError(f"{words} gave {done.returncode} and {complaints[:9]}:\n{done.stdout[-5000:]}")
        return done.stdout

    def export(self) -> Path:
        """Imports the project, and exports it as a game."""
        architecture = platform.machine().replace("aarch64", "arm64")
        preset = EXPORT_PRESET.format(template=PROGRAMS / "godot-template-release", architecture=architecture)
        (self.path / "export_presets.cfg").write_text(preset)
        game = self.folder / "exported/game"
        game.parent.mkdir()
        # The editor crashes on its way out if it quits just after it first finds the extension.
        self.run(*self.godot, "--headless", "--editor", "--quit-after", 300)
        self.run(*self.godot, "--headless", "--export-release", "Linux", game)
        return game

    def run_in_a_window(self, game: Path | list[object], *arguments: object) -> str:
        command = game if isinstance(game, list) else [game]
        window = ["xvfb-run", "-a", "-s", "-screen 0 1280x720x24", *command, "--audio-driver", "Dummy"]
        return self.run(*window, "--rendering-driver", "opengl3_es", "--", *arguments, harmless="V-Sync")

    def photograph(self, game: Path) -> list[Path]:
        """The demo's two scenes, in a real window."""
        self.run_in_a_window(game, "photograph", self.folder)
        return [self.folder / "dungeon.png", self.folder / "wilds.png"]
