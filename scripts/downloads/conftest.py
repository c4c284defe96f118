import os
import shutil
from pathlib import Path

import pytest
from machines import DOWNLOADS, MACHINES, download, run


@pytest.fixture(scope="session", autouse=True)
def no_rust(tmp_path_factory):
    """Makes the PATH a folder of links to the system's programs, less any of Rust's."""
    folder = tmp_path_factory.mktemp("path")
    for program in Path("/usr/bin").iterdir():
        if not program.name.startswith(("cargo", "rust")):
            (folder / program.name).symlink_to(program)
    os.environ["PATH"] = str(folder)


@pytest.fixture(autouse=True)
def empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture(params=MACHINES, ids=lambda machine: machine.name)
def machine(request):
    if not any(DOWNLOADS.glob(f"*-{request.param.name}.zip")):
        pytest.skip(f"{request.param.name} was not built")
    return request.param


@pytest.fixture
def unzipped(machine, tmp_path):
    """The platform's zip, unpacked and then renamed, with a space in its path."""
    archive = download(f"*-{machine.name}.zip")
    run("unzip", "-q", archive)
    return Path(shutil.move(archive.stem, tmp_path / "my libraries"))
