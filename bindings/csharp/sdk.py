"""Finds a .NET SDK that builds for netstandard2.1 without a download, or installs one with micromamba."""

import shutil
import subprocess
from pathlib import Path

PREFIX = Path(__file__).resolve().parents[2] / "target/dotnet"
# SDK 8 comes with netstandard2.1's reference assemblies. SDK 10 would download them.
CONDA_PACKAGE = "dotnet-sdk=8"
REFERENCE_ASSEMBLIES = "packs/NETStandard.Library.Ref"
QUIET_AND_SERVERLESS = {
    "DOTNET_NOLOGO": "1",
    "DOTNET_CLI_TELEMETRY_OPTOUT": "1",
    "DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE": "1",
    "DOTNET_GENERATE_ASPNET_CERTIFICATE": "false",
    "DOTNET_CLI_USE_MSBUILD_SERVER": "0",
    "MSBUILDDISABLENODEREUSE": "1",
    "UseSharedCompilation": "false",
    # Each command is over too soon for profile-guided compilation to pay.
    "DOTNET_TieredPGO": "0",
}


def is_suitable(dotnet: Path) -> bool:
    return (dotnet.parent / REFERENCE_ASSEMBLIES).is_dir() and any(dotnet.parent.glob("sdk/8.*"))


def find() -> Path:
    """The `dotnet` command."""
    on_path = shutil.which("dotnet")
    if on_path and is_suitable(Path(on_path).resolve()):
        return Path(on_path).resolve()
    installed = PREFIX / "lib/dotnet/dotnet"
    if not is_suitable(installed):
        if not shutil.which("micromamba"):
            raise SystemExit("Put the .NET 8 SDK's dotnet on PATH, or micromamba, which can install it.")
        create = ["micromamba", "create", "--yes", "--quiet", "--prefix", str(PREFIX), "--channel", "conda-forge"]
        subprocess.run([*create, CONDA_PACKAGE], check=True)
    return installed


def settings(dotnet: Path) -> dict[str, str]:
    """The environment variables to run it with."""
    return QUIET_AND_SERVERLESS | {"DOTNET_ROOT": str(dotnet.parent)}
