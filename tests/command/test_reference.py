"""`drunkard stages`, and the reference page and schema that it makes."""

import json
import re
import tomllib

import pytest
from jsonschema import Draft7Validator
from tools import ROOT, attempt, run

RECIPES = [ROOT / "tests/pinned/language.toml", *sorted((ROOT / "recipes").rglob("*.toml"))]


@pytest.fixture(scope="module")
def schema(drunkard):
    schema = json.loads(run(drunkard, "stages", "--format", "schema"))
    Draft7Validator.check_schema(schema)
    return schema


@pytest.mark.parametrize(("form", "name"), [("markdown", "reference/stages.md"), ("schema", "recipe.schema.json")])
def test_the_committed_files_have_not_drifted(drunkard, form, name):
    is_current = run(drunkard, "stages", "--format", form) == (ROOT / "docs" / name).read_text()
    assert is_current, "run scripts/reference"


def test_one_stage_is_part_of_the_whole(drunkard):
    text = run(drunkard, "stages", "carve_cave")
    assert "weight: a number from 0.55 to 1; default 0.7\n" in text and "carve_maze" not in text
    assert 'brush: one of dot, plus, square, round; default "plus"\n' in text
    whole = run(drunkard, "stages")
    assert text in whole and "stairs_distance" in whole


def test_every_stage_has_one_job_and_older_ones_give_way_to_its_first(schema):
    entry = schema["definitions"]["entry"]
    jobs = entry["properties"]["use"]["x-jobs"]
    described = [rule["if"]["properties"]["use"]["const"] for rule in entry["allOf"] if "properties" in rule["if"]]
    assert sorted(stage["name"] for job in jobs for stage in job["stages"]) == sorted(described)
    older = [
        (stage["instead"], job["stages"][0]["name"]) for job in jobs for stage in job["stages"] if "instead" in stage
    ]
    assert older and all(instead == first for instead, first in older)


@pytest.mark.parametrize("arguments", ["stages carve_cav", "stages carve_cave --format schema", "recipes caev"])
def test_a_bad_name_is_one_line(drunkard, arguments):
    done = attempt(drunkard, *arguments.split())
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)


@pytest.mark.parametrize("path", RECIPES, ids=lambda path: path.stem)
def test_the_schema_accepts_real_recipes(schema, path):
    Draft7Validator(schema).validate(tomllib.loads(path.read_text()))


def test_the_schema_has_every_key_that_the_library_lists(drunkard, schema):
    def listed_for(recipe):
        refusal = attempt(drunkard, "run", "-", input=recipe).stderr
        return set(re.search(r" of: (.*)", refusal)[1].split(", "))

    unknown, definitions = "zzzzzzzz = 1", schema["definitions"]
    assert listed_for(unknown) == set(schema["else"]["propertyNames"]["enum"])
    assert listed_for(f"{unknown}\nbiome = []") == set(schema["then"]["propertyNames"]["enum"])
    assert listed_for(f"tiles.wall.{unknown}") == set(definitions["tile"]["properties"])
    assert listed_for(f"stage = [{{ one_of = [{{ {unknown} }}] }}]") == {*definitions["entry"]["properties"], "area"}
    where = definitions["entry"]["properties"]["where"]
    assert listed_for(f"stage = [{{ use = 'smooth', where.{unknown} }}]") == set(where["properties"])
    assert listed_for(f"stage = [{{ recipe.{unknown} }}]") == set(definitions["level"]["properties"])


def stage(keys):
    return f"params.depth = 1\nstage = [{{ {keys} }}]"


def cave(keys):
    return stage(f'use = "carve_cave", {keys}')


def things(keys):
    return "tables.foes = { rat = 1 }\n" + cave(f'name = "cave" }}, {{ use = "add_things", {keys}')


def vault(keys):
    return stage(f'use = "add_vaults", vaults = [{{ art = ".", {keys} }}]')


def top(line):
    return f"{line}\nstage = []"


# Each has a gap, something right to put in it, and something wrong. Limits are tried from both sides.
CASES = [
    ("%s = []", "stage", "stages"),
    (top("%s = [9, 9]"), "size", "sise"),
    (top("size = [%s, 9]"), "3", "2"),
    (top("version = %s"), "1", "99"),
    (top("min_size = [%s, 9]"), "3", "2"),
    (top("tileset = %s"), "'common'", "'rare'"),
    (stage("use = 'tidy', districts = [%s, 20]"), "16", "15"),
    (stage("use = 'add_terrain'%s"), ", tile = 'floor'", ""),
    (stage("use = 'add_vaults', vaults = [{ art = '.', %s = 1 }]"), "most", "least"),
    ("body = %s\nstage = []", "4", "5"),
    (top("params.depth = %s"), "1e15", "2e15"),
    (top("params.%s = 1"), "a" * 64, "a" * 65),
    (top("tiles.water = { symbol = '≈', blocks_sight = %s }"), "true", "1"),
    (top("tiles.wall.symbol = %s"), '"🌲"', '"ab"'),
    (top("tiles.wall.%s = '#000000'"), "colour", "color"),
    (top("tiles.wall.colour = %s"), '"#aBc123"', '"red"'),
    (top("tiles.wall.walkable = %s"), "false", "true"),
    (top("tiles.gate.value = %s"), "65535", "65536"),
    (top("require.%s = 0"), "loops", "lops"),
    (top("require.open_share = [0, %s]"), "1", "1.1"),
    (top("require.connected = %s"), "false", "[false]"),
    (top("require.attempts = %s"), "1000", "1001"),
    (stage("use = %s"), '"carve_cave"', '"carve_cav"'),
    (stage("name = 'a'%s"), ", stage = []", ""),
    (stage("stage = []%s"), "", ", use = 'smooth'"),
    (stage("stage = [], %s = [0, 0, 9, 9]"), "area", "bounds"),
    (stage("stage = [{ stage = [{ use = 'smooth', %s = 1 }] }]"), "generations", "generation"),
    (stage("stage = [], repeat = %s"), "10000", "10001"),
    (stage("one_of = [%s]"), "{ use = 'smooth' }", ""),
    (stage("one_of = [{ use = 'smooth', odds = %s }]"), "1e6", "1000001"),
    (stage("%s = [{ use = 'smooth', odds = 1 }]"), "one_of", "stage"),
    (stage("use = 'stamp_vault'%s"), ", art = '.'", ""),
    (stage("use = 'stamp_vault', art = '.', legend = { %s = 'wall' }"), "w", "ww"),
    (stage("use = 'stamp_vault', art = '.', at = %s"), "[1, 1]", "[1, -1]"),
    (stage("use = 'connect', costs.wall = %s"), "10000", "10001"),
    (stage("use = 'connect', neighbours = %s"), "[4, '8']", "5"),
    (stage("use = 'smooth', generations = %s"), "[1, 'depth']", "1.5"),
    (cave("area = ['50%%', 0, '50%%', %s]"), "'100%'", "'101%'"),
    (cave("area = ['25.5%%', %s, '50%%', '100%%']"), "0", "1"),
    (cave("area = [0, 0, '50%%', %s]"), "'75.0%'", "'0.0%'"),
    (cave("area = [0, 0, '50%%', %s]"), "'50%'", "'50'"),
    (cave("area = [0, 0, 0.5, %s]"), "1.0", "'100%'"),
    (cave("%s = 0.7"), "weight", "generations"),
    (cave("weight = %s"), "0.55", "0.54"),
    (cave("weight = %s"), "[0.6, 1]", "[0.6, 1.1]"),
    (cave("weight = %s"), "[0.6, 0.7]", "[0.6, 0.7, 0.8]"),
    (cave("weight = { by = 'depth', 1 = 0.6, 9 = [0.6, %s] }"), "1", "2"),
    (cave("weight = { by = 'depth', %s = 0.6 }"), "'-0.5'", "deep"),
    (cave("weight = { %s 1 = 0.6 }"), "by = 'depth',", ""),
    (cave("weight = { by = 'depth' %s }"), ", 1 = 0.6", ""),
    (cave("brush = %s"), "['dot', 'plus']", "['dot', 'pluss']"),
    (cave("brush = %s"), "{ by = 'depth', 1 = ['dot'] }", "[]"),
    (cave("area = %s"), "{ by = 'depth', 1 = [0, 0, 0.5, 1] }", "[0, 0, 0.5, 2]"),
    (cave("area = [1, 1, 9, %s]"), "9", "0"),
    (cave("brush = { odds = { %s = 2 } }"), "dot", "spot"),
    (cave("%s"), "when = { depth = [1, inf] }", "required = true"),
    (cave("when.depth = %s"), "[[1, 2], 5, 9]", "'deep'"),
    (top("tables.foes.rat = %s"), "1e6", "1000001"),
    (things("kind = { odds = %s }"), "'foes'", "3"),
    (things("kind.odds.rat = { by = 'depth', 1 = %s }"), "'depth'", "[1, 2]"),
    (things("required = %s"), "true", "[true]"),
    (things("where.%s = 'shop'"), "without_tag", "not_tag"),
    (things("where.tile = %s"), "['floor']", "[]"),
    (things("where.from_start = %s"), "[1, 9]", "-1"),
    (things("where.on_route = %s"), "{ by = 'depth', 1 = false }", "0"),
    (things("props.hp = %s"), "{ by = 'depth', 1 = [1, 3] }", "[[1]]"),
    (things("props.mood = %s"), "{ odds = { kind = 1 } }", "{ kind = 1 }"),
    (things("props.note = '%s'"), "a" * 4096, "a" * 4097),
    (things("props = { %s }"), *(", ".join(f"p{i} = 1" for i in range(count)) for count in (64, 65))),
    (vault("name = 'a', tags = %s, props.hp = 1"), "['b', ['c', 'd']]", "3"),
    (vault("things.g = { %s props.hp = 1 }"), "kind = ['ghost'],", ""),
    (stage("use = 'arrange_rooms', rooms = [{ name = 'a', size = [5, 5], %s = 'b' }]"), "tags", "tag"),
    (cave("name = 'a' }, { use = 'add_stairs', area = %s"), "[1, 1, 78, 48]", "9"),
    (stage("recipe = %s"), "'caverns'", "'wilds'"),
    (stage("recipe = 'caverns', %s = { depth = 2 }"), "set", "settings"),
    (stage("recipe = { %s }"), "stage = [{ recipe = 'caverns' }]", "tileset = 'common'"),
    (top("require.things = { rat = %s }"), "[0, 2]", "0.5"),
    (top("require.%s = { shop = 0 }"), "rooms", "doors"),
]


@pytest.mark.parametrize(("recipe", "right", "wrong"), CASES)
def test_the_schema_and_the_library_agree(drunkard, schema, recipe, right, wrong):
    for text, is_valid in [(recipe % right, True), (recipe % wrong, False)]:
        assert Draft7Validator(schema).is_valid(tomllib.loads(text)) == is_valid, text
        assert (attempt(drunkard, "run", "-", input=text).returncode == 0) == is_valid, text


def world(line):
    return f"biome = [{{ name = 'a' }}]\n{line}"


BY_DISTANCE = "{ by = 'distance', 0 = 40, 99 = 50 }"
WORLD_CASES = [
    (world("%s"), "body = 2", "stage = []"),
    (world("tables.foes.rat = 1\nthings = [{ kind.odds = 'foes', props = %s }]"), "{ hp = [1, 3] }", "3"),
    (world("chunk_size = %s"), "64", "63"),
    (world("chunk_size = %s"), "4096", "4097"),
    ("biome = [%s]", *(", ".join(f"{{ name = 'b{i}' }}" for i in range(count)) for count in (32, 33))),
    ("biome = [{ %s }]", "name = 'a'", "weight = 1"),
    (f"biome = [{{ name = 'a', %s = {BY_DISTANCE} }}]", "weight", "size"),
    ("biome = [{ name = 'a', things = [{ %s = 9 }] }]", "every", "share"),
    (world("terrain = [{ %s }]"), "tile = 'floor'", "size = 9"),
    (world("stairs.every = %s"), "256", "[256, 300]"),
    (world("landmark = [{ name = 'b', art = '.'%s }]"), ", biomes = 'a'", ", prize = 'c'"),
    (world("tileset = 'common'\nlandmark = [{ name = 'b', recipe = %s }]"), "'caverns'", "'wilds'"),
    (world("landmark = [{ name = 'b', size = [%s, 40], stage = [{ use = 'carve_cave' }] }]"), "96", "97"),
]


@pytest.mark.parametrize(("recipe", "right", "wrong"), WORLD_CASES)
def test_the_schema_and_the_library_agree_on_worlds(drunkard, schema, recipe, right, wrong):
    for text, is_valid in [(recipe % right, True), (recipe % wrong, False)]:
        assert Draft7Validator(schema).is_valid(tomllib.loads(text)) == is_valid, text
        done = attempt(drunkard, "world", "--recipe", "-", input=text)
        assert (done.returncode == 0) == is_valid, (text, done.stderr)


ART_PLACES = [
    "use = 'stamp_vault', art = %s",
    "use = 'imitate', connected = false, example = %s",
    "use = 'add_vaults', vaults = [{ art = %s }]",
    "use = 'arrange_rooms', rooms = [{ name = 'hall', art = %s }]",
]
ART_FILES = [
    ("{ file = 'a.txt' }", True),
    ("{ file = 'a.txt', legend = { x = 'wall' }, space = 'floor', from = 'txt' }", True),
    ("{ file = 'a.txt', legend = 'legend.toml', layers = [] }", True),
    ("{ file = 'a.csv', pick = 1 }", True),
    ("{ file = 'a.png', block = 1 }", True),
    ("{ file = 'a.csv', header = false }", True),
    ("{ file = 'a.csv', header = 0 }", False),
    ("{ space = 'floor' }", False),
    ("{ file = 1 }", False),
    ("{ file = 'a.txt', layer = [1] }", False),
    ("{ file = 'a.txt', layers = 1 }", False),
    ("{ file = 'a.txt', from = 'gif' }", False),
    ("{ file = 'a.csv', pick = 0 }", False),
    ("{ file = 'a.png', block = 0 }", False),
]


@pytest.mark.parametrize("place", ART_PLACES)
def test_the_schema_and_the_command_agree_on_art_in_files(drunkard, schema, tmp_path, place):
    (tmp_path / "a.txt").write_text("...\n...\n...")
    (tmp_path / "legend.toml").write_text("x = 'wall'")
    for name in ("a.csv", "a.png"):
        run(drunkard, "convert", "a.txt", "-o", name, cwd=tmp_path)
    for art, is_valid in ART_FILES:
        text = stage(place % art)
        assert Draft7Validator(schema).is_valid(tomllib.loads(text)) == is_valid, text
        done = attempt(drunkard, "run", "-", input=text, cwd=tmp_path)
        assert (done.returncode == 0) == is_valid, (text, done.stderr)
