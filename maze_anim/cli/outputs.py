"""The options of `check` and `grade` that say how an output is read, and what is allowed."""

from typing import Any

import click

from maze_anim.marking.checking.conventions import CONVENTIONS, PATHS
from maze_anim.marking.checking.patterns import Stated, pop_pattern, step_pattern
from maze_anim.system.errors import MazeError
from maze_anim.words.wording import listed

from .options import Parsed, complete_list, together

OUTPUT_READING = ("step_lines", "pop_lines", "path_symbol")  # the options that say how to read it


def parse_conventions(text: str) -> list[str]:
    names = text.replace(",", " ").split()
    if not names:
        raise _unknown_convention(text)
    for name in names:
        if name not in CONVENTIONS:
            raise _unknown_convention(name)
    return names


def _unknown_convention(name: str) -> ValueError:
    return ValueError(f"'{name}' is not a convention; choose {listed(list(CONVENTIONS), 'or')}")


def _join_lists(_ctx: click.Context, _param: object, lists: tuple[list[str], ...]) -> list[str]:
    return [name for names in lists for name in names]


def parse_symbol(text: str) -> str:
    is_one_word = text.split() == [text]
    if not is_one_word:
        raise ValueError("give the one symbol that draws the path, such as '*'")
    return text


output_options = together(
    click.option(
        "--accept",
        type=Parsed("NAME", parse_conventions),
        multiple=True,
        callback=_join_lists,
        shell_complete=complete_list(CONVENTIONS),
        help="Allow a convention; may be repeated. "
        + "; ".join(f"{name}: {meaning}" for name, meaning in CONVENTIONS.items())
        + ".",
    ),
    click.option(
        "--step-line",
        "step_lines",
        type=Parsed("PATTERN", step_pattern),
        multiple=True,
        help="The lines that are steps, such as 'enter {cell}'; may be repeated. The gaps are "
        "{cell}, {row}, {col}, {cells}, {move}, {moves}, and {} for anything.",
    ),
    click.option(
        "--pop-line",
        "pop_lines",
        type=Parsed("PATTERN", pop_pattern),
        multiple=True,
        help="The lines that are pops, which need name no cell, such as 'went back'.",
    ),
    click.option(
        "--path-symbol",
        type=Parsed("SYMBOL", parse_symbol),
        help="The symbol that draws the path on the last board.",
    ),
)


def stated_in(options: dict[str, Any]) -> Stated:
    """Returns what the teacher has stated about how the output is to be read."""
    stated = Stated(options["step_lines"], options["pop_lines"], options["path_symbol"])
    if stated.pop_lines and not stated.step_lines:
        raise MazeError("--pop-line needs a --step-line for the other steps, such as '{cell}'")
    accepts_a_path = any(name in PATHS for name in options["accept"])
    if stated.path_symbol and not accepts_a_path:
        raise MazeError("--path-symbol needs --accept path, any-path or any-shortest")
    return stated
