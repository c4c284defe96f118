"""A recipe or a map from someone else can neither read private files nor take over the terminal."""

import json
import re

import pytest
from saved import layer, tileset, tmx
from terminal import on_terminal

SECRET = "<<+>>"
OUTSIDE = {
    "private/notes.txt": SECRET,
    "private/legend.toml": 'x = "door"',
    "private/set.tsx": tileset(["door"], 'name="a"'),
    "private/thing.tx": '<template><object type="door"/></template>',
    "game-private/notes.txt": SECRET,
}
INSIDE = {
    "game/x.txt": "x",
    "game/set.tmx": tmx('<tileset firstgid="1" source="../private/set.tsx"/>' + layer([[1]]), 1, 1),
    "game/template.tmx": tmx(
        tileset(["floor"]) + layer([[1]]) + '<objectgroup><object template="../private/thing.tx"/></objectgroup>', 1, 1
    ),
}


def recipe(art):
    return f"size = [9, 5]\n[[stage]]\nuse = 'stamp_vault'\nat = [2, 2]\nart = {{ {art} }}"


@pytest.fixture
def game(here, tmp_path):
    here("--version", files=OUTSIDE | INSIDE)
    (tmp_path / "game/link.txt").symlink_to("../private/notes.txt")
    (tmp_path / "game/linked").symlink_to("../private")
    return tmp_path / "game"


@pytest.mark.parametrize(
    "art",
    [
        "file = '../private/notes.txt'",
        "file = '%s/private/notes.txt'",
        "file = 'link.txt'",
        "file = 'linked/notes.txt'",
        "file = 'linked/../private/notes.txt'",
        "file = 'x.txt', legend = '../private/legend.toml'",
        "file = 'set.tmx'",
        "file = 'template.tmx'",
    ],
)
def test_a_file_outside_the_recipe_s_folder_needs_the_flag(printed, refusal, game, art):
    (game / "a.toml").write_text(recipe(art.replace("%s", str(game.parent))))
    for command in (["run", "--seed", 1], ["inline"], ["inspect"], ["world", "--recipe"]):
        message = refusal(*command, "game/a.toml")
        assert "outside the recipe's folder" in message and "--allow-read" in message and SECRET not in message
    assert "outside" in refusal("inline", "game/a.toml", "--allow-read", "game-private")
    for command in (["run", "--seed", 1], ["inline"]):
        assert "+" in printed(*command, "game/a.toml", "--allow-read", "private")
    assert printed("inspect", "game/a.toml", "--allow-read", ".").startswith("a.toml, 9x5")


@pytest.mark.parametrize("name", ["../game-private/notes.txt", "../private/none.txt", "linked/none/none.txt"])
def test_a_like_name_is_outside_and_a_missing_file_is_not_told_from_one_that_is_there(refusal, game, name):
    assert "outside the recipe's folder" in refusal(
        "inline", "game/a.toml", files={"game/a.toml": recipe(f"file = '{name}'")}
    )


def test_any_way_to_a_file_inside_is_allowed(printed, game):
    (game / "art").mkdir()
    (game / "art/v.txt").write_text("+.+")
    (game / "same.txt").symlink_to("art/v.txt")
    (game.parent / "alias").symlink_to("game")
    for name in ("same.txt", "../game/art/v.txt", game / "art/v.txt"):
        assert "+.+" in printed("inline", "alias/a.toml", files={"game/a.toml": recipe(f"file = '{name}'")})


def test_a_piped_recipe_has_only_the_current_folder(refusal, game):
    assert "outside" in refusal("inline", "-", input=recipe("file = '../notes.txt'"))
    assert "outside" in refusal("inline", "/dev/stdin", input=recipe("file = 'null'"))


def test_what_the_user_names_may_be_anywhere(here, printed, game):
    (game / "a.toml").write_text(recipe("file = 'x.txt', legend.x = 'floor'"))
    assert SECRET in printed(
        "run", "game/a.toml", "--seed", 1, "--set", "stamp_vault.art={ file = 'private/notes.txt' }"
    )
    assert printed("convert", "game/set.tmx") == "+\n"
    done = here("run", "game/a.toml", "--allow-read", "privat")
    assert done.returncode == 2 and "no such folder" in done.stderr


# Erasing the screen, its one-character form, a bell, a new line, and writing from right to left.
CODES = ["\x1b[2J", "\x9b2J", "\x07", "\n", "\u202e", "\u2067"]


def is_harmless(text):
    return not re.search("[\0-\t\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]", text)


@pytest.mark.parametrize("code", CODES, ids=ascii)
def test_no_message_holds_a_code(here, code):
    word = json.dumps(f"a{code}b")
    files = {
        "shape.json": f'{{"tiles": [[1]], "rooms": [{{"x": 0, "y": 0, "width": 1, "height": 1, "shape": {word}}}]}}',
        "key.toml": f"{word} = 1",
        "stage.toml": f"stage = [{{ use = {word} }}]",
        "legend.toml": f"x = {{ name = {word}, walkable = true, symbol = '#' }}",
        "tag.tmx": f"<map></a{code}b>",
        "x.txt": "x",
    }
    for arguments in (
        ["convert", "shape.json"],
        ["run", "key.toml"],
        ["inspect", "stage.toml"],
        ["convert", "x.txt", "--legend-file", "legend.toml"],
        ["convert", "tag.tmx"],
        ["run", "keep", "--size", f"a{code}b"],
        ["run", "keep", "--set", f"a{code}b=1"],
    ):
        done = here(*arguments, files=files)
        assert done.returncode and done.stderr.count("\n") == 1 and is_harmless(done.stderr), (arguments, done.stderr)


TURNED = """# \u202e \x9b2J
size = [12, 8]
stage = [{ use = "carve_cave", name = "a\u202eb" }, { use = "pick_spawns", kind = "a\u202eb", count = 1 }]"""


@pytest.mark.parametrize("arguments", ["run --seed 1 --frames", "run --seed 1 --format json", "inline", "inspect"])
def test_output_is_escaped_on_a_terminal(drunkard, tmp_path, arguments):
    (tmp_path / "a\u202eb.toml").write_text(TURNED)
    shown = on_terminal([drunkard, *arguments.split(), "a\u202eb.toml"], "stdout", cwd=tmp_path)
    assert "a\\u202eb" in shown and is_harmless(re.sub(r"\x1b\[[\d;]*m|\r", "", shown))


def test_in_a_pipe_data_is_exact_and_a_report_is_escaped(printed):
    assert printed("inline", "a\u202eb.toml", files={"a\u202eb.toml": TURNED}) == TURNED
    assert printed("inspect", "a\u202eb.toml").startswith("a\\u202eb.toml, 12x8")
