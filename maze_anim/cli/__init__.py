"""Options in, exit code out. A command imports its screen only when it has one to draw."""

import gc
import sys
from shlex import quote
from typing import NoReturn

import click

from maze_anim.mazes.formats.question import Unclear
from maze_anim.system.errors import MazeError, NotRead
from maze_anim.system.signals import exit_on_signals
from maze_anim.words.language import ENGLISH, speaking

from .program import program
from .shell import complain, remark
from .streams import flush_or_forget, is_closed_pipe, prepare_streams

CRASHED = 70  # Python's own 1 would pass for a wrong trace, or for no path


def main() -> NoReturn:
    # Searches make millions of small tuples and no cycles, so collecting them often is wasted work.
    gc.set_threshold(1_000_000, 50, 50)
    prepare_streams()
    exit_on_signals()
    try:
        sys.exit(execute(sys.argv[1:]))
    except Exception:
        from traceback import format_exc

        for line in format_exc().splitlines():
            remark(line)
        sys.exit(CRASHED)
    finally:
        flush_or_forget()
        gc.freeze()  # nor is there any need to on the way out


def execute(args: list[str]) -> int:
    status = 0
    try:
        with speaking(ENGLISH):  # until a command has its --lang, and again for its errors
            status = program.main(args, prog_name="maze-anim", standalone_mode=False) or 0
        sys.stdout.flush()
        return int(status)
    except (click.Abort, KeyboardInterrupt):
        return 130
    except click.ClickException as error:
        cause = error.format_message()
    except Unclear as error:
        cause = f"{error.facts}. Check, and run: {_again(args, error.options)}"
    except NotRead as error:
        complain(error.lines[0])
        again = f"  {_again(args, [*map(quote, error.options)])}"
        for line in [*error.lines[1:], error.offer, again] if error.options else ():
            remark(line)
        return 2
    except MazeError as error:
        cause = str(error)
    except MemoryError:
        cause = "out of memory"  # said below, once what filled it has been let go
    except OSError as error:
        if is_closed_pipe(error):
            return int(status)
        cause = f"cannot write the output: {error.strerror}"
    complain(cause)
    return 2


def _again(args: list[str], options: list[str]) -> str:
    """The command as it was typed, with more options."""
    end, typed = args.index("--") if "--" in args else len(args), list(map(quote, args))
    return " ".join(["maze-anim", *typed[:end], *options, *typed[end:]])
