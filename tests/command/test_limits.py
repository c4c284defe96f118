"""Short of memory or threads, the command gives the file, or one line and status 1."""

import struct

import pytest
from saved import png
from tools import attempt

FORMATS = ["txt", "png", "csv", "json", "tmx"]
BATCH = "drunkard generate bsp --size 40x20 --seed 1 --count 5"
MEGABYTE = 1024


@pytest.fixture(scope="module")
def loading(drunkard):
    """The least memory in which the program starts, in kilobytes, to the next megabyte and with one to spare."""
    for kilobytes in range(MEGABYTE, 64 * MEGABYTE, MEGABYTE):
        if attempt("bash", "-c", f"ulimit -v {kilobytes}; exec {drunkard} --version").returncode == 0:
            return kilobytes + MEGABYTE
    pytest.fail("the command does not start in 64 MB")


@pytest.mark.parametrize("kind", FORMATS)
def test_a_large_world_takes_little_more_than_its_tiles(shell, loading, kind):
    # The tiles take 58 MB. A copy of even the text would add 14 MB.
    write = f"drunkard world --seed 1 --region=0,0,3800,3800 --scale 1 -o a.{kind}"
    done = shell(f"ulimit -v {loading + 60 * MEGABYTE}; {write}; test -s a.{kind}")
    assert (done.returncode, done.stderr) == (0, "")


@pytest.mark.parametrize("kind", FORMATS)
@pytest.mark.parametrize(
    "command",
    [
        "drunkard generate bsp --seed 1 --size 700x700",
        "drunkard generate bsp --seed 1 --size 400x400 --count 4",
        "drunkard world --seed 1 --region=0,0,30000,40",
        "drunkard convert ../drawn",
    ],
)
def test_no_memory_limit_aborts_it(shell, loading, folder, command, kind):
    write = f"{command} --scale 1 -o a.{kind}"
    drawing = "drunkard generate bsp --seed 1 --size 600x600 -o drawn --format txt"
    assert shell(f"{drawing}; mkdir whole; cd whole; {write}").returncode == 0
    whole = {path.name: path.read_bytes() for path in (folder / "whole").iterdir()}
    statuses = set()
    for megabytes in (0, 2, 4, 7, 12, 24):
        done = shell(f"mkdir {megabytes}; cd {megabytes}; ulimit -v {loading + megabytes * MEGABYTE}; {write}")
        files = {path.name: path.read_bytes() for path in (folder / str(megabytes)).iterdir()}
        assert (done.returncode, done.stderr) in [(0, ""), (1, "error: out of memory\n")]
        assert files == whole if done.returncode == 0 else files.items() < whole.items()
        statuses.add(done.returncode)
    assert 1 in statuses


def test_endless_input_is_an_error(shell):
    done = shell("ulimit -v 50000; yes '#' | drunkard convert -")
    assert (done.returncode, done.stderr) == (1, "error: out of memory\n")
    done = shell("ulimit -v 50000; drunkard convert /dev/zero")
    assert done.returncode == 1 and "not UTF-8 text" in done.stderr


@pytest.mark.parametrize("kind", FORMATS)
@pytest.mark.parametrize("limit", ["ulimit -u 1", "ulimit -v {}"])
def test_a_batch_needs_no_threads(shell, loading, kind, limit):
    write = f"{BATCH} -o a.{kind}"
    limit = limit.format(loading + MEGABYTE)
    done = shell(f"mkdir free held; (cd free; {write}); (cd held; {limit}; exec {write}); diff -r free held")
    assert (done.returncode, done.stderr) == (0, "")


def save_pattern(path, side, pair_of_rows):
    """A PNG of one bit to a pixel, whose rows are each of one byte over and over."""
    rows = b"".join(b"\0" + bytes([byte]) * (side // 8) for byte in pair_of_rows) * (side // 2)
    path.write_bytes(png(struct.pack(">IIBBBBB", side, side, 1, 0, 0, 0, 0), rows))
    return f"{path.name} --legend '#000000=floor' --legend '#ffffff=wall'"


@pytest.mark.parametrize(
    "command", ["inspect {}", "convert {} --format scene", "convert {} --collision rects -o a.tmx"]
)
def test_a_huge_chequerboard_is_refused_in_little_more_than_its_tiles(shell, loading, folder, command):
    picture = save_pattern(folder / "a.png", 2056, [0x55, 0xAA])
    done = shell(f"ulimit -v {loading + 64 * MEGABYTE}; drunkard {command.format(picture)}")
    assert done.returncode == 1 and "more corners than it has tiles" in done.stderr


@pytest.mark.parametrize(
    "command", ["inspect {} --format json", "convert {} --format scene", "convert {} --collision outlines -o a.tmx"]
)
def test_many_shapes_are_written_as_they_are_made(shell, loading, folder, command):
    # Holding the 131,072 shapes as they are written would take over 20 MB.
    picture = save_pattern(folder / "a.png", 512, [0x55, 0xAA])
    done = shell(f"ulimit -v {loading + 18 * MEGABYTE}; drunkard {command.format(picture)} > /dev/null")
    assert (done.returncode, done.stderr) == (0, "")
