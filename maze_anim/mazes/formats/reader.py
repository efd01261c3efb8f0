"""Runs the stages on a text or a picture, and says what was assumed."""

import os
from collections.abc import Iterator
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

from .grid import OWN
from .layouts import find_boards
from .meaning.doubts import doubts
from .meaning.guess import Choices, Guess
from .meaning.notes import Notes
from .question import Unclear

NO_GRID = "this is not a grid of symbols; draw the maze in rows such as #S..$#"


class Reading(NamedTuple):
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
        """What a first frame says about the maze."""
        return self.assumed or described(self.maze.description)


def read_file(name: str) -> Reading:
    """Reads a file or a built-in map, with no options."""
    return read_source(Source.fetch(name), Choices(), 1)


def read_source(source: Source, choices: Choices, board: int) -> Reading:
    name, path, data = source
    try:
        reading = read(data if is_picture(data) else decode(data), choices, board)
    except MazeError as error:
        raise error.in_file(name) from None
    title = str(PIPED) if name == PIPED.english else os.path.basename(name)
    return reading._replace(name=title, path=path, fingerprint=fingerprint(data))


def read(content: str | bytes, choices: Choices, board: int) -> Reading:
    page = find_boards(content, choices.walls)
    if not 1 <= board <= (boards := len(page.boards)):
        raise MazeError(f"there is no board {board}: the file holds {count(boards, 'board')}")
    grid = page.boards[board - 1].read()
    notes = Notes(page, board - 1, grid)
    guess = Guess(notes, choices)
    if doubts(guess):
        # In a maze, wall and floor fill the board. In a list of records, nothing does.
        counts = [*grid.counts.values()]
        has_options = choices.walls or choices.has_ends
        if len(counts) > 7 and 4 * sum(counts[:2]) < 3 * len(grid.cells) and not has_options:
            raise MazeError(NO_GRID)
        raise Unclear(guess)
    guess.refuse_ends_on_walls()
    maze = guess.maze(guess.starts[0], guess.goals)
    which = say("board {board} of {boards}", board=board, boards=boards) * (boards > 1)
    left_out = say("line {line} left out", line=grid.left_out) * bool(grid.left_out)
    remarks = list(filter(None, (which, grid.remark, left_out, str(notes.misfit()))))
    looks_own = guess.meaning is OWN and guess.walls in "#" and not grid.wall
    is_plain = looks_own and not (guess.uses_default or remarks)
    # U+FFFD stands for bytes that were not UTF-8, and saving would make their loss final.
    is_whole = len(notes.header) <= 2 and "\ufffd" not in notes.title and not choices.has_ends
    return Reading(
        maze,
        assumed="" if is_plain else str(PAUSE).join([*_describe(maze, guess), *remarks]),
        is_own=grid.meaning is OWN and is_plain and is_whole,
        size_line=bool(notes.header),
        symbols="".join(grid.counts),
    )


def _describe(maze: Maze, guess: Guess) -> Iterator[str]:
    walls = " ".join(repr(guess.grid.name(symbol)) for symbol in guess.walls)
    goals, total = " ".join(map(cell_name, islice(maze.each_goal(), 4))), maze.tiles.count(GOAL)
    yield f"{maze.rows}x{maze.cols}"
    yield say("walls {symbols}", symbols=walls) if walls else say("no walls")
    yield say("start {cell}", cell=cell_name(maze.start))
    more = f" {AND_MORE.format(n=total - 4)}" if total > 4 else ""
    yield say("goals {cells}", cells=goals + more) if total > 1 else say("goal {cell}", cell=goals)
