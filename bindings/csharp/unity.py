"""Writes the tarball for Unity's package manager, since Unity does not read NuGet packages."""

import hashlib
import io
import json
import tarfile
from pathlib import Path, PurePosixPath

NAME = "org.drunkard.levels"
HERE = Path(__file__).resolve().parent
DEFAULT_SKIN = HERE.parents[1] / "art/default"
SAMPLE = "Samples~/Walk"
FOLDER = "folderAsset: yes\nDefaultImporter: {}\n"
TEXT = "TextScriptImporter: {}\n"
MANIFEST = "PackageManifestImporter: {}\n"

# Where a plugin is used: Unity's names for a group of build targets and for one of them, and the settings there.
Target = tuple[str, dict[str, str]]
IOS: Target = ("iPhone: iOS", {})
WEB: Target = ("WebGL: WebGL", {})


def desktop(system: str, target: str, processor: str) -> list[Target]:
    editor = {"CPU": processor, "DefaultValueInitialized": "true", "OS": system}
    return [("Editor: Editor", editor), (f"Standalone: {target}", {"CPU": processor})]


# Unity has no desktop player for Linux on Arm. It takes one library for the web, and by default has no threads there.
PLATFORMS = {
    "linux-x86_64": desktop("Linux", "Linux64", "x86_64"),
    "windows-x86_64": desktop("Windows", "Win64", "x86_64"),
    "macos-arm64": desktop("OSX", "OSXUniversal", "ARM64"),
    "macos-x86_64": desktop("OSX", "OSXUniversal", "x86_64"),
    "android-arm64": [("Android: Android", {"CPU": "ARM64"})],
    "ios-arm64": [IOS],
    "web-wasm32": [WEB],
}


def platform_entry(target: Target, is_enabled: bool) -> str:
    name, settings = target
    lines = "".join(f"\n        {key}: {value}" for key, value in settings.items()) or " {}"
    return f"  - first:\n      {name}\n    second:\n      enabled: {int(is_enabled)}\n      settings:{lines}\n"


def plugin(enabled: list[Target], disabled: list[Target]) -> str:
    entries = [platform_entry(each, False) for each in disabled] + [platform_entry(each, True) for each in enabled]
    return "PluginImporter:\n  serializedVersion: 2\n  validateReferences: 1\n  platformData:\n" + "".join(entries)


def only_on(targets: list[Target]) -> str:
    return plugin(enabled=targets, disabled=[("Any:", {})])


def everywhere_but(targets: list[Target]) -> str:
    excluded = {f"Exclude {name.split()[-1]}": "1" for name, _ in targets}
    return plugin(enabled=[("Any:", {})], disabled=[("'': Any", excluded), *targets])


def manifest(version: str) -> bytes:
    fields = {
        "name": NAME,
        "version": version,
        "displayName": "Drunkard",
        "description": "Tile levels and endless worlds from recipes, with autotiles, collision shapes and paths.",
        "unity": "2021.3",
        "license": "BSD-3-Clause",
        "samples": [{"displayName": "Walk", "description": "Walk round a level in the default skin.", "path": SAMPLE}],
    }
    return json.dumps(fields, indent=2).encode()


def meta_file(name: str, importer: str) -> bytes:
    """Unity ignores whatever in a package lacks one. The id follows the name, so that it survives an upgrade."""
    guid = hashlib.sha256(f"{NAME}/{name}".encode()).hexdigest()[:32]
    return f"fileFormatVersion: 2\nguid: {guid}\n{importer}".encode()


def add(archive: tarfile.TarFile, name: str, content: bytes) -> None:
    entry = tarfile.TarInfo(f"package/{name}")
    entry.size = len(content)
    archive.addfile(entry, io.BytesIO(content))


def files_not_imported(manual: Path) -> dict[str, Path]:
    """Unity does not import a folder whose name ends in a tilde, so these need no .meta files."""
    pages = sorted(path for path in manual.rglob("*") if path.is_file())
    return {f"Documentation~/{page.relative_to(manual).as_posix()}": page for page in pages} | {
        f"{SAMPLE}/Walk.cs": HERE / "unity_sample/Walk.cs",
        # With these endings, Unity gives the sample each file as it is. It would blur and compress a .png.
        f"{SAMPLE}/Resources/skin.toml.txt": DEFAULT_SKIN / "skin.toml",
        f"{SAMPLE}/Resources/skin.png.bytes": DEFAULT_SKIN / "skin.png",
    }


def write(
    out: Path, version: str, assembly: Path, static_assembly: Path, libraries: dict[str, Path], project: Path
) -> None:
    """`libraries` has each platform's library, and the folder `project` has LICENSE, NOTICES and the manual."""
    help_file = assembly.with_suffix(".xml")
    files = {
        "package.json": (manifest(version), MANIFEST),
        "LICENSE.md": ((project / "LICENSE").read_bytes(), TEXT),
        "NOTICES.md": ((project / "NOTICES").read_bytes(), TEXT),
        f"Runtime/{assembly.name}": (assembly.read_bytes(), everywhere_but([IOS, WEB])),
        f"Runtime/Static/{assembly.name}": (static_assembly.read_bytes(), only_on([IOS, WEB])),
        f"Runtime/{help_file.name}": (help_file.read_bytes(), TEXT),
    }
    for platform, library in libraries.items():
        if platform in PLATFORMS:
            files[f"Plugins/{platform}/{library.name}"] = (library.read_bytes(), only_on(PLATFORMS[platform]))
    folders = {str(folder) for name in files for folder in PurePosixPath(name).parents[:-1]}

    with tarfile.open(out / f"{NAME}-{version}.tgz", "w:gz") as archive:
        for folder in sorted(folders):
            add(archive, f"{folder}.meta", meta_file(folder, FOLDER))
        for name, (content, importer) in files.items():
            add(archive, name, content)
            add(archive, f"{name}.meta", meta_file(name, importer))
        for name, file in files_not_imported(project / "manual").items():
            add(archive, name, file.read_bytes())
