"""Files that released commands wrote still open whole. released/ has a folder for each release, made by save.sh.

What a file should hold is taken from the JSON that the same release wrote of the same map.
"""

import json
from pathlib import Path

import pytest

RELEASED = Path(__file__).parent / "released"
# CSV and text do not say what a recipe's own tiles are.
RECIPES = {"level": RELEASED / "f25d62c/level.toml", "f25d62c/world": "underworld"}


def saved(*patterns):
    paths = sorted(path for pattern in patterns for path in RELEASED.glob(f"*/{pattern}"))
    paths = [path for path in paths if not path.name.startswith("drunkard-tiles")]
    assert paths
    return pytest.mark.parametrize("path", paths, ids=lambda path: f"{path.parent.name}/{path.name}")


def map_name(path):
    return path.stem.removesuffix("-painted")


def original(path):
    return json.loads(path.with_name(f"{map_name(path)}.json").read_text())


def named_tiles(level):
    return [[level["legend"][tile] for tile in row] for row in level["tiles"]]


def places(listed):
    return sorted((each["x"], each["y"]) for each in listed)


def as_released(found, released):
    """`found`, without the keys that have been added since."""
    if isinstance(released, dict):
        return {key: as_released(found[key], value) for key, value in released.items()}
    if isinstance(released, list):
        return [as_released(*pair) for pair in zip(found, released, strict=True)]
    return found


@pytest.fixture
def read(printed):
    return lambda *arguments: json.loads(printed("convert", *arguments, "--format", "json"))


@saved("*.json")
def test_json_keeps_everything_but_biomes(read, path):
    expected = {key: value for key, value in original(path).items() if not key.startswith("biome")}
    assert as_released(read(path), expected) == expected


@saved("*.tmx", "*.tmj")
def test_a_tiled_map_keeps_its_tiles_rooms_doors_stairs_and_things(read, path):
    expected, found = original(path), read(path, "--layer", "tiles", "--layer", "objects")
    for key in ("tiles", "legend", "rooms", "stairs", "seed", "style"):
        assert as_released(found[key], expected[key]) == expected[key], key
    assert found["things"] == [{"props": {}} | thing for thing in expected.get("things", [])]
    assert places(found["doors"]) == places(expected["doors"])
    assert places(found.get("other_stairs", [])) == places(expected.get("other_stairs", []))


@saved("*.png", "*.csv", "*.txt")
def test_a_grid_keeps_its_tiles_and_so_its_doors_and_stairs(read, path):
    recipe = RECIPES.get(path.stem) or RECIPES.get(f"{path.parent.name}/{path.stem}")
    expected, found = original(path), read(path, *(["--tiles", recipe] if recipe and path.suffix != ".png" else []))
    assert (found["tiles"], named_tiles(found)) == (expected["tiles"], named_tiles(expected))
    assert (places(found["doors"]), found["stairs"]) == (places(expected["doors"]), expected["stairs"])


@saved("*.art")
def test_art_still_runs(printed, path):
    found = named_tiles(json.loads(printed("run", path, "--seed", 1, "--format", "json")))
    # A piece of a world is open at its edge, and so got a wall round it.
    if path.stem == "world":
        found = [row[1:-1] for row in found[1:-1]]
    assert found == named_tiles(original(path))


@saved("*.scene")
def test_a_scene_is_written_as_it_was(printed, path):
    assert printed("convert", path.with_suffix(".json"), "--format", "scene") == path.read_text()


def test_the_files_hold_all_that_is_to_be_kept():
    level, world = (original(RELEASED / "f25d62c" / name) for name in ("level", "world"))
    assert [room["name"] for room in level["rooms"]] == ["porch", "crypt", "shrine"]
    assert level["doors"] and level["stairs"] and level["things"]
    assert world["doors"] and world["other_stairs"] and world["things"][0]["id"] >= 2**31
