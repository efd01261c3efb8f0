"""Stopwatches for a whole process, and for a screen on a pseudo-terminal."""

import os
import re
import subprocess
import sys
from pathlib import Path
from select import select
from time import perf_counter
from typing import NamedTuple

import pexpect

from tests.session import environment

QUIET = 0.03  # a frame is over once nothing has come for this long


class Cost(NamedTuple):
    seconds: float
    megabytes: float


def cost(*command):
    launcher = sys.executable, "-I", Path(__file__).with_name("launcher.py")
    printed = subprocess.check_output([*map(str, launcher + command)], env=environment())
    code, *figures = map(float, printed.split())
    assert code in (0, 1), command
    return Cost(*figures)


def side_by_side(*commands, rounds=3):
    """The best cost of each. They take turns, so that a busy moment does not favour one."""
    costs = [[cost(*command) for command in commands] for _ in range(rounds)]
    return [min(column) for column in zip(*costs, strict=True)]


class Screen:
    """Reads raw bytes, since an emulator would be slower than what it measures."""

    def __init__(self, *args, size=(200, 50), stepping=True):
        began = perf_counter()
        args = [*args, "--step"] if stepping else args
        self.child = pexpect.spawn(
            "maze-anim", [*map(str, args)], dimensions=size[::-1], env=environment()
        )
        self.child.delaybeforesend = None
        self.written = 0
        self.first_frame = self._wait(rb"quit") - began

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.child.close(force=True)

    def press(self, keys, until=None):
        """The seconds to the last byte of the frame, or 0 if the key changes nothing."""
        began = perf_counter()
        self.child.send(keys)
        return max(0, self._wait(until) - began)

    def settle(self):
        self._wait(None, quiet=0.7)

    def answer(self, keys, until):
        """The seconds to some bytes, on a screen that may never fall quiet."""
        began = perf_counter()
        self.child.send(keys)
        return self._wait(until, quiet=0) - began

    @property
    def megabytes(self):
        status = Path(f"/proc/{self.child.pid}/status").read_text()
        return int(re.search(r"VmHWM:\s*(\d+)", status)[1]) / 1024

    def _wait(self, pattern, quiet=QUIET):
        """The time of the last byte, once the pattern has come and the screen has been quiet."""
        last, terminal = 0, self.child.child_fd
        while select([terminal], [], [], 120 if pattern else quiet if last else 1)[0]:
            data = os.read(terminal, 1 << 16)
            last = perf_counter()
            self.written += len(data)
            if queries := data.count(b"\x1b[6n"):
                # As a terminal would: a character that is being measured moves the cursor by 1.
                os.write(terminal, (b"\x1b[1;1R" if data.isascii() else b"\x1b[1;2R") * queries)
            if pattern and re.search(pattern, data):
                pattern = None
                if not quiet:
                    break
        assert not pattern, pattern
        return last
