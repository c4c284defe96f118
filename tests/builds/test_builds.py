"""Every way of putting the library into a build, each from outside the checkout."""

import shlex
import tarfile
import tomllib

import pytest
from tools import MOST_CLASSIC_GAME_BYTES, PREFIX, ROOT, STRICT, UNOPTIMISED, attempt, copy_of_checkout, run

GAME = ROOT / "examples/cave.c"


@pytest.fixture(scope="module")
def cave(link):
    return run(link(GAME), 7)


@pytest.fixture(scope="module")
def in_tree(tmp_path_factory):
    """`cmake . && make`, as the original's manual says, in a path with a space."""
    source = copy_of_checkout(tmp_path_factory.mktemp("my source"))
    run("cmake", ".", cwd=source, env={"CFLAGS": " ".join(STRICT)})
    run("make", "-j2", cwd=source, timeout=600)
    return source


@pytest.fixture(scope="module")
def moved(in_tree, tmp_path_factory):
    """Installed under DESTDIR by a user with no cargo, then moved."""
    folder = tmp_path_factory.mktemp("install")
    no_rust = {"PATH": "/usr/bin:/bin", "HOME": folder, "CARGO_HOME": folder, "RUSTUP_HOME": folder}
    run("make", "install", f"DESTDIR={folder}/stage", cwd=in_tree, env=no_rust)
    return (folder / "stage/usr/local").rename(folder / "moved prefix")


def play(folder, *compile_line, env=None):
    run(*compile_line, *STRICT, "-o", folder / "game", env=env)
    return run(folder / "game", 7)


def cmake_game(folder, find, target, *options):
    (folder / "CMakeLists.txt").write_text(
        f'cmake_minimum_required(VERSION 3.16)\nproject(game C)\n{find}\nadd_executable(cave "{GAME}")\n'
        f"target_link_libraries(cave {target})\n"
    )
    run("cmake", "-S", folder, "-B", folder / "build", *options)
    run("cmake", "--build", folder / "build")
    return folder / "build/cave"


def test_in_tree_build_leaves_git_clean_and_builds_the_examples(in_tree, cave):
    assert run("git", "status", "--porcelain", cwd=in_tree) == ""
    assert run(in_tree / "bin/cave", 7) == cave


def test_default_install_is_static_and_needs_no_other_flag(moved, tmp_path, cave):
    assert [path.name for path in moved.glob("lib/lib*")] == ["libdrunkard.a"]
    search = {"CPATH": moved / "include", "LIBRARY_PATH": moved / "lib"}
    assert play(tmp_path, "cc", GAME, "-ldrunkard", env=search) == cave
    assert (tmp_path / "game").stat().st_size <= MOST_CLASSIC_GAME_BYTES


@pytest.mark.parametrize("compiler", ["cc", "c++"])
def test_plain_flags(moved, tmp_path, cave, compiler):
    assert play(tmp_path, compiler, f"-I{moved}/include", GAME, f"-L{moved}/lib", "-ldrunkard") == cave


def test_pkg_config(moved, tmp_path, cave):
    flags = run("pkg-config", "--cflags", "--libs", "drunkard", env={"PKG_CONFIG_PATH": moved / "lib/pkgconfig"})
    assert play(tmp_path, "cc", GAME, *shlex.split(flags)) == cave


@pytest.mark.parametrize("target", ["drunkard::drunkard", "drunkard::static"])
@pytest.mark.parametrize("shared", [False, True])
def test_find_package(moved, tmp_path, cave, target, shared):
    prefix = f"-DCMAKE_PREFIX_PATH={PREFIX if shared else moved}"
    game = cmake_game(tmp_path, "find_package(drunkard 0.1 REQUIRED)", target, prefix)
    assert run(game, 7) == cave
    assert ("libdrunkard.so.0" in run("readelf", "-d", game)) == (shared and target == "drunkard::drunkard")


def test_find_package_takes_this_version_and_refuses_a_later_one(moved, tmp_path):
    version = tomllib.loads((ROOT / "Cargo.toml").read_text())["package"]["version"]

    def is_found(wanted):
        project = f"cmake_minimum_required(VERSION 3.16)\nproject(game C)\nfind_package(drunkard {wanted} REQUIRED)\n"
        (tmp_path / "CMakeLists.txt").write_text(project)
        done = attempt("cmake", "-S", tmp_path, "-B", tmp_path / wanted, f"-DCMAKE_PREFIX_PATH={moved}")
        return done.returncode == 0

    assert is_found(f"{version} EXACT")
    assert not is_found("0.99")


def test_without_a_working_objcopy_the_library_is_one_object(tmp_path, cave):
    said = run("cmake", "-S", ROOT, "-B", tmp_path, "-DCMAKE_OBJCOPY=/bin/false", "-DDRUNKARD_EXAMPLES=OFF")
    assert "--gc-sections" in said
    run("cmake", "--build", tmp_path, timeout=600)
    assert "classic" not in run("ar", "t", tmp_path / "lib/libdrunkard.a")
    assert play(tmp_path, "cc", f"-I{ROOT}/include", GAME, f"-L{tmp_path}/lib", "-ldrunkard") == cave


@pytest.mark.long
def test_add_subdirectory_with_ninja_rebuilds_only_on_change(tmp_path, cave):
    (tmp_path / "lib drunkard").mkdir()
    source = copy_of_checkout(tmp_path / "lib drunkard")
    game = cmake_game(tmp_path, 'add_subdirectory("lib drunkard")', "drunkard", "-GNinja", "-DCMAKE_BUILD_TYPE=Debug")
    assert run(game, 7) == cave
    assert game.stat().st_size <= MOST_CLASSIC_GAME_BYTES
    assert "example" not in run("ninja", "-t", "targets", "all", cwd=game.parent).replace(str(GAME.parent)[1:], "")
    assert "no work to do" in run("ninja", cwd=game.parent)

    # Unoptimised code still names the unwinder, though it never calls it.
    run("cmake", "-DCMAKE_EXE_LINKER_FLAGS=-Wl,--defsym=rust_eh_personality=0", ".", cwd=game.parent)
    run("ninja", cwd=game.parent)
    assert run(game, 7) == cave
    generator = source / "src/rng/cmwc.rs"
    generator.write_text(generator.read_text().replace("18782", "18783"))
    run("ninja", cwd=game.parent, env=UNOPTIMISED)
    assert run(game, 7) != cave


def test_make_remakes_a_deleted_object_and_nothing_else(in_tree):
    assert "cargo" not in run("make", cwd=in_tree)
    objects = [*in_tree.glob("cargo/*.o"), *in_tree.glob("cargo/linked/*.o")]
    assert len(objects) == 4
    for made in (*objects, in_tree / "lib/libdrunkard.a"):
        made.unlink()
    run("make", cwd=in_tree)
    assert (in_tree / "lib/libdrunkard.a").exists()


def test_fetch_content_whatever_target_cargo_is_set_to(repository, tmp_path, cave, monkeypatch):
    monkeypatch.setenv("CARGO_BUILD_TARGET", "wasm32-unknown-unknown")
    find = (
        f'include(FetchContent)\nFetchContent_Declare(drunkard GIT_REPOSITORY "{repository.as_uri()}" GIT_TAG main)\n'
        "FetchContent_MakeAvailable(drunkard)"
    )
    assert run(cmake_game(tmp_path, find, "drunkard drunkard::drunkard"), 7) == cave


def test_submodule_layout(in_tree, tmp_path, cave):
    run("git", "init", cwd=tmp_path)
    run("git", "-c", "protocol.file.allow=always", "submodule", "add", in_tree, "libdrunkard", cwd=tmp_path)
    run("cmake", "-P", "libdrunkard/cmake/in-place.cmake", cwd=tmp_path)
    module = tmp_path / "libdrunkard"
    assert play(tmp_path, "cc", f"-I{module}/include", GAME, f"-L{module}/lib", "-ldrunkard") == cave
    assert run("git", "status", "--porcelain", cwd=module) == ""


def test_cpack_tarball(in_tree, tmp_path, cave):
    run("cpack", "-B", tmp_path, cwd=in_tree)
    (tarball,) = tmp_path.glob("drunkard-*.tar.gz")
    with tarfile.open(tarball) as archive:
        archive.extractall(tmp_path / "out", filter="data")
    (prefix,) = (tmp_path / "out").iterdir()
    assert play(tmp_path, "cc", f"-I{prefix}/include", GAME, f"-L{prefix}/lib", "-ldrunkard") == cave


@pytest.mark.long
def test_source_tarball_builds_offline(repository, tmp_path, cave):
    run("tar", "-xf", run(repository / "scripts/dist").strip(), cwd=tmp_path)
    (source,) = tmp_path.iterdir()
    offline = {"CARGO_HOME": tmp_path / "empty", "CARGO_NET_OFFLINE": "true"}
    run("cmake", "-S", source, "-B", tmp_path / "build", env=offline)
    run("cmake", "--build", tmp_path / "build", env=offline)
    assert run(tmp_path / "build/bin/cave", 7) == cave
    assert "clap" in run("cargo", "tree", "--locked", "--package", "drunkard-cli", cwd=source, env=offline)


@pytest.mark.long
def test_cargo_package_builds(in_tree):
    run("cargo", "package", "--locked", "--target-dir", "target", cwd=in_tree, env=UNOPTIMISED)
    assert list(in_tree.glob("target/package/drunkard-*.crate"))


def test_demo_and_plain_cargo_build(in_tree, cave):
    assert run(in_tree / "scripts/demo", env=UNOPTIMISED) == cave
    assert (in_tree / "target/release/libdrunkard.so").exists()


@pytest.mark.parametrize(("answer", "message"), [("cargo 1.70.0", "is 1.70.0"), (None, "no working cargo")])
def test_old_or_missing_cargo_gets_a_plain_message(tmp_path, answer, message):
    if answer:
        (tmp_path / "cargo").write_text(f"#!/bin/sh\necho {answer}\n")
        (tmp_path / "cargo").chmod(0o755)
    done = attempt("cmake", "-S", ROOT, "-B", tmp_path / "build", f"-DDRUNKARD_CARGO={tmp_path}/cargo")
    said = " ".join(done.stderr.split())
    assert done.returncode != 0 and "needs Rust 1.88 or newer" in said and message in said
