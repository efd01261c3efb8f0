"""A recorded program, with keys that choose what is drawn."""

from collections.abc import Sequence
from typing import TypeVar

from maze_anim.runs.program.choice import Drawn
from maze_anim.runs.program.run import ProgramRun
from maze_anim.words.language import say

from .keys import Key
from .replay import Replay

T = TypeVar("T")


class ProgramReplay(Replay):
    def __init__(self, run: ProgramRun, delay: float, stepping: bool) -> None:
        super().__init__(run, delay, stepping)
        self.run = run

    def keys(self) -> list[Key]:
        return [
            *super().keys(),
            Key("v", self._draw_next_grid, say("draw the next grid")),
            Key("w", self._draw_next_stack, say("draw the next stack")),
            Key("x", self._swap, say("swap an entry's row and column")),
        ]

    def _draw_next_grid(self, _key: str) -> None:
        grid = _after(self.run.drawn.grid, self.run.candidates.grids)
        self._redraw(self.run.drawn._replace(grid=grid), self.run.is_swapped)

    def _draw_next_stack(self, _key: str) -> None:
        stack = _after(self.run.drawn.stack, self.run.candidates.stacks)
        self._redraw(self.run.drawn._replace(stack=stack), self.run.is_swapped)

    def _swap(self, _key: str) -> None:
        self._redraw(self.run.drawn, not self.run.is_swapped)

    def _redraw(self, drawn: Drawn, is_swapped: bool) -> None:
        """It stays at the same moment of the program, whose step may now have another number."""
        old = self.run
        self.run = ProgramRun(old.header.name, old.log, old.candidates, drawn, is_swapped)
        self.runs = [self.run]
        if old.is_last(self.step):
            self.go_to(self.run.last)
        else:
            self.go_to(self.run.step_at(old.time_of(self.step)))


def _after(current: T, choices: Sequence[T]) -> T:
    """Returns the next choice. After the last comes the first."""
    if not choices:
        return current
    following = choices.index(current) + 1 if current in choices else 0
    return choices[following % len(choices)]
