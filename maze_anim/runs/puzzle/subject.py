"""What each command does when it is given a puzzle in place of a maze."""

from typing import TextIO

from maze_anim.algorithms.steps import SOLVED
from maze_anim.runs.subject import Progress, SearchOptions, Solution, Subject
from maze_anim.scene.run import Run
from maze_anim.system.errors import MazeError

from . import reports
from .run import PuzzleRun
from .table import open_problem


class PuzzleSubject(Subject):
    def __init__(self, typed: str, options: SearchOptions) -> None:
        self._typed = typed
        self._problem = open_problem(typed, options.wants_all, options.fewest_first)
        self.name = self._problem.name
        self.assumed = ""

    def run(self) -> Run:
        return PuzzleRun(self._problem)

    def quiz(self) -> Run:
        run = self.run()
        if not run.options:
            raise MazeError(f"{self._typed} has more choices than keys; quiz takes 10 at most")
        return run

    def solve(self, progress: Progress) -> Solution:
        totals, solutions = self._problem.solve(progress)
        return Solution(
            is_solved=totals.outcome is SOLVED,
            text=reports.solution_text(self._problem, totals, solutions),
            json=reports.solution_json(self._problem, totals, solutions),
        )

    def write_trace(self, trace_format: str, file: TextIO) -> None:
        reports.write_trace(self._problem, trace_format, file)
