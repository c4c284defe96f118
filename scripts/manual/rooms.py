"""Prints the page of the library of rooms, from their recipes: rooms.py."""

import re
from pathlib import Path

RECIPES = Path(__file__).parents[2] / "recipes"
SUITES = ["delve", "station", "sewers"]
HEAD = """\
<!-- Made by scripts/reference from recipes/rooms. Edit those files or scripts/manual/rooms.py, not this. -->

# The library of rooms

Each room is a small built-in recipe. As a step after the stairs and doors, it furnishes one room of your level, and
gives that room its name as a tag. The suites `rooms/delve`, `rooms/station` and `rooms/sewers` furnish every room
that they can, with kinds that suit the `depth`.

```toml
# furnished.toml
stage = [
    { use = "accrete_rooms" },
    { use = "tidy" },
    { use = "add_stairs" },
    { recipe = "rooms/library" },
    { recipe = "rooms/delve" },
]

[require]
flawless = true
```

To change a room, save a copy with `drunkard recipes rooms/library > library.toml`, and write `recipe = "library.toml"`.

A name in brackets means that [the built-in level](built-in.md#levels) places the room itself, and its suite does not.

| Room | What is in it | Suites |
|---|---|---|
"""


def includes(recipe: Path, room: str) -> bool:
    return room in re.findall(r'recipe = "rooms/(\w+)"', recipe.read_text())


def users_of(room: str) -> list[str]:
    users = []
    for suite in SUITES:
        if includes(RECIPES / "rooms" / f"{suite}.toml", room):
            users.append(f"`{suite}`")
        elif includes(RECIPES / f"{suite}.toml", room):
            users.append(f"(`{suite}`)")
    return users


def main() -> None:
    print(HEAD, end="")
    for file in sorted(RECIPES.glob("rooms/*.toml")):
        if file.stem not in SUITES:
            description = file.read_text().splitlines()[0].removeprefix("# ")
            print(f"| `rooms/{file.stem}` | {description} | {', '.join(users_of(file.stem))} |")


if __name__ == "__main__":
    main()
