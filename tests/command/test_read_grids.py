"""Grids as Python's own tools save them."""

import json

import numpy as np
import pytest
from saved import ROOM, numbers

TILES = np.array(numbers(ROOM))
LABELS = [str(label) for label in range(TILES.shape[1])]
ROWS = [[str(tile) for tile in row] for row in TILES]


def csv(rows):
    return "".join(",".join(row) + "\n" for row in rows)


LISTS = {
    "whole numbers": json.dumps(TILES.tolist()),
    "laid out": json.dumps(TILES.tolist(), indent=2),
    "decimals": json.dumps(TILES.astype(float).tolist()),
    "symbols": json.dumps([list(row) for row in ROOM.splitlines()]),
    "nulls outside": json.dumps([[None] * 7, *TILES[1:].tolist()]),
}


@pytest.mark.parametrize("name", ["a.json", "a.txt"])
@pytest.mark.parametrize("form", LISTS)
def test_a_list_of_rows(printed, form, name):
    assert printed("convert", name, "--space", "wall", files={name: LISTS[form]}) == ROOM


def test_lists_may_hold_several_maps_or_booleans(printed, refusal):
    both = json.dumps([TILES[::-1].tolist(), TILES.tolist()])
    assert "2 maps" in refusal("convert", "-", input=both)
    assert printed("convert", "-", "--pick", 2, input=both) == ROOM
    assert '--legend "true=wall"' in refusal("convert", "-", input="[[true, false]]")
    assert printed("convert", "-", "--legend=true=wall", "--legend=false=floor", input="[[true, false]]") == "#.\n"
    assert "y 1 has 1 tiles" in refusal("convert", "-", input="[[0, 1], [0]]")
    assert "y 1 is not a list" in refusal("convert", "-", input="[[0, 1], 0]")


@pytest.mark.parametrize("name", ["a.txt", "a", "a.dat"])
@pytest.mark.parametrize(
    "options",
    [{"fmt": "%d"}, {}, {"fmt": "%3d"}, {"fmt": "%d", "delimiter": ","}, {"fmt": "%d", "header": "my level, 2"}],
    ids=str,
)
def test_numpy_s_savetxt(printed, tmp_path, name, options):
    np.savetxt(tmp_path / name, TILES, **options)
    assert printed("convert", name) == ROOM


def test_a_recipe_s_level_comes_back_in_each_form(here, printed, tmp_path):
    forest = ["run", "forest", "--seed", 1]
    tiles = json.loads(printed(*forest, "--format", "json"))["tiles"]
    np.savetxt(tmp_path / "whole.txt", tiles, fmt="%d")
    np.savetxt(tmp_path / "decimals.txt", tiles)
    files = {"lists.json": json.dumps(tiles), "object.json": json.dumps({"tiles": tiles})}
    for name in ("whole.txt", "decimals.txt", *files):
        done = here("convert", name, files=files)
        assert done.stdout == printed(*forest) and "--tiles dungeon" in done.stderr


@pytest.mark.parametrize("drawing", ["111 111\n101 101\n111 111\n", "11111\n1 0 1\n11111\n", "10 01 10\n"])
def test_a_drawing_in_digits_may_still_have_spaces(printed, drawing):
    shown = printed("convert", "-", "--legend=1=wall", "--legend=0=floor", "--space=wall", input=drawing)
    assert shown == drawing.translate(str.maketrans("10 ", "#.#"))


@pytest.mark.parametrize(
    ("rows", "skipped"),
    [
        ([LABELS, *ROWS], "first row looked"),
        ([["", *LABELS], *([str(y), *row] for y, row in enumerate(ROWS))], "first row and column"),
        ([['""', *(f'"V{x}"' for x in LABELS)], *([f'"{y}"', *row] for y, row in enumerate(ROWS, 1))], "and column"),
        ([[str(y), *row] for y, row in enumerate(ROWS)], "first column"),
        ([["", *LABELS], *([str(5 * y), *row] for y, row in enumerate(ROWS))], "first row and column"),
        ([["", *LABELS[1:]], *ROWS], "first row looked"),
    ],
    ids=["pandas with no index", "pandas", "R", "pandas with no header", "some rows picked", "an empty corner"],
)
def test_labels_are_skipped_with_a_warning(here, rows, skipped):
    done = here("convert", "a.csv", files={"a.csv": csv(rows)})
    assert done.stdout == ROOM and skipped in done.stderr and "--no-header" in done.stderr


def test_tiles_that_look_like_labels_can_be_kept(printed):
    files = {
        "a.csv": "0,1,2\n1,1,1\n",
        "a.toml": "[[stage]]\nuse = 'stamp_vault'\nart = { file = 'a.csv', header = false }",
    }
    assert printed("convert", "a.csv", "--no-header", files=files) == "#.+\n...\n"
    assert "#.+\n..." in printed("inline", "a.toml")


@pytest.mark.parametrize("rows", [["#####", "#.<.#", "#####"], ["#.#"], ["#.#\n", "###\n"]])
def test_a_list_of_strings_is_rows_of_text(printed, rows):
    assert printed("convert", "-", input=json.dumps(rows, indent=1)).split() == [row.strip() for row in rows]


def test_the_default_json_of_pandas_gets_advice(refusal):
    assert 'orient="values"' in refusal("convert", "-", input='{"0":{"0":0,"1":0},"1":{"0":1,"1":0}}')


@pytest.mark.parametrize("text", ["0,0;1,0;0,0\n0,0;1,0;1,0\n", ";0;1;2\n0;0,0;1,0;0,0\n1;0,0;1,0;1,0\n"])
def test_csv_may_have_decimal_commas(here, text):
    assert here("convert", "a.csv", files={"a.csv": text}).stdout == "#.#\n#..\n"


def test_a_comma_is_not_dropped_from_a_fraction_or_a_thousand(refusal):
    assert "0,5" in refusal("convert", "a.csv", files={"a.csv": "0,0;0,5\n"})
    assert "1,000" in refusal("convert", "a.csv", files={"a.csv": "0;1,000\n"})
