"""LDtk's projects as maps and as vaults."""

import json

import pytest
from ldtk_project import SIDE, entity, layer, level, placed, project

WALLS, ENTITIES = layer("Walls"), layer("Entities", "Entities")
LAYERS = [ENTITIES, WALLS]
CELLAR = "###### #..~.# #....# ######"
SHRINE = "##.## #...# #.~.# #...# ##.##"
TROLL = entity("Troll", height=2 * SIDE, pivotX=0.5, pivotY=1)
DOOR = entity("Door", resizableX=True)
TWO_LEVELS = project(LAYERS, [level("Cellar", CELLAR, LAYERS), level("Shrine", SHRINE, LAYERS)])


def text_of(art):
    return art.replace(" ", "\n") + "\n"


@pytest.mark.parametrize(
    "saved", [str, lambda text: "\ufeff" + json.dumps(json.loads(text), indent=1).replace("\n", "\r\n")]
)
@pytest.mark.parametrize("name", ["game.ldtk", "game.json"])
def test_values_are_known_by_name_and_empty_cells_are_floor(printed, name, saved):
    assert printed("convert", name, "--level", "shrine", files={name: saved(TWO_LEVELS)}) == text_of(SHRINE)
    assert printed("convert", name, "--pick", 1) == text_of(CELLAR)


def test_where_only_the_floor_is_drawn_empty_cells_are_wall(printed):
    floor = layer("Ground", intGridValues=[{"value": 1, "identifier": "Floors"}])
    files = {"game.ldtk": project([floor], [level("One", "... .#. ...", [floor])])}
    assert printed("convert", "game.ldtk", files=files) == "###\n#.#\n###\n"


def test_a_legend_names_other_values(printed, refusal):
    rock = layer("Rock", intGridValues=[{"value": 1, "identifier": "granite"}, {"value": 2, "identifier": None}])
    files = {"game.ldtk": project([rock], [level("One", "#~.", [rock])])}
    assert '"granite" (x 0, y 0), "2" (x 1, y 0)' in refusal("convert", "game.ldtk", files=files)
    assert printed("convert", "game.ldtk", "--legend", "granite=wall", "--legend", "Rock:2=door") == "#+.\n"


def test_entities_are_doors_and_things_with_their_fields(as_json):
    wide_door = placed(DOOR, 2 * SIDE, 0, lock="brass") | {"width": 2 * SIDE}
    troll = placed(TROLL, 12, 24, health=9, mood="Angry", route=[1, 2], master=None)
    files = {"game.ldtk": project(LAYERS, [level("One", CELLAR, LAYERS, [wide_door, troll])], [TROLL, DOOR])}
    read = as_json("convert", "game.ldtk", files=files)
    assert [(door["x"], door["y"], door["props"]["lock"]) for door in read["doors"]] == [
        (2, 0, "brass"),
        (3, 0, "brass"),
    ]
    assert read["things"] == [{"kind": "troll", "id": 0, "x": 1, "y": 2, "props": {"health": 9, "mood": "Angry"}}]


def test_hand_placed_tiles_are_read_if_there_is_no_int_grid(printed):
    tiles = layer("Tiles", "Tiles")
    drawn = [{"px": [x * SIDE, 0], "t": tile} for x, tile in enumerate([3, 4, 3])]
    files = {"game.ldtk": project([tiles], [level("One", "...", [tiles], gridTiles=drawn)])}
    assert printed("convert", "game.ldtk", "--legend", "3=wall", "--legend", "4-9=floor", files=files) == "#.#\n"


def test_levels_may_be_in_worlds_and_in_files_of_their_own(printed):
    stub = {"identifier": "Cellar", "layerInstances": None, "externalRelPath": "game/Cellar.ldtkl"}
    files = {"game.ldtk": project(LAYERS, worlds=[{"levels": [stub]}])}
    files["game/Cellar.ldtkl"] = json.dumps(level("Cellar", CELLAR, LAYERS))
    assert printed("convert", "game.ldtk", files=files) == text_of(CELLAR)


@pytest.mark.parametrize("source", ['file = "rooms/game.ldtk"', 'folder = "rooms"'])
def test_each_level_is_a_vault(as_json, source):
    troll = placed(TROLL, 12, 16, health=9)
    levels = [level("Shrine", SHRINE, LAYERS, [troll]), level("Pool", SHRINE.replace("~", "L"), LAYERS)]
    levels.append(level("_Draft", "### #.# ###", LAYERS))
    recipe = f"""tileset = "common"
        [[stage]]
        use = "carve_cave"
        [[stage]]
        use = "add_vaults"
        count = 6
        vaults = {{ {source}, legend = {{ lava = "rubble" }} }}"""
    files = {"rooms/game.ldtk": project(LAYERS, levels, [TROLL]), "mine.toml": recipe}
    made = as_json("run", "mine.toml", "--seed", 3, files=files)
    names = [room.get("name") for room in made["rooms"]]
    assert {"Shrine", "Pool"} <= set(names)
    assert [(thing["kind"], thing["props"]) for thing in made["things"]] == [("troll", {"health": 9})] * names.count(
        "Shrine"
    )
    assert sum(row.count(made["legend"].index("rubble")) for row in made["tiles"]) == names.count("Pool")


@pytest.mark.parametrize(
    ("content", "flags", "message"),
    [
        (TWO_LEVELS, [], 'one of "Cellar", "Shrine"'),
        (TWO_LEVELS, ["--level", "Attic"], 'no level "Attic"'),
        (TWO_LEVELS, ["--pick", 1, "--layer", "Roof"], 'no layer "Roof", only "Walls", "Entities"'),
        (TWO_LEVELS, ["--pick", 1, "--layer", "Entities"], "no IntGrid layer"),
        (TWO_LEVELS[:-40], [], "EOF while parsing"),
        (TWO_LEVELS.replace("1.5.3", "0.9.3"), [], "before LDtk 1.0"),
        (TWO_LEVELS.replace('"__cWid": 5', '"__cWid": 9'), ["--pick", 2], '"Walls" is not 9x5'),
        (TWO_LEVELS.replace('"__cWid": 5', '"__cWid": 999999999'), ["--pick", 2], "over the limit"),
        (json.dumps(level("Cellar", CELLAR, LAYERS)), [], "name the project's .ldtk file"),
    ],
    ids=range(9),
)
def test_a_mistake_is_named(refusal, content, flags, message):
    assert message in refusal("convert", "game.ldtk", *flags, files={"game.ldtk": content})


def test_a_recipe_cannot_reach_a_level_outside_its_folder(refusal):
    stub = {"identifier": "Cellar", "layerInstances": None, "externalRelPath": "../secret.ldtkl"}
    files = {"theirs/game.ldtk": project(LAYERS, [stub]), "secret.ldtkl": json.dumps(level("Cellar", CELLAR, LAYERS))}
    files["theirs/mine.toml"] = 'stage = [{ use = "add_vaults", vaults = { file = "game.ldtk" } }]'
    assert "outside the recipe's folder" in refusal("run", "theirs/mine.toml", files=files)


def test_a_faulty_vault_is_named_with_its_level(refusal):
    files = {"game.ldtk": project(LAYERS, [level("Cell", "### #.# ###", LAYERS)])}
    files["mine.toml"] = '[[stage]]\nuse = "add_vaults"\nvaults = { file = "game.ldtk" }'
    assert 'line 3, column 19: "game.ldtk/Cell"' in refusal("run", "mine.toml", files=files)


def test_words_in_an_entitys_name_are_split(printed):
    stairs = entity("StairsUp")
    files = {"game.ldtk": project(LAYERS, [level("One", "#.#", LAYERS, [placed(stairs, SIDE, 0)])], [stairs])}
    assert printed("convert", "game.ldtk", files=files) == "#<#\n"
