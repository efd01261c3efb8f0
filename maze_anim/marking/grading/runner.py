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

from maze_anim.system.processes import TICK, Family
from maze_anim.words.language import Phrase, Worded

from .sandbox import Start

KEPT_ERRORS = 4000  # bytes, from the end
PIPE_SIZE = 2**16
LONGEST_TICK = 4 * TICK  # if we slept for longer, we were paused, and the program is not to blame
PATIENCE = 2  # seconds for a pipe to close; only a child that could not be found holds it open


class Limit(Worded):
    TIME = Phrase("timed out")
    OUTPUT = Phrase("endless output")
    MEMORY = Phrase("out of memory")


class Limits(NamedTuple):
    seconds: float
    megabytes: int
    output: int = 2**20  # bytes

    @property
    def memory(self) -> int:
        return self.megabytes * 2**20


class Ran(NamedTuple):
    output: bytes
    errors: str  # their end
    code: int
    stopped_by: Limit | None


class Running:
    """A process, with threads that wait for it and read what it prints."""

    def __init__(self, process: "subprocess.Popen[bytes]", most_output: int) -> None:
        self.process = process
        self.output = bytearray()
        self.errors = bytearray()
        self.peak_memory = 0
        self.waiter = Thread(target=self._wait, daemon=True)
        self.readers = [Thread(target=self._read_output, args=[most_output], daemon=True)]
        if process.stderr:
            self.readers.append(Thread(target=self._read_errors, daemon=True))

    def _wait(self) -> None:
        if sys.platform != "linux":
            self.process.wait()
            return
        _, status, usage = os.wait4(self.process.pid, 0)
        self.process.returncode = os.waitstatus_to_exitcode(status)
        self.peak_memory = usage.ru_maxrss * 1024

    def _read_output(self, most: int) -> None:
        assert self.process.stdout
        while chunk := self.process.stdout.read(PIPE_SIZE):
            self.output += chunk
            if len(self.output) > most:
                return

    def _read_errors(self) -> None:
        assert self.process.stderr
        while chunk := self.process.stderr.read(PIPE_SIZE):
            self.errors += chunk
            del self.errors[:-KEPT_ERRORS]

    def close(self) -> None:
        """Call it after the process has ended, or that would report a broken pipe as its error."""
        for reader in self.readers:
            reader.join(PATIENCE)
        for stream in self.process.stdout, self.process.stderr:
            if stream:
                stream.close()


class Runner:
    def __init__(self, is_cancelled: Callable[[], bool]) -> None:
        self._is_cancelled = is_cancelled
        self._family = Family()

    def run(
        self,
        command: Sequence[str],
        start: Start,
        folder: Path | None,
        stdin: IO[bytes] | None,
        limits: Limits,
    ) -> Ran:
        """Raises OSError if it cannot be started. With no input, its errors count as output."""
        if self._is_cancelled():
            raise KeyboardInterrupt
        process = start.process(
            command,
            bufsize=0,
            cwd=folder,
            stdin=stdin or subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE if stdin else subprocess.STDOUT,
            start_new_session=True,
        )
        running = Running(process, limits.output)
        try:
            for thread in running.waiter, *running.readers:
                thread.start()
            stopped_by = self._watch(running, limits)
        finally:
            self._family.end(process, running.waiter.join)
        running.close()

        if len(running.output) > limits.output:
            stopped_by = Limit.OUTPUT
        elif _had_too_much_memory(running, limits):
            stopped_by = Limit.MEMORY
        errors = running.errors.decode(errors="replace")
        return Ran(bytes(running.output), errors, process.returncode, stopped_by)

    def _watch(self, running: Running, limits: Limits) -> Limit | None:
        """Returns the limit that it passed. Time spent waiting for a core, or for us, is free."""
        seconds_used = 0.0
        cpu_before = 0.0
        printed_before = 0
        last_look = monotonic()
        while True:
            running.waiter.join(TICK)
            if not running.waiter.is_alive():
                return None
            if self._is_cancelled():
                raise KeyboardInterrupt
            usage = self._family.usage()
            printed = len(running.output)
            passed = min(monotonic() - last_look, LONGEST_TICK)
            last_look = monotonic()

            waits_for_us = printed - printed_before >= PIPE_SIZE
            if usage.wants_a_core or usage.seconds > cpu_before or waits_for_us:
                seconds_used += min(passed, max(0, usage.seconds - cpu_before))
            else:  # it is asleep
                seconds_used += passed
            cpu_before = usage.seconds
            printed_before = printed

            if printed > limits.output:
                return Limit.OUTPUT
            if usage.memory > limits.memory:
                return Limit.MEMORY
            if seconds_used > limits.seconds:
                return Limit.TIME


def _had_too_much_memory(running: Running, limits: Limits) -> bool:
    """This catches a peak between two looks. A child's peak starts at our own size."""
    if running.peak_memory <= limits.memory:
        return False
    return running.peak_memory > 2 * psutil.Process().memory_info().rss
