"""Rooms, doors, notes and properties from Python."""

import copy
import json
import pickle
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import drunkard
import numpy as np
import pytest
from drunkard import Drunkard, Point, Recipe, Thing, WayIn
from drunkard._details import NativeSource

SHOP = Recipe.from_file(Path(__file__).with_name("shop.toml"))
STEPS = {"north": (0, -1), "east": (1, 0), "south": (0, 1), "west": (-1, 0)}


@pytest.fixture
def level():
    return drunkard.run(SHOP, seed=7)


def details_of(level):
    things = [(thing, thing.props) for thing in level.things]
    return things, level.notes, level.all_rooms, level.all_doors, level.room_map.tolist(), level.room_map.dtype


def pickled(value):
    return pickle.loads(pickle.dumps(value))


def test_properties_are_native_values(level):
    keeper, customer, *_ = level.things
    types = {name: type(value) for name, value in keeper.props.items()}
    assert types == {"level": int, "gold": int, "speed": float, "greeting": str, "boss": bool}
    assert 50 <= keeper.props.pop("gold") <= 200
    assert keeper.props == {"level": 4, "speed": 2.0, "greeting": 'Say "é"\n\\', "boss": True}
    assert customer.props == {}


def test_a_thing_is_still_a_tuple_of_four(level):
    keeper = level.things[0]
    kind, number, x, y = keeper
    assert keeper == (kind, number, x, y) == Thing("shopkeeper", 1, x=x, y=y)
    assert keeper in {(kind, number, x, y)}
    assert keeper._asdict() == {"kind": kind, "id": number, "x": x, "y": y}
    assert repr(Thing._make(["rat", 1, 3, 4])) == "Thing(kind='rat', id=1, x=3, y=4)"
    with pytest.raises(AttributeError):
        keeper.x = 0
    match keeper:
        case Thing("shopkeeper", 1, column, row, props={"boss": True}):
            assert (column, row) == (x, y)
        case _:
            pytest.fail("the pattern did not match")


def test_a_things_copies_keep_its_properties(level):
    keeper = level.things[0]
    printed = eval(repr(keeper))
    for twin in (pickled(keeper), copy.deepcopy(keeper), printed, keeper._replace(id=1)):
        assert (type(twin), twin, twin.props) == (Thing, keeper, keeper.props)
    assert keeper._replace(x=-1).x == -1
    with pytest.raises(ValueError, match="no field 'z'"):
        keeper._replace(z=1)


def test_a_thing_that_release_0_2_pickled_still_loads():
    stored = (
        b"\x80\x04\x95/\x00\x00\x00\x00\x00\x00\x00\x8c\x10drunkard._values\x94\x8c\x05Thing\x94\x93\x94"
        b"(\x8c\x03rat\x94K\x01K\x03K\x04t\x94\x81\x94."
    )
    thing = pickle.loads(stored)
    assert (thing, thing.props) == (("rat", 1, 3, 4), {})


def test_rooms_have_what_the_recipe_gave_them(level):
    assert {room.origin for room in level.all_rooms} == {"listed", "vault", "chamber"}
    for listed, room in zip(level.rooms, level.all_rooms, strict=False):
        assert listed == (room.x, room.y, room.width, room.height, room.shape, room.minor)

    keeper = level.things[0]
    shop = level.room_at(keeper.x, keeper.y)
    assert (shop.tags, shop.props) == (["shop"], {"markup": 1.5})
    assert (shop.name, shop.mirror, shop.quarter_turns) == (None, None, None)
    assert type(shop.centre) is Point and type(shop.ways_in[0]) is WayIn and shop.ways_in[0].width >= 1
    assert all(level.all_rooms.index(shop) in level.all_rooms[other].neighbours for other in shop.neighbours)

    (chapel,) = (room for room in level.all_rooms if room.name == "chapel")
    assert (chapel.tags, chapel.props, chapel.size) == (["holy"], {"candles": 3}, 6)
    assert type(chapel.mirror) is bool and chapel.quarter_turns in range(4)


def test_every_field_of_the_library_is_declared(level):
    records = [*level.things, *level.all_rooms, *level.all_doors, *level.all_rooms[0].ways_in]
    for record in records:
        assert vars(record).keys() <= type(record).__annotations__.keys()


@pytest.mark.parametrize("name", [*drunkard.RECIPES, *(f"style {style}" for style in drunkard.STYLES)])
def test_every_levels_rooms_agree_with_its_room_map(name):
    make = drunkard.generate if name.startswith("style ") else drunkard.run
    level = make(name.removeprefix("style "), seed=7)
    assert level.all_rooms and level.room_map.shape == level.tiles.shape
    for number, room in enumerate(level.all_rooms, 1):
        tiles = level.room_tiles(room)
        assert tiles == [(x, y) for y, x in np.argwhere(level.room_map == number)]
        assert len(tiles) == room.size
        assert all(level.room_at(*tile) is room for tile in tiles)


def test_a_door_faces_out_of_its_first_room(level):
    doors = [door for door in level.all_doors if door.rooms]
    assert doors
    for door in doors:
        across, down = STEPS[door.facing]
        assert level.room_at(door.x, door.y) is None
        assert level.room_at(door.x - across, door.y - down) is level.all_rooms[door.rooms[0]]


def test_no_room_lies_off_the_map():
    carver = Drunkard(np.ones((6, 9), np.uint32))
    assert carver.room_at(8, 5).size == 54
    assert [carver.room_at(*at) for at in [(-1, 0), (0, -1), (9, 0), (0, 6)]] == [None] * 4
    with pytest.raises(TypeError, match="x must be an integer"):
        carver.room_at(1.5, 1)
    with pytest.raises(TypeError, match="one of all_rooms"):
        carver.room_tiles(0)


def test_notes_and_frames(level):
    (note,) = level.notes
    assert "crowd" in note and "5000" in note.replace(",", "")
    frames = dict(drunkard.run_stages(SHOP, seed=7))
    assert details_of(frames["crowd"]) == details_of(level)
    assert (frames["keeper"].notes, frames["keeper"].things[0].props) == ([], level.things[0].props)
    assert not any("shop" in room.tags for room in frames["add_doors"].all_rooms)
    assert drunkard.generate("cave", seed=7).notes == []


def test_a_handle_follows_its_tiles_and_a_copy_does_not(level):
    carver = Drunkard(np.zeros_like(level.tiles))
    carver.run(SHOP, 7)
    assert details_of(carver) == details_of(level)
    assert carver.room_tiles(level.all_rooms[0]) == level.room_tiles(level.all_rooms[0])

    before = carver.details()
    carver.generate("cave")
    assert {room.origin for room in carver.all_rooms} == {"chamber"}
    del carver
    assert details_of(before) == details_of(level)


def test_a_level_keeps_the_rooms_that_it_was_made_with(level):
    level.tiles[:] = 0
    assert details_of(level) == details_of(drunkard.run(SHOP, seed=7))


@pytest.mark.parametrize("make", [lambda: drunkard.run(SHOP, seed=7), lambda: drunkard.generate("bsp", 300, 300, 7)])
def test_levels_pickle_whether_or_not_their_rooms_were_read(make):
    read = make()
    expected = details_of(read)
    for twin in (pickled(make()), pickled(pickled(make())), pickled(read), copy.deepcopy(make())):
        assert details_of(twin) == expected


def test_threads_may_share_a_level(level):
    with ThreadPoolExecutor(4) as pool:
        copies = list(pool.map(pickled, [level] * 8))
    assert all(details_of(twin) == details_of(level) for twin in copies)


def test_a_field_that_the_library_adds_later_reaches_the_user(monkeypatch):
    real_json = NativeSource.json

    def with_a_new_field(source, part):
        def add_field(fields):
            return fields | {"light": {"lit": [True]}} if "x" in fields else fields

        return json.dumps(json.loads(real_json(source, part), object_hook=add_field))

    monkeypatch.setattr(NativeSource, "json", with_a_new_field)
    level = pickled(drunkard.run(SHOP, seed=7))
    room = level.all_rooms[0]
    for record in (level.things[0], room, room.ways_in[0], level.all_doors[0]):
        assert record.light == pickled(record).light == {"lit": [True]}
    assert len(level.things[0]) == 4


def test_settings_hold_nested_tables_and_their_strings_stay_strings():
    texts = {"number": "3", "flag": "true", "list": "[1, 3]", "parameter": ["depth"]}
    settings = {
        "keeper.props": texts | {"whole": np.int64(2), "real": 2.0, "mood": {"odds": {"very kind": 1, "surly": 0}}},
        "keeper.kind": {"odds": {"priest": {"by": "depth", 1: 0, 4: 1}, "rat": 0}},
        "keeper.where": {"tag": ("holy",), "ways_in": [1, 9]},
    }
    level = drunkard.run(SHOP, seed=7, settings=settings)
    priest = level.things[0]
    assert (priest.kind, level.room_at(priest.x, priest.y).name) == ("priest", "chapel")
    assert priest.props == texts | {"parameter": "depth", "whole": 2, "real": 2.0, "mood": "very kind"}
    assert (type(priest.props["whole"]), type(priest.props["real"])) == (int, float)


def test_a_worlds_things_have_properties():
    text = """
        [[biome]]
        name = "caves"
        things = [{ kind = "bat", every = 50, props = { level = [1, 3], asleep = true } }]
    """
    patch = pickled(drunkard.RecipeWorld(Recipe(text), seed=7).chunk(-(2**20), 3))
    assert {(type(thing.props["level"]), thing.props["asleep"]) for thing in patch.things} == {(int, True)}
    assert {thing.props["level"] for thing in patch.things} == {1, 2, 3}
    assert all(0 <= thing.x - patch.corner.x < patch.tiles.shape[1] for thing in patch.things)
