"""Prints the page of the command's flags, from its own help: flags.py COMMAND."""

import os
import re
import subprocess
import sys

# The help is wrapped to the terminal, and the page must not depend on that.
WIDTH = "100"
HEAD = """\
<!-- Made by scripts/reference from the command's help. Edit cli/src/args, not this. -->

# Every flag

This is what `--help` prints for each part of [the command](command.md).
"""


def main() -> None:
    (command,) = sys.argv[1:]

    def help_of(*subcommand: str) -> str:
        printed = subprocess.check_output(
            [command, *subcommand, "--help"], text=True, env=os.environ | {"COLUMNS": WIDTH}
        )
        return re.sub(r" +$", "", printed, flags=re.MULTILINE)

    print(HEAD, end="")
    for subcommand in re.findall(r"^  (?!help)(\w+)  ", help_of(), re.MULTILINE):
        print(f"\n## {subcommand}\n\n```text\n{help_of(subcommand)}```")


if __name__ == "__main__":
    main()
