"""The playground's Options tab."""

import pytest
from playground import CAVE, button, link_to, picture, recipe_of, tab, visit


@pytest.mark.parametrize("text", [CAVE + "# Mine.\n", 'stage = [{ use = "carve_cave" }, { use = "place_stairs" }]\n'])
def test_controls_edit_the_text_and_leave_the_rest(page, site, text):
    before = picture(visit(page, site + link_to(text)))
    tab(page, "Options")
    page.locator("summary", has_text="carve_cave").click()
    slider = page.get_by_label("weight slider")
    assert [slider.get_attribute("min"), slider.get_attribute("max"), slider.input_value()] == ["0.55", "1", "0.7"]
    slider.fill("0.9")
    page.get_by_label("symmetry", exact=True).select_option("both")
    between = ", " if "{" in text else "\n"
    assert recipe_of(page) == text.replace('cave"', between.join(['cave"', "weight = 0.9", 'symmetry = "both"']))
    assert picture(page) != before
    button(page, "Reset weight").click()
    button(page, "Reset symmetry").click()
    assert (recipe_of(page), picture(page)) == (text, before)
