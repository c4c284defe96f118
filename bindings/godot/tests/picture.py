"""Remakes docs/pictures/godot.png, for scripts/godot."""

import tempfile
from pathlib import Path

from godot_project import ROOT, Project
from PIL import Image

with tempfile.TemporaryDirectory() as folder:
    project = Project(Path(folder))
    shots = [Image.open(path) for path in project.photograph(project.export())]
    width, height = shots[0].size
    sheet = Image.new("RGB", (width, height * len(shots)))
    for row, shot in enumerate(shots):
        sheet.paste(shot, (0, row * height))
    sheet.quantize(256, Image.Quantize.FASTOCTREE).save(ROOT / "docs/pictures/godot.png", optimize=True)
