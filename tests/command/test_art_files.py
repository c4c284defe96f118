"""Files that stand in for a recipe's art."""

import json

import pytest
from saved import xp
from test_watch import save_by_rename, watching

VAULT = xp([[None, "#", "#", None], "#x.+", [None, "#", "#", None]])
INLINE = 'art = """\n ##\n#~.+\n ##\n"""'
START = (
    'size = [12, 7]\ntiles.water = { symbol = "~", walkable = false }\n'
    '[[stage]]\nuse = "place_rooms"\n[[stage]]\nuse = "stamp_vault"\nat = [2, 2]\n'
)
FROM_FILE = 'art = { file = "art/vault.xp", legend = { x = "water" } }'
FILES = {"game/art/vault.xp": VAULT, "game/legend.toml": 'x = "water"'}
RUN = ["run", "game/a.toml", "--seed", 1]


@pytest.mark.parametrize(
    "art",
    [
        FROM_FILE + " # a comment",
        'art = { file = "art/vault.xp", legend = "legend.toml", layers = [1] }',
        'art = { file = "art/vault.xp" }\nlegend = { x = "water" }',
        'art.file = "art/vault.xp"\nart.legend.x = "water"',
        '[stage.art]\nfile = "art/vault.xp"\n[stage.art.legend]\nx = "water"',
    ],
)
def test_a_file_is_the_same_as_its_art(printed, art):
    expected = printed("run", "-", "--seed", 1, input=START + INLINE)
    assert "#~.+" in expected
    assert printed(*RUN, files=FILES | {"game/a.toml": START + art}) == expected
    inlined = printed("inline", "game/a.toml")
    assert "vault.xp" not in inlined and inlined.startswith(START) and ("comment" in inlined) == ("comment" in art)
    assert printed("run", "-", "--seed", 1, input=inlined) == expected
    assert printed("inspect", "game/a.toml", "--seed", 1).startswith("a.toml, 12x7")


def test_a_setting_may_name_a_file(printed):
    setting = 'stamp_vault.art={ file = "game/art/vault.xp", legend = { x = "door" } }'
    assert "#+.+" in printed(*RUN, "--set", setting, files=FILES | {"game/a.toml": START + INLINE})


def test_a_set_of_vaults_gets_its_things_from_files(printed):
    vault = '{ art = { file = "a.csv", legend = { 9 = "rat" } }, things = { r = "rat" } }'
    recipe = f'stage = [{{ use = "carve_cave" }}, {{ use = "add_vaults", vaults = [{vault}] }}]'
    files = {"a.toml": recipe, "a.csv": "0,0,0\n0,9,0\n0,2,0\n"}
    assert '"kind":"rat"' in printed("run", "a.toml", "--seed", 1, "--format", "json", files=files)
    assert "\n#r#\n" in printed("inline", "a.toml")


def test_csv_that_fits_two_numberings_needs_the_legend_that_is_offered(refusal, printed):
    recipe = 'tileset = "common"\n[[stage]]\nuse = "stamp_vault"\nart = {{ file = "a.csv", legend = {{ {} }} }}'
    converted = printed("convert", "a.txt", "--format", "csv", files={"a.txt": "#####\n#..+#\n#####\n"})
    for legend, row in [('1 = "floor", 2 = "door"', "#..+#"), ('1 = "water", 2 = "lava"', "#~~^#")]:
        message = refusal("inline", "a.toml", files={"a.toml": recipe.format(""), "a.csv": converted})
        assert f"legend = {{ {legend} }}" in message
        assert row in printed("inline", "a.toml", files={"a.toml": recipe.format(legend)})
    assert '2 = "door"' in refusal("inline", "a.toml", files={"a.toml": recipe.format('1 = "floor"')})
    assert "#.+" in printed("inline", "a.toml", files={"a.toml": recipe.format(""), "a.csv": "0,0,0\n0,5,6\n"})


@pytest.mark.parametrize("ending", ["\n", "\r\n"])
@pytest.mark.parametrize(
    ("rest", "marker", "fault"),
    [
        (FROM_FILE + "\nlok = true", "lok", "has no key"),
        (FROM_FILE + '\n[[stage]]\nuse = "stamp_vault"\nart = """\n..\n.?"""', "?", "no tile's symbol"),
        (INLINE + f'\n[[stage]]\nstage = [{{ use = "stamp_vault", {FROM_FILE}, lock = 37 }}]', "37", "lock"),
        (FROM_FILE + '\n[[stage]]\nuse = "smooth"\narea = [0, 0, 99, 99]', 'stage]]\nuse = "smooth', "seed 1"),
        ('art = { file = "art/vault.xp" }', '"art/', 'legend = { "x" = "wall" }'),
        ('art = { file = "none.xp" }', '"none', "game/none.xp"),
        ('art = { file = "art/vault.xp", legnd = 1 }', "legnd", "has no key"),
        (FROM_FILE.replace("water", "lava"), '"art/', '"lava", which the recipe lacks'),
        (INLINE + '\n[[stage]]\nuse = "add_vaults"\nvaults = [{ art.file = "shut.txt" }]', '"shut', "an opening"),
    ],
)
def test_a_mistake_keeps_its_place(refusal, rest, marker, fault, ending):
    recipe = START + rest
    before = recipe[: recipe.index(marker)].split("\n")
    files = FILES | {"game/a.toml": "\ufeff" + recipe.replace("\n", ending), "game/shut.txt": "###\n#.#\n###"}
    message = refusal(*RUN, files=files)
    assert f"line {len(before)}, column {len(before[-1]) + 1}: " in message and fault in message


def test_the_output_never_replaces_a_vault(refusal, tmp_path):
    files = {"game/a.toml": START + 'art.file = "v.txt"', "game/v.txt": "..."}
    assert "made from that file" in refusal(*RUN, "-o", "game/v.txt", files=files)
    assert (tmp_path / "game/v.txt").read_text() == "..."


def test_a_watch_notices_the_files(drunkard, tmp_path):
    (tmp_path / "a.toml").write_text(START + 'art = { file = "v.txt", legend = "legend.toml" }')
    (tmp_path / "legend.toml").write_text('x = "water"')
    with watching(drunkard, tmp_path / "a.toml", "-o", tmp_path / "out.txt") as next_line:
        assert "v.txt" in next_line()
        for name, text, drawn in [("v.txt", "<x>", "<~>"), ("legend.toml", 'x = "door"', "<+>")]:
            save_by_rename(tmp_path / name, text)
            assert next_line().startswith("seed") and drawn in (tmp_path / "out.txt").read_text()


def test_a_setting_s_file_may_use_a_tile_that_another_setting_adds(printed):
    art = 'stamp_vault.art={ file = "game/art/vault.xp", legend = { x = "moss" } }'
    settings = ["--set", art, "--set", "tiles.moss.symbol=','"]
    assert "#,.+" in printed(*RUN, *settings, files=FILES | {"game/a.toml": START + INLINE})


def test_a_file_s_things_keep_their_properties(here, printed, as_json):
    props = [{"hp": 3, "speed": 2.0, "asleep": True, "says": "depth"}, {"hp": 4}]
    things = [{"kind": "ghost", "id": x, "x": x, "y": 1, "props": props[x - 1]} for x in (1, 2)]
    things.append({"kind": "key", "id": 9, "x": 3, "y": 1})
    drawn = json.dumps({"tiles": [[0] * 5, [0, 1, 1, 1, 0], [0, 0, 2, 0, 0]], "things": things})
    for name in ("a.json", "a.tmx"):
        printed("convert", "-", "-o", name, input=drawn)
        vault = f'{{ art.file = "{name}", things.g = {{ kind = "goat", props.hp = 1 }} }}'
        stages = f'{{ use = "carve_cave" }}, {{ use = "add_vaults", count = 1, vaults = [{vault}] }}'
        recipe = f"params.depth = 7\nstage = [{stages}]"
        placed = as_json("run", "-", "--seed", 1, input=recipe)["things"]
        assert {thing["kind"] for thing in placed} == {"ghost"}
        found = sorted((thing["props"] for thing in placed), key=lambda each: each["hp"])
        assert json.dumps(found, sort_keys=True) == json.dumps(props, sort_keys=True)
        assert "1 of its things are left out" in here("inline", "-", input=recipe).stderr


def test_a_file_may_use_two_symbols_for_one_kind_of_thing(printed):
    things = '{ a = { kind = "rat", props.hp = 1 }, b = { kind = "rat", props.hp = 2 }, c = ["bat", "cat"] }'
    recipe = f'stage = [{{ use = "add_vaults", vaults = [{{ art.file = "a.txt", things = {things} }}] }}]'
    assert ".abc.\n" in printed("inline", "-", input=recipe, files={"a.txt": ".abc.\n"})


@pytest.mark.parametrize("old", ['{ file = "missing.txt" }', '"???"'])
@pytest.mark.parametrize(
    ("stage", "setting"),
    [
        ('use = "stamp_vault", art = %s', "a.art=%s"),
        ('use = "imitate", window = 3, connected = false, example = %s', "a.example=%s"),
        ('use = "add_vaults", vaults = [{ art = %s }]', "a.vaults=[{ art = %s }]"),
        ('recipe.stage = [{ use = "stamp_vault", name = "b", art = %s }]', "a.b.art=%s"),
    ],
)
def test_art_that_a_setting_replaces_is_not_read(as_json, old, stage, setting):
    recipe, new = f'stage = [{{ use = "carve_cave" }}, {{ name = "a", {stage} }}]', '{ file = "new.txt" }'
    expected = as_json("run", "-", "--seed", 1, input=recipe % new, files={"new.txt": "....\n" * 4})
    assert as_json("run", "-", "--seed", 1, "--set", setting % new, input=recipe % old) == expected


def test_allow_read_takes_no_file(here):
    done = here("run", "dungeon", "--allow-read", "a.txt", files={"a.txt": "."})
    assert done.returncode == 2 and "that is a file" in done.stderr
