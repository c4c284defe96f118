"""The playground's Paint tab."""

from playground import button, picture, recipe_of


def test_painting_changes_the_example_and_the_level(page, site):
    page.goto(site)
    page.get_by_role("link", name="Imitate a drawing").click()
    before, text = picture(page), recipe_of(page)
    page.locator(".chip", has_text="grass").click()
    box = page.locator(".paint canvas").bounding_box()
    side = box["width"] / 26
    page.mouse.move(box["x"] + 2.5 * side, box["y"] + 2.5 * side)
    page.mouse.down()
    page.mouse.move(box["x"] + 4.5 * side, box["y"] + 2.5 * side)
    page.mouse.up()
    assert recipe_of(page) == text.replace("#.....#####..~", '#.""".#####..~')
    assert picture(page) != before
    button(page, "Undo").click()
    assert recipe_of(page) == text
    for key in ("ArrowDown", "ArrowRight", "Space"):
        page.locator(".paint canvas").press(key)
    assert recipe_of(page) == text.replace("#.....#####...", '#"....#####...', 1)
