"""Levels written into a copy of an LDtk project, and skins made from its rules."""

import json
from random import Random

import numpy as np
import pytest
from ldtk_project import (
    COLUMNS,
    ROWS,
    SIDE,
    TILESET,
    VALUE_OF,
    entity,
    expected_tiles,
    field,
    group,
    layer,
    level,
    placed,
    project,
    random_rule,
    rule,
)
from PIL import Image

WALLS = layer("Walls", groups=[group(rule([1], [[7]]))])
GAME = {"game.ldtk": project([WALLS], [level("Start", "### #.# ###", [WALLS])])}
INTO_COPY = ["--project", "game.ldtk", "-o", "copy.ldtk"]


@pytest.fixture
def written(here, tmp_path):
    """Runs the command, and gives the copy and the warnings."""

    def written(*arguments, **options):
        done = here(*arguments, **options)
        assert done.returncode == 0, done.stderr
        return json.loads((tmp_path / arguments[arguments.index("-o") + 1]).read_text()), done.stderr

    return written


def layers_of(level):
    return {layer["__identifier"]: layer for layer in level["layerInstances"]}


def random_case(seed, keep=lambda rule: True):
    """The arguments and the files that paint a random map with random rules, and the tiles that they should give."""
    random = Random(seed)
    rows = ["".join(random.choices("##..~L", k=71)) for _ in range(9)]
    rules = [each for each in (random_rule(random) for _ in range(14)) if keep(each)]
    files = {"game.ldtk": project([layer("Walls", groups=[group(*rules[:5]), group(*rules[5:])])])}
    expected = expected_tiles(rules, [[VALUE_OF[symbol] for symbol in row] for row in rows])
    return ["convert", "map.txt", "--legend", "L=lava"], files | {"map.txt": "\n".join(rows)}, expected


@pytest.mark.parametrize("seed", range(12))
def test_random_rules_give_the_tiles_that_ldtk_would(written, seed):
    arguments, files, expected = random_case(seed)
    copy, _ = written(*arguments, *INTO_COPY, files=files)
    assert len(expected) > 100
    assert layers_of(copy["levels"][0])["Walls"]["autoLayerTiles"] == expected


@pytest.mark.parametrize("seed", range(4))
def test_the_skin_draws_the_same_picture(printed, tmp_path, seed):
    """A skin stacks pictures by cell, so the rules here are those whose pictures stay in whole cells."""
    arguments, files, expected = random_case(
        seed, lambda rule: rule["tileMode"] == "Single" and rule["tileXOffset"] == rule["tileYOffset"] == 0
    )
    pixels = np.random.default_rng(seed).integers(0, 256, (ROWS * SIDE, COLUMNS * SIDE, 4), np.uint8)
    pixels[..., 3] = 255 * (pixels[..., 3] > 100)
    (tmp_path / "art").mkdir()
    (tmp_path / "skins").mkdir()
    Image.fromarray(pixels).save(tmp_path / "art/sheet.png")
    printed("skin", "game.ldtk", "-o", "skins/mine.toml", files=files)
    printed(*arguments, "--skin", "skins/mine.toml", "-o", "drawn.png")

    picture = Image.new("RGBA", (71 * SIDE, 9 * SIDE))
    for tile in expected:
        part = pixels[tile["src"][1] :, tile["src"][0] :][:SIDE, :SIDE][
            :: 1 - (tile["f"] & 2), :: 1 - 2 * (tile["f"] & 1)
        ]
        picture.alpha_composite(Image.fromarray((part * [1, 1, 1, tile["a"]]).astype(np.uint8)), tuple(tile["px"]))
    drawn, picture = (np.array(image, int) for image in (Image.open(tmp_path / "drawn.png"), picture))
    assert np.abs(drawn - picture)[picture[..., 3] > 0].max() <= 3
    assert np.array_equal(drawn[..., 3] > 0, picture[..., 3] > 0)


@pytest.mark.parametrize("recipe", ["keep", "delve"])
def test_a_level_reads_back_whole(written, as_json, recipe):
    made = as_json("run", recipe, "--seed", 7, files=GAME)
    written("run", recipe, "--seed", 7, *INTO_COPY)
    layers = ["--layer", "Drunkard_tiles", "--layer", "Drunkard_entities"]
    back = as_json("convert", "copy.ldtk", "--level", f"{recipe}_7", "--tiles", recipe, *layers)

    def only(items, *keys):
        return [[item.get(key) for key in keys] for item in items]

    assert (back["tiles"], back["stairs"]["up"]) == (made["tiles"], made["stairs"]["up"])
    keys = "kind", "id", "x", "y", "facing", "blocks", "props"
    assert only(back["things"], *keys) == only(made["things"], *keys)
    keys = "x", "y", "width", "height", "name", "tags"
    assert only(back["rooms"], *keys) == only(made["rooms"], *keys)


def test_the_rest_of_the_project_is_kept_and_its_files_are_found(written, tmp_path):
    music = {"__type": "FilePath", "__value": "a.ogg", "realEditorValues": [{"id": "V_String", "params": ["a.ogg"]}]}
    start = level("Start", "### #.# ###", [WALLS]) | {"fieldInstances": [music]}
    stub = {"identifier": "Start", "layerInstances": None, "externalRelPath": "game/Start.ldtkl"}
    files = {"game.ldtk": project([WALLS], [stub], externalLevels=True, unknown={"x": [1]}), "out/other": ""}
    files["game/Start.ldtkl"] = json.dumps(start)
    copy, warnings = written(
        "generate", "cave", "--seed", 1, "--project", "game.ldtk", "-o", "out/copy.ldtk", files=files
    )

    assert (tmp_path / "game.ldtk").read_text() == files["game.ldtk"]
    assert (copy["unknown"], copy["externalLevels"], "one file" in warnings) == ({"x": [1]}, False, True)
    assert copy["defs"]["tilesets"][0]["relPath"] == "../art/sheet.png"
    assert json.dumps(copy["levels"][0]["fieldInstances"]).count('"../a.ogg"') == 2
    assert copy["levels"][0]["layerInstances"][1] == start["layerInstances"][0]
    for each in copy["levels"]:
        assert [layer["layerDefUid"] for layer in each["layerInstances"]] == [
            layer["uid"] for layer in copy["defs"]["layers"]
        ]


def test_a_batch_lies_apart_on_the_grid_and_a_copy_takes_more(written, tmp_path):
    grid = {"worldLayout": "GridVania", "worldGridWidth": 32 * SIDE, "worldGridHeight": 16 * SIDE}
    files = {"game.ldtk": project([WALLS], [level("Start", "### #.# ###", [WALLS])], **grid)}
    first, _ = written("run", "keep", "--seed", 1, "--count", 2, *INTO_COPY, files=files)
    copy, _ = written("run", "keep", "--seed", 1, "--project", "copy.ldtk", "-o", "more.ldtk")

    assert [each["identifier"] for each in copy["levels"]] == ["Start", "Keep_1", "Keep_2", "Keep_1_2"]
    assert copy["defs"] == first["defs"]
    for before, each in zip(copy["levels"], copy["levels"][1:], strict=False):
        assert each["worldX"] > before["worldX"] + before["pxWid"]
        assert each["worldX"] % (32 * SIDE) == each["pxWid"] % (32 * SIDE) == each["pxHei"] % (16 * SIDE) == 0
    iids = [text[:36] for text in (tmp_path / "more.ldtk").read_text().split('"iid":"')[1:]]
    assert len(iids) == len(set(iids)) > 100


def test_the_users_own_entities_are_used_and_gain_the_fields_that_they_lack(written):
    fields = field("Health", "Int"), field("mood", "LocalEnum.Mood"), field("speed", "Int", default=4)
    troll = entity("Troll", *fields, height=2 * SIDE, pivotX=0.5, pivotY=1, tags=["actor"])
    layers = [layer("Triggers", "Entities", excludedTags=["actor"]), layer("Actors", "Entities"), WALLS]
    props = {"health": 9, "mood": "calm", "smell": "bad", "speed": "slow"}
    files = {"game.ldtk": project(layers, [level("Den", ".", layers, [placed(troll, 4, 8)])], [troll])}
    files["map.json"] = json.dumps(
        {"tiles": [[1, 1]], "things": [{"kind": "ogre", "id": 3, "x": 1, "y": 0, "props": props}]}
    )
    copy, warnings = written("convert", "map.json", "--paint", "ogre=Troll", *INTO_COPY, files=files)

    def values(instance):
        return {each["__identifier"]: each["__value"] for each in instance["fieldInstances"]}

    [new] = layers_of(copy["levels"][1])["Actors"]["entityInstances"]
    assert (new["px"], new["__grid"], new["height"]) == ([12, 8], [1, 0], 2 * SIDE)
    assert values(new) == {"Health": 9, "mood": "Calm", "speed": 4, "smell": "bad", "thing_kind": "ogre"}
    assert "Troll's field speed: change its type from Int" in warnings
    assert values(copy["levels"][0]["layerInstances"][1]["entityInstances"][0]) == {"smell": None, "thing_kind": None}


def test_a_value_that_is_chosen_for_walls_is_no_longer_a_walkable_tiles(written):
    files = {"game.ldtk": GAME["game.ldtk"].replace('"walls"', '"grass"'), "map.txt": "#g."}
    copy, _ = written("convert", "map.txt", "--legend", "g=grass", "--paint", "wall=grass", *INTO_COPY, files=files)
    assert layers_of(copy["levels"][1])["Walls"]["intGridCsv"] == [1, 0, 0]


def test_like_takes_a_levels_optional_rules_and_biome(written):
    biome = field("biome", "LocalEnum.Mood")
    moss, snow = (
        group(rule([1], [[1]], breakOnMatch=False), isOptional=True),
        group(rule([1], [[2]]), requiredBiomeValues=["Calm"]),
    )
    walls = layer("Walls", groups=[moss, snow, group(rule([1], [[4]]))], biomeFieldUid=biome["uid"])
    peak = level("Peak", "#", [walls], optionalRules=[moss["uid"]])
    peak["fieldInstances"] = [{"defUid": biome["uid"], "__identifier": "biome", "__value": "Calm"}]
    files = {"game.ldtk": project([walls], [peak], level_fields=[biome]), "map.txt": "#."}

    def painted(*flags):
        new = written("convert", "map.txt", *flags, *INTO_COPY, files=files)[0]["levels"][1]
        return [tile["t"] for tile in layers_of(new)["Walls"]["autoLayerTiles"]], new["fieldInstances"][0]["__value"]

    assert painted() == ([4], None)
    assert painted("--like", "Peak") == ([2, 1], "Calm")


def test_a_tile_with_no_value_stands_in_with_a_warning(written):
    copy, warnings = written("convert", "map.txt", "--legend", "t=tree", *INTO_COPY, files=GAME | {"map.txt": "#t~=."})
    assert layers_of(copy["levels"][1])["Walls"]["intGridCsv"] == [1, 1, 2, 0, 0]
    assert "drawn as wall: tree\n" in warnings


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ("-o copy.ldtk", "needs --project"),
        ("--project game.ldtk -o game.ldtk", "painted from that file"),
        ("--project game.ldtk -o copy.tmx", "--project needs an LDtk file"),
        ("--project game.ldtk --like Attic -o copy.ldtk", 'no level "Attic", only "Start"'),
        ("--project game.ldtk --paint wall=brick -o copy.ldtk", "no IntGrid value or entity"),
        ("--project dirt.ldtk -o copy.ldtk", "as in --paint wall=dirt"),
        ("--project copy.ldtk -o other.ldtk", "not an LDtk project"),
    ],
)
def test_a_mistake_is_named_and_the_old_files_stay(refusal, tmp_path, flags, message):
    files = GAME | {"copy.ldtk": "old", "dirt.ldtk": GAME["game.ldtk"].replace('"walls"', '"dirt"')}
    assert message in refusal("generate", "cave", "--seed", 1, *flags.split(), files=files)
    assert {name: (tmp_path / name).read_text() for name in files} == files


def test_a_value_that_no_rule_mentions_is_not_taken_for_wall(written):
    copy, _ = written("convert", "map.txt", *INTO_COPY, files=GAME | {"map.txt": "~#."})
    assert [tile["px"] for tile in layers_of(copy["levels"][1])["Walls"]["autoLayerTiles"]] == [[SIDE, 0]]


def places_in(tree):
    """Each list or object, with each of its keys."""
    for key, value in tree.items() if isinstance(tree, dict) else enumerate(tree):
        yield tree, key
        if isinstance(value, dict | list):
            yield from places_in(value)


@pytest.mark.parametrize("seed", range(15))
def test_a_damaged_project_works_or_gets_one_line(here, seed):
    random, key = Random(seed), entity("Key", field("mood", "LocalEnum.Mood"), tileRect={"tilesetUid": TILESET})
    layers = [layer("Things", "Entities"), layer("Walls", groups=[group(random_rule(random), random_rule(random))])]
    damaged = json.loads(project(layers, [level("Start", "### #.# ###", layers, [placed(key, 8, 8)])], [key]))
    for owner, name in random.sample(list(places_in(damaged)), 2):
        owner[name] = random.choice([0, 1, -1, 2**31 - 1, -(2**31), 2**32 - 1, 1e30, None, [], {}, ""])
    for arguments in (
        ["convert", "game.ldtk"],
        ["skin", "game.ldtk"],
        ["run", "keep", "--seed", 1, "--like", "Start", *INTO_COPY],
    ):
        done = here(*arguments, files={"game.ldtk": json.dumps(damaged)}, timeout=20)
        assert done.returncode == 0 or (done.returncode, done.stderr.count("\n")) == (1, 1), done.stderr
