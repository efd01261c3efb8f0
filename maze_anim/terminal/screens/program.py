"""A recorded program, with keys that choose what is drawn."""

from collections.abc import Sequence
from typing import TypeVar

from maze_anim.runs.program.choice import Drawn
from maze_anim.runs.program.run import ProgramRun
from maze_anim.words.language import say

from .replay import Replay
from .screen import Key

T = TypeVar("T")


class ProgramReplay(Replay):
    def __init__(self, run: ProgramRun, delay: float, stepping: bool) -> None:
        super().__init__(run, delay, stepping)
        self.run = run

    def keys(self) -> list[Key]:
        run, drawn = self.run, self.run.drawn
        grid, stack = (
            _after(drawn.grid, run.candidates.grids),
            _after(drawn.stack, run.candidates.stacks),
        )
        return [
            *super().keys(),
            Key("v", lambda _: self._draw(drawn._replace(grid=grid)), say("draw the next grid")),
            Key("w", lambda _: self._draw(drawn._replace(stack=stack)), say("draw the next stack")),
            Key("x", lambda _: self._draw(drawn, True), say("swap an entry's row and column")),
        ]

    def _draw(self, drawn: Drawn, swaps: bool = False) -> None:
        """It stays at the same moment of the program, whose step may now have another number."""
        old = self.run
        self.run = ProgramRun(
            old.header.name, old.log, old.candidates, drawn, old.is_swapped != swaps
        )
        self.runs = [self.run]
        self.go_to(
            self.run.last if old.is_last(self.step) else self.run.step_at(old.time_of(self.step))
        )


def _after(current: T, choices: Sequence[T]) -> T:
    following = choices.index(current) + 1 if current in choices else 0
    return choices[following % len(choices)] if choices else current
