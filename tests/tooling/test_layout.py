"""Each folder of src/ uses only those before it, as docs/maintainers/architecture.md says."""

import re

from tools import ROOT

ORDER = "error memory text mistake sys rng grid classic analysis stages recipe world skin details levels ffi".split()


def test_folders_import_only_earlier_ones_by_their_own_paths():
    faults = []
    for path in sorted((ROOT / "src").rglob("*.rs")):
        folder = path.relative_to(ROOT / "src").parts[0].removesuffix(".rs")
        code = re.sub(r"//.*", "", path.read_text())
        if folder != "lib":
            allowed = ORDER[: ORDER.index(folder) + 1]
            used = re.findall(r"\w+", " ".join(re.findall(r"\bcrate::(\w+|\{[^}]*\})", code)))
            faults += [(str(path), name) for name in used if name not in allowed]
    assert faults == []


def test_the_classic_build_only_leaves_out_whole_modules():
    """So that every type, and above all the handle, is the same in both of the static library's objects."""
    conditions = r"(.*\bdrunkard_classic\b.*)\n(.*)"
    found = [pair for path in (ROOT / "src").rglob("*.rs") for pair in re.findall(conditions, path.read_text())]
    assert found
    for condition, item in found:
        assert "allow(" in condition or re.fullmatch(r"mod \w+;|pub use \w+::.*;", item), (condition, item)
