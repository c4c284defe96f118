"""How scripts/test chooses what to run."""

import re

from tools import ROOT, attempt, run

TEST = ROOT / "scripts/test"


def test_an_unknown_area_lists_one_for_every_folder_of_tests():
    done = attempt(TEST, "dungeons")
    assert done.returncode == 2 and '"dungeons"' in done.stderr
    listed = set(done.stderr.split("The areas are:")[1].split())
    folders = {path.parent.name for pattern in ("*/main.rs", "*/test_*.py") for path in (ROOT / "tests").glob(pattern)}
    assert listed == folders | {"lint", "unit", "oldest-rust"}


def test_an_area_runs_only_its_own_tests():
    collected = run(TEST, "tooling", "--collect-only")
    assert set(re.findall(r"(\w+)/test_\w+\.py::", collected)) == {"tooling"}


def test_no_test_lies_outside_an_area():
    assert [*ROOT.glob("tests/*.rs"), *ROOT.glob("tests/test_*.py")] == []
