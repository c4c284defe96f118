"""Steps that run a recipe from another file."""

import json
import re
import tomllib

import pytest
from jsonschema import Draft7Validator

SHOP = """# A stall on a rug.
[tiles]
rug = { symbol = "%" }

[[stage]]
use = "stamp_vault"
name = "stall"
art.file = "stall.txt"  # beside this file

[[stage]]
recipe = { file = "folk/keeper.toml" }
"""
KEEPER = 'stage = [{ use = "add_things", name = "one", kind = "keeper", count = 1, props.gold = [1, 99] }]\n'
PARTS = {"rooms/shop.toml": SHOP, "rooms/stall.txt": "%%%\n%%%\n", "rooms/folk/keeper.toml": KEEPER}
BY_HAND = """
[[stage]]
use = "carve_cave"
[[stage]]
name = "shop"
recipe.tiles.rug.symbol = "%"
recipe.stage = [
    { use = "stamp_vault", name = "stall", art = "%%%\\n%%%" },
    { name = "keeper", recipe = { KEEPER } },
]
""".replace("KEEPER", KEEPER.strip())
CAVE = '[[stage]]\nuse = "carve_cave"\n'
MAINS = {
    "headers": CAVE + '[[stage]]\n# The shop.\nrecipe = "rooms/shop.toml"\n',
    "braces": 'stage = [\n  { use = "carve_cave" },\n  # The shop.\n  { recipe = "rooms/shop.toml" },\n]\n',
    "dotted": CAVE + '[[stage]]\nrecipe.file = "rooms/shop.toml"\n[require]\nthings = 1\n',
    "own header": CAVE + '[[stage]]\n# The shop.\n[stage.recipe]\nfile = "rooms/shop.toml"\n',
    "windows": "\ufeff" + (CAVE + '[[stage]]\nrecipe = "rooms/shop.toml"\n').replace("\n", "\r\n"),
}
PROJECT = PARTS | {"main.toml": MAINS["headers"]}
NESTED = [
    'stage = [{ use = "carve_cave" }, { one_of = [{ stage = [{ recipe = "rooms/shop.toml" }] }] }]',
    CAVE + '[[stage]]\nrecipe = { stage = [{ recipe = "rooms/shop.toml", where.tile = "floor" }] }',
    CAVE + '[[stage]]\nrecipe.stage = [{ recipe = "rooms/shop.toml" }]\n[stage.when]\n[[stage]]\nuse = "add_stairs"',
]


@pytest.fixture
def level(as_json):
    return lambda *arguments, **options: as_json("run", *arguments, "--seed", 1, **options) | {"style": ""}


def kinds(level):
    return [thing["kind"] for thing in level["things"]]


@pytest.mark.parametrize("form", MAINS)
def test_a_file_is_the_table_that_it_holds(level, printed, form):
    made = level("main.toml", files=PARTS | {"main.toml": MAINS[form]})
    assert made == level("-", input=BY_HAND) and kinds(made) == ["keeper"]
    inlined = printed("inline", "main.toml")
    assert made == level("-", input=inlined)
    assert "[[stage.recipe.stage]]" in inlined and "# A stall on a rug." in inlined and ".toml" not in inlined
    assert ("# The shop." in inlined) == ("# The shop." in MAINS[form])


@pytest.mark.parametrize("main", NESTED)
def test_a_file_may_be_at_any_depth(level, printed, main):
    made = level("main.toml", files=PARTS | {"main.toml": main})
    assert kinds(made) == ["keeper"] and made == level("-", input=printed("inline", "main.toml"))


@pytest.mark.parametrize("name", ["dungeon", "keep", "crypt", "town"])
def test_a_saved_built_in_gives_its_own_level(level, printed, name):
    files = {"saved.toml": printed("recipes", name)}
    assert level("-", input='stage = [{ recipe = "saved.toml" }]', files=files) == level(name)


def test_a_landmark_s_stages_may_run_a_file(as_json):
    stages = '[{ use = "carve_cave" }, { recipe = "rooms/shop.toml" }]'
    world = f'biome = [{{ name = "a" }}]\nlandmark = [{{ name = "b", size = [30, 30], stage = {stages} }}]'
    assert "keeper" in kinds(as_json("world", "--recipe", "-", "--seed", 1, "--near", "b", input=world, files=PARTS))


def test_a_step_is_named_for_its_file(level):
    assert kinds(level("main.toml", "--set", "shop.keeper.one.count=2", files=PROJECT)) == ["keeper"] * 2
    twice = MAINS["headers"] + '[[stage]]\nrecipe = "rooms/shop.toml"'
    assert kinds(level("-", "--set", "shop_2.keeper.one.kind=thief", input=twice)) == ["keeper", "thief"]
    assert kinds(level("-", "--set", "inn.keeper.one.kind=host", input=MAINS["headers"] + 'name = "inn"')) == ["host"]


def test_settings_may_name_files(level):
    files = PROJECT | {"rats.toml": KEEPER.replace("keeper", "rat"), "big.txt": "%%%%\n%%%%\n"}
    assert kinds(level("main.toml", "--set", "shop.recipe=rats.toml", files=files)) == ["rat"]
    made = level("main.toml", "--set", "shop.stall.art={file='big.txt'}")
    assert sum(row.count(made["legend"].index("rug")) for row in made["tiles"]) == 8
    assert level("-", input=MAINS["headers"] + 'set = { "stall.art" = { file = "big.txt" } }') == made


def test_art_and_tiles_see_the_tiles_of_an_inner_recipe(level, printed):
    main = MAINS["headers"] + '[[stage]]\nuse = "stamp_vault"\nart.file = "rooms/stall.txt"'
    made = level("main.toml", files=PARTS | {"main.toml": main})
    assert sum(row.count(made["legend"].index("rug")) for row in made["tiles"]) == 12
    assert printed("convert", "rooms/stall.txt", "--tiles", "main.toml") == PARTS["rooms/stall.txt"]


@pytest.mark.parametrize("form", MAINS)
@pytest.mark.parametrize(
    ("right", "wrong"),
    [("add_things", "add_thing"), ("count", "cont"), ("[1, 99]", "[1, 99"), ('use = "add_things",', "")],
)
def test_a_mistake_is_placed_as_in_its_own_file(refusal, form, right, wrong):
    files = PARTS | {"main.toml": MAINS[form], "rooms/folk/keeper.toml": "\n\n" + KEEPER.replace(right, wrong)}
    message = refusal("run", "main.toml", files=files)
    alone = refusal("run", "rooms/folk/keeper.toml").removeprefix("error: ")
    assert message.endswith(f'"rooms/shop.toml": line 11, column 19: {alone}')
    line = int(re.match(r'error: "main.toml": line (\d+)', message)[1])
    assert "rooms/shop.toml" in MAINS[form].splitlines()[line - 1]


def test_other_mistakes_keep_their_places(refusal):
    for form, line in [("headers", 2), ("braces", 2)]:
        files = PARTS | {"main.toml": MAINS[form].replace("carve_cave", "carve")}
        assert f'"main.toml": line {line}, ' in refusal("run", "main.toml", files=files)
    after = MAINS["headers"] + '[[stage]]\nuse = "smooth"\ngenerations = -1'
    assert "stdin: line 8, column 15: generations" in refusal("run", "-", input=after)
    unmet = PROJECT | {"rooms/shop.toml": SHOP + "[require]\nthings = 5\nattempts = 2"}
    assert '"rooms/shop.toml": line 13, column 10: ' in refusal("run", "main.toml", "--seed", 1, files=unmet)
    no_stage = PROJECT | {"rooms/shop.toml": "\n[[stage]]\nname = 'a'"}
    assert '"rooms/shop.toml": line 2, column ' in refusal("run", "main.toml", files=no_stage)
    assert 'line 5, column 10: "rooms/shop.toml": ' in refusal("run", "main.toml", files={"rooms/shop.toml": ""})


@pytest.mark.parametrize(
    ("recipe", "fault"),
    [
        ('"none.toml"', 'cannot read "none.toml"'),
        ("{ file = 3 }", "file must be a name"),
        ('{ file = "a.toml", depth = 3 }', 'no key "depth"'),
        ('"./main.toml"', "runs itself"),
        ('"a.toml"', '"a.toml": line 1, column 21: "main.toml" runs itself'),
    ],
)
def test_a_bad_reference_is_refused(refusal, recipe, fault):
    files = {"main.toml": f"stage = [{{ recipe = {recipe} }}]", "a.toml": 'stage = [{ recipe = "main.toml" }]'}
    assert fault in refusal("run", "main.toml", files=files)


@pytest.mark.parametrize(
    ("depth", "copies", "padding", "fault"), [(30, 1, 0, "8 deep"), (7, 50, 0, "64 others"), (1, 9, 200_000, "1 MiB")]
)
def test_a_blow_up_is_refused(refusal, depth, copies, padding, fault):
    files = {f"{at}.toml": f'[[stage]]\nrecipe = "{at + 1}.toml"\n' * copies for at in range(depth)}
    assert fault in refusal("run", "0.toml", files=files | {f"{depth}.toml": CAVE + "#" * padding})


def test_only_allowed_folders_are_read(level, refusal):
    files = PARTS | {"game/main.toml": MAINS["headers"].replace("rooms/", "../rooms/")}
    assert "--allow-read" in refusal("run", "game/main.toml", files=files)
    assert kinds(level("game/main.toml", "--allow-read", "rooms")) == ["keeper"]
    files = {"main.toml": MAINS["headers"], "other/a.toml": 'stage = [{ recipe = "../rooms/shop.toml" }]'}
    assert "--allow-read" in refusal("run", "main.toml", "--set", "shop.recipe=other/a.toml", files=files)


def test_an_included_file_is_not_written_over(refusal):
    assert "made from that file" in refusal(
        "run", "main.toml", "-o", "rooms/shop.toml", "--format", "txt", files=PROJECT
    )


def test_the_schema_takes_files(printed):
    schema = Draft7Validator(json.loads(printed("stages", "--format", "schema")))
    for text in [SHOP, BY_HAND, MAINS["headers"], MAINS["dotted"], *NESTED]:
        schema.validate(tomllib.loads(text))
