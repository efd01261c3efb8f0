"""Runs a program under the recorder, in a process of its own, within the limits."""

import os
import subprocess
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import IO, NamedTuple

from maze_anim.system.errors import MazeError
from maze_anim.system.processes import TICK, Family, Usage
from maze_anim.words.language import Phrase

from .log import ERROR, LIMIT, Log

MOST_SECONDS = 20
SECONDS_TO_FINISH = 3  # once the recording has stopped at a limit
MOST_OUTPUT = 8 * 2**20
MOST_MEMORY = 2 * 2**30

TOO_SLOW = Phrase("Stopped after {seconds} seconds of running")
INTERRUPTED = Phrase("Stopped by Ctrl-C")
TOO_MUCH_OUTPUT = Phrase("Stopped after printing 8 MB")
TOO_MUCH_MEMORY = Phrase("Stopped at 2 GB of memory")
KILLED = Phrase("The program was ended by signal {number}")
BOOTSTRAP = """import sys
if sys.version_info < (3, 9): sys.exit("it is older than Python 3.9")
preloaded = set(sys.modules)
sys.path[0] = sys.argv.pop(1)
from recorder.main import main
main(preloaded)"""


class Audience(NamedTuple):
    progress: Callable[[int], object]  # gets the number of changes so far
    prompt: Callable[[str], object]  # gets what the program printed before it began to wait


def record(
    python: Sequence[str], command: Sequence[str], stdin: IO[bytes] | None, audience: Audience
) -> Log:
    """Returns what happened. `command` is the program and its arguments.

    Without `stdin`, the program has ours.
    """
    log = Log()
    family = Family()
    with TemporaryDirectory(prefix="maze-anim-") as name:
        journal = Path(name, "journal")
        output = Path(name, "output")
        errors = Path(name, "errors")
        with journal.open("w+b") as written, output.open("ab") as out, errors.open("ab") as err:
            arguments = [str(Path(__file__).parent), str(journal), *command]
            process = _start([*python, "-u", "-c", BOOTSTRAP, *arguments], stdin, out, err)
            try:
                with family.pausing_with_us():
                    _watch(process, family, log, written, output, audience)
            except KeyboardInterrupt:
                log.stop(LIMIT, INTERRUPTED)
            finally:
                family.end(process, process.wait)
            log.read(written)
        with output.open("rb") as file:
            log.output = file.read(MOST_OUTPUT)
        complaints = errors.read_text("utf-8", "replace").strip().splitlines()

    if process.returncode < 0:
        log.stop(ERROR, KILLED.filled(number=-process.returncode))
    if not log.files and not log.message:
        why = complaints[-1] if complaints else "is it Python?"
        raise MazeError(f"{python[0]} did not run it: {why}")
    return log


def _start(
    words: Sequence[str], stdin: IO[bytes] | None, output: IO[bytes], errors: IO[bytes]
) -> "subprocess.Popen[bytes]":
    settings = os.environ | {"PYTHONIOENCODING": "utf-8", "PYTHONSAFEPATH": ""}
    try:
        return subprocess.Popen(
            words, stdin=stdin, stdout=output, stderr=errors, env=settings, start_new_session=True
        )
    except OSError as error:
        raise MazeError(f"{words[0]}: cannot be started: {error.strerror}") from None


def _watch(
    process: "subprocess.Popen[bytes]",
    family: Family,
    log: Log,
    journal: IO[bytes],
    output: Path,
    audience: Audience,
) -> None:
    """Returns when it has ended, or must be stopped. A wait for input does not count as time."""
    shown = 0  # bytes of output
    seconds_before = -1.0
    deadline: float = MOST_SECONDS
    while not _has_ended(process):
        log.read(journal)
        usage = family.usage()
        printed = output.stat().st_size
        if log.ending == LIMIT:
            deadline = min(deadline, usage.seconds + SECONDS_TO_FINISH)
        reason = _limit_passed(usage, printed, deadline)
        if reason:
            log.stop(LIMIT, reason)
            return
        if usage.wants_a_core or usage.seconds > seconds_before:
            audience.progress(log.time)
        elif printed > shown:
            audience.prompt(output.read_bytes()[shown:printed].decode(errors="replace"))
            shown = printed
        seconds_before = usage.seconds


def _has_ended(process: "subprocess.Popen[bytes]") -> bool:
    with suppress(subprocess.TimeoutExpired):
        process.wait(TICK)
    return process.returncode is not None


def _limit_passed(usage: Usage, printed: int, deadline: float) -> Phrase | None:
    if usage.seconds > deadline:
        return TOO_SLOW.filled(seconds=MOST_SECONDS)
    if printed > MOST_OUTPUT:
        return TOO_MUCH_OUTPUT
    if usage.memory > MOST_MEMORY:
        return TOO_MUCH_MEMORY
    return None
