"""A damaged or oversized file gets one line, with little memory."""

import gzip
import io
import json
import random
import resource
import struct

import pytest
from PIL import Image
from saved import ROOM, layer, numbers, packed_layer, png, tileset, tmx, xp

# Far below what any of these files would take if it were believed.
LITTLE_MEMORY = 48 << 20
ROCK = tileset(["wall", "floor", "door", "stairs_up", "stairs_down"])


def chunks(*corners):
    each = "".join(f'<chunk x="{x}" y="{y}" width="1" height="1">1</chunk>' for x, y in corners)
    return tmx(f'{ROCK}<layer><data encoding="csv">{each}</data></layer>', infinite=1)


def level(**keys):
    return json.dumps({"tiles": [[0, 1]]} | keys)


def within(most_bytes):
    return lambda: resource.setrlimit(resource.RLIMIT_AS, (most_bytes, most_bytes))


FAULTS = {
    "huge.xp": (lambda: gzip.compress(struct.pack("<4i", -1, 1, 2**31 - 1, 2**31 - 1)), "2^24 tiles"),
    "deep.xp": (lambda: gzip.compress(struct.pack("<4i", -1, 9, 4096, 4096)), "2^26 tiles"),
    "zeros.xp": (lambda: gzip.compress(bytes(99)), "not a REXPaint image"),
    "checksum.xp": (lambda: xp(["#"])[:-8] + bytes(8), "damaged"),
    "huge.png": (lambda: png(struct.pack(">IIBBBBB", 60000, 60000, 8, 6, 0, 0, 0), b""), "2^28 pixels"),
    "empty.png": (lambda: "", "not a PNG"),
    "bomb.tmx": (lambda: tmx(ROCK + packed_layer(bytes(2 * LITTLE_MEMORY))), "more tiles than the 28"),
    "huge.tmx": (lambda: tmx(ROCK + layer([[1]]), 10**6, 10**6), "2^24 tiles"),
    "short.tmx": (lambda: tmx(ROCK + layer([[1]])), "only 1 of its 28"),
    "far.tmx": (lambda: chunks((-(2**31), 0), (2**31 - 1, 0)), "too far apart"),
    "nested.tmx": (lambda: tmx("<group>" * 10**5), "deep"),
    "endless.tmx": (lambda: tmx('<tileset firstgid="1" source="/dev/zero"/>'), "not a regular file"),
    "nested.json": (lambda: '{"tilewidth":1,' + '"layers":[{' * 10**5, "recursion limit"),
    "huge.json": (lambda: level(width=10**9, height=10**9), "2^24 tiles"),
    "ragged.json": (lambda: level(tiles=[[0, 1], [0]]), "y 1 has 1 tiles"),
    "thing.json": (lambda: level(things=[{"kind": "a", "id": 1, "x": 2, "y": 0}]), "off the map"),
    "link.json": (lambda: level(links=[[0, 1]]), "room 0"),
    "name.json": (lambda: level(legend=["wall", "a\0"], walkable=[False, True]), "printable"),
    "other.json": (lambda: '{"name": "a package"}', "neither our JSON nor a Tiled map"),
    "huge.map": (lambda: "type octile\nheight 99999\nwidth 99999\nmap\n", "2^24 tiles"),
    "short.map": (lambda: "type octile\nheight 2\nwidth 1\nmap\n.", "after 1 of its 2 rows"),
    "ragged.csv": (lambda: "0,1\n0,1,1\n", "line 2 has 3 cells"),
    "sparse.txt": (lambda: "#" * 30000 + "\n#" * 30000, "2^24 tiles"),
    "wide.txt": (lambda: ROOM.encode("utf-16"), "not UTF-8"),
}


@pytest.mark.parametrize("name", FAULTS)
def test_the_fault_is_named(refusal, name):
    make, fault = FAULTS[name]
    message = refusal("convert", name, files={name: make()}, preexec_fn=within(LITTLE_MEMORY))
    assert name in message and fault in message


def test_a_long_file_is_not_read(refusal, tmp_path):
    with (tmp_path / "a.tmx").open("w") as file:
        file.write("<map>")
        file.truncate(1 << 30)
    assert "256 MiB" in refusal("convert", "a.tmx", preexec_fn=within(LITTLE_MEMORY))


def test_millions_of_objects_meet_the_cap_on_memory(refusal):
    text = '{"tilewidth":1,"layers":[{"objects":[' + "{}," * 5_000_000
    assert "over 512 MiB" in refusal("convert", "-", input=text + "{}]}]}", preexec_fn=within(600 << 20))


def small_png():
    saved = io.BytesIO()
    Image.new("RGB", (6, 4), (34, 32, 44)).save(saved, "png")
    return saved.getvalue()


ROOMS = [{"x": 1, "y": 1, "width": 2, "height": 2}]
SOUND = {
    "a.xp": gzip.decompress(xp(ROOM.splitlines())),
    "a.png": small_png(),
    "a.tmx": tmx(ROCK + layer(numbers(ROOM, 1)) + '<objectgroup><object type="room" x="9"/></objectgroup>').encode(),
    "a.json": level(tiles=numbers(ROOM), rooms=ROOMS, doors=[{"x": 3, "y": 2, "rooms": [0]}]).encode(),
    "a.map": b"type octile\nheight 2\nwidth 2\nmap\n@.\n.T\n",
    "a.csv": b'0,1,"2"\n3,4,-1\n',
}


@pytest.mark.parametrize("name", SOUND)
def test_random_damage_never_crashes_it(here, name):
    dice = random.Random(1)
    for _ in range(25):
        data, at = bytearray(SOUND[name]), dice.randrange(len(SOUND[name]))
        data[at : at + dice.choice([0, 1, 1, 999])] = dice.choice([b"", b"9", b"-", b"\xff", b'"', b"\n"])
        done = here(
            "convert", name, "-o", "out.tmx", files={name: gzip.compress(data) if "xp" in name else bytes(data)}
        )
        assert done.returncode == 0 or (done.returncode, done.stderr.count("\n")) == (1, 1), (data, done.stderr)
