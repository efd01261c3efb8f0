"""Runs a program under the recorder, in a process of its own, within the limits."""

import os
import subprocess
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import IO, NamedTuple

from maze_anim.system.errors import MazeError
from maze_anim.system.processes import TICK, Family
from maze_anim.words.language import Phrase, Text

from .log import Log

MOST_SECONDS, MOST_OUTPUT, MOST_MEMORY = 20, 8 * 2**20, 2 * 2**30
TOO_SLOW, INTERRUPTED = (
    Phrase("Stopped after {seconds} seconds of running"),
    Phrase("Stopped by Ctrl-C"),
)
TOO_MUCH_OUTPUT, TOO_MUCH_MEMORY = (
    Phrase("Stopped after printing 8 MB"),
    Phrase("Stopped at 2 GB of memory"),
)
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
    """`command` is the program and its arguments. Without `stdin`, it has ours."""
    log, family = Log(), Family()
    with TemporaryDirectory(prefix="maze-anim-") as folder:
        events, output, errors = (Path(folder, name) for name in ("events", "output", "errors"))
        with events.open("w+b") as written, output.open("ab") as out, errors.open("ab") as err:
            words = [*python, "-u", "-B", "-c", BOOTSTRAP, str(Path(__file__).parent), str(events)]
            settings = os.environ | {"PYTHONIOENCODING": "utf-8", "PYTHONSAFEPATH": ""}
            try:
                process = subprocess.Popen(
                    [*words, *command],
                    0,
                    None,
                    stdin,
                    out,
                    err,
                    env=settings,
                    start_new_session=True,
                )
            except OSError as error:
                raise MazeError(f"{python[0]}: cannot be started: {error.strerror}") from None
            try:
                reason = _watch(process, family, lambda: log.read(written), output, audience)
            except KeyboardInterrupt:
                reason = INTERRUPTED
            finally:
                family.end(process, process.wait)
            log.read(written)
        with output.open("rb") as file:
            log.output = file.read(MOST_OUTPUT)
        complaints = errors.read_text("utf-8", "replace").strip().splitlines()
    if reason:
        log.stop("limit", reason)
    elif process.returncode < 0:
        log.stop("error", KILLED.filled(number=-process.returncode))
    elif not (log.files or log.message):
        raise MazeError(
            f"{python[0]} did not run it: {''.join(complaints[-1:]) or 'is it Python?'}"
        )
    return log


def _watch(
    process: "subprocess.Popen[bytes]",
    family: Family,
    read_log: Callable[[], int],
    output: Path,
    audience: Audience,
) -> Text:
    """Why it must be stopped, if it must. Only time on a core counts, and not a wait for input."""
    shown, before = 0, -1.0
    while True:
        with suppress(subprocess.TimeoutExpired):
            process.wait(TICK)
            return ""
        changes, (seconds, memory, is_ready) = read_log(), family.usage()
        if seconds > MOST_SECONDS:
            return TOO_SLOW.filled(seconds=MOST_SECONDS)
        if (printed := output.stat().st_size) > MOST_OUTPUT or memory > MOST_MEMORY:
            return TOO_MUCH_OUTPUT if printed > MOST_OUTPUT else TOO_MUCH_MEMORY
        if is_ready or seconds > before:
            audience.progress(changes)
        elif printed > shown:
            audience.prompt(output.read_bytes()[shown:printed].decode(errors="replace"))
            shown = printed
        before = seconds
