"""Reading drawn maps."""

import json
import xml.etree.ElementTree as ET

import pytest
from tools import attempt, run


@pytest.fixture
def convert(drunkard):
    return lambda drawn, *options: attempt(drunkard, "convert", "-", *options, input=drawn)


@pytest.fixture
def read(convert, tmp_path):
    """The JSON and warnings for a drawing, once the Tiled map is seen to list the same."""

    def read(drawn, *options):
        done = convert(drawn, "--format", "json", *options)
        level = json.loads(done.stdout)
        listed = [("door", door) for door in level["doors"]]
        if pair := level["stairs"]:
            listed += [("stairs_up", pair["up"]), ("stairs_down", pair["down"])]
        listed += [(stair["kind"], stair) for stair in level.get("other_stairs", [])]

        assert convert(drawn, "-o", tmp_path / "a.tmx", *options).stderr == done.stderr
        tiled = ET.parse(tmp_path / "a.tmx")
        objects = [(each.get("type"), int(each.get("x")), int(each.get("y"))) for each in tiled.iter("object")]
        assert objects == [(kind, 16 * at["x"], 16 * at["y"]) for kind, at in listed]
        properties = {each.get("name"): int(each.get("value")) for each in tiled.findall("properties/property")}
        assert properties == ({"stairs_distance": pair["distance"]} if pair else {})
        return level, done.stderr

    return read


def stairs(up, down, distance):
    return {"up": {"x": up[0], "y": up[1]}, "down": {"x": down[0], "y": down[1]}, "distance": distance}


def test_text_is_read_as_saved(drunkard, convert, c_level, tmp_path):
    (tmp_path / "a.txt").write_bytes(("\ufeff\n" + c_level(7) + "\n").replace("\n", "\r\n").encode())
    assert run(drunkard, "convert", tmp_path / "a.txt") == c_level(7)
    assert "line 2, column 1" in convert("#\nx").stderr


@pytest.mark.parametrize("drawn", ["", "\n \n", "\ufeff"])
def test_an_empty_drawing_is_refused(convert, drawn):
    done = convert(drawn)
    assert done.returncode == 1 and "at least one tile" in done.stderr


@pytest.mark.parametrize("style", ["cave", "rooms", "maze", "mixed"])
def test_a_level_s_text_gives_back_its_stairs_and_doors(drunkard, read, style):
    generate = [drunkard, "generate", style, "--seed", 7]
    made = json.loads(run(*generate, "--format", "json"))
    level, warnings = read(run(*generate))
    assert (level["tiles"], level["stairs"], warnings) == (made["tiles"], made["stairs"], "")
    assert level["doors"] == [{"x": door["x"], "y": door["y"], "rooms": []} for door in made["doors"]]
    assert "other_stairs" not in level


def test_the_distance_goes_round_water_and_over_bridges(read):
    assert read("<~>\n.=$")[0]["stairs"] == stairs((0, 0), (2, 0), 4)


def test_the_nearest_stairs_are_the_pair_and_the_rest_are_listed(read):
    level, warnings = read(">#<...<+>..>")
    assert (level["stairs"], warnings) == (stairs((6, 0), (8, 0), 2), "")
    others = [(stair["x"], stair["kind"]) for stair in level["other_stairs"]]
    assert others == [(2, "stairs_up"), (0, "stairs_down"), (11, "stairs_down")]


def test_a_lone_stair_is_listed(read):
    level, warnings = read("#.>#")
    assert (level["stairs"], level["other_stairs"], warnings) == (None, [{"x": 2, "y": 0, "kind": "stairs_down"}], "")


@pytest.mark.parametrize(("drawn", "down"), [("<#>", "1, column 3"), ("<~>", "1, column 3"), ("<#\n#>", "2, column 2")])
def test_stairs_that_are_not_joined_are_listed_with_a_warning(read, drawn, down):
    level, warnings = read(drawn)
    assert level["stairs"] is None and [stair["kind"] for stair in level["other_stairs"]] == [
        "stairs_up",
        "stairs_down",
    ]
    assert warnings.count("\n") == 1 and f"line 1, column 1 and line {down}" in warnings


@pytest.mark.parametrize(
    ("drawn", "place"),
    [
        ("#####\n#< >#\n#####", "line 2, column 3"),
        ("\ufeff\r\n\r\n  #####\r\n  #< >#\r\n  #####\r\n", "line 4, column 5"),
        ("\r###\r# #\r###", "line 3, column 2"),
        (" #\n# #\n #", "line 2, column 2"),
        ("...\n. .\n...", "line 2, column 2"),
    ],
)
def test_an_enclosed_space_is_named_with_its_flag(convert, tmp_path, drawn, place):
    (tmp_path / "a.json").write_text("mine")
    done = convert(drawn, "-o", tmp_path / "a.json")
    assert done.returncode == 1 and done.stderr.count("\n") == 1
    assert place in done.stderr and "--space floor" in done.stderr
    assert (tmp_path / "a.json").read_text() == "mine"


@pytest.mark.parametrize(("kind", "symbol"), [("floor", "."), ("wall", "#"), ("water", "~")])
def test_the_flag_fills_only_enclosed_spaces(convert, kind, symbol):
    done = convert("  ###\n### ###\n#     #\n##+####\n #", "--space", kind)
    assert (done.stdout, done.stderr) == ("#######\n###?###\n#?????#\n##+####\n#######\n".replace("?", symbol), "")


def test_stairs_are_joined_across_spaces_that_are_floor(read):
    assert read("#####\n#< >#\n#####", "--space", "floor")[0]["stairs"] == stairs((1, 1), (3, 1), 2)


def test_spaces_outside_the_outline_are_wall(convert):
    done = convert("### ###\n#.# #.#\n#.###.#\n#######\n\n ##")
    assert (done.stdout, done.stderr) == ("#######\n#.###.#\n#.###.#\n#######\n#######\n#######\n", "")


def test_a_gap_in_the_outline_is_warned_of(convert):
    drawn = "## ##\n#< >#\n#####"
    done = convert(drawn, "--space", "floor")
    assert done.stdout == "#####\n#<#>#\n#####\n" and "open at line 2, column 3" in done.stderr
    assert convert(drawn, "--space", "wall").stderr == ""
