"""Paints every level of LDtk's sample projects again, and compares that with the tiles that LDtk saved.

A rule with a chance or with noise cannot agree, and nor can a later rule in a cell that such a rule has covered. Where
a rule picks among tiles, or scatters them, only its cells and flips are compared. Exits 1 if anything else differs.
"""

import argparse
import json
import tempfile
from collections import defaultdict
from pathlib import Path
from typing import Any, NamedTuple

from timing import TARGET, heading, output_of, row

Json = dict[str, Any]


class Tally(NamedTuple):
    rules: set[int]
    same: list[object]
    different: list[object]


def is_random(rule: Json) -> bool:
    return bool(rule["chance"] < 1 or rule["perlinActive"])


def is_fixed(rule: Json) -> bool:
    """Whether its tiles, and their places, follow from where it matched."""
    return len(rule["tileRectsIds"]) == 1 and not any(rule[key] for key in rule if key.startswith("tileRandom"))


def by_rule_and_cell(layer: Json) -> dict[int, dict[int, list[Json]]]:
    found: dict[int, dict[int, list[Json]]] = defaultdict(lambda: defaultdict(list))
    for tile in layer["autoLayerTiles"]:
        found[tile["d"][0]][tile["d"][1]].append(tile)
    return found


def compare(definition: Json, saved: Json, ours: Json, tally: Tally) -> None:
    theirs_by_rule, ours_by_rule = by_rule_and_cell(saved), by_rule_and_cell(ours)
    left_to_chance: set[int] = set()
    for rule in (rule for group in definition["autoRuleGroups"] for rule in group["rules"]):
        sides = theirs_by_rule[rule["uid"]], ours_by_rule[rule["uid"]]
        cells = {*sides[0], *sides[1]}
        if not is_random(rule):
            tally.rules.add(rule["uid"])
            for cell in cells - left_to_chance:
                one, other = (side[cell] if is_fixed(rule) else {tile["f"] for tile in side[cell]} for side in sides)
                (tally.same if one == other else tally.different).append((rule["uid"], cell, one, other))
        # Of a rule that lets later ones go on, only the opaque tiles cover.
        if is_random(rule) or not (rule["breakOnMatch"] or len(rule["tileRectsIds"]) == 1):
            left_to_chance |= cells


def repainted(drunkard: Path, sample: Path, level: str, int_grid: Json, out: Path) -> Json:
    """The level as the command reads one IntGrid layer of it, and writes it into a copy of the project."""
    name, flags = int_grid["identifier"], []
    for place, value in enumerate(int_grid["intGridValues"]):
        tile, key = "wall" if place == 0 else f"tile{place}", f"{name}:{value['value']}"
        flags += ["--legend", f"{key}={tile}:blocking", "--paint", f"{tile}={key}"]
    reading = [sample, "--level", level, "--layer", name]
    output_of(drunkard, "convert", *reading, "--project", sample, "--like", level, *flags, "-o", out)
    level_json: Json = json.loads(out.read_text())["levels"][-1]
    return level_json


def check(drunkard: Path, sample: Path, out: Path) -> Tally:
    project, tally = json.loads(sample.read_text()), Tally(set(), [], [])
    layers = project["defs"]["layers"]
    for int_grid in (layer for layer in layers if layer["type"] == "IntGrid"):
        fed = [layer for layer in layers if int_grid["uid"] in (layer["uid"], layer["autoSourceLayerDefUid"])]
        with_rules = [layer for layer in fed if layer["autoRuleGroups"]]
        for level in project["levels"] if with_rules else []:
            sides = level, repainted(drunkard, sample, level["identifier"], int_grid, out)
            saved, ours = ({layer["layerDefUid"]: layer for layer in side["layerInstances"]} for side in sides)
            for layer in with_rules:
                compare(layer, saved[layer["uid"]], ours[layer["uid"]], tally)
    return tally


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("samples", type=Path)
    parser.add_argument("--command", type=Path, default=TARGET / "release/drunkard")
    args = parser.parse_args()

    heading("Project", "Rules with no chance or noise", "Matches that are the same", "Different")
    tallies = []
    with tempfile.TemporaryDirectory() as folder:
        for sample in sorted(args.samples.glob("*.ldtk")):
            tallies.append(check(args.command, sample, Path(folder, "copy.ldtk")))
            row(sample.stem, *map(len, tallies[-1]))
    row("In all", *(sum(map(len, column)) for column in zip(*tallies, strict=True)))
    differences = [difference for tally in tallies for difference in tally.different]
    print(*differences[:5], sep="\n")
    return 1 if differences or not any(tally.same for tally in tallies) else 0


if __name__ == "__main__":
    raise SystemExit(main())
