"""The table of puzzles, and how `queens:8` becomes one."""

import os
import re
from collections.abc import Callable
from functools import partial
from typing import NamedTuple
from unicodedata import normalize

from maze_anim.algorithms.puzzles import knight, permutations, queens, subsets, sudoku
from maze_anim.algorithms.puzzles.search import Puzzle
from maze_anim.system.errors import MazeError
from maze_anim.system.inputs import decode, read_bytes, source_name
from maze_anim.words.language import Phrase
from maze_anim.words.wording import printable, quoted, width

from .grids import read_sudoku
from .narration.knight import KnightNarration
from .narration.narration import PuzzleNarration
from .narration.permutations import PermutationsNarration
from .narration.queens import QueensNarration
from .narration.subsets import SubsetsNarration
from .narration.sudoku import SudokuNarration
from .problem import Problem

WIDEST_ITEM = 12  # columns
COMMAS = "write the items between commas, as in a,b,c"
GRIDS = {
    "4": "..32........31..",
    "9": "6.7.1.923.938..51..5.9..68....7.945.8..6.5..1.653.1....36..8.4..42..376.518.7.3.2",
}
Made = tuple[Puzzle, PuzzleNarration]


def make_queens(text: str, _: bool) -> Made:
    size = _size(text, 30)
    rules = partial(queens.choices, size), queens.clash, partial(queens.is_solved, size)
    return Puzzle(*rules), QueensNarration(size)


def make_sudoku(text: str, fewest_first: bool) -> Made:
    grid = _grid(text)
    choices = sudoku.fewest_first if fewest_first else sudoku.choices
    rules = partial(choices, grid), partial(sudoku.clash, grid), partial(sudoku.is_solved, grid)
    return Puzzle(*rules), SudokuNarration(grid, rules[0], fewest_first)


def make_knight(text: str, fewest_first: bool) -> Made:
    size, choices = _size(text, 16), knight.fewest_first if fewest_first else knight.choices
    rules = partial(choices, size), knight.clash, partial(knight.is_solved, size)
    return Puzzle(*rules), KnightNarration(size, fewest_first)


def make_permutations(text: str, _: bool) -> Made:
    size = len(items := _items(text, 2, 9))
    choices, is_solved = partial(permutations.choices, size), partial(permutations.is_solved, size)
    return Puzzle(choices, permutations.clash, is_solved), PermutationsNarration(items)


def make_subsets(text: str, _: bool) -> Made:
    listed, has_goal, goal = text.replace("\uff1d", "=").partition("=")
    items = _items(listed, 1 if has_goal else 2, 20)
    task = subsets.Sum([0] * len(items), 0)
    if has_goal:
        task = subsets.Sum([*map(_number, items)], _number(goal))
    choices, is_solved = partial(subsets.choices, task), partial(subsets.is_solved, task)
    puzzle = Puzzle(choices, partial(subsets.clash, task), is_solved)
    return puzzle, SubsetsNarration(items, task if has_goal else None)


class PuzzleKind(NamedTuple):
    make: Callable[[str, bool], Made]
    default: str
    description: Phrase
    has_fewest_first: bool = False


PUZZLES = {
    "queens": PuzzleKind(make_queens, "6", Phrase("A queen in each row, with none under attack.")),
    "sudoku": PuzzleKind(
        make_sudoku, "9", Phrase("Or sudoku:4, sudoku:FILE, or its 81 cells."), True
    ),
    "knight": PuzzleKind(make_knight, "5", Phrase("A knight's tour of every square."), True),
    "permutations": PuzzleKind(make_permutations, "a,b,c", Phrase("Every order of the items.")),
    "subsets": PuzzleKind(make_subsets, "a,b,c", Phrase("Or those with a sum: subsets:3,5,7,2=12")),
}


def open_problem(source: str, wants_all: bool = False, fewest_first: bool = False) -> Problem:
    name, has_text, text = source.partition(":")
    kind = PUZZLES[name := name.lower()]
    if fewest_first and not kind.has_fewest_first:
        raise MazeError(f"--fewest-first is for sudoku and knight, not {name}")
    text = text if has_text else kind.default
    try:
        puzzle, narration = kind.make(text, fewest_first)
    except MazeError as error:
        raise error.in_file(source_name(text) if _is_file(text) else name) from None
    shown = os.path.basename(text) if _is_file(text) else text
    title = f"{name}:{shown}" if width(shown) <= 24 else name
    return Problem(title, puzzle, narration, wants_all or narration.lists_solutions)


def _number(text: str) -> int:
    if not re.fullmatch(r"\s*\d{1,9}\s*", text):
        raise MazeError(f"{quoted(text)} is not a whole number from 0 to 999,999,999")
    return int(text)


def _size(text: str, most: int) -> int:
    if not (re.fullmatch(r"\d{1,9}", text) and 1 <= int(text) <= most):
        raise MazeError(f"the size is one number from 1 to {most}, not {quoted(text)}")
    return int(text)


def _items(text: str, fewest: int, most: int) -> list[str]:
    items = [
        printable(item.strip()) for item in re.split("[,\uff0c\u3001]", normalize("NFC", text))
    ]
    if not all(map(width, items)):
        raise MazeError(f"an item is empty; {COMMAS}")
    if len(items) < fewest:
        raise MazeError(f"there is only one item; {COMMAS}")
    if len(items) > most:
        raise MazeError(f"there are {len(items)} items, and the limit is {most}")
    if width(widest := max(items, key=width)) > WIDEST_ITEM:
        raise MazeError(f"{quoted(widest)} is too long: an item has {WIDEST_ITEM} columns at most")
    return items


def _is_file(text: str) -> bool:
    return text == "-" or os.path.isfile(os.path.expanduser(text))


def _grid(text: str) -> sudoku.Sudoku:
    if _is_file(text):
        return read_sudoku(decode(read_bytes(os.path.expanduser(text))))
    if text not in GRIDS and (len(text) < 3 or re.search("[^\\W\\d_xX]", text)):
        raise MazeError(f"{quoted(text)} is not a file, nor 4 or 9, nor a grid of 81 or 16 cells")
    return read_sudoku(GRIDS.get(text, text))
