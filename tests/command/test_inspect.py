"""`drunkard inspect`."""

import json
import statistics

import pytest
from tools import attempt, run

DRAWN = """
size = [11, 5]
[[stage]]
use = "stamp_vault"
at = [1, 1]
art = '''
<..###...
...S.+...
...###..>
'''
"""
FICKLE = """
stage = [{ use = "place_rooms", count = [1, 2] }]
require = { rooms = 2, attempts = 1 }
"""


@pytest.fixture
def inspect(drunkard):
    return lambda *words, **options: run(drunkard, "inspect", *words, **options)


@pytest.fixture
def report(inspect):
    return lambda *words, **options: json.loads(inspect(*words, "--format", "json", **options))


def rows(text):
    return {line.split()[0]: line.split()[1:] for line in text.splitlines()[1:] if line}


def test_a_drawn_level(inspect, report):
    level = report("-", "--seed", 1, input=DRAWN)
    assert level["figures"] == {
        "zones": 3, "chambers": 2, "links": 2, "chokepoints": 5, "dead_ends": 2, "loops": 0, "keys_needed": 0,
        "route_length": 10, "farthest_zone": 0,
    }  # fmt: skip
    assert {name for name, count in level["flaws"].items() if count} == {
        "double_doors",
        "near_stairs",
        "needs_a_secret",
    }
    assert level["zones"][2] == {
        "x": 4, "y": 2, "width": 3, "height": 1, "centre": {"x": 5, "y": 2}, "size": 3, "distance": 0,
        "chamber": False, "dead_end": False,
    }  # fmt: skip
    assert level["zone_map"][2] == [0, 1, 1, 1, 3, 3, 3, 2, 2, 2, 0]
    assert level["links"] == [[0, 2], [1, 2]]
    assert level["chokepoints"][0] == {"x": 3, "y": 2, "behind": 12}
    assert level["dead_ends"] == [{"x": 2, "y": 2}, {"x": 8, "y": 2}]
    assert (level["route"][0], level["route"][-1]) == ({"x": 1, "y": 1}, {"x": 9, "y": 3})

    text = inspect("-", "--seed", 1, input=DRAWN)
    assert text.startswith("-, 11x5, seed 1\n")
    assert rows(text) == {name: [str(value)] for name, value in (level["figures"] | level["flaws"]).items()}


@pytest.mark.parametrize(
    ("subject", "maker"),
    [
        (["keep", "--set", "gates.count=4"], ["run", "keep", "--set", "gates.count=4"]),
        (["--style", "bsp"], ["generate", "bsp"]),
    ],
)
def test_it_is_the_level_that_the_other_commands_make(drunkard, report, subject, maker):
    where = ["--seed", 5, "--size", "90x52"]
    made, level = json.loads(run(drunkard, *maker, *where, "--format", "json")), report(*subject, *where)
    walkable = [[made["walkable"][tile] for tile in row] for row in made["tiles"]]
    assert [[label > 0 for label in row] for row in level["zone_map"]] == walkable
    assert (level["route"][0], level["route"][-1]) == (made["stairs"]["up"], made["stairs"]["down"])


def test_the_spread_is_of_the_single_levels(inspect, report):
    words = ["--style", "cave", "--size", "40x24"]
    levels = [report(*words, "--seed", seed) for seed in range(3, 9)]
    words += ["--seed", 3, "--count", 6]
    sample, table = report(*words), rows(inspect(*words))
    assert sample["levels"] == [{key: level[key] for key in ("seed", "figures", "flaws")} for level in levels]
    for name in levels[0]["figures"]:
        values = [level["figures"][name] for level in levels]
        spread = [min(values), statistics.median(values), statistics.mean(values), max(values)]
        assert list(sample["figures"][name].values()) == pytest.approx(spread)
        assert [float(cell) for cell in table[name]] == pytest.approx(spread, abs=0.051)
    flawed = {name: [level["seed"] for level in levels if level["flaws"][name]] for name in levels[0]["flaws"]}
    flawed["fewer_than_two_loops"] = [level["seed"] for level in levels if level["figures"]["loops"] < 2]
    for name, seeds in flawed.items():
        share = len(seeds) / 6
        assert sample["flaws"][name] == {"levels": len(seeds), "share": share, "first_seed": min(seeds, default=None)}
        assert table[name] == [str(len(seeds)), f"{share:.1%}", str(min(seeds, default="-"))]


def test_failed_seeds_are_findings(drunkard, inspect, report):
    failed = [seed for seed in range(12) if attempt(drunkard, "run", "-", "--seed", seed, input=FICKLE).returncode]
    words = ["-", "--seed", 0, "--count", 12]
    sample = report(*words, input=FICKLE)
    assert [failure["seed"] for failure in sample["failed"]] == failed != []
    assert len(sample["levels"]) == 12 - len(failed)
    assert sample["figures"]["route_length"] is None and sample["flaws"]["no_route"]["share"] == 1
    assert f"{len(failed)} of 12 seeds failed: {failed[0]}" in inspect(*words, input=FICKLE)


def test_a_picked_seed_is_named(report):
    level = report("--style", "maze")
    assert report("--style", "maze", "--seed", level["seed"]) == level


@pytest.mark.parametrize(
    ("words", "status", "cause"),
    [
        ("", 2, "required"),
        ("keep --style bsp", 2, "cannot be used"),
        ("--style bsp --set depth=2", 2, "cannot be used"),
        ("--style bsp --seed 4294967296", 2, "highest seed"),
        ("--style bsp --seed 4294967295 --count 2", 2, "highest seed"),
        ("keep --seed 9007199254740991 --count 2", 2, "highest seed"),
        ("keep --count 0", 2, "--count"),
        ("kepe", 1, "no file"),
        ("keep --set nonsense=1", 1, "nonsense"),
        ("keep --size 0x0 --seed 4 --count 3", 1, "seed 4"),
        ("keep --size 99999x99999", 1, "2^30"),
    ],
)
def test_a_refusal_is_one_line(drunkard, words, status, cause):
    done = attempt(drunkard, "inspect", *words.split())
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (status, "", 1)
    assert cause in done.stderr
