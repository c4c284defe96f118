"""The manual's examples run, print what it shows, and make the pictures that it shows."""

import json
import shutil

import numpy as np
import pytest
import running
from pages import DOCS, PAGES, examples
from PIL import Image
from tools import ROOT, VALGRIND, attempt, run

ALL_PAGES = [ROOT / "README.md", *PAGES]
# Each of these needs its own toolchain, so its own area runs the examples on its page.
RUN_ELSEWHERE = {"js": "javascript", "lua": "lua", "csharp": "csharp", "xml": "csharp", "gdscript": "godot"}
# `inspect` counts these too, but a level need not have loops or stairs to be flawless.
NOT_FLAWS = {"fewer_than_two_loops", "no_route"}
SEEDS = ["--seed", 0, "--count", 200]


def examples_of(*languages):
    return [
        pytest.param(example, id=f"{page.stem}-{number}")
        for page in ALL_PAGES
        for number, example in enumerate(examples(page.read_text()), 1)
        if example.language in languages
    ]


@pytest.mark.parametrize("page", ALL_PAGES, ids=lambda page: page.stem)
def test_no_example_is_left_untested(page):
    for example in examples(page.read_text()):
        is_run_here = example.language in {"toml", "sh", "python", "c", "rust"}
        assert is_run_here or example.language == "bash" or RUN_ELSEWHERE[example.language] == page.stem


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)
def test_a_reader_who_follows_the_page_gets_what_it_shows(drunkard, page, tmp_path):
    running.prepare(tmp_path)
    for example in examples(page.read_text()):
        done = running.follow(example, tmp_path, drunkard)
        if done is None:
            continue
        if example.output and example.output.startswith("error: "):
            assert (done.returncode, done.stderr) == (1, example.output)
        else:
            assert done.returncode == 0, done.stderr
            assert example.output in (None, done.stdout)

    for made in running.pictures_shown(page, tmp_path):
        pictures = [Image.open(file).convert("RGBA") for file in (made, DOCS / "pictures" / made.name)]
        assert np.array_equal(*pictures), f"{made.name} is out of date: run scripts/pictures"


RECIPES = [each for each in examples_of("toml") if each.values[0].recipe]


@pytest.mark.parametrize("example", [each for each in RECIPES if "[[biome]]" not in each.values[0].code])
def test_every_recipe_makes_flawless_levels(drunkard, example):
    _, text = example.recipe
    follows_depth = "depth" in text or "recipe =" in text.replace('recipe = "rooms/', "")
    for settings in [["--set", f"depth={depth}"] for depth in (1, 4, 12)] if follows_depth else [[]]:
        report = json.loads(run(drunkard, "inspect", "-", *SEEDS, *settings, "--format", "json", input=text))
        assert report["failed"] == []
        assert {name for name, flaw in report["flaws"].items() if flaw["levels"]} <= NOT_FLAWS
        notes = attempt(drunkard, "run", "-", *SEEDS, *settings, "-o", "/dev/null", input=text).stderr
        assert notes == ""


@pytest.mark.parametrize("example", [each for each in RECIPES if "[[biome]]" in each.values[0].code])
def test_world_recipes_show_all_their_biomes(drunkard, example):
    where = ["--seed", 7, "--region=0,0,800,800", "--format", "json"]
    world = json.loads(run(drunkard, "world", "--recipe", "-", *where, input=example.code))
    assert {biome for row in world["biomes"] for biome in row} == set(range(example.code.count("[[biome]]")))


@pytest.mark.parametrize("example", examples_of("c"))
def test_c_examples_print_what_is_shown(link, tmp_path, example):
    # The one example with no main is a function, which must at least link.
    main = "" if "int main(" in example.code else "int main(void) { return 0; }\n"
    (tmp_path / "example.c").write_text(example.code + main)
    assert run(*VALGRIND, link(tmp_path / "example.c")) == (example.output or "")


@pytest.mark.parametrize("example", examples_of("rust"))
def test_rust_examples_print_what_is_shown(tmp_path, example):
    (tmp_path / "src").mkdir()
    (tmp_path / "src/main.rs").write_text(example.code)
    shutil.copy(ROOT / "Cargo.lock", tmp_path)
    (tmp_path / "Cargo.toml").write_text(f"""
        package = {{ name = "example", edition = "2024" }}
        profile.dev.debug = false
        dependencies.drunkard = {{ path = "{ROOT}" }}
    """)
    done = attempt("cargo", "run", "--quiet", "--target-dir", ROOT / "target/doc-examples", cwd=tmp_path)
    assert (done.returncode, done.stderr, done.stdout) == (0, "", example.output)
