"""Reading maps that Tiled saved."""

import base64
import gzip
import json
import struct
import zlib

import pytest
from saved import ROOM, layer, numbers, tileset, tmx

TYPES = ["wall", "floor", "door", "stairs_up", "stairs_down"]
FLIPS = [0, 1 << 31, 1 << 30, 1 << 29, 7 << 29]
FLIPPED = [[gid | FLIPS[(x + y) % len(FLIPS)] for x, gid in enumerate(row)] for y, row in enumerate(numbers(ROOM, 1))]


def zstd_uncompressed(data):
    """A frame of one raw block, which Tiled reads and then compresses for itself."""
    return b"\x28\xb5\x2f\xfd\xa0" + struct.pack("<I", len(data)) + struct.pack("<I", len(data) << 3 | 1)[:3] + data


COMPRESSORS = {"": bytes, "gzip": gzip.compress, "zlib": zlib.compress, "zstd": zstd_uncompressed}


def encoded(gids, encoding):
    """The attributes of <data>, and its content."""
    if encoding == "xml":
        return "", "".join(f'<tile gid="{gid}"/>' for gid in gids)
    if encoding == "csv":
        return 'encoding="csv"', ",".join(map(str, gids))
    packed = COMPRESSORS[encoding](struct.pack(f"<{len(gids)}I", *gids))
    return f'encoding="base64" compression="{encoding}"', base64.b64encode(packed).decode()


@pytest.mark.parametrize("infinite", [0, 1])
@pytest.mark.parametrize("encoding", ["xml", "csv", *COMPRESSORS])
def test_each_encoding_as_tiled_saves_it(printed, tiled, tmp_path, encoding, infinite):
    attributes, content = encoded(sum(FLIPPED, []), encoding)
    if infinite:
        # Across the corner of four of Tiled's own chunks.
        content = f'<chunk x="-3" y="-2" width="7" height="4">{content}</chunk>'
    body = f'<layer name="a" width="7" height="4"><data {attributes}>{content}</data></layer>'
    (tmp_path / "rock.tsx").write_text(tileset(TYPES, 'name="rock"'))
    (tmp_path / "ours.tmx").write_text(tmx('<tileset firstgid="1" source="rock.tsx"/>' + body, infinite=infinite))
    for kind in ("tmx", "json"):
        tiled("--export-map", kind, "ours.tmx", f"saved.{kind}")
        saved = (tmp_path / f"saved.{kind}").read_text()
        assert "rock.tsx" in saved and (encoding in ("xml", "csv") or encoding in saved)
        assert printed("convert", f"saved.{kind}") == ROOM


def test_a_tileset_in_json_is_found_from_the_map_s_folder(printed, refusal, tiled, tmp_path):
    files = {"maps/a.tmx": tmx('<tileset firstgid="1" source="../rock.json"/>' + layer(FLIPPED))}
    assert 'its tileset "maps/../rock.json"' in refusal("convert", "maps/a.tmx", files=files)
    (tmp_path / "rock.tsx").write_text(tileset(TYPES, 'name="rock"'))
    tiled("--export-tileset", "json", "rock.tsx", "rock.json")
    assert printed("convert", "maps/a.tmx") == ROOM
    assert "a tileset, not a map" in refusal("convert", "rock.json")
    assert "expected Tiled's <map>" in refusal("convert", "rock.tsx")


@pytest.mark.parametrize("kind", ["tmx", "json"])
def test_our_map_is_the_same_after_tiled_saved_it(printed, tiled, tmp_path, kind):
    printed("run", "keep", "--seed", 3, "-o", "a.tmx")
    tiled("--export-map", kind, "a.tmx", f"saved.{kind}")
    printed("convert", f"saved.{kind}", "-o", "b.tmx")
    assert (tmp_path / "b.tmx").read_text() == (tmp_path / "a.tmx").read_text()


def test_tiled_s_csv_export(printed, tiled, tmp_path):
    (tmp_path / "a.tmx").write_text(tmx(tileset([""] * 5) + layer([[0, *FLIPPED[0][1:]], *FLIPPED[1:]])))
    tiled("--export-map", "csv", "a.tmx", "a.csv")
    assert printed("convert", "a.csv") == ROOM


def test_layers_cover_each_other_unless_hidden_or_left_out(printed, refusal):
    built = layer([[1, 0, 6, 0]], "walls") + layer([[3] * 4], "notes", 'visible="0"')
    group = f'<group name="built">{built}</group>'
    files = {"a.tmx": tmx(tileset([*TYPES, "cobweb"]) + layer([[2] * 4]) + group, 4, 1)}
    assert '"5" (x 2, y 0)' in refusal("convert", "a.tmx", files=files)
    assert printed("convert", "a.tmx", "--legend", "cobweb=nothing") == "#...\n"
    assert printed("convert", "a.tmx", "--layer", "ground") == "....\n"
    assert printed("convert", "a.tmx", "--layer", "notes") == "++++\n"
    assert printed("convert", "a.tmx", "--layer", "built", "--legend", "5=wall", "--legend", "empty=floor") == "#.#.\n"
    assert 'only "ground", "built", "walls", "notes"' in refusal("convert", "a.tmx", "--layer", "roof")


def test_ids_are_named_by_tileset_and_by_range(printed, refusal):
    sets = tileset([""] * 10) + tileset([""] * 10, 'firstgid="11" name="wood"')
    files = {"a.tmx": tmx(sets + layer([[1, 4, 11, 14]]), 4, 1)}
    assert '"rock:3" (x 1, y 0), "wood:0" (x 2, y 0)' in refusal("convert", "a.tmx", files=files)
    legend = ["--legend=rock:0-9=wall", "--legend=wood:3=door", "--legend=other=floor"]
    assert printed("convert", "a.tmx", *legend) == "##.+\n"


def test_objects_become_rooms_and_things(here):
    objects = """<objectgroup offsetx="16">
        <object id="1" type="room" x="1" y="15" width="31" height="34"><ellipse/></object>
        <object id="2" class="rat" x="50" y="20"><point/></object>
        <object id="3" type="chest" gid="2" x="64" y="32" width="16" height="16"/>
        <object id="4" x="0" y="0"/><object id="5" type="bat" x="-99" y="0"/></objectgroup>"""
    done = here("convert", "-", "--format", "json", input=tmx(tileset(TYPES) + layer(FLIPPED) + objects))
    level = json.loads(done.stdout)
    assert level["rooms"] == [{"x": 1, "y": 1, "width": 2, "height": 2, "shape": "disc", "minor": False}]
    assert level["things"] == [
        {"kind": "rat", "id": 2, "x": 4, "y": 1, "props": {}},
        {"kind": "chest", "id": 3, "x": 5, "y": 1, "props": {}},
    ]
    assert level["stairs"]["distance"] == 5 and "off the map are left out: 1" in done.stderr


def test_a_tile_may_say_whether_it_is_walkable(printed, refusal):
    def with_type(kind):
        flag = '<properties><property name="walkable" type="bool" value="{}"/></properties>'
        tiles = [
            f'<tile id="{id}" type="{kind}">{flag.format(said)}</tile>' for id, said in enumerate(["false", "true"])
        ]
        return tmx(f'<tileset firstgid="1">{"".join(tiles)}</tileset>' + layer([[1, 2]]), 2, 1)

    assert printed("convert", "-", input=with_type("")) == "#.\n"
    assert 'only some "ice" tiles' in refusal("convert", "-", input=with_type("ice"))
