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
ASSEMBLY = "netstandard2.1/Drunkard.Managed.dll"
# Each platform's library, and its place in the NuGet package. Drunkard.targets gives the last two to .NET.
PLATFORMS = {
    "linux-x86_64": ("libdrunkard.so", "runtimes/linux-x64/native/libdrunkard.so"),
    "linux-aarch64": ("libdrunkard.so", "runtimes/linux-arm64/native/libdrunkard.so"),
    "windows-x86_64": ("drunkard.dll", "runtimes/win-x64/native/drunkard.dll"),
    "macos-arm64": ("libdrunkard.dylib", "runtimes/osx-arm64/native/libdrunkard.dylib"),
    "macos-x86_64": ("libdrunkard.dylib", "runtimes/osx-x64/native/libdrunkard.dylib"),
    "android-arm64": ("libdrunkard.so", "runtimes/android-arm64/native/libdrunkard.so"),
    "ios-arm64": ("libdrunkard.a", "runtimes/ios-arm64/native/libdrunkard.a"),
    "web-wasm32": ("libdrunkard.a", "buildTransitive/web-wasm32/drunkard.a"),
    "web-wasm32-threads": ("libdrunkard.a", "buildTransitive/web-wasm32-threads/drunkard.a"),
}


def native_libraries(natives: Path) -> dict[str, Path]:
    libraries = {name: natives / name / file for name, (file, _) in PLATFORMS.items() if (natives / name).is_dir()}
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
        copy_to(project / PLATFORMS[platform][1], library)


def copy_to(destination: Path, file: Path) -> None:
    destination.parent.mkdir(parents=True, exist_ok=True)
    shutil.copy(file, destination)


def build(project: Path, version: str, configuration: str, *verb: str) -> Path:
    """Returns the assembly."""
    dotnet = sdk.find()
    command = [str(dotnet), *verb, "--configuration", configuration, f"-p:Version={version}", "--verbosity", "quiet"]
    if subprocess.run(command, cwd=project, env=os.environ | sdk.settings(dotnet)).returncode != 0:
        raise SystemExit(f"dotnet {verb[0]} failed")
    return project / "bin" / configuration / ASSEMBLY


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("natives", type=Path, help=f"holds include/, NOTICES, and any of: {', '.join(PLATFORMS)}")
    parser.add_argument("out", type=Path, help="where the packages go")
    arguments = parser.parse_args()

    libraries = native_libraries(arguments.natives)
    version = tomllib.loads((ROOT / "Cargo.toml").read_text("utf-8"))["package"]["version"]
    out = arguments.out.resolve()
    with tempfile.TemporaryDirectory() as scratch:
        project = Path(scratch, "project")
        lay_out(project, arguments.natives, libraries)
        static_assembly = build(project, version, "Static", "build")
        copy_to(project / "runtimes/ios-arm64/lib" / ASSEMBLY, static_assembly)
        assembly = build(project, version, "Release", "pack", "--no-restore", "--output", str(out))
        unity.write(out, version, assembly, static_assembly, libraries, project)


if __name__ == "__main__":
    main()
