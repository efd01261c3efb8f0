"""Runs one command, with no shell, within limits. Nothing that it starts outlives it.

A process that uses this runs one command at a time, so all its descendants belong to that run.
"""

import os
import signal
import subprocess
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from enum import StrEnum
from pathlib import Path
from threading import Thread
from time import monotonic
from typing import IO, NamedTuple

import psutil

TICK = 0.05  # seconds between two looks at a run
TAIL = 4000  # bytes of error output
PIPE_SIZE = 2**16
PR_SET_CHILD_SUBREAPER = 36


class Limit(StrEnum):
    TIME = "timed out"
    OUTPUT = "endless output"
    MEMORY = "out of memory"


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
        self._is_cancelled, self._own = is_cancelled, psutil.Process()
        self._seen: set[psutil.Process] = set()
        if sys.platform == "linux":  # a child whose parent has gone then becomes ours
            import ctypes

            ctypes.CDLL(None).prctl(PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)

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
            self._end(process, threads[0])
        for reader in threads[1:]:
            reader.join(2)  # only a child that could not be found still holds the pipe
        if len(output) > limits.output:
            stopped_by = Limit.OUTPUT
        elif peak[0] > limits.megabytes << 20 and peak[0] > 2 * self._own.memory_info().rss:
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
            total, memory, is_ready = self._usage()
            passed, before = min(monotonic() - before, 4 * TICK), monotonic()
            is_busy = is_ready or total > cpu or len(output) - size >= PIPE_SIZE
            used += min(passed, max(0, total - cpu)) if is_busy else passed
            cpu, size = total, len(output)
            if size > limits.output or memory > limits.megabytes << 20:
                return Limit.OUTPUT if size > limits.output else Limit.MEMORY
            if used > limits.seconds:
                return Limit.TIME

    def _usage(self) -> tuple[float, int, bool]:
        """Of the run's processes: seconds on a core, bytes, and whether any wants a core."""
        seconds, memory, is_ready = 0.0, 0, False
        for member in self._family():
            with suppress(psutil.Error), member.oneshot():
                seconds += sum(member.cpu_times()[:4])
                memory += member.memory_info().rss
                is_ready |= member.status() == psutil.STATUS_RUNNING
        return seconds, memory, is_ready

    def _family(self) -> set[psutil.Process]:
        """With those seen before, for a system on which an orphan does not become ours."""
        self._seen = {*filter(psutil.Process.is_running, self._seen), *self._own.children(True)}
        return self._seen

    def _end(self, process: "subprocess.Popen[bytes]", waiter: Thread) -> None:
        if sys.platform != "win32":
            with suppress(OSError):
                os.killpg(process.pid, signal.SIGKILL)
        elif waiter.is_alive():
            process.kill()
        waiter.join()
        for _ in range(100):  # they may be starting others as fast as they are ended
            if not (self._seen or _has_children()) or not (family := self._family()):
                break
            for member in family:
                with suppress(psutil.Error):
                    member.kill()
            self._seen = {*psutil.wait_procs(family, TICK)[1]}


def _has_children() -> bool:
    """Far quicker than listing them."""
    if sys.platform == "linux":
        try:
            os.waitid(os.P_ALL, 0, os.WEXITED | os.WNOHANG | os.WNOWAIT)
        except ChildProcessError:
            return False
    return True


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
    with stream:
        while (most is None or len(kept) <= most) and (chunk := stream.read(PIPE_SIZE)):
            kept += chunk
            if most is None:
                del kept[:-TAIL]
