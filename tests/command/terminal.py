"""Running the command on a terminal."""

import os
import pty
import subprocess


def on_terminal(command, stream):
    ours, theirs = pty.openpty()
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL, stream: theirs}
    with subprocess.Popen([str(word) for word in command], env={"TERM": "xterm"}, **quiet):
        os.close(theirs)
        shown = b""
        try:
            while more := os.read(ours, 65536):
                shown += more
        except OSError:
            pass  # Linux's end of file on a terminal.
    os.close(ours)
    return shown.decode()
