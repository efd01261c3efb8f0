"""The `solve` command, which prints the result of a search."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import click

from maze_anim.runs.subject import Progress, Subject
from maze_anim.words.language import ENGLISH, Phrase, speak

from . import opening
from . import options as shared
from .shell import printing, progress

SEARCHING = Phrase("Searching, step {steps:,}; solutions: {found:,}")


@click.command()
@shared.optional_maze
@shared.json_option
@shared.search_options
@shared.bug_option
@shared.puzzle_options
def solve(source: str, as_json: bool, **options: Any) -> int:
    """Print the board with its path or solution. Exits with 1 if there is none.

    \b
    Examples:
      maze-anim solve classroom
      maze-anim solve room --solver astar --json
      maze-anim solve queens:8 --all
    """
    if as_json:
        speak(ENGLISH)
    is_solved = print_solution(opening.open_subject(source, options), as_json)
    return 0 if is_solved else 1


@contextmanager
def search_progress() -> Iterator[Progress]:
    """Gives a function that tells the shell how far a long search has got."""
    with progress() as show:

        def show_progress(steps: int, found: int) -> None:
            show(SEARCHING.format(steps=steps, found=found), None)

        yield show_progress


def print_solution(subject: Subject, as_json: bool) -> bool:
    """Solves it and prints the result. Returns whether there is a solution."""
    with search_progress() as show_progress:
        solution = subject.solve(show_progress)
    with printing():
        sys.stdout.writelines(solution.json if as_json else solution.text)
    return solution.is_solved
