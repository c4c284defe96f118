"""Adding, removing and moving stages with no typing."""

import tomllib

import pytest
from playground import CAVE, JOBS, add_stage, button, link_to, open_part, picture, recipe_of, settled, tab, visit
from playwright.sync_api import expect

HEAD = "# About the whole recipe.\n"
DIG = """[[stage]]
name = "dig"

[[stage.one_of]]
use = "carve_cave" # Or a maze.

[[stage.one_of]]
use = "carve_maze"
"""
# The last line of its art looks like a comment on the stage below.
VAULT = """# A hut.
[[stage]]
use = "stamp_vault"
art = '''
###
#.#
###'''
"""
JOIN = '[[stage]]\nuse = "connect"\n'
TIDY = '[[stage]]\nuse = "tidy"\n'
TAIL = "[require]\nloops = 0\n"
STAIRS = '[[stage]]\nuse = "add_stairs"\n'


def headed(*stages):
    return HEAD + "\n".join([*stages, TAIL])


def on_one_line(*names):
    return "stage = [" + ", ".join(f'{{ use = "{name}" }}' for name in names) + "]\n"


def on_many_lines(*names):
    comments = {"connect": " # Join them."}
    return "stage = [\n" + "".join(f'  {{ use = "{name}" }},{comments.get(name, "")}\n' for name in names) + "]\n"


@pytest.mark.firefox
def test_stages_are_moved_removed_and_added_with_their_comments(page, site):
    before = picture(visit(page, site + link_to(headed(DIG, VAULT, JOIN))))
    expect(button(page, "Move dig up")).to_be_disabled()
    button(page, "Move connect up").click()
    assert recipe_of(page) == headed(DIG, JOIN, VAULT)
    expect(button(page, "Move connect up")).to_be_focused()
    page.keyboard.press("Enter")
    assert recipe_of(page) == headed(JOIN, DIG, VAULT)
    button(page, "Remove stamp_vault").click()
    assert recipe_of(page) == headed(JOIN, DIG)
    button(page, "Move connect down").click()
    add_stage(page, "add_stairs")
    # It goes where its job belongs, and not just at the end.
    add_stage(page, "tidy")
    assert recipe_of(page) == headed(DIG, JOIN, TIDY, STAIRS)
    expect(page.locator("details[open] summary b")).to_have_text(["tidy", "add_stairs"])
    assert picture(page) != before
    expect(page.get_by_role("alert")).to_have_count(0)


@pytest.mark.parametrize("spell", [on_one_line, on_many_lines])
def test_stages_between_brackets_keep_their_layout(page, site, spell):
    visit(page, site + link_to(spell("connect", "carve_cave")))
    button(page, "Move connect down").click()
    assert recipe_of(page) == spell("carve_cave", "connect")
    add_stage(page, "tidy")
    add_stage(page, "carve_bsp")
    names = ["carve_bsp", "carve_cave", "connect", "tidy"]
    assert recipe_of(page) == spell(*names)
    for name in ("carve_cave", "tidy", "carve_bsp"):
        button(page, f"Remove {name}").click()
        names.remove(name)
        assert recipe_of(page) == spell(*names)


def test_the_last_stage_can_go_and_another_take_its_place(page, site):
    button(visit(page, site + link_to(HEAD + JOIN)), "Remove connect").click()
    assert tomllib.loads(recipe_of(page)) == {"stage": []}
    add_stage(page, "tidy")
    assert recipe_of(page) == f"{HEAD}\n{TIDY}"


def test_a_group_has_its_own_stages_even_where_another_table_splits_it(page, site):
    split = DIG.replace('\n[[stage.one_of]]\nuse = "carve_maze"', f'\n{TAIL}\n[[stage.one_of]]\nuse = "carve_maze"')
    open_part(visit(page, site + link_to(f"{split}\n{JOIN}")), "dig")
    add_stage(page, "aggregate", adder="Add a stage to this group")
    button(page, "Move carve_maze up").click()
    button(page, "Move dig down").click()
    group = {"name": "dig", "one_of": [{"use": name} for name in ("carve_maze", "carve_cave", "aggregate")]}
    assert tomllib.loads(recipe_of(page)) == {"stage": [{"use": "connect"}, group], "require": {"loops": 0}}


def test_a_worlds_biome_can_be_removed(page, site):
    kept = '[[biome]]\nname = "a"\n'
    button(visit(page, site + link_to(kept + '\n[[biome]]\nname = "b"\n')), "Remove b").click()
    assert recipe_of(page) == kept
    expect(button(page, "Add a stage")).to_have_count(0)


def test_every_stage_that_is_added_makes_a_level(page, site):
    visit(page, site + link_to(CAVE))
    mistakes = {}
    for name in (stage["name"] for job in JOBS for stage in job["stages"]):
        add_stage(page, name)
        assert name in [stage["use"] for stage in tomllib.loads(recipe_of(page))["stage"]]
        mistakes[name] = settled(page).get_by_role("alert").all_inner_texts()
        page.keyboard.press("Control+Z")
    assert {name: found for name, found in mistakes.items() if found} == {}


def test_the_picker_groups_the_stages_by_job_and_searches_them(page, site):
    button(visit(page, site + link_to(CAVE)), "Add a stage").click()
    picker = page.get_by_role("dialog")
    expect(picker.locator("h3")).to_have_text([job["name"] for job in JOBS])
    for job in JOBS:
        section = picker.get_by_role("region", name=job["name"], exact=True)
        expect(section.locator("code")).to_have_text([stage["name"] for stage in job["stages"]])
        advice = [f"Use {stage['instead']} instead" for stage in job["stages"] if "instead" in stage]
        expect(section.locator("em")).to_have_text(["Recommended", *advice] if len(job["stages"]) > 1 else [])
    picker.get_by_role("searchbox").fill("lakes")
    expect(picker.locator("code")).to_have_text(["add_terrain"])
    button(page, "Cancel").click()
    expect(picker).to_have_count(0)
    assert recipe_of(page) == CAVE


def test_an_older_stage_says_what_to_use_and_can_be_changed_to_it(page, site):
    older = '[[stage]]\nuse = "generate"\nstyle = "bsp"\nmax_room = 9\n'
    visit(page, site + link_to(older))
    job = next(job["name"] for job in JOBS if job["stages"][0]["name"] == "accrete_rooms")
    expect(page.locator(".options h3").first).to_have_text(job)
    expect(page.locator("summary em")).to_have_text("Use accrete_rooms instead")
    open_part(page, "generate")
    button(page, "Change to accrete_rooms").click()
    assert recipe_of(page) == '[[stage]]\nuse = "accrete_rooms"\nmax_room = 9\n'
    choice = page.get_by_label("use", exact=True)
    assert [group.get_attribute("label") for group in choice.locator("optgroup").all()] == [s["name"] for s in JOBS]
    choice.select_option("carve_cave")
    assert recipe_of(page) == '[[stage]]\nuse = "carve_cave"\n'


def test_a_step_is_off_until_the_toolbars_parameter_switches_it_on(page, site):
    off = visit(page, site + "#name=delve").locator(".off > summary b")
    expect(off).to_have_text(["caves", "tunnels", "rivers", "camp", "lairs"])
    expect(page.locator(".off").first).to_contain_text("Off while depth is 1. It runs when depth = [4, inf].")
    for _ in range(3):
        button(page, "Raise depth").click()
    expect(off).to_have_text(["rivers"])
    # The field follows the level that was made, which comes later than the cards.
    expect(page.locator("#parameter-depth")).to_have_value("4")
    # Firefox reports no change for text that a script filled in, so it is typed.
    page.locator("#parameter-depth").click()
    page.keyboard.press("Control+A")
    page.keyboard.type("9")
    page.keyboard.press("Enter")
    expect(off).to_have_count(0)
    open_part(page, "rivers")
    expect(off).to_have_text(["flood"])


@pytest.mark.firefox
def test_enter_in_the_picker_adds_the_first_match(page, site):
    button(visit(page, site + link_to(CAVE)), "Add a stage").click()
    search = page.get_by_label("Search the stages")
    for nothing in ("", "zzz"):
        search.fill(nothing)
        search.press("Enter")
    search.fill("lakes")
    first = settled(page).locator(".picker li code").first.inner_text()
    search.press("Enter")
    expect(page.get_by_role("dialog")).to_have_count(0)
    assert sorted(stage["use"] for stage in tomllib.loads(recipe_of(page))["stage"]) == sorted(
        ["carve_cave", "place_stairs", first]
    )


def test_each_tab_keeps_its_own_place_and_no_description_is_cut_off(page, site):
    panel = visit(page, site + "#name=delve").get_by_role("tabpanel")
    assert panel.locator("summary small").evaluate_all("all => all.every((it) => it.scrollWidth <= it.clientWidth)")
    panel.evaluate("panel => panel.scrollTo(0, 300)")
    for name, place in [("Export", 0), ("Stages", 300)]:
        tab(settled(page), name)
        expect(settled(page).get_by_role("tabpanel")).to_have_js_property("scrollTop", place)
