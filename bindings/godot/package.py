"""Builds the Godot add-on, and writes it to OUT as two zips: by itself, and inside the demo project.

NATIVES has include/, NOTICES, and a folder for each platform with libdrunkard.a and a `cc` that compiles for it.
"""

import argparse
import re
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path
from typing import NamedTuple

import art

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent
ADD_ON = "addons/drunkard"
ENTRY = "drunkard_godot_init"
FLAGS = ["-std=c11", "-O2", "-Wall", "-Wextra", "-Werror", "-shared", "-fvisibility=hidden"]
# Exporting only the entry lets the linker drop the calls that the add-on never makes.
ELF_FLAGS = ["-fPIC", "-s", "-Wl,--gc-sections", f"-Wl,--version-script={HERE / 'native/exports.map'}"]
# Signing adds to the header, and would overwrite code if the linker left no room there.
MACH_O_FLAGS = ["-Wl,-dead_strip", "-Wl,-S", "-Wl,-headerpad_max_install_names"]
IOS_FLAGS = [*MACH_O_FLAGS, f"-Wl,-exported_symbol,_{ENTRY}", "-Wl,-x", "-Wl,-install_name,@rpath/{library}"]
ANDROID_FLAGS = [*ELF_FLAGS, "-Wl,-soname,{library}"]
# Above -O1, Emscripten would optimise the whole library again, with a Binaryen that is too old for it.
WEB_FLAGS = ["-fPIC", "-O1", "-Wl,--compress-relocations", "-sSIDE_MODULE=2", f"-sEXPORTED_FUNCTIONS=_{ENTRY}"]
# Emscripten warns that a side module with threads is experimental, but Godot itself is one.
WEB_THREADS_FLAGS = [*WEB_FLAGS, "-Wno-experimental"]


class Platform(NamedTuple):
    feature_tags: str
    suffix: str
    # In these, {library} stands for the file's name.
    flags: list[str]
    prefix: str = ""


PLATFORMS = {
    "linux-x86_64": Platform("linux.x86_64", "so", ELF_FLAGS),
    "linux-aarch64": Platform("linux.arm64", "so", ELF_FLAGS),
    "windows-x86_64": Platform("windows.x86_64", "dll", ["-s"]),
    "macos-arm64": Platform("macos.arm64", "dylib", MACH_O_FLAGS),
    "macos-x86_64": Platform("macos.x86_64", "dylib", MACH_O_FLAGS),
    # Godot refuses to export a library for Android whose name does not start with "lib".
    "android-arm64": Platform("android.arm64", "so", ANDROID_FLAGS, prefix="lib"),
    "ios-arm64": Platform("ios.arm64", "dylib", IOS_FLAGS),
    # Godot takes the entry that has the most tags that fit.
    "web-wasm32": Platform("web.wasm32", "wasm", WEB_FLAGS),
    "web-wasm32-threads": Platform("web.wasm32.threads", "wasm", WEB_THREADS_FLAGS),
}


def compile_for(folder: Path, library: str) -> bytes:
    sources = sorted((HERE / "native").glob("*.c"))
    own_flags = [flag.replace("{library}", library) for flag in PLATFORMS[folder.name].flags]
    flags = [*FLAGS, *own_flags, f"-I{folder.parent / 'include'}"]
    with tempfile.TemporaryDirectory() as scratch:
        output = Path(scratch, library)
        if subprocess.run([folder / "cc", *flags, *sources, folder / "libdrunkard.a", "-o", output]).returncode:
            sys.exit(f"error: the extension did not compile for {folder.name}")
        return output.read_bytes()


def extension_files(platforms: list[Path]) -> dict[str, bytes]:
    files = {}
    manifest = ["[configuration]", f'entry_symbol = "{ENTRY}"', 'compatibility_minimum = "4.4"', "", "[libraries]"]
    for folder in platforms:
        platform = PLATFORMS[folder.name]
        library = f"{platform.prefix}drunkard-{folder.name}.{platform.suffix}"
        files[f"{ADD_ON}/bin/{library}"] = compile_for(folder, library)
        manifest.append(f'{platform.feature_tags} = "bin/{library}"')
    files[f"{ADD_ON}/drunkard.gdextension"] = "\n".join([*manifest, ""]).encode()
    return files


def files_in(folder: Path, prefix: str) -> dict[str, bytes]:
    paths = [path for path in folder.rglob("*") if path.is_file()]
    return {prefix + path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def manual_files() -> dict[str, bytes]:
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run([sys.executable, ROOT / "scripts/manual/pack.py", folder], check=True)
        # Without this file, Godot would import the manual's pictures, and export them with the game.
        Path(folder, ".gdignore").touch()
        return files_in(Path(folder), f"{ADD_ON}/manual/")


def write_zip(path: Path, folder: str, files: dict[str, bytes]) -> None:
    """Godot's importers expect one folder at the top, and an entry for each folder. No entry has today's date."""
    entries = {f"{folder}/{name}": content for name, content in files.items()}
    entries |= {f"{parent.as_posix()}/": b"" for name in entries for parent in Path(name).parents[:-1]}
    with zipfile.ZipFile(path, "w") as archive:
        for name, content in sorted(entries.items()):
            entry = zipfile.ZipInfo(name)
            entry.external_attr = (0o40755 if entry.is_dir() else 0o100644) << 16
            archive.writestr(entry, content, zipfile.ZIP_DEFLATED)
    print(path)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("natives", metavar="NATIVES", type=Path)
    parser.add_argument("out", metavar="OUT", type=Path)
    arguments = parser.parse_args()
    platforms = [folder for name in PLATFORMS if (folder := arguments.natives.absolute() / name).is_dir()]
    if not platforms:
        parser.error(f"{arguments.natives} has none of these folders: {', '.join(PLATFORMS)}")

    add_on = files_in(HERE / ADD_ON, f"{ADD_ON}/") | extension_files(platforms) | manual_files()
    add_on[f"{ADD_ON}/drawing/tiles.png"] = art.draw()
    add_on |= files_in(ROOT / "cli/formats/art", f"{ADD_ON}/drawing/")
    add_on[f"{ADD_ON}/LICENSE"] = (ROOT / "LICENSE").read_bytes()
    add_on[f"{ADD_ON}/NOTICES"] = (arguments.natives / "NOTICES").read_bytes()
    version = re.findall(r'^version = "(.+)"', (ROOT / "Cargo.toml").read_text(), re.MULTILINE)[0]
    arguments.out.mkdir(parents=True, exist_ok=True)
    for name, files in [("drunkard-godot", add_on), ("drunkard-godot-demo", add_on | files_in(HERE / "demo", ""))]:
        write_zip(arguments.out / f"{name}-{version}.zip", name, files)


if __name__ == "__main__":
    main()
