"""Writes the tarball for Unity's package manager, since Unity does not read NuGet packages."""

import hashlib
import io
import json
import tarfile
from pathlib import Path, PurePosixPath

NAME = "org.drunkard.levels"
# Unity's names for the system, the build target and the processor. It has no desktop player for Linux on Arm.
PLATFORMS = {
    "linux-x86_64": ("Linux", "Linux64", "x86_64"),
    "windows-x86_64": ("Windows", "Win64", "x86_64"),
    "macos-arm64": ("OSX", "OSXUniversal", "ARM64"),
    "macos-x86_64": ("OSX", "OSXUniversal", "x86_64"),
}
FOLDER = "folderAsset: yes\nDefaultImporter: {}\n"
TEXT = "TextScriptImporter: {}\n"
MANIFEST = "PackageManifestImporter: {}\n"
ANY_PLATFORM = """PluginImporter:
  serializedVersion: 2
  isExplicitlyReferenced: 0
  validateReferences: 1
  platformData:
  - first:
      Any:
    second:
      enabled: 1
      settings: {}
"""
ONE_PLATFORM = """PluginImporter:
  serializedVersion: 2
  platformData:
  - first:
      Any:
    second:
      enabled: 0
      settings: {{}}
  - first:
      Editor: Editor
    second:
      enabled: 1
      settings:
        CPU: {processor}
        DefaultValueInitialized: true
        OS: {system}
  - first:
      Standalone: {target}
    second:
      enabled: 1
      settings:
        CPU: {processor}
"""


def manifest(version: str) -> bytes:
    fields = {
        "name": NAME,
        "version": version,
        "displayName": "Drunkard",
        "description": "Tile levels and endless worlds from recipes, with autotiles, collision shapes and paths.",
        "unity": "2021.3",
        "license": "BSD-3-Clause",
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


def write(out: Path, version: str, assembly: Path, libraries: dict[str, Path], project: Path) -> None:
    """`libraries` has each platform's shared library, and the folder `project` has LICENSE, NOTICES and the manual."""
    help_file = assembly.with_suffix(".xml")
    files = {
        "package.json": (manifest(version), MANIFEST),
        "LICENSE.md": ((project / "LICENSE").read_bytes(), TEXT),
        "NOTICES.md": ((project / "NOTICES").read_bytes(), TEXT),
        f"Runtime/{assembly.name}": (assembly.read_bytes(), ANY_PLATFORM),
        f"Runtime/{help_file.name}": (help_file.read_bytes(), TEXT),
    }
    for platform, library in libraries.items():
        if platform in PLATFORMS:
            system, target, processor = PLATFORMS[platform]
            importer = ONE_PLATFORM.format(system=system, target=target, processor=processor)
            files[f"Plugins/{platform}/{library.name}"] = (library.read_bytes(), importer)
    folders = {str(folder) for name in files for folder in PurePosixPath(name).parents[:-1]}

    with tarfile.open(out / f"{NAME}-{version}.tgz", "w:gz") as archive:
        for folder in sorted(folders):
            add(archive, f"{folder}.meta", meta_file(folder, FOLDER))
        for name, (content, importer) in files.items():
            add(archive, name, content)
            add(archive, f"{name}.meta", meta_file(name, importer))
        # Unity does not import a folder whose name ends in a tilde, so these need no .meta files.
        manual = project / "manual"
        for file in sorted(path for path in manual.rglob("*") if path.is_file()):
            add(archive, f"Documentation~/{file.relative_to(manual).as_posix()}", file.read_bytes())
