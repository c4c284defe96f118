"""Every way of installing the Python package."""

import sys

import pytest
from tools import ROOT, copy_of_checkout, run


@pytest.fixture(scope="module")
def venv(tmp_path_factory):
    """A Python with pip and nothing else. The tests share it, so that they install numpy once."""
    folder = tmp_path_factory.mktemp("venv")
    run(sys.executable, "-m", "venv", folder)
    return folder


@pytest.fixture
def install(venv, c_level):
    """Installs the package, and checks that it gives C's level."""

    def install(*what):
        run(venv / "bin/pip", "install", "--no-compile", *what, cwd=venv, timeout=400)
        program = "import drunkard; print(drunkard.generate('mixed', width=72, height=24, seed=7))"
        assert run(venv / "bin/python", "-c", program, cwd=venv) == c_level(7)

    yield install
    run(venv / "bin/pip", "uninstall", "--yes", "drunkard")


def test_wheel(install):
    (wheel,) = (ROOT / "target/wheel").glob("*.whl")
    install(wheel)


@pytest.mark.long
def test_git_url(install, repository):
    install(f"git+{repository.as_uri()}#subdirectory=bindings/python")


@pytest.mark.long
def test_sdist(install, venv, repository, tmp_path):
    run(venv / "bin/pip", "install", "build")
    run(venv / "bin/python", "-m", "build", "--sdist", "--outdir", tmp_path, repository / "bindings/python")
    (sdist,) = tmp_path.glob("*.tar.gz")
    install("--no-cache-dir", sdist)


@pytest.mark.long
def test_editable_install_follows_the_source(install, venv, tmp_path):
    project = copy_of_checkout(tmp_path) / "bindings/python"
    # As in a checkout where scripts/test has run: these copies, made for mypy, have no library beside them.
    run(sys.executable, project / "declarations.py", project / "src/drunkard")
    install("--editable", project)
    with (project / "src/drunkard/__init__.py").open("a") as module:
        module.write("EDITED = True\n")
    run(venv / "bin/python", "-c", "from drunkard import EDITED", cwd=venv)
