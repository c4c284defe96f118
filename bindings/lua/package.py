"""Writes the Lua package: one zip with the module, its native libraries and a game. It needs cc and pycparser."""

import argparse
import json
import subprocess
import sys
import tempfile
import tomllib
import zipfile
from pathlib import Path

from lua_declarations import generated_modules

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent
LIBRARIES = {
    "linux-x86_64": "libdrunkard.so",
    "linux-aarch64": "libdrunkard.so",
    "windows-x86_64": "drunkard.dll",
    "macos-arm64": "libdrunkard.dylib",
    "macos-x86_64": "libdrunkard.dylib",
}


def files_in(folder: Path) -> dict[str, bytes]:
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def manual_files() -> dict[str, bytes]:
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run([sys.executable, ROOT / "scripts/manual/pack.py", folder], check=True)
        return {f"manual/{name}": content for name, content in files_in(Path(folder)).items()}


def as_lua(value: object) -> str:
    if isinstance(value, dict):
        return "{\n" + "".join(f"[{json.dumps(key)}] = {as_lua(item)},\n" for key, item in value.items()) + "}"
    if isinstance(value, list):
        return "{" + ", ".join(map(as_lua, value)) + "}"
    return json.dumps(value)


def sprite_files() -> dict[str, bytes]:
    """The game's furniture. LÖVE cannot read JSON, so the index becomes a module."""
    folder = ROOT / "cli/formats/art"
    index = as_lua(json.loads((folder / "sheet.json").read_text("utf-8")))
    module = f"-- Where each sprite is on sheet.png.\nreturn {index}\n"
    return {"sheet.png": (folder / "sheet.png").read_bytes(), "sheet.lua": module.encode()}


def native_libraries(natives: Path) -> dict[str, bytes]:
    built = [f"{platform}/{name}" for platform, name in LIBRARIES.items() if (natives / platform).is_dir()]
    if not built:
        raise SystemExit(f"error: {natives} has none of these folders: {', '.join(LIBRARIES)}")
    return {f"drunkard/native/{name}": (natives / name).read_bytes() for name in built}


def contents(natives: Path, version: str) -> dict[str, bytes]:
    if not (natives / "include/drunkard.h").is_file():
        raise SystemExit(f"error: {natives / 'include'} lacks the headers")
    # With the game at the top, LÖVE runs the zip as it is.
    files = files_in(HERE / "game") | files_in(HERE / "src") | native_libraries(natives) | manual_files()
    files |= sprite_files() | files_in(ROOT / "art/default")
    for name, text in generated_modules(natives / "include", version).items():
        files[f"drunkard/{name}"] = text.encode()
    files["drunkard/LICENSE"] = (ROOT / "LICENSE").read_bytes()
    files["drunkard/NOTICES"] = (natives / "NOTICES").read_bytes()
    files["README.md"] = (HERE / "README.md").read_bytes()
    return files


def write_zip(path: Path, files: dict[str, bytes]) -> None:
    with zipfile.ZipFile(path, "w") as archive:
        for name in sorted(files):
            # An entry made so has a fixed date, so the same input gives the same zip.
            entry = zipfile.ZipInfo(name)
            entry.external_attr = 0o100644 << 16
            archive.writestr(entry, files[name], zipfile.ZIP_DEFLATED)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "natives", type=Path, help="has include/, NOTICES, and a folder with each platform's shared library"
    )
    parser.add_argument("out", type=Path, help="where the zip goes")
    arguments = parser.parse_args()

    manifest = tomllib.loads((ROOT / "Cargo.toml").read_text("utf-8"))
    version = manifest.get("workspace", {}).get("package", {}).get("version") or manifest["package"]["version"]
    path = arguments.out / f"drunkard-lua-{version}.zip"
    try:
        files = contents(arguments.natives, version)
        arguments.out.mkdir(parents=True, exist_ok=True)
        write_zip(path, files)
    except OSError as error:
        raise SystemExit(f"error: {error}") from error
    print(path)


if __name__ == "__main__":
    main()
