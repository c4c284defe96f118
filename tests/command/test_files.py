"""What `-o` does to the thing that it names."""

import os
import stat

import pytest
from tools import attempt

LEVEL = "drunkard generate rooms --size 40x20 --seed 7"
STREAMED = ["txt", "png", "csv", "json"]
COMMANDS = [LEVEL, f"{LEVEL} --count 3", "drunkard world --seed 7", "echo '#<.>#' | drunkard convert -"]
needs_root = pytest.mark.skipif(os.getuid() != 0, reason="it takes a second user")


def succeeds(done):
    assert (done.returncode, done.stderr) == (0, ""), done.stdout


def is_refused(done, cause):
    assert done.returncode == 1 and done.stderr.count("\n") == 1 and cause in done.stderr, done.stderr


def names(folder):
    return sorted(str(path.relative_to(folder)) for path in folder.rglob("*"))


@pytest.mark.parametrize("kind", STREAMED)
@pytest.mark.parametrize("command", COMMANDS)
def test_a_log_is_appended_to(shell, kind, command):
    write = f"{command} --format {kind}"
    succeeds(shell(f"echo old > log; {write} -o /dev/stdout >> log; (echo old; {write}) | cmp - log"))


@pytest.mark.parametrize(
    ("name", "descriptor"),
    [("-", 1), ("/dev/stdout", 1), ("/dev/stderr", 2), ("/dev/fd/5", 5), ("/proc/self/fd/5", 5), ("link", 5)],
)
def test_an_open_file_is_written_at_its_position(shell, folder, name, descriptor):
    group = f"echo a >&{descriptor}; {LEVEL} --format txt -o {name}; echo z >&{descriptor}"
    succeeds(shell(f"ln -s /dev/fd/5 link; {{ {group}; }} {descriptor}> log"))
    assert (folder / "log").read_text() == f"a\n{shell(LEVEL).stdout}z\n"
    assert names(folder) == ["link", "log"]


def test_another_process_s_open_file_is_appended_to(shell, folder):
    succeeds(shell(f"echo old > log; exec 5>> log; {LEVEL} --format txt -o /proc/$$/fd/5; echo z >&5"))
    assert (folder / "log").read_text() == f"old\n{shell(LEVEL).stdout}z\n"


@pytest.mark.parametrize("name", ["/dev/stdin", "/dev/fd/3", "/dev/fd/99"])
def test_a_descriptor_that_is_not_open_for_writing_is_refused(shell, folder, name):
    is_refused(shell(f"echo mine > a; {LEVEL} --format txt -o {name} < a"), name)
    assert (folder / "a").read_text() == "mine\n"


@pytest.mark.parametrize("kind", STREAMED)
def test_a_refusal_adds_nothing_to_a_log(shell, folder, kind):
    is_refused(shell(f"echo old > log; drunkard generate cave --size 4x4 --count 2 --format {kind} >> log"), "8x8")
    assert (folder / "log").read_bytes() == b"old\n"


@pytest.mark.parametrize("command", COMMANDS)
def test_a_dash_is_stdout_and_text_by_default(shell, folder, command):
    assert shell(f"{command} -o -").stdout == shell(command).stdout != ""
    assert names(folder) == []
    succeeds(shell(f"{command} --format txt -o ./-; {command} | cmp - ./-"))


@pytest.mark.parametrize("kind", STREAMED)
def test_a_fifo_is_written_to(shell, kind):
    succeeds(
        shell(f"mkfifo f.{kind}; {LEVEL} -o f.{kind} & {LEVEL} --format {kind} | cmp - f.{kind}; test -p f.{kind}")
    )


def test_a_fifo_that_is_closed_ends_it_quietly(shell):
    succeeds(shell(f"mkfifo f.txt; head -c 1 f.txt > /dev/null & {LEVEL} --count 2000 -o f.txt"))


def test_a_device_gets_text_by_default(shell):
    succeeds(shell(f"{LEVEL} -o /dev/null; {LEVEL} -o /dev/stdout > log; {LEVEL} | cmp - log"))
    is_refused(shell(f"{LEVEL} -o log"), "--format")


def test_devices_are_written_to(shell):
    succeeds(shell(f"{LEVEL} --format png -o /dev/null"))
    is_refused(shell(f"{LEVEL} --format png -o /dev/full"), '"/dev/full": No space')


@pytest.mark.parametrize("count", ["", "--count 2"])
@pytest.mark.parametrize("name", ["-", "/dev/stdout", "/dev/null", "fifo"])
def test_a_tiled_map_is_not_streamed(shell, folder, name, count):
    is_refused(shell(f"mkfifo fifo; {LEVEL} {count} --format tmx -o {name} > log"), "tileset")
    assert names(folder) == ["fifo", "log"] and (folder / "log").read_text() == ""


@pytest.mark.parametrize("kind", [*STREAMED, "tmx"])
def test_links_to_a_missing_file_make_it(shell, folder, kind):
    links = f"mkdir sub; ln -s sub/next a.{kind}; ln -s made sub/next"
    succeeds(shell(f"umask 027; {links}; {LEVEL} -o a.{kind}; {LEVEL} -o b.{kind}; cmp sub/made b.{kind}"))
    assert (folder / f"a.{kind}").is_symlink() and (folder / "sub/next").is_symlink()
    assert stat.filemode((folder / "sub/made").lstat().st_mode) == "-rw-r-----"


@pytest.mark.parametrize(
    ("setup", "name", "cause"),
    [
        ("ln -s a.txt a.txt", "a.txt", "symbolic links"),
        ("ln -s missing/b a.txt", "a.txt", "No such file"),
        ("mkdir a.txt", "a.txt", "directory"),
        ("true", "a.txt/", "directory"),
        ("chmod 555 .", "a.txt", "Permission denied"),
    ],
)
def test_what_the_shell_refuses_is_refused(shell, folder, setup, name, cause):
    succeeds(shell(setup))
    before = {path: path.lstat().st_mode for path in folder.iterdir()}
    is_refused(shell(f"{LEVEL} -o {name}"), cause)
    assert {path: path.lstat().st_mode for path in folder.iterdir()} == before


@pytest.mark.parametrize("kind", [*STREAMED, "tmx"])
@pytest.mark.parametrize("command", ["drunkard generate cave", *COMMANDS[2:]])
def test_a_read_only_file_is_refused(shell, folder, kind, command):
    is_refused(shell(f"echo mine > a.{kind}; chmod 444 a.{kind}; {command} -o a.{kind}"), "Permission denied")
    assert [path.read_text() for path in folder.iterdir()] == ["mine\n"]


# Each is a script that is run once `a.txt` exists.
KINDS_OF_FILE = {
    "plain": "chmod 640 a.txt",
    "write-only": "chmod 200 a.txt",
    "linked": "mv a.txt b; ln -s b a.txt",
    "hard-linked": "ln a.txt b",
    "in a read-only folder": "chmod 555 .",
}


@pytest.mark.parametrize("old_length", [5, 5000])
@pytest.mark.parametrize("setup", KINDS_OF_FILE.values(), ids=KINDS_OF_FILE)
def test_a_file_changes_only_its_content(shell, folder, setup, old_length):
    def standing():
        return {path: (path.lstat().st_mode, path.lstat().st_nlink) for path in folder.iterdir()}

    succeeds(shell(f"head -c {old_length} /dev/zero > a.txt; {setup}"))
    before = standing()
    succeeds(shell(f"{LEVEL} -o a.txt"))
    assert standing() == before
    for path in before:
        path.chmod(0o600)
        assert path.read_text() == shell(LEVEL).stdout


@pytest.mark.parametrize(("options", "cause"), [("--count 200", "too large"), ("--min-room 5000", "min_room")])
@pytest.mark.parametrize("setup", KINDS_OF_FILE.values(), ids=KINDS_OF_FILE)
def test_an_error_leaves_each_kind_of_file_alone(shell, folder, setup, options, cause):
    is_refused(shell(f"echo mine > a.txt; {setup}; trap '' XFSZ; ulimit -f 8; {LEVEL} {options} -o a.txt"), cause)
    (folder / "a.txt").chmod(0o600)
    assert {path.read_text() for path in folder.iterdir()} == {"mine\n"}


def test_a_disk_that_fills_during_the_copy_leaves_the_old_content(drunkard, tmp_path):
    # The disk has room for the 40 kB draft, but not for its copy too.
    def on_small_disk(script):
        mount = f"mount -t tmpfs -o size=64k tmpfs {tmp_path}; cd {tmp_path}"
        return attempt("unshare", "--mount", "bash", "-ec", f"{mount}; {script}")

    if on_small_disk("true").returncode != 0:
        pytest.skip("it takes the right to mount")
    write = f"{drunkard} generate bsp --seed 1 --size 200x200 -o a.txt"
    done = on_small_disk(f"echo mine > a.txt; ln a.txt b; {write} || cat a.txt b")
    assert done.stdout == "mine\nmine\n" and "No space" in done.stderr


def test_a_reader_of_the_old_file_never_sees_the_new(shell):
    assert shell(f"echo mine > a.txt; exec < a.txt; {LEVEL} -o a.txt; cat").stdout == "mine\n"


@needs_root
def test_another_user_s_file_stays_theirs(shell, folder):
    path = folder / "a.txt"
    path.touch()
    path.chmod(0o666)
    succeeds(shell(f"{LEVEL} -o a.txt"))
    assert (path.stat().st_uid, path.stat().st_gid, path.read_text()) == (0, 0, shell(LEVEL).stdout)


def test_extended_attributes_stay(shell, folder):
    succeeds(shell("touch a.txt"))
    try:
        os.setxattr(folder / "a.txt", "user.note", b"mine")
    except OSError as error:
        pytest.skip(f"this file system has none: {error}")
    succeeds(shell(f"{LEVEL} -o a.txt; {LEVEL} | cmp - a.txt"))
    assert os.getxattr(folder / "a.txt", "user.note") == b"mine"


def test_a_repainted_tileset_stays(shell, folder):
    succeeds(shell(f"echo mine > drunkard-tiles.png; {LEVEL} -o a.tmx; {LEVEL} --count 2 -o a.tmx"))
    assert (folder / "drunkard-tiles.png").read_text() == "mine\n"


def test_a_linked_tiled_map_has_a_tileset_beside_both_names(shell):
    succeeds(shell(f"mkdir sub; ln -s sub/b.tmx a.tmx; {LEVEL} -o a.tmx; cmp {{.,sub}}/drunkard-tiles.png"))


def test_a_link_to_a_missing_tileset_makes_it(shell, folder):
    succeeds(shell(f"ln -s shared.png drunkard-tiles.png; {LEVEL} -o a.tmx; test -L drunkard-tiles.png"))
    assert (folder / "shared.png").read_bytes().startswith(b"\x89PNG")


@pytest.mark.parametrize("name", ["drunkard-tiles.png", "link"])
def test_a_tiled_map_cannot_be_its_own_tileset(shell, folder, name):
    setup = "echo mine > drunkard-tiles.png; ln -s drunkard-tiles.png link"
    is_refused(shell(f"{setup}; {LEVEL} --format tmx -o {name}"), "tileset")
    assert (folder / "drunkard-tiles.png").read_text() == "mine\n"


@pytest.mark.parametrize("options", ["-o a-7.tmx", "--count 2 -o a.tmx"])
def test_a_tileset_that_cannot_be_written_leaves_the_old_map(shell, folder, options):
    setup = "echo mine > a-7.tmx; ln -s missing/tiles.png drunkard-tiles.png"
    is_refused(shell(f"{setup}; {LEVEL} {options}"), "drunkard-tiles.png")
    assert (folder / "a-7.tmx").read_text() == "mine\n"


def test_a_batch_of_tiled_maps_stops_at_a_read_only_file(shell, folder):
    is_refused(shell(f"echo mine > a-8.tmx; chmod 444 a-8.tmx; {LEVEL} --count 3 -o a.tmx"), "a-8.tmx")
    assert (folder / "a-8.tmx").read_text() == "mine\n"
    assert names(folder) == ["a-7.tmx", "a-8.tmx", "drunkard-tiles.png"]
