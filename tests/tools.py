import os
import re
import shutil
import subprocess
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PREFIX = ROOT / "target/prefix"
HEADERS = sorted(path.name for path in (ROOT / "include").glob("*.h"))
CLASSIC_HEADERS = ["drunkard.h", "drunkard_utils.h"]
STRICT = ["-Wall", "-Wextra", "-Werror", "-pedantic"]
VALGRIND = ["valgrind", "--quiet", "--error-exitcode=9", "--leak-check=full", "--errors-for-leak-kinds=all"]
WRAP_ALLOCATOR = "-Wl,--wrap=malloc,--wrap=calloc,--wrap=realloc,--wrap=free"

# What docs/reference/performance.md promises for the file of a small game that makes only classic calls.
MOST_CLASSIC_GAME_BYTES = 100_000

# For builds whose subject is how the parts fit together. Optimising is most of a build's time.
UNOPTIMISED = {f"CARGO_PROFILE_{profile}_OPT_LEVEL": 0 for profile in ("DEV", "RELEASE", "STANDALONE")}


def attempt(*command, env=None, timeout=200, **options):
    words = [str(word) for word in command]
    environment = os.environ | {name: str(value) for name, value in (env or {}).items()}
    return subprocess.run(words, capture_output=True, text=True, timeout=timeout, env=environment, **options)


def run(*command, **options):
    done = attempt(*command, **options)
    assert done.returncode == 0, f"{command} gave {done.returncode}:\n{done.stdout[-3000:]}\n{done.stderr[-3000:]}"
    return done.stdout


def copy_of_checkout(destination):
    """A git repository of the working tree, so that tests see uncommitted changes too."""
    for name in run("git", "ls-files", "--cached", "--others", "--exclude-standard", cwd=ROOT).splitlines():
        if (ROOT / name).exists():
            (destination / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, destination / name)
    run("git", "init", "-b", "main", cwd=destination)
    commit_all(destination)
    return destination


def commit_all(repository):
    run("git", "add", ".", cwd=repository)
    run("git", "-c", "user.name=test", "-c", "user.email=test@example.com", "commit", "-m", "Copy", cwd=repository)


def count_regions(text, walls="#~"):
    """Four-way regions of a printed map."""
    left = {(x, y) for y, row in enumerate(text.splitlines()) for x, tile in enumerate(row) if tile not in walls}
    count = 0
    while left:
        count += 1
        frontier = [left.pop()]
        while frontier:
            x, y = frontier.pop()
            reached = left & {(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)}
            left -= reached
            frontier += reached
    return count


def symbols(*arguments):
    """Each symbol that nm lists, with its letter: T for a function, W for a weak one."""
    lines = run("nm", "--format=posix", *arguments).splitlines()
    return dict(line.split()[:2] for line in lines if not line.endswith(":"))


def declared(*headers):
    text = "".join((PREFIX / "include" / header).read_text() for header in headers)
    return set(re.findall(r"^(?!typedef)\w[^(\n]*?(drunkard_\w+)\(", text, re.MULTILINE))
