"""Options in, exit code out. A command imports its screen only when it has one to draw."""

import gc
import os
import sys
from io import TextIOWrapper
from typing import NoReturn

import click

from ..errors import MazeError
from ..signals import exit_on_signals
from .program import program
from .shell import complain


def main() -> NoReturn:
    # Searches make millions of small tuples and no cycles, so collecting them often is wasted work.
    gc.set_threshold(1_000_000, 50, 50)
    if isinstance(sys.stdout, TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    exit_on_signals()
    try:
        sys.exit(run(sys.argv[1:]))
    finally:
        _flush_or_forget()
        gc.freeze()  # nor is there any need to on the way out


def run(args: list[str]) -> int:
    try:
        status = program.main(args, prog_name="maze-anim", standalone_mode=False)
        sys.stdout.flush()
    except (MazeError, click.ClickException) as error:
        complain(error.format_message() if isinstance(error, click.ClickException) else str(error))
        return 2
    except (click.Abort, KeyboardInterrupt):
        return 130
    except BrokenPipeError:
        return 0
    except OSError as error:
        complain(f"cannot write the output: {error.strerror}")
        return 2
    return int(status or 0)


def _flush_or_forget() -> None:
    """Python would otherwise complain at exit about output that nobody is reading."""
    try:
        sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
