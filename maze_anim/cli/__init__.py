"""The command line: it runs a command, and turns every error into a message and an exit code.

A command imports its screen only when it has one to draw, so that the others start sooner.
"""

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

# Exit codes
BAD_INPUT = 2
CRASHED = 70  # Python's own 1 would pass for a wrong trace, or for no path
INTERRUPTED = 130  # what a shell gives to Ctrl-C


def main() -> NoReturn:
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
        gc.freeze()  # so that no time goes on collecting on the way out


def execute(args: list[str]) -> int:
    """Runs the command that the arguments name, and returns the exit code."""
    status = 0
    try:
        with speaking(ENGLISH):  # until a command has its --lang, and again for its errors
            status = program.main(args, prog_name="maze-anim", standalone_mode=False) or 0
        sys.stdout.flush()
        return int(status)
    except (click.Abort, KeyboardInterrupt):
        return INTERRUPTED
    except click.ClickException as error:
        cause = error.format_message()
    except Unclear as error:
        cause = f"{error.facts}. Check, and run: {_command_with(args, error.options)}"
    except NotRead as error:
        _ask_in_the_shell(error, args)
        return BAD_INPUT
    except MazeError as error:
        cause = str(error)
    except MemoryError:
        cause = "out of memory"  # said below, once what filled it has been let go
    except OSError as error:
        if is_closed_pipe(error):
            return int(status)
        cause = f"cannot write the output: {error.strerror}"
    complain(cause)
    return BAD_INPUT


def _ask_in_the_shell(error: NotRead, args: list[str]) -> None:
    """Says what could not be read. If some options would settle it, offers a command with them."""
    problem, *details = error.lines
    complain(problem)
    if not error.options:
        return
    for line in details:
        remark(line)
    remark(error.offer)
    options = [quote(option) for option in error.options]
    remark(f"  {_command_with(args, options)}")


def _command_with(args: list[str], options: list[str]) -> str:
    """Returns the command as it was typed, with more options. They go before any `--`."""
    typed = [quote(arg) for arg in args]
    end = args.index("--") if "--" in args else len(args)
    return " ".join(["maze-anim", *typed[:end], *options, *typed[end:]])
