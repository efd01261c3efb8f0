"""Opens the maze or the puzzle that the user named, with the options that they typed."""

import os
from typing import Any

import click

from maze_anim.mazes.formats.meaning.guess import Choices
from maze_anim.mazes.formats.question import Unclear
from maze_anim.mazes.formats.reader import Reading
from maze_anim.runs import opener
from maze_anim.runs.maze.search import Search, plan
from maze_anim.runs.subject import SearchOptions, Subject

from .options import given, refuse
from .shell import has_screen, remark

Typed = dict[str, Any]  # a command's options, as click gives them


def options_in(typed: Typed) -> SearchOptions:
    """Returns those of a command's options that say how to read and search."""
    known = {name: typed[name] for name in SearchOptions._fields if name in typed}
    options = SearchOptions(**known)
    if typed.get("die_on_return"):
        refuse("cannot go with --die-on-return; show one bug at a time", "bug")
        return options._replace(bug="die-on-return")
    return options


def open_subject(name: str, typed: Typed, opens_screen: bool = False) -> Subject:
    """Opens a maze or a puzzle, and tells the shell what was assumed in reading it."""
    names = [option for option in typed if given(option)]
    try:
        subject = opener.open_subject(name, options_in(typed), names, _asker(opens_screen))
    except opener.OptionsOfNoUse as error:
        option = given(*error.names)[0]
        if error.are_for_a_puzzle:
            why = "is for a puzzle, such as queens:6, and not for a maze"
        else:
            why = "is for a maze, and not for a puzzle"
        raise click.UsageError(f"{option} {why}") from None
    announce(subject)
    return subject


def read_maze(name: str, typed: Typed, opens_screen: bool = False) -> Reading:
    """Reads a maze, for a command that takes no puzzle."""
    return opener.read_maze(name, options_in(typed), _asker(opens_screen))


def plan_search(reading: Reading, typed: Typed) -> Search:
    options = options_in(typed)
    (search,) = plan(
        reading.maze, [options.solver], options.order, options.bug, options.stack_limit
    )
    announce(reading)
    return search


def announce(opened: Subject | Reading) -> None:
    """Tells the shell what was assumed in reading the file, if anything was."""
    if opened.assumed:
        remark(f"{opened.name}: {opened.assumed}")


def _asker(opens_screen: bool) -> opener.Ask | None:
    """Returns the function that asks about an unclear file, or None if there is no screen."""
    if opens_screen and has_screen():
        return _ask_on_the_screen
    return None


def _ask_on_the_screen(question: Unclear, name: str) -> Choices:
    from maze_anim.terminal.screens.ask import Ask
    from maze_anim.terminal.screens.loop import show

    screen = Ask(question, os.path.basename(name))
    show(screen)
    if not screen.answer:
        raise click.exceptions.Exit
    return screen.answer
