"""Opens `puzzle:FILE.py`."""

import os

from maze_anim.runs.puzzle.narration.own import OwnNarration
from maze_anim.runs.puzzle.narration.own_board import OwnBoardNarration
from maze_anim.runs.puzzle.problem import Problem
from maze_anim.words.wording import printable

from .file import PuzzleFile
from .rules import OwnRules


def open_own_problem(typed: str, wants_all: bool) -> Problem:
    """Returns the problem in a file, or the example of that name."""
    file = PuzzleFile(typed)
    rules = OwnRules(file)
    puzzle = rules.puzzle
    narrate = OwnBoardNarration if "board" in file.functions else OwnNarration
    title = f"puzzle:{printable(os.path.basename(typed))}"
    return Problem(title, puzzle, narrate(rules, puzzle, wants_all), wants_all)
