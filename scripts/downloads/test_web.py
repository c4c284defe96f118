"""The libraries for the web give this machine's levels and worlds, under Node.js."""

import os
from pathlib import Path

import pytest
import reference
from machines import GAME, GODOT_ZIP, NUGET, ROOT, TARGET, UNITY, need_built, run, unpacked

NODE = Path(os.environ["EMSCRIPTEN_TOOLS"], "node")
# Less than either Godot or Unity gives a thread.
SETTINGS = ["-sSTACK_SIZE=256KB", "-sALLOW_MEMORY_GROWTH", "-sEXIT_RUNTIME"]


def link(platform, *arguments):
    run(TARGET / "natives" / platform / "cc", *arguments, *SETTINGS, "-o", "game.js")


@pytest.mark.parametrize("platform", ["web-wasm32", "web-wasm32-threads"])
def test_godots_library_as_a_side_module(platform):
    need_built(platform)
    library = unpacked(GODOT_ZIP, f"*{platform}.wasm")
    # Godot's templates are linked like this, so that they offer the whole C library.
    link(platform, GAME / "godot_host.c", "-sMAIN_MODULE=1", "--embed-file", library.name)
    reference.check_game(NODE, "game.js", f"/{library.name}")


@pytest.mark.parametrize(
    ("package", "platform"), [(UNITY, "web-wasm32"), (NUGET, "web-wasm32"), (NUGET, "web-wasm32-threads")]
)
def test_the_archive_linked_into_a_game(package, platform):
    need_built(platform)
    link(platform, GAME / "game.c", "-I", ROOT / "include", unpacked(package, f"*/{platform}/*.a"))
    reference.check_game(NODE, "game.js")
