"""Checks our paths against Moving AI's published lengths. Usage: SCENARIO.map.scen..., each with its map beside it.

It needs the Python package. The benchmarks are Nathan Sturtevant's: https://movingai.com/benchmarks/grids.html
"""

import sys
from pathlib import Path

import drunkard
import numpy as np

HEADER_LINES = 4
PASSABLE = list(b".GS")
# Some sets publish six significant digits.
TOLERANCE = 1e-5


def count_wrong(scenario: Path) -> int:
    rows = scenario.with_suffix("").read_bytes().splitlines()[HEADER_LINES:]
    carver = drunkard.Drunkard(np.isin([list(row) for row in rows], PASSABLE).astype(np.uint32))
    cases = [line.split()[-5:] for line in scenario.read_text().splitlines()[1:] if line.strip()]
    wrong = 0
    for *ends, published in cases:
        x, y, goal_x, goal_y = map(int, ends)
        route = carver.cheapest_path((x, y), (goal_x, goal_y), neighbours=8, cut_corners=False, true_diagonals=True)
        wrong += route is None or abs(route.cost - float(published)) > TOLERANCE * float(published)
    print(f"{scenario.name}: {len(cases) - wrong} of {len(cases)} have the published length")
    return wrong


if __name__ == "__main__":
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    sys.exit(sum(count_wrong(Path(name)) for name in sys.argv[1:]) > 0)
