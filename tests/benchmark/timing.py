"""Stopwatches for a whole process, and for a screen on a pseudo-terminal."""

import os
import re
import subprocess
from pathlib import Path
from time import perf_counter
from typing import NamedTuple

import pexpect

from ..session import environment

QUIET = 0.03  # a frame is over once nothing has come for this long


class Cost(NamedTuple):
    seconds: float
    megabytes: float


def cost(*command):
    began = perf_counter()
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    process = subprocess.Popen(list(map(str, command)), env=environment(), **quiet)
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    assert process.returncode in (0, 1), command
    return Cost(perf_counter() - began, usage.ru_maxrss / 1024)


def side_by_side(*commands, rounds=3):
    """The best cost of each. They take turns, so that a busy moment does not favour one."""
    costs = [[cost(*command) for command in commands] for _ in range(rounds)]
    return [min(column) for column in zip(*costs, strict=True)]


class Screen:
    """Reads raw bytes, since an emulator would be slower than what it measures."""

    def __init__(self, *args, size=(200, 50)):
        began = perf_counter()
        self.child = pexpect.spawn(
            "maze-anim", [*map(str, args), "--step"], dimensions=size[::-1], env=environment()
        )
        self.child.delaybeforesend = None
        self.written = 0
        self.first_frame = self._wait(rb"quit") - began

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.child.close(force=True)

    def press(self, keys, until=rb"."):
        """The seconds to the last byte of the frame."""
        began = perf_counter()
        self.child.send(keys)
        return self._wait(until) - began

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
        seen = False
        while not seen or quiet:
            try:
                data = self.child.read_nonblocking(1 << 20, quiet if seen else 120)
            except pexpect.TIMEOUT:
                assert seen, pattern
                break
            last = perf_counter()
            self.written += len(data)
            self.child.send(b"\x1b[1;1R" * data.count(b"\x1b[6n"))  # as a terminal would answer
            seen = seen or re.search(pattern, data, re.DOTALL)
        return last
