"""Runs a command as it was typed, with no shell, and ends it and its children however it goes."""

import os
import signal
import subprocess
import sys
from collections.abc import Sequence
from contextlib import suppress
from threading import Lock, Thread, Timer
from typing import IO, NamedTuple

TAIL = 2000  # bytes of error output
Process = subprocess.Popen[bytes]


class Ran(NamedTuple):
    output: bytes
    errors: bytes  # their end
    code: int
    is_late: bool
    is_endless: bool


class Runner:
    def __init__(self, timeout: float) -> None:
        self.timeout = timeout
        self._running: set[Process] = set()
        self._lock, self._is_stopped = Lock(), False

    def run(self, command: Sequence[str], stdin: IO[bytes] | int, most_bytes: int) -> Ran:
        """Raises OSError if it cannot be started."""
        with self._lock:
            if self._is_stopped:
                raise InterruptedError
            pipe = subprocess.PIPE
            process = subprocess.Popen(
                command, bufsize=0, stdin=stdin, stdout=pipe, stderr=pipe, start_new_session=True
            )
            self._running.add(process)
        output, errors, is_late = bytearray(), bytearray(), False

        def time_out() -> None:
            nonlocal is_late
            is_late = True
            _kill(process)

        def read(stream: IO[bytes], kept: bytearray) -> None:
            with stream:
                while chunk := stream.read(2**16):
                    kept += chunk
                    if kept is errors:
                        del kept[:-TAIL]
                    elif len(kept) > most_bytes:
                        _kill(process)
                        break

        timer = Timer(self.timeout, time_out)
        streams = (process.stdout, output), (process.stderr, errors)
        readers = [Thread(target=read, args=pair, daemon=True) for pair in streams]
        for thread in timer, *readers:
            thread.start()
        code = process.wait()
        timer.cancel()
        _kill_group(process)  # whatever it has left behind
        self._running.discard(process)
        for reader in readers:
            reader.join(1)  # a child that left the group may still hold the pipe
        return Ran(bytes(output), bytes(errors), code, is_late, len(output) > most_bytes)

    def stop(self) -> None:
        with self._lock:
            self._is_stopped = True
        for process in [*self._running]:
            _kill(process)


def _kill(process: Process) -> None:
    """Its children too, even those that have left its process group."""
    import psutil

    family: list[Process | psutil.Process] = [process]
    with suppress(psutil.Error):
        family += psutil.Process(process.pid).children(recursive=True)
    _kill_group(process)
    for member in family:
        with suppress(psutil.Error, OSError):
            member.kill()


def _kill_group(process: Process) -> None:
    if sys.platform != "win32":
        with suppress(OSError):
            os.killpg(process.pid, signal.SIGKILL)
