"""The engines' packages give this machine's levels and worlds, on this machine. Their own tests cover the rest."""

import runpy
import shutil

import reference
from machines import DOWNLOADS, GAME, ROOT, download, run

SDK = runpy.run_path(str(ROOT / "bindings/csharp/sdk.py"))
# Found now, while the PATH is still whole.
DOTNET = SDK["find"]()


def test_the_lua_zip():
    run("unzip", "-q", download("drunkard-lua-*.zip"))
    reference.check_game("luajit", GAME / "game.lua")


def test_the_nuget_package(tmp_path):
    settings = SDK["settings"](DOTNET)
    # A package of this version from an earlier run must not be reused.
    settings["NUGET_PACKAGES"] = tmp_path / "packages"
    run(DOTNET, "new", "console", "--output", "Game", "--no-restore", **settings)
    (tmp_path / "nuget.config").write_text(
        f'<configuration><packageSources><clear/><add key="here" value="{DOWNLOADS}"/></packageSources></configuration>'
    )
    run(DOTNET, "add", "Game", "package", "Drunkard", **settings)
    shutil.copy(GAME / "Program.cs", "Game")
    run(DOTNET, "build", "Game", "--output", "built", **settings)
    reference.check_game(DOTNET, "built/Game.dll", **settings)
