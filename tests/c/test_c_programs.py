"""C programs linked with -ldrunkard."""

import re

import pytest
from tools import HEADERS, PREFIX, ROOT, STRICT, VALGRIND, WRAP_ALLOCATOR, count_regions, declared, run

C = ROOT / "tests/c"


def test_replay_prints_the_originals_digests(link):
    replay = link(ROOT / "tests/conformance/replay.c")
    expected = (ROOT / "tests/conformance/expected.txt").read_text()
    assert run(replay, 0, 2000) == expected
    assert run(*VALGRIND, replay, 0, 100).splitlines() == expected.splitlines()[:100]


@pytest.mark.parametrize(
    "name", ["departures", "seeding", "level_cases", pytest.param("together", marks=pytest.mark.long)]
)
def test_checks_pass_under_valgrind(link, name):
    run(*VALGRIND, link(C / f"{name}.c"))


def test_calls_work_together(link):
    run(link(C / "together.c"))


def test_recipes_give_the_right_results(link):
    run(link(C / "recipes.c", "-pthread"))


def test_details_are_right_and_survive_failed_allocations(link):
    program = link(C / "details.c", WRAP_ALLOCATOR)
    run(*VALGRIND, program, "results")
    run(program, "failing")


def test_a_cancelled_run_changes_nothing(link):
    run(link(C / "cancelling.c", "-pthread"))


def test_recipe_worlds_stream_and_survive_failed_allocations(link):
    run(link(C / "recipe_worlds.c", WRAP_ALLOCATOR), 1)


@pytest.mark.long
def test_recipes_and_their_worlds_pass_under_valgrind(link):
    run(*VALGRIND, link(C / "recipes.c", "-pthread"))
    run(*VALGRIND, "--fair-sched=yes", link(C / "cancelling.c", "-pthread"))
    run(*VALGRIND, link(C / "recipe_worlds.c", WRAP_ALLOCATOR), 53)


def test_classic_memory_per_tile(link):
    reserved, resident = map(float, run(link(C / "memory.c")).split())
    assert 1 < reserved <= 18
    assert 1 < resident <= 4


@pytest.mark.parametrize("source", sorted((ROOT / "examples").glob("*.c")), ids=lambda path: path.stem)
def test_example_prints_a_map_that_follows_its_seed(link, source):
    program = link(source)
    first = run(*VALGRIND, program, 7)
    assert first == run(program, 7) != run(program, 8)
    if source.stem == "underworld":
        # Its walls and floors depend on the biome.
        assert first.count("@") == 1 and "?" not in first and len(first.splitlines()) == 25
        return
    assert first.count("#") > 200 and first.count(".") > 200
    if source.stem not in ("world", "floors"):
        assert count_regions(first.split("\n\n")[-1]) == 1


@pytest.mark.parametrize("header", HEADERS)
@pytest.mark.parametrize("language", ["c -std=c89 -pedantic-errors", "c -std=c99", "c++ -std=c++98", "c++ -std=c++20"])
def test_header_compiles_alone_and_leaves_names_free(header, language):
    program = f"#include <{header}>\n#include <{header}>\nint drunkard, point, WALL; struct drunkard *handle;\n"
    run("cc", "-x", *language.split(), *STRICT, f"-I{PREFIX}/include", "-fsyntax-only", "-", input=program)


@pytest.mark.parametrize(("header", "functions"), [("drunkard.h", 72), ("drunkard_utils.h", 5)])
def test_classic_headers_never_grow(header, functions):
    text = (PREFIX / "include" / header).read_text()
    assert len(declared(header)) == functions
    assert set(re.findall(r"#include (.*)", text)) <= {"<stdbool.h>", '"drunkard.h"'}
    assert len(re.findall("#define", text)) == 1


def test_the_twelve_floors_line_up_and_grow_more_dangerous(link):
    source = ROOT / "examples/floors.c"
    floors = [floor.split("\n", 1) for floor in run(link(source), 7).split("Floor ")[1:]]
    assert len(floors) == 12 and len(source.read_text().splitlines()) < 40
    assert [tiles.index(">") for _, tiles in floors[:-1]] == [tiles.index("<") for _, tiles in floors[1:]]
    monsters = [int(heading.split()[-2]) for heading, _ in floors]
    assert sum(monsters[-4:]) > 2 * sum(monsters[:4])
