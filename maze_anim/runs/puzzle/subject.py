"""What each command does when it is given a puzzle in place of a maze."""

from typing import TextIO

from maze_anim.algorithms.steps import SOLVED
from maze_anim.runs.subject import Progress, Race, SearchOptions, Solution, Subject
from maze_anim.scene.run import Run
from maze_anim.system.errors import MazeError

from . import reports
from .race import FEWEST_FIRST, NOT_PRUNED, PRUNED, USUAL_ORDER, Entrant, PuzzleRace
from .run import PuzzleRun
from .table import open_problem
from .unpruned import unpruned


class PuzzleSubject(Subject):
    def __init__(self, typed: str, options: SearchOptions) -> None:
        self._typed = typed
        self._no_pruning = options.no_pruning
        self._pruned = open_problem(typed, options.wants_all, options.fewest_first, options.board)
        self._problem = unpruned(self._pruned) if options.no_pruning else self._pruned
        self.name = self._problem.name
        self.assumed = self._problem.narration.opening

    def run(self) -> Run:
        return PuzzleRun(self._problem)

    def quiz(self) -> Run:
        run = self.run()
        if not run.options:
            raise MazeError(f"{self._typed} has more choices than keys; quiz takes 10 at most")
        return run

    def race(self) -> Race:
        """Returns the usual search against each one that is asked for, or against no pruning."""
        usual = self._pruned.in_usual_order
        if usual is None:
            pruning = Entrant(PRUNED, self._pruned)
            return PuzzleRace([pruning, Entrant(NOT_PRUNED, unpruned(self._pruned))])
        entrants = [Entrant(USUAL_ORDER, usual), Entrant(FEWEST_FIRST, self._pruned)]
        if self._no_pruning:
            entrants.append(Entrant(NOT_PRUNED, unpruned(usual)))
        return PuzzleRace(entrants)

    def solve(self, progress: Progress) -> Solution:
        totals, solutions = self._problem.solve(progress)
        return Solution(
            is_solved=totals.outcome is SOLVED,
            text=reports.solution_text(self._problem, totals, solutions),
            json=reports.solution_json(self._problem, totals, solutions),
        )

    def write_trace(self, trace_format: str, file: TextIO) -> None:
        reports.write_trace(self._problem, trace_format, file)
