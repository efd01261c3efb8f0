"""Opens the commands in a lesson, with the parser and the screen that each has outside one."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import click

from maze_anim.lessons.lesson import LiveCommand
from maze_anim.mazes.catalog import OWN_PUZZLE, examples, puzzle_examples
from maze_anim.mazes.formats.question import Unclear
from maze_anim.runs.program.run import ProgramRun
from maze_anim.system.errors import MazeError
from maze_anim.terminal.screens.playback import Playback
from maze_anim.terminal.screens.stage import QuizStage, Stage
from maze_anim.words.language import ENGLISH, speaking, spoken
from maze_anim.words.wording import listed, quoted

from .compare import compare_screen
from .options import given, refuse
from .program import COMMANDS, command_named
from .quiz import quiz_screen
from .run import program_screen, record_program
from .watch import watch_screen

LIVE_COMMANDS = ("watch", "compare", "quiz", "run")
NOT_ON_STAGE = ("as_json", "output", "force", "at", "lang")
OUT_OF_INPUT = "EOFError"  # what Python's input() raises when there is nothing to read


@contextmanager
def _at_line_of(command: LiveCommand) -> Iterator[None]:
    """Turns whatever goes wrong with the command into an error with its line in the lesson."""
    try:
        yield
    except click.ClickException as error:
        raise MazeError(error.format_message(), command.line) from None
    except Unclear as error:
        cause = f"{error.facts}. Check, and add: {' '.join(error.options)}"
        raise MazeError(cause, command.line) from None
    except MazeError as error:
        with speaking(ENGLISH):
            raise MazeError(str(error), command.line) from None


def parse_command(command: LiveCommand) -> click.Context:
    """Returns the command with its options read. Nothing is opened or run yet."""
    words = list(command.words)
    name = words.pop(0) if words and words[0] in COMMANDS else "watch"
    with _at_line_of(command), speaking(spoken()):
        if name not in LIVE_COMMANDS:
            usable = listed(LIVE_COMMANDS, "or")
            raise MazeError(f"{name} has no live screen; use {usable}, or write it between `s")
        context = command_named(name).make_context(
            name, words, help_option_names=[], allow_extra_args=True, default_map={"lang": spoken()}
        )
        if context.args:
            extra = quoted(" ".join(context.args))
            raise MazeError(f"{extra} is left over; 'maze-anim {name} --help' lists the options")
        with context.scope(cleanup=False):
            refuse("cannot be used inside a lesson", *NOT_ON_STAGE)
        if "-" in (context.params.get("source"), context.params.get("given")):
            raise MazeError("a lesson cannot read standard input; name a file")
    return context


def programs_of(context: click.Context) -> list[str]:
    """Returns whatever the command would run that is not built in."""
    options = context.params
    programs = []
    if context.command.name == "run":
        name = options["program"]
        is_built_in = name in examples()
        if options["python"]:
            programs.append(options["python"])
    else:
        kind, _, name = options["source"].partition(":")
        if kind.lower() != OWN_PUZZLE:
            return []
        is_built_in = name in puzzle_examples()
    if not is_built_in or os.path.exists(name):  # a file wins over an example of its name
        programs.append(name)
    return programs


def open_stage(command: LiveCommand, context: click.Context) -> Stage | QuizStage:
    options = context.params
    with _at_line_of(command), context.scope(cleanup=False):
        if context.command.name == "quiz":
            return QuizStage(quiz_screen(**options))
        screen = _playback(str(context.command.name), options | {"stepping": True})
        return Stage(screen, options["delay"] if given("delay") else None)


def _playback(name: str, options: dict[str, Any]) -> Playback:
    if name == "watch":
        return watch_screen(**options)
    if name == "compare":
        options.pop("as_json")
        return compare_screen(**options)
    recorded = _record(options)
    return program_screen(recorded, options["delay"], stepping=True, panes=options["panes"])


def _record(options: dict[str, Any]) -> ProgramRun:
    try:
        recorded = record_program(
            options["program"],
            options["arguments"],
            options["given"] or os.devnull,  # so that it cannot wait for the teacher to type
            options["grid"],
            options["stack"],
            options["python"],
        )
    except MazeError as error:
        _refuse_missing_input(options, str(error))
        raise
    _refuse_missing_input(options, str(recorded.message))
    return recorded


def _refuse_missing_input(options: dict[str, Any], fault: str) -> None:
    """The program worked when the teacher typed its input, and would now crash in class."""
    if OUT_OF_INPUT in fault and not options["given"]:
        program = options["program"]
        raise MazeError(f"{program} reads input; save that in a file, and add --input FILE")
