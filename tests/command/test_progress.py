"""Progress on a terminal. No test depends on the machine's speed: the work is held up by a pipe, or is endless."""

import os
import re
import signal
import subprocess

import pytest
from saved import ROOM
from terminal import COLUMNS, running

# Each would take many minutes, even on a fast machine.
ENDLESS = "size = [500, 500]\nstage = [{ use = 'carve_cave' }, { repeat = 9000, stage = [{ use = 'smooth' }] }]\n"
ENDLESS += "require = { loops = 100000, attempts = 1000 }"
WORLD = (
    "[[biome]]\nname = 'a'\nstructure = 'open'\n[[landmark]]\nname = 'b'\nsize = [64, 64]\nevery = 200\n"
    "stage = [{ use = 'carve_cave' }, { repeat = 9000, stage = [{ use = 'smooth' }] }]"
)
MANY = ["--count", 4_000_000_000, "--seed", 1]
# The command waits in silence for the first mebibyte, which someone may be typing.
LONG_START = ROOM + "\n" * (1 << 20)


@pytest.mark.parametrize(
    ("arguments", "shown"),
    [
        (["run", "slow.toml", "-o", "out.txt"], "making the map, "),
        (["run", "slow.toml", "--frames", "-o", "out.png"], "making the map, "),
        (["run", "slow.toml", "--watch", "-o", "out.tmx"], "making the map, "),
        (["world", "--recipe", "world.toml", "--region=0,0,4000,4000", "-o", "out.txt"], "making the map, "),
        (["inspect", "slow.toml"], "inspecting the map, "),
        (["inspect", "slow.toml", "--count", 9], r"\] 0/9 maps"),
        (["imitate", "room.txt", *MANY, "--size", "7x4", "-o", "out.txt"], r"\] \d+/4"),
        (["generate", "cave", *MANY, "--size", "12x12", "-o", "out.txt"], r"\] [1-9]\d*/4"),
    ],
    ids=lambda value: " ".join(map(str, value)) if isinstance(value, list) else "",
)
def test_long_work_shows_progress_and_ctrl_c_leaves_nothing_behind(drunkard, tmp_path, arguments, shown):
    files = {"slow.toml": ENDLESS, "world.toml": WORLD, "room.txt": ROOM, "out.txt": "old"}
    for name, text in files.items():
        (tmp_path / name).write_text(text)
    with running([drunkard, *arguments], "stdout", "stderr", cwd=tmp_path) as terminal:
        terminal.wait_for(shown)
        terminal.press_ctrl_c()
        assert terminal.finish() == -signal.SIGINT
    assert terminal.screen() == ""
    # The terminal's own ^C must fit on the line too.
    assert max(map(len, re.findall(r"\r([^\r\x1b]*)", terminal.sent.decode()))) < COLUMNS - 2
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == files


@pytest.mark.parametrize(
    ("command", "rest", "status", "left"),
    [
        ("{} convert -", "", 0, re.escape(ROOM)),
        ("{} convert - | cat", "", 0, re.escape(ROOM)),
        ("{} convert -", "\0", 1, 'error: cannot read "-": [^\n]*\n'),
        ("{} inspect -", "", 0, r"-, 7x4\n\nzones [\w\s]*"),
        ("{} imitate - --size 7x4 -o /dev/null", "", 0, r"seed \d+\n"),
    ],
)
def test_progress_makes_way_for_output_and_messages(drunkard, command, rest, status, left):
    with running(["sh", "-c", command.format(drunkard)], "stdout", "stderr", stdin=subprocess.PIPE) as terminal:
        terminal.process.stdin.write(LONG_START.encode())
        terminal.process.stdin.flush()
        terminal.wait_for("reading, ")
        terminal.process.stdin.write(rest.encode())
        terminal.process.stdin.close()
        assert terminal.finish() == status
    assert re.fullmatch(left, terminal.screen()), terminal.screen()


def test_a_large_write_shows_its_bytes_but_only_on_a_terminal(drunkard):
    # Each picture is more than a pipe holds, so neither command ends before it is read.
    command = [drunkard, "generate", "maze", "--seed", "1", "--size", "1400x1400", "--scale", "1", "--format", "png"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as piped:
        first = os.read(piped.stdout.fileno(), 1)
        with running(command, "stderr", stdout=subprocess.PIPE) as terminal:
            terminal.wait_for(r"writing, [\d.]+ \w*B, ")
            picture = terminal.process.stdout.read()
            assert (terminal.finish(), terminal.screen()) == (0, "")
        assert piped.communicate() == (picture.removeprefix(first), b"")


def test_a_watch_shows_no_progress_while_it_waits(drunkard, tmp_path):
    (tmp_path / "room.toml").write_text("stage = [{ use = 'carve_cave' }]")
    (tmp_path / "slow.toml").write_text(ENDLESS)
    with running([drunkard, "run", "room.toml", "--watch", "--seed", 1], "stderr", cwd=tmp_path) as watch:
        watch.wait_for("until Ctrl-C\r\n")
        # This one starts later, so the watch has been idle for long enough once it shows anything.
        with running([drunkard, "run", "slow.toml"], "stderr", cwd=tmp_path) as clock:
            clock.wait_for(r"(?s)(making the map.*){3}")
        watch.press_ctrl_c()
        assert watch.finish() == -signal.SIGINT
    assert watch.sent.endswith((b"until Ctrl-C\r\n^C", b"until Ctrl-C\r\n"))


def test_ctrl_c_waits_while_a_draft_is_copied_into_its_file(drunkard, tmp_path):
    # A file with a second name cannot be replaced in one step.
    path, side = tmp_path / "a.csv", 3000
    path.write_text("old")
    os.link(path, tmp_path / "b.csv")
    with running([drunkard, "world", "--seed", 1, f"--region=0,0,{side},{side}", "-o", path], "stdin") as terminal:
        while path.stat().st_size == len("old") and terminal.process.poll() is None:
            pass
        terminal.process.send_signal(signal.SIGINT)
        terminal.finish()
    assert path.stat().st_size == 2 * side * side and not path.read_bytes().startswith(b"old")
