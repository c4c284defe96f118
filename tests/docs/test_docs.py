"""The docs' examples run, and their links lead somewhere."""

import json
import os
import re
import shutil

import pytest
from tools import ROOT, attempt, run

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
RECIPES = ROOT / "docs/reference/recipes.md"
DESIGNING = ROOT / "docs/reference/built-in.md"
GRAPHS = ROOT / "docs/reference/graphs.md"
IMITATING = ROOT / "docs/reference/imitating.md"
AIMING = ROOT / "docs/reference/aiming.md"
COMPOSING = ROOT / "docs/reference/composing.md"
ROOMS = ROOT / "docs/reference/levels.md"
PROMISES = ROOT / "docs/reference/promises.md"


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", page.read_text(), re.DOTALL)


def examples(language, page=RECIPES):
    """Each block of a page, with the text block that follows it at once, which is its output, or ""."""
    found = re.findall(rf"```{language}\n(.*?)```\n(?:\n```text\n(.*?)```)?", page.read_text(), re.DOTALL)
    assert found
    return [pytest.param(*example, id=f"{page.stem}-{place}") for place, example in enumerate(found, 1)]


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def file_name(recipe):
    """A recipe's first line names its file, for the reader, the other examples and scripts/pictures."""
    return re.match(r"# (\w+\.toml)\n", recipe)[1]


@pytest.fixture
def saved(tmp_path):
    """A folder with the recipes that the pages' commands run."""
    for recipe in blocks(RECIPES, "toml") + blocks(PROMISES, "toml"):
        (tmp_path / file_name(recipe)).write_text(recipe)
    return tmp_path


def test_the_generators_page_shows_the_map_that_its_code_makes(link, tmp_path):
    page = ROOT / "docs/generators.md"
    (tmp_path / "level.c").write_text(blocks(page, "c")[0])
    assert [run(link(tmp_path / "level.c"))] == blocks(page, "text")


@pytest.mark.parametrize("code", blocks(ROOT / "docs/languages/python.md", "python"), ids=lambda code: code.splitlines()[-1][:20])
def test_python_examples_run(code):
    exec(code, {})


@pytest.mark.parametrize(
    "recipe",
    [
        block
        for page in (PAGES[0], RECIPES, DESIGNING, AIMING, COMPOSING, GRAPHS, IMITATING)
        for block in blocks(page, "toml")
    ],
    ids=file_name,
)
def test_recipes_run_on_many_seeds(drunkard, recipe):
    done = attempt(drunkard, "run", "-", "--seed", 0, "--count", 200, input=recipe)
    assert (done.returncode != 0) == (file_name(recipe) == "typo.toml"), done.stderr


@pytest.mark.parametrize("recipe", blocks(ROOT / "docs/reference/worlds.md", "toml"), ids=file_name)
def test_world_recipes_show_all_their_biomes(drunkard, recipe):
    where = ["--seed", 7, "--region=0,0,800,800", "--format", "json"]
    world = json.loads(run(drunkard, "world", "--recipe", "-", *where, input=recipe))
    assert {biome for row in world["biomes"] for biome in row} == set(range(recipe.count("[[biome]]")))


@pytest.mark.parametrize(("script", "error"), examples("sh") + examples("sh", PROMISES))
def test_recipe_commands_run_or_fail_as_shown(drunkard, saved, script, error):
    done = attempt("bash", "-ec", script, cwd=saved, env={"PATH": f"{drunkard.parent}:{os.environ['PATH']}"})
    assert (done.stderr if done.returncode else "") == error


@pytest.mark.parametrize(("code", "output"), examples("c") + examples("c", ROOMS))
def test_recipes_run_from_c(link, tmp_path, code, output):
    (tmp_path / "example.c").write_text(code)
    assert run(link(tmp_path / "example.c")) == output


@pytest.mark.parametrize(("code", "output"), examples("rust"))
def test_recipes_run_from_rust(saved, code, output):
    (saved / "src").mkdir()
    (saved / "src/main.rs").write_text(code)
    shutil.copy(ROOT / "Cargo.lock", saved)
    (saved / "Cargo.toml").write_text(f"""
        package = {{ name = "example", edition = "2024" }}
        profile.dev.debug = false
        dependencies.drunkard = {{ path = "{ROOT}" }}
    """)
    done = attempt("cargo", "run", "--quiet", "--target-dir", ROOT / "target/doc-examples", cwd=saved)
    assert (done.returncode, done.stderr, done.stdout) == (0, "", output)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    def exists(file, heading):
        target = page.parent / file if file else page
        return target.exists() and (not heading or heading in anchors(target))

    links = re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", re.sub(r"```.*?```", "", page.read_text(), flags=re.S))
    assert [link for link in links if not exists(*link)] == []
