"""`drunkard imitate`, which only hands an example to the stage of that name."""

import json

import pytest
from saved import xp
from test_watch import save_by_rename, watching

EXAMPLE = """\
#############
#....###....#
#...........#
#....###....#
#....###.~~.#
##.#####....#
##.#######.##
#....#####.##
#....###....#
#...........#
#....###....#
#############
"""
LEVEL = ["--size", "30x20", "--seed", 1]


@pytest.mark.parametrize(("flags", "options"), [([], ""), (["--window", 2, "--no-turn"], "window = 2\nturn = false")])
def test_it_is_the_stage_in_a_recipe(printed, flags, options):
    recipe = 'tiles.water = { symbol = "~", walkable = false }\n[[stage]]\nuse = "imitate"\nexample.file = "a.xp"\n'
    files = {"a.xp": xp(EXAMPLE.splitlines()), "a.toml": recipe + options}
    levels = printed("imitate", "a.xp", *LEVEL, "--count", 3, *flags, files=files)
    assert levels == printed("run", "a.toml", *LEVEL, "--count", 3) and "." in levels


def test_it_takes_any_tiles_and_run_s_flags(printed):
    legend = ["--legend", "o=a 'pit':blocking", "--legend", "G=ice:walkable"]
    example = EXAMPLE.replace("~", "o").replace(".", "G")
    flags = [*LEVEL, "--format", "json", "--frames", "--set", "imitate.window=2"]
    [level] = json.loads(printed("imitate", "a.txt", *legend, *flags, files={"a.txt": example}))
    used = {level["legend"][tile]: level["walkable"][tile] for row in level["tiles"] for tile in row}
    assert (
        {"wall": False, "ice": True}.items() <= used.items() <= {"wall": False, "ice": True, "a 'pit'": False}.items()
    )
    assert (level["style"], level["stage"], level["width"]) == ("a.txt", "imitate", 30)


@pytest.mark.parametrize("example", ["###\n###\n###", "#x#", ("#." * 600 + "\n") * 1000], ids=["solid", "odd", "huge"])
def test_a_mistake_names_the_example_and_no_recipe(refusal, example):
    message = refusal("imitate", "a.txt", *LEVEL, files={"a.txt": example})
    assert '"a.txt"' in message and ": line" not in message and "recipe" not in message


@pytest.mark.parametrize(
    ("example", "ending"),
    [
        ("###", '"imitate" cannot run: the example has no walkable tile'),
        ("#.#", "30x20 map: the example shows no way to join one space to another; try more doorways"),
    ],
)
def test_a_hopeless_example_blames_the_size_only_if_that_may_matter(refusal, example, ending):
    assert ending in refusal("imitate", "a.txt", *LEVEL, files={"a.txt": example})


def test_the_example_is_not_written_over(refusal, tmp_path):
    assert "made from that file" in refusal("imitate", "a.txt", "-o", "a.txt", files={"a.txt": EXAMPLE})
    assert (tmp_path / "a.txt").read_text() == EXAMPLE


def test_a_watch_follows_the_example(drunkard, tmp_path):
    example, output = tmp_path / "a.txt", tmp_path / "out.txt"
    example.write_text(EXAMPLE)
    with watching(drunkard, example, *LEVEL, "-o", output, command="imitate") as next_line:
        assert next_line().startswith("seed 1") and "." in output.read_text()
        save_by_rename(example, EXAMPLE.replace(".", "="))
        assert next_line().startswith("seed 1") and "=" in output.read_text()
