"""Builds the NuGet package and Unity's tarball. It needs pycparser, a C compiler, and dotnet or micromamba."""

import argparse
import os
import shutil
import subprocess
import sys
import tempfile
import tomllib
from pathlib import Path

import csharp_declarations
import sdk
import unity

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent
# Each platform's runtime identifier and shared library.
PLATFORMS = {
    "linux-x86_64": ("linux-x64", "libdrunkard.so"),
    "linux-aarch64": ("linux-arm64", "libdrunkard.so"),
    "windows-x86_64": ("win-x64", "drunkard.dll"),
    "macos-arm64": ("osx-arm64", "libdrunkard.dylib"),
    "macos-x86_64": ("osx-x64", "libdrunkard.dylib"),
}


def shared_libraries(natives: Path) -> dict[str, Path]:
    libraries = {name: natives / name / file for name, (_, file) in PLATFORMS.items() if (natives / name).is_dir()}
    if not libraries:
        raise SystemExit(f"{natives} has no folder for any of: {', '.join(PLATFORMS)}")
    for needed in [natives / "include/drunkard_recipes.h", *libraries.values(), natives / "NOTICES"]:
        if not needed.is_file():
            raise SystemExit(f"{needed} is missing")
    return libraries


def lay_out(project: Path, natives: Path, libraries: dict[str, Path]) -> None:
    """Gathers all that the project file names, so that a build leaves nothing in the checkout."""
    shutil.copytree(HERE / "src", project)
    for file in (HERE / ".editorconfig", HERE / "README.md", ROOT / "LICENSE", natives / "NOTICES"):
        shutil.copy(file, project)
    subprocess.run([sys.executable, ROOT / "scripts/manual/pack.py", project / "manual"], check=True)
    csharp_declarations.write(natives / "include", project / "Generated")
    for platform, library in libraries.items():
        folder = project / "runtimes" / PLATFORMS[platform][0] / "native"
        folder.mkdir(parents=True)
        shutil.copy(library, folder)


def pack(project: Path, version: str, out: Path) -> Path:
    """Returns the assembly."""
    dotnet = sdk.find()
    command = [str(dotnet), "pack", "--configuration", "Release", "--output", str(out), f"-p:Version={version}"]
    done = subprocess.run([*command, "--verbosity", "quiet"], cwd=project, env=os.environ | sdk.settings(dotnet))
    if done.returncode != 0:
        raise SystemExit("dotnet pack failed")
    return project / "bin/Release/netstandard2.1/Drunkard.Managed.dll"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("natives", type=Path, help=f"holds include/, NOTICES, and any of: {', '.join(PLATFORMS)}")
    parser.add_argument("out", type=Path, help="where the packages go")
    arguments = parser.parse_args()

    libraries = shared_libraries(arguments.natives)
    version = tomllib.loads((ROOT / "Cargo.toml").read_text("utf-8"))["package"]["version"]
    out = arguments.out.resolve()
    with tempfile.TemporaryDirectory() as scratch:
        project = Path(scratch, "project")
        lay_out(project, arguments.natives, libraries)
        assembly = pack(project, version, out)
        unity.write(out, version, assembly, libraries, project)


if __name__ == "__main__":
    main()
