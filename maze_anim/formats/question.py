"""The one question about an unclear file: which symbols are wall, and where the ends are."""

from collections.abc import Container
from shlex import quote

from ..errors import MazeError
from .doubts import GOAL, START, WALLS, doubts, given
from .guess import Choices, End, Guess
from .symbols import is_outer_wall


class Unclear(MazeError):
    def __init__(self, guess: Guess, place: str = "") -> None:
        self.guess, grid, doubt = guess, guess.grid, doubts(guess)[0]
        self.cause, self.options = doubt.cause, options_for(best_choices(guess), given(guess))
        self.facts = (
            f"{place}{doubt.cause}. The board is {grid.rows}x{grid.cols}, of {grid.summary}"
        )
        super().__init__(f"{self.facts}. Check, and pass: {' '.join(self.options)}", doubt.line)

    def in_file(self, name: str) -> "Unclear":
        return Unclear(self.guess, f"{name}:{self.line}: " if self.line else f"{name}: ")


def best_choices(guess: Guess) -> Choices:
    """Nothing where a guess would more likely mislead than help."""
    every, grid = doubts(guess), guess.grid
    spoiled = {o for d in every for o in (d.settled_by if d.spoils is None else d.spoils)}
    spoiled -= given(guess)
    if WALLS in spoiled:
        walls = [d.wall for d in every if d.wall] + [
            s for s in guess.ground if is_outer_wall(grid, s)
        ]
        choices = guess.choices._replace(walls=grid.listed(walls[0])) if walls else guess.choices
        return best_choices(Guess(guess.notes, choices)) if walls else choices
    start = None if START in spoiled or not guess.starts else guess.starts[0]
    return Choices(grid.listed(guess.walls), start, () if GOAL in spoiled else guess.goals)


def options_for(choices: Choices, skip: Container[str] = ()) -> list[str]:
    """As they are typed in a shell, with a placeholder for what is not known."""

    def typed(end: End | None) -> str:
        return quote(end) if isinstance(end, str) else f"{end[0]},{end[1]}" if end else "ROW,COL"

    values = [(WALLS, "SYMBOL" if choices.walls is None else quote(choices.walls))]
    values += (START, typed(choices.start)), *((GOAL, typed(goal)) for goal in choices.goals)
    values += [] if choices.goals else [(GOAL, typed(None))]
    return [f"{option}={value}" for option, value in values if option not in skip]
