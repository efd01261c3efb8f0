"""A puzzle with its options: its steps, within the limit, and what they come to."""

from collections.abc import Callable
from typing import NamedTuple

from maze_anim.algorithms.puzzles.search import Puzzle, Stack, Steps, search
from maze_anim.algorithms.steps import FOUND, GAVE_UP, MOST_STEPS, NO_WAY, SOLVED, Outcome
from maze_anim.words.language import Phrase, Plural
from maze_anim.words.wording import STEP_COUNT

from .narration.narration import PuzzleNarration

HEADLINES = {
    SOLVED: Phrase("Solved in {steps}"),
    NO_WAY: Phrase("No solution: every choice has been tried, in {steps}"),
    GAVE_UP: Phrase("Gave up at the limit of {steps}, with {solutions}"),
}
ALL_FOUND = Phrase("Solved in {steps}: {solutions} in all")
SOLUTION_COUNT = Plural("{n} solution", "{n} solutions")
REPORT_EVERY = 2**12  # steps


class Totals(NamedTuple):
    outcome: Outcome
    steps: int
    solutions: int
    wants_all: bool

    @property
    def headline(self) -> str:
        is_all = self.wants_all and self.outcome is SOLVED
        steps, solutions = STEP_COUNT.format(n=self.steps), SOLUTION_COUNT.format(n=self.solutions)
        return (ALL_FOUND if is_all else HEADLINES[self.outcome]).format(
            steps=steps, solutions=solutions
        )


class Problem(NamedTuple):
    name: str
    puzzle: Puzzle
    narration: PuzzleNarration
    wants_all: bool

    def steps(self) -> Steps:
        steps = 0
        for action, stack in search(self.puzzle):
            steps += action is not FOUND
            if steps > MOST_STEPS:
                return
            yield action, stack
            if action is FOUND and not self.wants_all:
                return

    def totals(self, steps: int, solutions: int, depth: int) -> Totals:
        """Once the steps have ended. A search that is complete has emptied its stack."""
        is_cut = depth and (self.wants_all or not solutions)
        outcome = GAVE_UP if is_cut else SOLVED if solutions else NO_WAY
        return Totals(outcome, steps, solutions, self.wants_all)

    def solve(self, progress: Callable[[int, int], object]) -> tuple[Totals, list[Stack]]:
        steps, depth, solutions = 0, 0, list[Stack]()
        for action, stack in self.steps():
            if action is FOUND:
                solutions.append(tuple(stack))
                continue
            steps, depth = steps + 1, len(stack)
            if steps % REPORT_EVERY == 0:
                progress(steps, len(solutions))
        return self.totals(steps, len(solutions), depth), solutions
