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
TRY_FEWEST_FIRST = Phrase("Try --fewest-first, which often takes far fewer steps.")
SOLUTION_COUNT = Plural("{n} solution", "{n} solutions")
REPORT_EVERY = 4096  # steps between two reports of progress


class Totals(NamedTuple):
    outcome: Outcome
    steps: int
    solutions: int
    wants_all: bool

    @property
    def headline(self) -> str:
        template = HEADLINES[self.outcome]
        if self.wants_all and self.outcome is SOLVED:
            template = ALL_FOUND
        steps = STEP_COUNT.format(n=self.steps)
        solutions = SOLUTION_COUNT.format(n=self.solutions)
        return template.format(steps=steps, solutions=solutions)


class Problem(NamedTuple):
    name: str
    puzzle: Puzzle
    narration: PuzzleNarration
    wants_all: bool  # or else it stops at the first solution
    final_test: Puzzle | None = None  # without pruning, the rules that a full stack must pass
    could_go_fewest_first: bool = False
    in_usual_order: "Problem | None" = None  # if this one goes fewest first

    def steps(self) -> Steps:
        """Yields what the search does, until it has found enough or has reached the limit."""
        steps = 0
        for action, stack in search(self.puzzle):
            if action is FOUND:
                yield action, stack
                if not self.wants_all:
                    return
            else:
                steps += 1
                if steps > MOST_STEPS:
                    return
                yield action, stack

    def totals(self, steps: int, solutions: int, depth: int) -> Totals:
        """Returns the totals of a search that ended with `depth` choices on its stack."""
        has_tried_everything = depth == 0
        has_found_enough = solutions > 0 and not self.wants_all
        if not has_tried_everything and not has_found_enough:
            outcome = GAVE_UP
        elif solutions:
            outcome = SOLVED
        else:
            outcome = NO_WAY
        return Totals(outcome, steps, solutions, self.wants_all)

    def advice(self, totals: Totals) -> str:
        """Returns what to try if the search gave up with no solution, or else an empty text."""
        found_nothing = totals.outcome is GAVE_UP and totals.solutions == 0
        if found_nothing and self.could_go_fewest_first and self.narration.prunes:
            return str(TRY_FEWEST_FIRST)
        return ""

    def solve(self, progress: Callable[[int, int], object]) -> tuple[Totals, list[Stack]]:
        """Runs the search to its end. Returns its totals and its solutions."""
        steps = 0
        depth = 0
        solutions: list[Stack] = []
        for action, stack in self.steps():
            if action is FOUND:
                solutions.append(tuple(stack))
                continue
            steps += 1
            depth = len(stack)
            if steps % REPORT_EVERY == 0:
                progress(steps, len(solutions))
        return self.totals(steps, len(solutions), depth), solutions
