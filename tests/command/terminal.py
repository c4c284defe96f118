"""Running the command on a terminal."""

import contextlib
import fcntl
import os
import pty
import re
import select
import signal
import struct
import subprocess
import termios
import time

# Only so that a command that never answers fails the test.
PATIENCE_SECONDS = 60
COLUMNS = 40


class Terminal:
    """A running command, and what it has sent to its terminal."""

    def __init__(self, process, descriptor):
        self.process, self.descriptor, self.sent = process, descriptor, b""
        self.deadline = time.monotonic() + PATIENCE_SECONDS

    def read(self):
        """Gives False once the terminal is closed."""
        seconds_left = self.deadline - time.monotonic()
        assert seconds_left > 0 and select.select([self.descriptor], [], [], seconds_left)[0], self.sent[-500:]
        try:
            more = os.read(self.descriptor, 65536)
        except OSError:
            return False  # Linux's end of file on a terminal.
        self.sent += more
        return bool(more)

    def wait_for(self, pattern):
        while not re.search(pattern.encode(), self.sent):
            assert self.read(), self.sent

    def press_ctrl_c(self):
        os.write(self.descriptor, b"\x03")

    def finish(self):
        """Gives the exit status."""
        while self.read():
            pass
        return self.process.wait(PATIENCE_SECONDS)

    def screen(self):
        """The text that is left in sight, without its colours."""
        lines, column = [""], 0
        for code in re.findall(r"\x1b\[[\d;]*\w|.", self.sent.decode(), re.DOTALL):
            if code == "\r":
                column = 0
            elif code == "\n":
                lines.append("")
            elif code == "\x1b[K":
                lines[-1] = lines[-1][:column]
            elif len(code) == 1:
                lines[-1] = lines[-1][:column] + code + lines[-1][column + 1 :]
                column += 1
            else:
                assert code.endswith("m"), code
        return "\n".join(lines)


def take_the_terminal(descriptor):
    """As a shell does for a job, so that Ctrl-C reaches it."""
    os.setsid()
    fcntl.ioctl(descriptor, termios.TIOCSCTTY, 0)
    signal.signal(signal.SIGINT, signal.SIG_DFL)


@contextlib.contextmanager
def running(command, *streams, **options):
    """`streams` names those that are the terminal. The others are discarded, unless `options` says otherwise."""
    ours, theirs = pty.openpty()
    fcntl.ioctl(theirs, termios.TIOCSWINSZ, struct.pack("4H", 24, COLUMNS, 0, 0))
    options = (
        dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.DEVNULL) | options | dict.fromkeys(streams, theirs)
    )
    words, env = [str(word) for word in command], {"TERM": "xterm", "PATH": os.environ["PATH"]}
    with subprocess.Popen(words, env=env, preexec_fn=lambda: take_the_terminal(theirs), **options) as process:
        os.close(theirs)
        try:
            yield Terminal(process, ours)
        finally:
            process.kill()
            os.close(ours)


def on_terminal(command, stream, **options):
    """All that one stream gets."""
    with running(command, stream, **options) as terminal:
        terminal.finish()
        return terminal.sent.decode()
