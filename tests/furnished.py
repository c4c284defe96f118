"""The furnished recipes that the front ends' tests share, and the tiles that their things' records say are blocked."""

from tools import ROOT

LEVEL = ROOT / "tests/common/furnished.toml"
WORLD = ROOT / "tests/common/furnished_world.toml"


def covered(rects):
    """Each is a dict with x, y, width and height."""
    return {
        (rect["x"] + across, rect["y"] + down)
        for rect in rects
        for across in range(rect["width"])
        for down in range(rect["height"])
    }


def blocked_by(things):
    return covered(thing for thing in things if thing.get("blocks"))
