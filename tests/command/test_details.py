"""Rooms, doors and properties, in JSON and in Tiled's maps."""

import json
from collections import Counter

import pytest
import pytmx

PROPS = {
    "hp": 7,
    "gold": 5_000_000_000,
    "speed": 2.0,
    "luck": 0.1,
    "asleep": True,
    "code": "007",
    "truth": "true",
    "list_json": "[1]",
    "empty": "",
    "sign": 'a <b> & "c"\n\td',
    "name": "Bob",
    "y": 1,
    "id": 99,
    "thing_id": "mine",
    "room_size": "huge",
    "prop_name": "twice",
    "hole": True,
    "__class__": "mage",
}
PROPS_AS_TOML = "{" + ", ".join(f"{name} = {json.dumps(value)}" for name, value in PROPS.items()) + "}"
HAUNTED = f"""
size = [50, 30]
[[stage]]
use = "carve_bsp"
area = [1, 1, 32, 28]
[[stage]]
use = "add_vaults"
count = 1
[[stage.vaults]]
name = "tomb"
tags = ["haunted", "[1]"]
props = {PROPS_AS_TOML}
art = '''
#####
#.g.#
#...#
##+##
'''
things = {{ g = {{ kind = "ghost", props = {PROPS_AS_TOML} }} }}
"""
RUN = ["run", "haunted.toml", "--seed", 3]
STEPS = {"north": (0, -1), "east": (1, 0), "south": (0, 1), "west": (-1, 0)}


@pytest.fixture
def haunted(as_json):
    return as_json(*RUN, files={"haunted.toml": HAUNTED})


def with_types(value):
    """Python takes 2.0 for 2, and 1 for True."""
    return json.dumps(value, sort_keys=True)


@pytest.mark.parametrize("maker", ["run caverns", "run town", "run keep", "generate cave", "generate bsp"])
def test_the_room_map_agrees_with_the_rooms_and_doors(as_json, maker):
    level = as_json(*maker.split(), "--seed", 5)
    rooms, room_map = level["rooms"], level["room_map"]
    sizes = Counter(number for row in room_map for number in row)
    assert rooms and [room["size"] for room in rooms] == [sizes[index + 1] for index in range(len(rooms))]
    is_listed = [room["origin"] == "listed" for room in rooms]
    assert is_listed == sorted(is_listed, reverse=True)
    for door in level["doors"]:
        across, down = STEPS[door["facing"]]
        if door["rooms"]:
            assert room_map[door["y"] - down][door["x"] - across] == door["rooms"][0] + 1


def test_a_room_map_may_be_wide_and_have_many_rooms(as_json):
    level = as_json("generate", "bsp", "--seed", 1, "--size", "1301x200")
    assert {len(row) for row in level["room_map"]} == {1301}
    assert max(map(max, level["room_map"])) == len(level["rooms"]) > 256


def test_properties_are_native_values(haunted):
    (tomb,) = (room for room in haunted["rooms"] if room["origin"] == "vault")
    assert (tomb["name"], set(tomb["tags"])) == ("tomb", {"haunted", "[1]"})
    assert with_types(tomb["props"]) == with_types(haunted["things"][0]["props"]) == with_types(PROPS)


def test_each_frame_has_the_rooms_so_far(as_json, haunted):
    first, last = as_json(*RUN, "--frames")
    assert len(first["rooms"]) == len(haunted["rooms"]) - 1
    assert last == haunted | {"stage": "add_vaults"}


def test_a_world_has_things_with_properties_but_no_rooms(as_json):
    world = as_json("world", "--recipe", "underworld", "--seed", 7, "--region", "0,0,200,200")
    assert world["things"] and all("props" in thing for thing in world["things"])
    assert (world["rooms"], world["notes"], "room_map" in world) == ([], [], False)


@pytest.mark.parametrize("kind", ["json", "tmx", "tmj"])
def test_our_files_keep_every_field(as_json, printed, haunted, kind):
    printed(*RUN, "-o", f"a.{kind}")
    read = as_json("convert", f"a.{kind}")
    for key in ("rooms", "doors", "things"):
        assert with_types(read[key]) == with_types(haunted[key]), key


def test_a_field_that_the_command_does_not_know_reaches_every_file(as_json, printed, haunted):
    haunted["things"][0] |= {"weight": 2, "smells_of": "tar", "floats": True, "needs": ["red_key"]}
    printed("convert", "-", "-o", "a.tmx", input=json.dumps(haunted))
    assert as_json("convert", "a.tmx")["things"] == haunted["things"]


@pytest.mark.parametrize("kind", ["tmx", "tmj"])
def test_every_field_survives_a_save_in_tiled(as_json, printed, tiled, haunted, kind):
    printed(*RUN, "-o", "a.tmx")
    tiled("--export-map", "a.tmx", f"b.{kind}")
    read = as_json("convert", f"b.{kind}")
    assert [read[key] for key in ("rooms", "doors", "things")] == [haunted[key] for key in ("rooms", "doors", "things")]


def test_pytmx_reads_typed_properties(printed, haunted, tmp_path):
    printed(*RUN, "-o", "a.tmx")
    objects = list(pytmx.TiledMap(str(tmp_path / "a.tmx")).objects)
    ghost = next(each for each in objects if each.type == "ghost").properties
    assert with_types([ghost[name] for name in ("hp", "speed", "asleep", "code")]) == '[7, 2.0, true, "007"]'
    assert (ghost["prop_name"], ghost["sign"], ghost["thing_id"]) == ("Bob", PROPS["sign"], haunted["things"][0]["id"])
    tomb = next(each for each in objects if each.name == "tomb").properties
    assert (tomb["room_origin"], "haunted" in json.loads(tomb["room_tags_json"])) == ("vault", True)


def test_no_attribute_of_pytmx_is_used_as_a_name(as_json, printed, haunted, tmp_path):
    printed(*RUN, "-o", "a.tmx")
    haunted["things"][0]["props"] = dict.fromkeys(dir(next(pytmx.TiledMap(str(tmp_path / "a.tmx")).objects)), 1)
    printed("convert", "-", "-o", "b.tmx", input=json.dumps(haunted))
    assert any(each.type == "ghost" for each in pytmx.TiledMap(str(tmp_path / "b.tmx")).objects)
    assert as_json("convert", "b.tmx")["things"] == haunted["things"]


def test_doors_and_neighbours_follow_when_a_room_is_deleted_in_tiled(as_json, printed, haunted, tmp_path):
    printed(*RUN, "-o", "a.tmj")
    edited = json.loads((tmp_path / "a.tmj").read_text())
    del edited["layers"][1]["objects"][0]
    read = as_json("convert", "-", input=json.dumps(edited))

    def moved(indices):
        return [index - 1 for index in indices if index > 0]

    assert [door["rooms"] for door in read["doors"]] == [moved(door["rooms"]) for door in haunted["doors"]]
    assert [room["neighbours"] for room in read["rooms"]] == [
        moved(room["neighbours"]) for room in haunted["rooms"][1:]
    ]


def test_bad_details_are_refused(refusal, haunted):
    def refused(**changes):
        return refusal("convert", "-", "-o", "a.tmx", input=json.dumps(haunted | changes))

    assert "not the same size" in refused(room_map=[[0]])
    assert "has 999" in refused(room_map=[[999] * 50] * 30)
    assert "not an object" in refused(things=[haunted["things"][0] | {"props": 3}])
    assert "TMX cannot hold" in refused(things=[haunted["things"][0] | {"props": {"bell": "\a"}}])
