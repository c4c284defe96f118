"""A folder of vaults, and sets of furniture that are in files of their own."""

import pytest

MAIN = """
[[stage]]
use = "add_vaults"
count = 30
[stage.vaults]
folder = "vaults"
tags = "den"
things = { "$" = "gold" }
"""
POOL = {
    "main.toml": MAIN,
    "vaults/cell.txt": "\ufeff###\r\n#$.\r\n###\r\n",
    "vaults/hall.csv": "0,0,0,0\n1,1,1,1\n0,0,0,0\n",
    "vaults/maze.toml": 'art = "?.?"\ntags = "maze"\n[[swaps]]\nfrom = "?"\nto = ["$", "#"]\n',
    "vaults/.cell.txt.swp": b"\0",
}
STUDY = """tiles.planks = {}
[[stage]]
use = "furnish"
[[stage.sets]]
tag = "study"
floor = "planks"
items = ["desk"]
"""
ROOMS = """
[[stage]]
use = "carve_bsp"
[[stage]]
use = "furnish"
sets = [{ recipe = "study.toml", most = 2 }, { items = ["bed"] }]
"""


def test_each_file_of_a_folder_is_a_vault(as_json, printed):
    level = as_json("run", "main.toml", "--seed", 1, files=POOL)
    vaults = {(room["name"], *room["tags"]) for room in level["rooms"] if room["origin"] == "vault"}
    assert vaults == {("cell", "den"), ("hall", "den"), ("maze", "maze")}
    assert {thing["kind"] for thing in level["things"]} == {"gold"}
    inlined = as_json("run", "-", "--seed", 1, input=printed("inline", "main.toml"))
    assert inlined["tiles"] == level["tiles"]


def test_a_file_may_have_symbols_that_are_only_swapped(as_json):
    main = MAIN + 'swaps = [{ from = "?", to = "$", count = 1, rest = "." }]\n'
    level = as_json("run", "main.toml", "--seed", 1, files={"main.toml": main, "vaults/row.txt": "#???#\n"})
    assert len(level["things"]) == 30


def test_a_file_skips_a_shared_swap_whose_symbol_it_lacks(as_json):
    main = MAIN + 'swaps = [{ from = "?", to = { odds = { x = 1 } } }, { from = "x", to = "$" }]\n'
    files = {"main.toml": main, "vaults/rich.txt": "#?.#\n", "vaults/bare.txt": "#..#\n"}
    level = as_json("run", "main.toml", "--seed", 1, files=files)
    assert 0 < len(level["things"]) == [room["name"] for room in level["rooms"]].count("rich") < 30


@pytest.mark.parametrize(
    ("files", "expected"),
    [
        ({"vaults/tomb.txt": "###\n#.#\n###\n"}, 'line 6, column 10: "vaults/tomb": some of this vault'),
        ({"vaults/odd.toml": "art = "}, 'cannot read "vaults/odd.toml"'),
        ({"main.toml": MAIN.replace('"vaults"\n', '"valuts"\n')}, 'cannot read "valuts"'),
        ({"main.toml": MAIN.replace('"vaults"\n', '".."\n')}, "outside the recipe's folder"),
    ],
)
def test_a_mistake_names_its_file(refusal, files, expected):
    assert expected in refusal("run", "main.toml", files=POOL | files)


def test_a_file_of_another_kind_is_left_out_with_a_warning(here):
    done = here("run", "main.toml", "--seed", 1, files=POOL | {"vaults/notes.md": "To do"})
    assert done.returncode == 0 and "notes.md" in done.stderr


def test_sets_come_from_a_file_with_their_tiles(as_json, printed, refusal):
    level = as_json("run", "main.toml", "--seed", 1, files={"main.toml": ROOMS, "study.toml": STUDY})
    assert [thing["kind"] for thing in level["things"]].count("desk") == 2
    assert as_json("run", "-", "--seed", 1, input=printed("inline", "main.toml"))["tiles"] == level["tiles"]
    assert '"study.toml": line 6' in refusal(
        "run", "main.toml", files={"study.toml": STUDY.replace('= "planks"', '= "plank"')}
    )


def test_the_built_in_rooms_are_listed_and_printed(printed):
    assert "rooms/library" in printed("recipes", "rooms") and "rooms/library" not in printed("recipes")
    assert 'tag = "library"' in printed("recipes", "rooms/library")


def test_a_graphs_pool_can_be_a_folder(as_json):
    recipe = """[[stage]]
        use = "grow_rooms"
        pools = [{ name = "fights", rooms = { folder = "fights", things = { m = "monster" } } }]
        roles = [{ name = "fight", pool = "fights" }]
        flows = [{ path = [{ role = "fight", count = 3 }] }]"""
    files = {"mine.toml": recipe, "fights/cell.txt": "#+#\n#.#\n###", "fights/pass.txt": "####\n+.m+\n####"}
    made = as_json(
        "run",
        "mine.toml",
        "--seed",
        1,
        files=files | {"fights/plain.toml": "size = [3, 3]", "fights/drunkard-tiles.png": ""},
    )
    assert [room["tags"] for room in made["rooms"]] == [["fight"]] * 3
    assert sorted(room["name"] for room in made["rooms"]) == ["cell", "pass", "plain"]
    assert [thing["kind"] for thing in made["things"]] == ["monster"]
