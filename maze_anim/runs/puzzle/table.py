"""The table of puzzles, and how `queens:8` becomes one."""

import os
from collections.abc import Callable
from functools import cache, partial
from typing import NamedTuple

from maze_anim.algorithms.puzzles import knight, permutations, queens, subsets, sudoku
from maze_anim.algorithms.puzzles.search import Puzzle
from maze_anim.mazes.catalog import OWN_PUZZLE
from maze_anim.system.errors import MazeError
from maze_anim.system.inputs import source_name
from maze_anim.words.language import Phrase
from maze_anim.words.wording import width

from .arguments import is_file, read_grid, read_items, read_number, read_size
from .grids import Picked
from .narration.knight import KnightNarration
from .narration.narration import PuzzleNarration
from .narration.permutations import PermutationsNarration
from .narration.queens import QueensNarration
from .narration.subsets import SubsetsNarration
from .narration.sudoku import SudokuNarration
from .problem import Problem

LARGEST_QUEENS_BOARD = 30
LARGEST_KNIGHTS_BOARD = 16
MOST_ITEMS_TO_ORDER = 9  # each needs a key from 1 to 9
MOST_ITEMS_FOR_SUBSETS = 20
WIDEST_ARGUMENT = 24  # columns; a wider one is left out of the title
WIDE_EQUALS = "\uff1d"  # as a Chinese keyboard types it
ONE_OF_MANY = Phrase("board {board} of {boards}; --board N opens another")

NarratedPuzzle = tuple[Puzzle, PuzzleNarration]


def make_queens(argument: str, _fewest_first: bool) -> NarratedPuzzle:
    size = read_size(argument, LARGEST_QUEENS_BOARD)
    puzzle = Puzzle(
        choices=partial(queens.choices, size),
        clash=queens.clash,
        is_solved=partial(queens.is_solved, size),
    )
    return puzzle, QueensNarration(size)


def make_sudoku(
    argument: str,
    fewest_first: bool,
    board: int = 1,
    read: Callable[[str, int], Picked] = read_grid,
) -> NarratedPuzzle:
    grid, boards = read(argument, board)
    choices = partial(sudoku.fewest_first if fewest_first else sudoku.choices, grid)
    puzzle = Puzzle(
        choices=choices,
        clash=partial(sudoku.clash, grid),
        is_solved=partial(sudoku.is_solved, grid),
    )
    narration = SudokuNarration(grid, choices, fewest_first)
    if boards > 1:
        narration.opening = ONE_OF_MANY.format(board=board, boards=boards)
    return puzzle, narration


def make_knight(argument: str, fewest_first: bool) -> NarratedPuzzle:
    size = read_size(argument, LARGEST_KNIGHTS_BOARD)
    puzzle = Puzzle(
        choices=partial(knight.fewest_first if fewest_first else knight.choices, size),
        clash=knight.clash,
        is_solved=partial(knight.is_solved, size),
    )
    return puzzle, KnightNarration(size, fewest_first)


def make_permutations(argument: str, _fewest_first: bool) -> NarratedPuzzle:
    items = read_items(argument, fewest=2, most=MOST_ITEMS_TO_ORDER)
    puzzle = Puzzle(
        choices=partial(permutations.choices, len(items)),
        clash=permutations.clash,
        is_solved=partial(permutations.is_solved, len(items)),
    )
    return puzzle, PermutationsNarration(items)


def make_subsets(argument: str, _fewest_first: bool) -> NarratedPuzzle:
    listed, equals, goal = argument.replace(WIDE_EQUALS, "=").partition("=")
    if equals:
        items = read_items(listed, fewest=1, most=MOST_ITEMS_FOR_SUBSETS)
        numbers = [read_number(item) for item in items]
        task = subsets.Sum(numbers, read_number(goal))
        narration = SubsetsNarration(items, task)
    else:
        items = read_items(listed, fewest=2, most=MOST_ITEMS_FOR_SUBSETS)
        task = subsets.Sum([0] * len(items), 0)  # every subset has this sum
        narration = SubsetsNarration(items, None)
    puzzle = Puzzle(
        choices=partial(subsets.choices, task),
        clash=partial(subsets.clash, task),
        is_solved=partial(subsets.is_solved, task),
    )
    return puzzle, narration


class PuzzleKind(NamedTuple):
    make: Callable[[str, bool], NarratedPuzzle]
    default: str  # the argument, if none is typed
    description: Phrase
    has_fewest_first: bool = False


PUZZLES = {
    "queens": PuzzleKind(
        make_queens,
        default="6",
        description=Phrase("A queen in each row, with none under attack."),
    ),
    "sudoku": PuzzleKind(
        make_sudoku,
        default="9",
        description=Phrase("Or sudoku:4, sudoku:FILE, or its 81 cells."),
        has_fewest_first=True,
    ),
    "knight": PuzzleKind(
        make_knight,
        default="5",
        description=Phrase("A knight's tour of every square."),
        has_fewest_first=True,
    ),
    "permutations": PuzzleKind(
        make_permutations,
        default="a,b,c",
        description=Phrase("Every order of the items."),
    ),
    "subsets": PuzzleKind(
        make_subsets,
        default="a,b,c",
        description=Phrase("Or those with a sum: subsets:3,5,7,2=12"),
    ),
}


def open_problem(
    source: str, wants_all: bool = False, fewest_first: bool = False, board: int = 1
) -> Problem:
    """Returns the problem that a text such as `queens` or `queens:8` names."""
    name, colon, argument = source.partition(":")
    name = name.lower()
    has_fewest_first = name in PUZZLES and PUZZLES[name].has_fewest_first
    called = "a puzzle of your own" if name == OWN_PUZZLE else name
    if fewest_first and not has_fewest_first:
        raise MazeError(f"--fewest-first is for sudoku and knight, not {called}")
    if board != 1 and name != "sudoku":
        raise MazeError(f"--board is for a file of mazes or of Sudokus, not {called}")
    if name == OWN_PUZZLE:
        from .own.opening import open_own_problem  # only now, so that the others open sooner

        return open_own_problem(argument, wants_all)

    kind = PUZZLES[name]
    make = kind.make
    if name == "sudoku":
        read_once = cache(read_grid)  # a pipe cannot be read again for the other order
        make = partial(make_sudoku, board=board, read=read_once)
    if not colon:
        argument = kind.default
    try:
        puzzle, narration = make(argument, False)
    except MazeError as error:
        where = source_name(argument) if is_file(argument) else name
        raise error.in_file(where) from None
    finds_all = wants_all or narration.lists_solutions
    title = _title(name, argument)
    usual = Problem(title, puzzle, narration, finds_all, could_go_fewest_first=has_fewest_first)
    if not fewest_first:
        return usual
    puzzle, narration = make(argument, True)
    return Problem(title, puzzle, narration, finds_all, in_usual_order=usual)


def _title(name: str, argument: str) -> str:
    if is_file(argument):
        argument = os.path.basename(argument)
    if width(argument) > WIDEST_ARGUMENT:
        return name
    return f"{name}:{argument}"
