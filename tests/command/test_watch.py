"""`drunkard run --watch`. Each step waits for the command's own line, so none depends on the clock."""

import contextlib
import json
import os
import pty
import select
import subprocess

import pytest
from tools import attempt, run

# Only so that a command that never answers fails the test.
PATIENCE_SECONDS = 60


def recipe(width):
    return f'size = [{width}, 9]\nstage = [{{ use = "carve_cave" }}]\n'


def read_until(descriptor, end):
    seen = b""
    while not seen.endswith(end):
        assert select.select([descriptor], [], [], PATIENCE_SECONDS)[0], seen
        more = os.read(descriptor, 1)
        assert more, seen
        seen += more
    return seen.decode()


@contextlib.contextmanager
def watching(drunkard, *arguments, command="run", stdout=subprocess.DEVNULL):
    """Gives a function that waits for the next line on stderr."""
    words = [str(word) for word in (drunkard, command, "--watch", *arguments)]
    with subprocess.Popen(words, stdout=stdout, stderr=subprocess.PIPE) as process:
        try:
            yield lambda: read_until(process.stderr.fileno(), b"\n")
        finally:
            process.kill()


def save_in_place(path, text):
    # With no truncation, there is no moment at which the file is empty.
    with path.open("r+") as file:
        file.write(text.ljust(path.stat().st_size))


def save_by_rename(path, text):
    draft = path.with_suffix(".draft")
    draft.write_text(text)
    draft.replace(path)


def save_through_a_link(path, text):
    save_by_rename(path.resolve(), text)


@pytest.mark.parametrize("save", [save_in_place, save_by_rename, save_through_a_link])
def test_each_save_redraws_with_one_seed_and_a_mistake_loses_nothing(drunkard, tmp_path, save):
    path, output = tmp_path / "mine.toml", tmp_path / "a.json"
    (tmp_path / "sub").mkdir()
    path.symlink_to("sub/real.toml")
    path.write_text(recipe(20))
    with watching(drunkard, path, "-o", output) as next_line:
        drawn = next_line()
        first = json.loads(output.read_text())
        assert drawn.startswith(f"seed {first['seed']};")

        save(path, recipe(20).replace("carve_cave", "carve_cav"))
        assert 'mine.toml": line 2' in next_line() and json.loads(output.read_text()) == first

        save(path, recipe(30))
        assert next_line() == drawn and json.loads(output.read_text())["width"] == 30
        assert output.read_text() == run(drunkard, "run", path, "--seed", first["seed"], "--format", "json")


def test_it_outlasts_a_first_mistake_and_a_missing_file(drunkard, tmp_path):
    path = tmp_path / "mine.toml"
    path.write_text("[")
    with watching(drunkard, path) as next_line:
        assert "line 1" in next_line()
        path.unlink()
        assert "no file" in next_line()
        save_by_rename(path, recipe(20))
        assert next_line().startswith("seed ")


def test_a_terminal_is_cleared_for_each_drawing(drunkard, tmp_path):
    path = tmp_path / "mine.toml"
    path.write_text(recipe(20))
    ours, theirs = pty.openpty()
    with watching(drunkard, path, stdout=theirs):
        for width in (20, 30):
            shown = read_until(ours, b"\r\n\r\n")
            assert shown.startswith("\x1b[H\x1b[2J") and shown.splitlines()[0].count("#") == width
            save_by_rename(path, recipe(30))
    os.close(ours)
    os.close(theirs)


@pytest.mark.parametrize(("flags", "cause"), [(["-o", "a.gif"], ".png"), (["--format", "tmx"], "-o FILE")])
def test_what_no_save_could_mend_ends_it(drunkard, tmp_path, flags, cause):
    (tmp_path / "mine.toml").write_text(recipe(20))
    done = attempt(drunkard, "run", "mine.toml", "--watch", *flags, cwd=tmp_path, timeout=PATIENCE_SECONDS)
    assert done.returncode == 1 and cause in done.stderr


def test_a_recipe_that_a_step_runs_is_watched(drunkard, tmp_path):
    path, inner, output = tmp_path / "mine.toml", tmp_path / "inner.toml", tmp_path / "a.json"
    path.write_text('stage = [{ recipe = "inner.toml" }]')
    with watching(drunkard, path, "-o", output) as next_line:
        assert "inner.toml" in next_line()
        save_by_rename(inner, recipe(30))
        assert "watching" in next_line() and json.loads(output.read_text())["width"] == 30
