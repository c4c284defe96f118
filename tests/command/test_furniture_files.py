"""Furniture and the extended tileset, in every file that the command writes and reads."""

import json

import pytest
from furnished import LEVEL, WORLD, blocked_by, covered
from PIL import Image

RUN = ["run", LEVEL, "--seed", 7]
IN_WORLD = ["world", "--recipe", WORLD, "--seed", 7]
TILESET = """<tileset name="mine" tilewidth="16" tileheight="16" tilecount="4" columns="4">{grid}
<image source="mine.png" width="64" height="16"/>
<tile id="0" type="floor"/><tile id="1" type="wall"/><tile id="2" type="table"/><tile id="3" type="bed"/>
</tileset>"""


def names_of(level):
    return [[level["legend"][tile] for tile in row] for row in level["tiles"]]


def walls_of(level):
    return {(x, y) for y, row in enumerate(names_of(level)) for x, name in enumerate(row) if name == "wall"}


def objects_of(tiled_map, layer):
    return next(each["objects"] for each in tiled_map["layers"] if each["name"] == layer)


def in_tiles(shape):
    return {key: shape[key] // 16 for key in ("x", "y", "width", "height")}


@pytest.fixture
def level(as_json):
    return as_json(*RUN)


def test_a_scene_collides_with_furniture_but_draws_no_wall_on_it(printed, level):
    def scene(*words, **options):
        return json.loads(printed(*words, "--format", "scene", **options))

    walls, blocked, made = walls_of(level), blocked_by(level["things"]), scene(*RUN)
    assert blocked and covered(made["rects"]) == walls | blocked and len(made["outlines"]) > 1
    indices = made["autotiles"]["blob47"]["indices"]
    assert {(x, y) for y, row in enumerate(indices) for x, index in enumerate(row) if index != 255} == walls
    assert scene(*RUN, "--frames")[-1] == made == scene(*RUN, "--solid", "wall")
    assert scene("convert", "level.json", files={"level.json": json.dumps(level)}) == made
    assert not covered(scene(*RUN, "--solid", "planks")["rects"]) & blocked


def test_tiled_objects_have_their_pieces_sizes(printed, level, tmp_path):
    printed(*RUN, "-o", "level.tmj", "--collision", "rects")
    tiled_map = json.loads((tmp_path / "level.tmj").read_text())
    assert covered(map(in_tiles, objects_of(tiled_map, "collision"))) == walls_of(level) | blocked_by(level["things"])
    for shape, thing in zip(objects_of(tiled_map, "objects")[-len(level["things"]) :], level["things"], strict=True):
        properties = {each["name"]: each["value"] for each in shape["properties"]}
        assert in_tiles(shape).items() <= ({"width": 1, "height": 1} | thing).items()
        assert [properties.get(f"thing_{key}") for key in ("facing", "blocks")] == [
            thing.get("facing"),
            thing.get("blocks"),
        ]


def test_a_piece_that_is_resized_in_tiled_is_read_at_its_new_size(printed, as_json, tmp_path):
    printed(*RUN, "-o", "level.tmj")
    tiled_map = json.loads((tmp_path / "level.tmj").read_text())
    table = next(each for each in objects_of(tiled_map, "objects") if each["type"] == "table")
    table |= {"x": 35, "y": 45, "width": 78, "height": 17}
    things = as_json("convert", "edited.tmj", files={"edited.tmj": json.dumps(tiled_map)})["things"]
    assert {"kind": "table", "x": 2, "y": 3, "width": 5, "height": 1, "blocks": True}.items() <= things[0].items()


@pytest.mark.parametrize("suffix", ["json", "tmx", "tmj"])
def test_a_saved_level_is_read_and_surveyed_as_its_recipe_is(printed, as_json, level, suffix):
    printed(*RUN, "-o", f"level.{suffix}")
    assert printed("convert", f"level.{suffix}") == printed(*RUN)
    read = as_json("convert", f"level.{suffix}")
    assert all(read[key] == level[key] for key in ("things", "tiles", "legend", "walkable", "stairs"))
    of_file, of_recipe = as_json("inspect", f"level.{suffix}"), as_json("inspect", *RUN[1:])
    assert all(of_file[key] == of_recipe[key] for key in ("zone_map", "route", "figures", "flaws"))
    assert not any(of_file["zone_map"][y][x] for x, y in blocked_by(level["things"]))
    assert of_file["flaws"]["misplaced_things"] == 0


@pytest.mark.parametrize("grid", ["", '<grid orientation="isometric" width="16" height="8"/>'])
def test_painted_pieces_are_read_back_where_they_were(here, as_json, level, tmp_path, grid):
    Image.new("RGB", (64, 16)).save(tmp_path / "mine.png")
    done = here(*RUN, "-o", "level.tmx", "--tileset", "mine.tsx", files={"mine.tsx": TILESET.format(grid=grid)})
    assert done.returncode == 0 and 'gid="' in (tmp_path / "level.tmx").read_text()
    assert as_json("convert", "level.tmx", "--layer", "tiles", "--layer", "objects")["things"] == level["things"]


@pytest.mark.parametrize("suffix", ["json", "tmx"])
def test_a_worlds_pieces_may_reach_off_the_map(printed, as_json, suffix):
    table = next(each for each in as_json(*IN_WORLD, "--region=0,0,300,300")["things"] if each["kind"] == "table")
    # Only the table's top left tile is in it.
    region = [*IN_WORLD, f"--region={table['x'] - 1},{table['y'] - 1},2,2"]
    printed(*region, "-o", f"region.{suffix}")
    assert as_json("convert", f"region.{suffix}")["things"] == [table | {"x": 1, "y": 1}]
    for words in (region, ["convert", f"region.{suffix}"]):
        assert covered(json.loads(printed(*words, "--format", "scene"))["rects"]) == {(1, 1)}


@pytest.mark.parametrize("suffix", ["txt", "csv", "png"])
def test_bare_tiles_of_the_extended_tileset_are_read_back(printed, as_json, level, suffix):
    printed(*RUN, "-o", f"level.{suffix}", "--scale", 4)
    assert names_of(as_json("convert", f"level.{suffix}")) == names_of(level)
    assert printed("convert", f"level.{suffix}", "--tiles", LEVEL) == printed(*RUN)


def test_a_strangers_symbols_are_not_taken_for_the_extended_tilesets(refusal):
    assert "unknown symbols" in refusal("convert", "map.txt", files={"map.txt": "████\n█░░█\n████\n"})


def test_art_keeps_the_extended_tileset(printed):
    assert printed("run", "art.toml", "--seed", 7, files={"art.toml": printed(*RUN, "--format", "art")}) == printed(
        *RUN
    )


def test_a_vault_leaves_furniture_out_with_a_warning(here, level):
    recipe = 'tileset = "extended"\nstage = [{ use = "add_vaults", vaults = [{ art = { file = "vault.json" } }] }]'
    vault = {"tiles": [[0, 1, 0], [1, 1, 1], [0, 1, 0]], "legend": ["wall", "floor"]}
    vault["things"] = [level["things"][0] | {"x": 1, "y": 1}]
    done = here("inline", "recipe.toml", files={"recipe.toml": recipe, "vault.json": json.dumps(vault)})
    assert done.returncode == 0 and "no keys, gates or furniture" in done.stderr


def test_odd_sizes_do_no_harm(as_json, refusal, level):
    def with_tables(*changes):
        things = [level["things"][0] | {"x": 0, "y": 0} | change for change in changes]
        return {"files": {"odd.json": json.dumps(level | {"things": things})}}

    odd = with_tables({"width": 0}, {"width": -1}, {"height": 2**40}, {"width": "wide"}, {"blocks": 1})
    assert sum(map(bool, sum(as_json("inspect", "odd.json", **odd)["zone_map"], []))) == 28 * 18
    huge = [{"width": 65535, "height": 65535}] * 5
    assert "cover the map over 4 times" in refusal("inspect", "odd.json", **with_tables(*huge))
