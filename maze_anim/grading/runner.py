"""Runs one command, with no shell, within limits. Nothing that it starts outlives it.

A process that uses this runs one command at a time, so all its descendants belong to that run.
"""

import os
import subprocess
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from threading import Thread
from time import monotonic
from typing import IO, NamedTuple

import psutil

from ..language import Phrase, Worded
from ..processes import TICK, Family

TAIL = 4000  # bytes of error output
PIPE_SIZE = 2**16


class Limit(Worded):
    TIME = Phrase("timed out")
    OUTPUT = Phrase("endless output")
    MEMORY = Phrase("out of memory")


class Limits(NamedTuple):
    seconds: float
    megabytes: int
    output: int = 2**20  # bytes


class Ran(NamedTuple):
    output: bytes
    errors: str  # their end
    code: int
    stopped_by: Limit | None


class Runner:
    def __init__(self, is_cancelled: Callable[[], bool]) -> None:
        self._is_cancelled, self._family = is_cancelled, Family()

    def run(
        self, command: Sequence[str], folder: Path | None, stdin: IO[bytes] | None, limits: Limits
    ) -> Ran:
        """Raises OSError if it cannot be started. With no input, its errors count as output."""
        pipe = subprocess.PIPE
        given, errors_to = (stdin, pipe) if stdin else (subprocess.DEVNULL, subprocess.STDOUT)
        process = subprocess.Popen(
            command,
            0,
            cwd=folder,
            stdin=given,
            stdout=pipe,
            stderr=errors_to,
            start_new_session=True,
        )
        output, errors, peak = bytearray(), bytearray(), [0]
        threads = [
            Thread(target=_wait, args=(process, peak), daemon=True),
            Thread(target=_read, args=(process.stdout, output, limits.output), daemon=True),
            Thread(target=_read, args=(process.stderr, errors, None), daemon=True),
        ]
        try:
            for thread in threads:
                thread.start()
            stopped_by = self._watch(threads[0], output, limits)
        finally:
            self._family.end(process, threads[0].join)
        for reader in threads[1:]:
            reader.join(2)  # only a child that could not be found still holds the pipe
        # Only now, or a program that prints too much would report a broken pipe as its own error.
        for stream in filter(None, (process.stdout, process.stderr)):
            stream.close()
        if len(output) > limits.output:
            stopped_by = Limit.OUTPUT
        elif peak[0] > limits.megabytes << 20 and peak[0] > 2 * psutil.Process().memory_info().rss:
            stopped_by = Limit.MEMORY  # between two looks; a child's peak starts at our own size
        return Ran(bytes(output), errors.decode(errors="replace"), process.returncode, stopped_by)

    def _watch(self, waiter: Thread, output: bytearray, limits: Limits) -> Limit | None:
        """Its time is what it spends running or sleeping, not waiting for a core or for us."""
        used, cpu, before, size = 0.0, 0.0, monotonic(), 0
        while True:
            waiter.join(TICK)
            if not waiter.is_alive():
                return None
            if self._is_cancelled():
                raise KeyboardInterrupt
            total, memory, is_ready = self._family.usage()
            passed, before = min(monotonic() - before, 4 * TICK), monotonic()
            is_busy = is_ready or total > cpu or len(output) - size >= PIPE_SIZE
            used += min(passed, max(0, total - cpu)) if is_busy else passed
            cpu, size = total, len(output)
            if size > limits.output or memory > limits.megabytes << 20:
                return Limit.OUTPUT if size > limits.output else Limit.MEMORY
            if used > limits.seconds:
                return Limit.TIME


def _wait(process: "subprocess.Popen[bytes]", peak: list[int]) -> None:
    if sys.platform != "linux":
        process.wait()
        return
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode, peak[0] = os.waitstatus_to_exitcode(status), usage.ru_maxrss << 10


def _read(stream: IO[bytes] | None, kept: bytearray, most: int | None) -> None:
    """Up to `most` bytes, or else only the last few."""
    if not stream:
        return
    while (most is None or len(kept) <= most) and (chunk := stream.read(PIPE_SIZE)):
        kept += chunk
        if most is None:
            del kept[:-TAIL]
