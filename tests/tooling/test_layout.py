"""Each folder of src/ uses only those before it, as docs/architecture.md says."""

import re

from tools import ROOT

ORDER = "error memory text sys rng grid classic analysis stages recipe world levels ffi".split()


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
