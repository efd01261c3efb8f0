"""The one question about an unclear file: which symbols are wall, and where the ends are."""

from shlex import quote

from maze_anim.system.errors import MazeError
from maze_anim.words.language import ENGLISH, speaking

from .meaning.doubts import ALL, GOAL, START, WALLS, doubts, given
from .meaning.guess import Choices, Guess
from .meaning.symbols import OPENS, outer_wall


class Unclear(MazeError):
    def __init__(self, guess: Guess, place: str = "") -> None:
        self.guess, grid, doubt = guess, guess.grid, doubts(guess)[0]
        self.cause, self.options = doubt.cause, _offer(guess)
        size = f"{grid.rows}x{grid.cols}" + f", without line {grid.left_out}" * bool(grid.left_out)
        with speaking(ENGLISH):
            self.facts = f"{place}{doubt.cause}. The board is {size}, of {grid.summary}"
        super().__init__(f"{self.facts}. Check, and pass: {' '.join(self.options)}", doubt.line)

    def in_file(self, name: str) -> "Unclear":
        return Unclear(self.guess, f"{name}:{self.line}: " if self.line else f"{name}: ")


def _offer(guess: Guess) -> list[str]:
    """Only what is sure: a mark, and an outer wall that leaves one symbol to be the floor."""
    grid, spoiled, walls = guess.grid, unsure(guess), guess.walls
    if WALLS in spoiled:
        walls = outer_wall(grid)
        floors = [s for s, n in grid.counts.items() if s not in walls and n > 1]
        is_sure = len(floors) < 2 and ("|" in walls or {*walls.upper()}.isdisjoint(OPENS))
        walls = walls if is_sure and not [*guess.notes.legends()] else ""
    starts, goals = ([*map(grid.name, marks)] for marks in guess.marks)
    start = starts[0] if starts and START not in spoiled else None
    listed = grid.listed(walls) if walls or WALLS not in spoiled else None
    sure = Choices(listed, start, () if GOAL in spoiled else goals)
    needed = {option for doubt in doubts(guess) for option in doubt.settled_by}
    values = sure.walls, sure.start, sure.goals
    needed |= {option for option, value in zip(ALL, values, strict=True) if value}
    return [word for word in options_for(sure) if word.partition("=")[0] in needed - given(guess)]


def unsure(guess: Guess) -> set[str]:
    """The options whose guess would more likely mislead than help."""
    spoils = (d.settled_by if d.spoils is None else d.spoils for d in doubts(guess))
    return {option for options in spoils for option in options} - given(guess)


def options_for(choices: Choices) -> list[str]:
    """As they are typed in a shell, with a placeholder for what is not known."""
    walls, start, goals, _ = choices
    words = [f"{WALLS}={'SYMBOL' if walls is None else quote(walls)}"]
    ends = [(START, start), *((GOAL, goal) for goal in goals)]
    for option, end in ends + [(GOAL, None)] * (not goals):
        cell = "{},{}".format(*end) if isinstance(end, tuple) else "ROW,COL"
        words.append(f"{option}={quote(end) if isinstance(end, str) else cell}")
    return words
