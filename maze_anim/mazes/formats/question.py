"""The one question about an unclear file: which symbols are wall, and where the ends are."""

from shlex import quote

from maze_anim.system.errors import MazeError
from maze_anim.words.language import ENGLISH, speaking

from .meaning.doubts import GOAL, START, WALLS, doubts, given_options
from .meaning.guess import Choices, End, Guess
from .meaning.symbols import OPENS, outer_wall


class Unclear(MazeError):
    """Names the first doubt about a board, and offers the options that would settle them all."""

    def __init__(self, guess: Guess, place: str = "") -> None:
        grid = guess.grid
        doubt = doubts(guess)[0]
        self.guess = guess
        self.cause = doubt.cause
        self.options = _options_to_offer(guess)
        size = f"{grid.rows}x{grid.cols}"
        if grid.left_out:
            size += f", without line {grid.left_out}"
        with speaking(ENGLISH):
            self.facts = f"{place}{doubt.cause}. The board is {size}, of {grid.summary}"
        super().__init__(f"{self.facts}. Check, and pass: {' '.join(self.options)}", doubt.line)

    def in_file(self, name: str) -> "Unclear":
        place = f"{name}:{self.line}" if self.line else name
        return Unclear(self.guess, f"{place}: ")


def _options_to_offer(guess: Guess) -> list[str]:
    """Returns each option that is sure or is needed, unless the user has given it already."""
    sure = _sure_choices(guess)
    wanted = {option for doubt in doubts(guess) for option in doubt.settled_by}
    if sure.walls:
        wanted.add(WALLS)
    if sure.start:
        wanted.add(START)
    if sure.goals:
        wanted.add(GOAL)
    wanted -= given_options(guess)
    return [word for word in options_for(sure) if word.startswith(tuple(wanted))]


def _sure_choices(guess: Guess) -> Choices:
    """Returns the parts of the guess that are sure. An end is sure only if it has a mark."""
    grid = guess.grid
    in_doubt = unsure(guess)
    walls = _sure_outer_wall(guess) if WALLS in in_doubt else grid.listed(guess.walls)
    start = None
    if guess.marks.starts and START not in in_doubt:
        start = grid.name(guess.marks.starts[0])
    goals = []
    if GOAL not in in_doubt:
        goals = [grid.name(mark) for mark in guess.marks.goals]
    return Choices(walls, start, goals)


def _sure_outer_wall(guess: Guess) -> str | None:
    """Returns the outer wall as --walls takes it, if it leaves only one symbol to be the floor."""
    grid = guess.grid
    walls = outer_wall(grid)
    floors = [symbol for symbol, times in grid.counts.items() if symbol not in walls and times > 1]
    if not walls or len(floors) > 1 or guess.notes.legends():
        return None
    is_line_drawing = "|" in walls  # there `-` and `_` are wall, though elsewhere they are open
    if is_line_drawing or set(walls.upper()).isdisjoint(OPENS):
        return grid.listed(walls)
    return None


def unsure(guess: Guess) -> set[str]:
    """Returns the options whose guess would more likely mislead than help."""
    options: set[str] = set()
    for doubt in doubts(guess):
        options.update(doubt.settled_by if doubt.spoils is None else doubt.spoils)
    return options - given_options(guess)


def options_for(choices: Choices) -> list[str]:
    """Returns the options as they are typed in a shell, with a placeholder for what is unknown."""
    walls = "SYMBOL" if choices.walls is None else quote(choices.walls)
    words = [f"{WALLS}={walls}", _end_option(START, choices.start)]
    for goal in choices.goals:
        words.append(_end_option(GOAL, goal))
    if not choices.goals:
        words.append(_end_option(GOAL, None))
    return words


def _end_option(option: str, end: End | None) -> str:
    if isinstance(end, str):
        return f"{option}={quote(end)}"
    if isinstance(end, tuple):
        row, col = end
        return f"{option}={row},{col}"
    return f"{option}=ROW,COL"
