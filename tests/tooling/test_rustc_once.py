"""scripts/rustc-once never hands the other tests an object of different inputs."""

import itertools

import pytest
from tools import ROOT, attempt

SOURCE = '#[no_mangle] pub static WORDS: [&str; 2] = [include_str!("words.txt"), env!("WORD")];'
FILES = {"lib.rs": SOURCE, "words.txt": "cave", "Cargo.toml": "", "Cargo.lock": ""}


@pytest.fixture
def build(tmp_path):
    """Builds a small crate in a new folder, and says whether it was "compiled", was "reused" or "failed"."""
    serial = itertools.count()
    rustc = tmp_path / "rustc"
    rustc.write_text('#!/bin/sh\ncase "$*" in *--emit=obj=*) echo compiled;; esac\nexec rustc "$@"\n')
    rustc.chmod(0o755)

    def build(files=FILES, flags=(), word="maze"):
        folder = tmp_path / f"copy {next(serial)}"
        folder.mkdir()
        for name, text in files.items():
            (folder / name).write_text(text)
        crate = ["lib.rs", "--crate-name", "drunkard", "--crate-type", "staticlib", "--cfg", "drunkard_standalone"]
        outputs = ["--emit=dep-info,link", "--out-dir", folder, "-C", "extra-filename=-1", f"--emit=obj={folder}/1.o"]
        env = {"DRUNKARD_OBJECTS": tmp_path / "kept", "WORD": word}
        done = attempt(ROOT / "scripts/rustc-once", rustc, *crate, *outputs, *flags, cwd=folder, env=env)
        if done.returncode:
            return "failed"
        assert word.encode() in (folder / "1.o").read_bytes() and (folder / "libdrunkard-1.a").exists()
        return done.stdout.strip() or "reused"

    return build


@pytest.mark.parametrize(
    ("change", "outcome"),
    [
        ({}, "reused"),
        ({"files": FILES | {"unread.rs": ""}}, "reused"),
        ({"files": FILES | {"lib.rs": SOURCE + "\n"}}, "compiled"),
        ({"files": FILES | {"words.txt": "room"}}, "compiled"),
        ({"files": FILES | {"Cargo.lock": "\n"}}, "compiled"),
        ({"flags": ["-C", "opt-level=1"]}, "compiled"),
        ({"word": "keep"}, "compiled"),
        ({"files": {name: text for name, text in FILES.items() if name != "words.txt"}}, "failed"),
    ],
)
def test_a_second_copy(build, change, outcome):
    assert (build(), build(**change)) == ("compiled", outcome)
