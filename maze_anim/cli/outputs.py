"""The options of `check` and `grade` that say how an output is read, and what is allowed."""

from typing import Any

import click

from maze_anim.marking.checking.conventions import CONVENTIONS, PATHS
from maze_anim.marking.checking.patterns import Stated, pop_pattern, step_pattern
from maze_anim.system.errors import MazeError
from maze_anim.words.wording import listed

from .options import Parsed, complete_list, together

NAMES = "accept", "step_lines", "pop_lines", "path_symbol"


def parse_conventions(text: str) -> list[str]:
    names = text.replace(",", " ").split()
    for name in names or [text]:
        if name not in CONVENTIONS:
            raise ValueError(f"'{name}' is not a convention; choose {listed([*CONVENTIONS], 'or')}")
    return names


def parse_symbol(text: str) -> str:
    if text.split() != [text]:
        raise ValueError("give the one symbol that draws the path, such as '*'")
    return text


output_options = together(
    click.option(
        "--accept",
        type=Parsed("NAME", parse_conventions),
        multiple=True,
        callback=lambda _ctx, _param, lists: [name for names in lists for name in names],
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
    stated = Stated(options["step_lines"], options["pop_lines"], options["path_symbol"])
    if stated.pop_lines and not stated.step_lines:
        raise MazeError("--pop-line needs a --step-line for the other steps, such as '{cell}'")
    if stated.path_symbol and not PATHS & {*options["accept"]}:
        raise MazeError("--path-symbol needs --accept path, any-path or any-shortest")
    return stated
