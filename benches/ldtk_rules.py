"""The rules of LDtk's sample projects, run by our painter and by ldtkimport, on the walls of a cave.

Times are mean processor time on one thread. Both sides leave out loading the rules. ldtkimport knows no noise, groups
of values, optional rules or opaque tiles, and reads only the older list of a rule's tiles. So both sides get a copy of
each project that has none of those. Exits 1 unless both draw about as many pictures.
"""

import argparse
import json
import statistics
from pathlib import Path
from typing import Any

import drunkard
import numpy as np
from timing import TARGET, Timing, heading, output_of, repeats_for, row, saved, shown

SIZES = [(80, 50), (37, 23), (300, 200)]
# How far the numbers of pictures may differ. They choose differently by chance.
PICTURE_TOLERANCE = 0.05
# In a pattern, the codes from here to the second stand for groups of values.
GROUP_CODES = range(1000, 1_000_001)


def for_both(sample: Path, out: Path) -> dict[str, Any] | None:
    """Saves the copy, and gives its IntGrid layer. `None` unless it has just one, and some rules."""
    project = json.loads(sample.read_text())
    layers = project["defs"]["layers"]
    for layer in layers:
        groups = layer["autoRuleGroups"]
        groups[:] = [group for group in groups if not group["isOptional"] and not group["requiredBiomeValues"]]
        for group in groups:
            plain = [rule for rule in group["rules"] if not any(abs(code) in GROUP_CODES for code in rule["pattern"])]
            group["rules"] = [rule for rule in plain if not rule["perlinActive"]]
            for rule in group["rules"]:
                choices = rule.pop("tileRectsIds")
                rule["tileIds"] = [
                    tile for ids in choices[: 1 if rule["tileMode"] == "Stamp" else None] for tile in ids
                ]
    # It crashes on LDtk's own icons, which have no file.
    project["defs"]["tilesets"] = [tileset for tileset in project["defs"]["tilesets"] if tileset["relPath"]]
    for tileset in project["defs"]["tilesets"]:
        del tileset["cachedPixelData"]
    out.write_text(json.dumps(project))
    int_grids = [layer for layer in layers if layer["type"] == "IntGrid"]
    return int_grids[0] if len(int_grids) == 1 and any(layer["autoRuleGroups"] for layer in layers) else None


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("samples", type=Path)
    parser.add_argument("--command", type=Path, default=TARGET / "release/drunkard")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()

    project, skin = TARGET / "bench/rules.ldtk", TARGET / "bench/rules.toml"
    ratios, all_good = [], True
    heading("Project", "Size", "Ours", "ldtkimport", "Ratio", "Our pictures", "Its pictures")
    for sample in sorted(args.samples.glob("*.ldtk")):
        if not for_both(sample, project):
            continue
        output_of(args.command, "skin", project, "--paint", "wall=1", "-o", skin)
        for size in SIZES:
            is_wall = drunkard.generate("cave", *size, seed=args.seed).tiles == drunkard.WALL
            job = saved(is_wall.astype(np.uint32)), *size, max(2, repeats_for(size) // 10)
            ours = Timing(*map(float, output_of(TARGET / "bench/painting", skin, *job, "floor", "wall").split()))
            theirs = Timing(*map(float, output_of(TARGET / "bench/ldtkimport", project, *job).split()))
            ratios.append(theirs.nanoseconds / ours.nanoseconds)
            times = shown(ours.nanoseconds), shown(theirs.nanoseconds), f"{ratios[-1]:.1f}x"
            row(sample.stem, "{}x{}".format(*size), *times, round(ours.total), round(theirs.total))
            all_good &= abs(ours.total - theirs.total) <= PICTURE_TOLERANCE * theirs.total
    print(
        f"\nThe lowest ratio is {min(ratios):.1f}x, and the geometric mean is {statistics.geometric_mean(ratios):.1f}x."
    )
    return 0 if all_good else 1


if __name__ == "__main__":
    raise SystemExit(main())
