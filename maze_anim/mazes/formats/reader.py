"""Reads a maze from a text or a picture, and says what was assumed."""

import os
from itertools import islice
from typing import NamedTuple

from maze_anim.mazes.catalog import described
from maze_anim.mazes.maze import GOAL, Maze
from maze_anim.mazes.moves import cell_name
from maze_anim.mazes.source import Source
from maze_anim.system.errors import MazeError
from maze_anim.system.inputs import PIPED, decode, fingerprint, is_picture
from maze_anim.words.language import say
from maze_anim.words.wording import AND_MORE, PAUSE, count

from .grid import OWN, Grid
from .layouts import find_boards
from .meaning.doubts import doubts
from .meaning.guess import Choices, Guess
from .meaning.notes import NOT_UTF8, Notes
from .question import Unclear

NO_GRID = "this is not a grid of symbols; draw the maze in rows such as #S..$#"
MOST_GOALS_LISTED = 4  # so that what was assumed fits on a line

# In a maze there are few symbols, or wall and floor fill most of the board.
FEW_SYMBOLS = 7
GROUND_SHARE = 0.75

RUN_IT = "To run the file, use 'run {name}' or 'puzzle:{name}'"


class Reading(NamedTuple):
    """A maze, and what is known about its file."""

    maze: Maze
    name: str = ""
    assumed: str = ""  # in one line; empty for our own format
    path: str = ""  # of the user's file; empty for a pipe or a built-in map
    is_own: bool = False  # writing the maze in our own format would lose nothing of the file
    size_line: bool = False
    fingerprint: int | None = None  # of the file as it was read
    symbols: str = "#.S$"  # of its board

    @property
    def opening(self) -> str:
        """Returns what a first frame says about the maze."""
        return self.assumed or described(self.maze.description)


def read_file(name: str) -> Reading:
    """Reads a file or a built-in map, with no options."""
    return read_source(Source.fetch(name), Choices(), board=1)


def read_source(source: Source, choices: Choices, board: int) -> Reading:
    try:
        content = source.data if is_picture(source.data) else decode(source.data)
        reading = read(content, choices, board)
    except MazeError as error:
        if source.name.endswith(".py") and not isinstance(error, Unclear):
            error = MazeError(f"{error}. {RUN_IT.format(name=source.name)}", error.line)
        raise error.in_file(source.name) from None
    is_piped = source.name == PIPED.english
    name = str(PIPED) if is_piped else os.path.basename(source.name)
    return reading._replace(name=name, path=source.path, fingerprint=fingerprint(source.data))


def read(content: str | bytes, choices: Choices, board: int) -> Reading:
    """Returns one board of a text or a picture. Boards are counted from 1."""
    page = find_boards(content, choices.walls)
    boards = len(page.boards)
    if not 1 <= board <= boards:
        raise MazeError(f"there is no board {board}: the file holds {count(boards, 'board')}")
    grid = page.boards[board - 1].read()
    notes = Notes(page, board - 1, grid)
    guess = Guess(notes, choices)
    _refuse_if_in_doubt(guess)
    guess.refuse_ends_on_walls()
    maze = guess.maze(guess.starts[0], guess.goals)

    remarks = _remarks(notes, board, boards)
    is_plain = _has_own_symbols(guess) and not guess.uses_default and not remarks
    assumed = ""
    if not is_plain:
        assumed = str(PAUSE).join(_describe(maze, guess) + remarks)
    return Reading(
        maze,
        assumed=assumed,
        is_own=is_plain and _saving_loses_nothing(guess),
        size_line=bool(notes.header),
        symbols="".join(grid.counts),
    )


def _refuse_if_in_doubt(guess: Guess) -> None:
    """Asks a question, since asking is always safe and a wrong board is not."""
    if not doubts(guess):
        return
    has_options = guess.choices.walls or guess.choices.has_ends
    if not has_options and not _could_be_a_maze(guess.grid):
        raise MazeError(NO_GRID)
    raise Unclear(guess)


def _could_be_a_maze(grid: Grid) -> bool:
    """Returns False for such things as a list of records, where no two symbols fill the board."""
    ground_cells = sum(islice(grid.counts.values(), 2))
    return len(grid.counts) <= FEW_SYMBOLS or ground_cells >= GROUND_SHARE * len(grid.cells)


def _has_own_symbols(guess: Guess) -> bool:
    return guess.meaning is OWN and guess.walls in ("", OWN.walls) and not guess.grid.wall


def _saving_loses_nothing(guess: Guess) -> bool:
    return (
        guess.grid.meaning is OWN
        and not guess.notes.header_has_more_than_a_size
        and NOT_UTF8 not in guess.notes.title
        and not guess.choices.has_ends
    )


def _remarks(notes: Notes, board: int, boards: int) -> list[str]:
    """Returns what the user should know about the parts of the file that were not used."""
    grid = notes.grid
    remarks = []
    if boards > 1:
        remarks.append(say("board {board} of {boards}", board=board, boards=boards))
    if grid.remark:
        remarks.append(grid.remark)
    if grid.left_out:
        remarks.append(say("line {line} left out", line=grid.left_out))
    mismatch = notes.size_mismatch()
    if mismatch:
        remarks.append(str(mismatch))
    return remarks


def _describe(maze: Maze, guess: Guess) -> list[str]:
    """Returns the size, the walls, the start and the goals, in words."""
    walls = " ".join(repr(guess.grid.name(symbol)) for symbol in guess.walls)
    return [
        f"{maze.rows}x{maze.cols}",
        say("walls {symbols}", symbols=walls) if walls else say("no walls"),
        say("start {cell}", cell=cell_name(maze.start)),
        _describe_goals(maze),
    ]


def _describe_goals(maze: Maze) -> str:
    total = maze.tiles.count(GOAL)
    cells = " ".join(map(cell_name, islice(maze.each_goal(), MOST_GOALS_LISTED)))
    if total > MOST_GOALS_LISTED:
        cells += " " + AND_MORE.format(n=total - MOST_GOALS_LISTED)
    if total > 1:
        return say("goals {cells}", cells=cells)
    return say("goal {cell}", cell=cells)
