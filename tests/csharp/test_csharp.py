"""The NuGet package, added from a local feed to a new project, whose program is in tests/csharp."""

import json
import platform
import re
import runpy
import shutil
import sys
import tomllib
import zipfile
from functools import partial
from pathlib import Path

import pytest
from tools import PREFIX, ROOT, attempt, run

BINDING = ROOT / "bindings/csharp"
PROGRAM = ROOT / "tests/csharp"
PAGE = (ROOT / "docs/languages/csharp.md").read_text()
PLATFORM = f"linux-{platform.machine()}"
PINS = (ROOT / "tests/pinned/expected.txt").read_text("utf-8")
EVERY_PAINT = ROOT / "tests/common/every_paint.skin.toml"
DEFAULT_SKIN = ROOT / "art/default"
# Each library for phones and the web, and where NuGet's and Unity's packages must have it.
OTHER_LIBRARIES = {
    "android-arm64/libdrunkard.so": ("runtimes/android-arm64/native/libdrunkard.so", "Android: Android"),
    "ios-arm64/libdrunkard.a": ("runtimes/ios-arm64/native/libdrunkard.a", "iPhone: iOS"),
    "web-wasm32/libdrunkard.a": ("buildTransitive/web-wasm32/drunkard.a", "WebGL: WebGL"),
    "web-wasm32-threads/libdrunkard.a": ("buildTransitive/web-wasm32-threads/drunkard.a", None),
}
SEEDS = [7, 2**32 + 7, 2**53 - 1]
CHECKS = [
    (file.stem, name)
    for file in sorted(PROGRAM.glob("*Checks.cs"))
    for name in re.findall(r"public static void (\w+)\(\)", file.read_text())
]
# Each example, with the output that follows it, if any. MonoGame's starts with its namespace, and needs it.
EXAMPLES = re.findall(r"```csharp\n(?!using Microsoft)(.*?)```\n(?:\n```text\n(.*?)```)?", PAGE, re.S)


@pytest.fixture(scope="module")
def environment(tmp_path_factory):
    """With a package cache of its own, since NuGet would keep an earlier build of the same version."""
    sdk = runpy.run_path(BINDING / "sdk.py")
    return sdk["settings"](sdk["find"]()) | {"NUGET_PACKAGES": tmp_path_factory.mktemp("packages")}


@pytest.fixture(scope="module")
def dotnet(environment):
    return partial(run, f"{environment['DOTNET_ROOT']}/dotnet", env=environment)


@pytest.fixture(scope="module")
def feed(tmp_path_factory):
    natives, out = tmp_path_factory.mktemp("natives"), tmp_path_factory.mktemp("feed")
    (natives / "include").symlink_to(PREFIX / "include")
    (natives / "NOTICES").write_text("Licences.")
    (natives / PLATFORM).symlink_to(PREFIX / "lib")
    # scripts/test-release tries the real ones. Here, each holds only its own name.
    for name in OTHER_LIBRARIES:
        (natives / name).parent.mkdir()
        (natives / name).write_text(name)
    run(sys.executable, BINDING / "package.py", natives, out, timeout=400)
    return out


def examples_as_a_class():
    bodies = (code.replace("using Drunkard;\n", "") for code, _ in EXAMPLES)
    methods = "".join(f"public static void Example{place}()\n{{\n{body}}}\n" for place, body in enumerate(bodies))
    return f"using Drunkard;\nstatic class Page\n{{\n{methods}}}\n"


def write_empty_package(folder, name, version):
    fields = f"<id>{name}</id><version>{version}</version><authors>Another</authors><description>Empty.</description>"
    with zipfile.ZipFile(folder / f"{name}.{version}.nupkg", "w") as package:
        package.writestr(f"{name}.nuspec", f"<package><metadata>{fields}</metadata></package>")


@pytest.fixture(scope="module")
def public_feed(feed, tmp_path_factory):
    """Stands in for the public one, so that nothing is asked of the network. It has packages that take our name."""
    folder = tmp_path_factory.mktemp("public")
    (ours,) = feed.glob("*.nupkg")
    write_empty_package(folder, "Drunkard", ours.stem.removeprefix("Drunkard."))
    write_empty_package(folder, "Drunkard", "99.0.0")
    write_empty_package(folder, "Engine", "1.0.0")
    return folder


@pytest.fixture(scope="module")
def project(dotnet, feed, public_feed, tmp_path_factory):
    """A folder with a project that is made by the page's own steps."""
    folder = tmp_path_factory.mktemp("game")
    in_folder = partial(dotnet, cwd=folder)
    in_folder("new", "console", "--name", "Game", "--output", ".", "--no-restore", "--no-update-check")
    in_folder("new", "nugetconfig", "--no-update-check")
    in_folder("nuget", "add", "source", feed, "--name", "drunkard")
    config = folder / "nuget.config"
    (mapping,) = re.findall(r"```xml\n(.*?)```", PAGE, re.S)
    offline = re.sub(r'value="https:[^"]*"', f'value="{public_feed}"', config.read_text())
    config.write_text(offline.replace("</configuration>", mapping + "</configuration>"))
    (add_package,) = re.findall(r"^dotnet (add package .*)", PAGE, re.MULTILINE)
    in_folder(*add_package.split())
    return folder


@pytest.fixture(scope="module")
def game(dotnet, project):
    """Runs the program."""
    in_folder = partial(dotnet, cwd=project)
    shutil.copytree(PROGRAM, project, dirs_exist_ok=True)
    shutil.copy(EVERY_PAINT, project)
    (project / "Page.cs").write_text(examples_as_a_class())
    in_folder("build", "--no-restore", "--configuration", "Release", "-warnaserror", "--output", "built")
    return partial(in_folder, "built/Game.dll")


def test_only_our_package_comes_from_our_folder(dotnet, environment, feed, public_feed, project):
    dotnet("add", "package", "Engine", "--version", "1.0.0", cwd=project)
    records = environment["NUGET_PACKAGES"].glob("*/*/.nupkg.metadata")
    sources = {record.parts[-3]: json.loads(record.read_text())["source"] for record in records}
    assert sources == {"drunkard": str(feed), "engine": str(public_feed)}


def assert_agrees(ours, commands):
    """On every key that the program writes."""
    ours, commands = json.loads(ours), json.loads(commands)
    assert ours == {key: commands[key] for key in ours}
    return ours


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("recipe", ["keep", "caverns", "town"])
def test_levels_are_the_commands(game, drunkard, recipe, seed):
    expected = run(drunkard, "run", recipe, "--seed", seed, "--size", "96x60", "--set", "depth=4", "--format", "json")
    ours = json.loads(game("level", recipe, seed, 96, 60, "depth=4"))
    listed_rooms, listed_doors = ours.pop("listed_rooms"), ours.pop("listed_doors")
    level = assert_agrees(json.dumps(ours), expected)
    assert level["things"] and level["rooms"]
    rooms = [room for room in level["rooms"] if room["origin"] == "listed"]
    assert all(ours.items() <= room.items() for ours, room in zip(listed_rooms, rooms, strict=True))
    sides = {(door["x"], door["y"]): door["rooms"] for door in level["doors"]}
    assert all(set(door["rooms"]) <= set(sides[door["x"], door["y"]]) for door in listed_doors)


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize(("recipe", "x", "y"), [("underworld", -150, -100), ("wilds", 2**33, -(2**33))])
def test_worlds_are_the_commands(game, drunkard, recipe, x, y, seed):
    asked = ["--recipe", recipe, "--seed", seed, "--set", "depth=2", f"--region={x},{y},300,200"]
    expected = run(drunkard, "world", *asked, "--format", "json")
    assert assert_agrees(game("world", recipe, seed, 2, x, y, 300, 200), expected)["things"]


def test_scenes_are_the_commands(game, drunkard):
    expected = run(drunkard, "run", "caverns", "--seed", 7, "--size", "80x50", "--format", "scene")
    scene = assert_agrees(game("scene", "caverns", 7, 80, 50), expected)
    assert any(shape["holes"] for shape in scene["outlines"])


@pytest.mark.parametrize("seed", [7, 2**32 - 1])
@pytest.mark.parametrize("example", ["cave", "plans"])
def test_the_classic_api_gives_c_s_maps(game, link, example, seed):
    assert game(example, seed) == run(link(ROOT / f"examples/{example}.c"), seed)


def test_painting_is_as_pinned(game):
    assert f"\npainting {game('painting', EVERY_PAINT)}\n" in PINS


def test_seeds_are_as_pinned(game):
    texts, seeds = zip(*re.findall(r'^seed from "(.*)" (\w+)$', PINS, re.MULTILINE), strict=True)
    assert tuple(game("seeds", *texts).split()) == seeds


def test_saved_edits_are_c_s(game, link):
    saved = game("edits")
    assert saved == run(link(PROGRAM / "saved_edits.c"))
    assert "\ntaken " in saved and "\ntile 3 " in saved


@pytest.mark.parametrize(("group", "name"), CHECKS)
def test_the_programs_own_checks(game, group, name):
    game(group, name)


@pytest.mark.parametrize("place", range(len(EXAMPLES)))
def test_the_pages_examples_print_what_it_shows(game, place):
    _, shown = EXAMPLES[place]
    assert game("Page", f"Example{place}") == shown


@pytest.mark.parametrize("folder", [BINDING / "src", PROGRAM], ids=["package", "program"])
def test_formatting(dotnet, folder):
    dotnet("format", "whitespace", folder, "--folder", "--verify-no-changes")


def test_the_package_has_its_library_and_depends_on_nothing(feed):
    (file,) = feed.glob("*.nupkg")
    with zipfile.ZipFile(file) as package:
        assert b"<dependency " not in package.read("Drunkard.nuspec")
        assert {"lib/netstandard2.1/Drunkard.Managed.dll", "NOTICES", "manual/README.md"} <= set(package.namelist())
        (native,) = (name for name in package.namelist() if name.startswith("runtimes/linux"))
        assert package.read(native) == (PREFIX / "lib/libdrunkard.so").read_bytes()
        for name, (place, _) in OTHER_LIBRARIES.items():
            assert package.read(place).decode() == name


def is_linked_statically(assembly):
    return b"\0__Internal\0" in assembly.read_bytes()


@pytest.mark.long
def test_dotnet_gives_each_phone_and_the_browser_their_files(dotnet, project, tmp_path):
    """Only NuGet's and MSBuild's choices are tried, since building an app needs each platform's workload."""
    for name in ("Game.csproj", "nuget.config"):
        shutil.copy(project / name, tmp_path)
    plain = ["-p:UseAppHost=false", "-p:SelfContained=false", "-p:MSBuildEnableWorkloadResolver=false"]

    def files(runtime, *settings):
        asked = ["-t:ResolvePackageAssets", "-getItem:RuntimeCopyLocalItems,NativeCopyLocalItems,NativeFileReference"]
        answer = dotnet(
            "msbuild", "-restore", *asked, f"-p:RuntimeIdentifier={runtime}", *plain, *settings, cwd=tmp_path
        )
        paths = [Path(item["FullPath"]) for items in json.loads(answer)["Items"].values() for item in items]
        (assembly,), (library,) = ([path for path in paths if (path.suffix == ".dll") == is_dll] for is_dll in (1, 0))
        return library.read_text(), is_linked_statically(assembly)

    assert files("android-arm64") == ("android-arm64/libdrunkard.so", False)
    assert files("ios-arm64") == ("ios-arm64/libdrunkard.a", True)
    assert files("browser-wasm") == ("web-wasm32/libdrunkard.a", False)
    assert files("browser-wasm", "-p:WasmEnableThreads=true") == ("web-wasm32-threads/libdrunkard.a", False)


@pytest.fixture(scope="module")
def package(feed, tmp_path_factory):
    """Unity's, unpacked."""
    (file,), folder = feed.glob("*.tgz"), tmp_path_factory.mktemp("unity")
    run("tar", "--extract", "--file", file, "--directory", folder)
    return folder / "package"


def enabled_targets(plugin):
    return re.findall(r"- first:\n +(.*)\n +second:\n +enabled: 1", Path(f"{plugin}.meta").read_text())


def test_unity_gets_one_library_and_one_assembly_for_each_phone_and_the_web(package):
    for name, (_, target) in OTHER_LIBRARIES.items():
        library = package / "Plugins" / name
        assert enabled_targets(library) == [target] if target else not library.exists()
    usual, static = package / "Runtime/Drunkard.Managed.dll", package / "Runtime/Static/Drunkard.Managed.dll"
    assert (enabled_targets(static), is_linked_statically(static)) == (["iPhone: iOS", "WebGL: WebGL"], True)
    assert (enabled_targets(usual), is_linked_statically(usual)) == (["Any:"], False)
    assert re.findall(r"Exclude (\w+): 1", Path(f"{usual}.meta").read_text()) == ["iOS", "WebGL"]


def test_unitys_sample_has_the_default_skin_under_names_that_unity_reads(package):
    (sample,) = json.loads((package / "package.json").read_text())["samples"]
    folder = package / sample["path"]
    assets = {path.stem: path for path in (folder / "Resources").iterdir() if path.suffix in (".txt", ".bytes")}
    (skin,) = re.findall(r'Load<TextAsset>\("(.*)"\)', (folder / "Walk.cs").read_text())
    for name in [skin, *(sheet["image"] for sheet in tomllib.loads(assets[skin].read_text())["sheet"])]:
        assert assets[name].read_bytes() == (DEFAULT_SKIN / name).read_bytes()


def test_all_that_unity_gets_has_a_meta_file_with_its_own_id(feed, package):
    (file,) = feed.glob("*.tgz")
    metas = set(package.rglob("*.meta"))
    imported = {path for path in package.rglob("*") if "~" not in str(path.relative_to(package))}
    assert {meta.with_suffix("") for meta in metas} == imported - metas
    assert (package / "Documentation~/templates/template-blob47.png").is_file()
    assert len({re.search(r"guid: ([0-9a-f]{32})\n", meta.read_text())[1] for meta in metas}) == len(metas)
    assert file.name == "{name}-{version}.tgz".format(**json.loads((package / "package.json").read_text()))


def test_packaging_names_what_is_missing(tmp_path):
    (tmp_path / "include").symlink_to(PREFIX / "include")
    (tmp_path / "windows-x86_64").mkdir()
    done = attempt(sys.executable, BINDING / "package.py", tmp_path, tmp_path / "out")
    assert (done.returncode, done.stderr) == (1, f"{tmp_path}/windows-x86_64/drunkard.dll is missing\n")
