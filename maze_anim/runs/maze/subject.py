"""A maze with its search, as a command's subject."""

from itertools import chain
from typing import TYPE_CHECKING, TextIO

from maze_anim.mazes.catalog import WITHOUT_ADVICE
from maze_anim.mazes.formats.reader import Reading
from maze_anim.mazes.moves import has_diagonals
from maze_anim.runs.subject import Progress, Race, SearchOptions, Solution, Subject
from maze_anim.system.errors import MazeError
from maze_anim.words.wording import listed

from .search import SOLVERS, plan

if TYPE_CHECKING:
    from maze_anim.scene.run import Run

NO_ARROW_KEY = "quiz cannot ask about a diagonal move, which has no arrow key; change --order"


class MazeSubject(Subject):
    """A maze that has been read, and the search that the options ask for."""

    def __init__(self, reading: Reading, options: SearchOptions) -> None:
        self.reading = reading
        self.name = reading.name
        self.assumed = reading.assumed
        solvers = options.solvers or [options.solver]
        self._searches = plan(
            reading.maze, solvers, options.order, options.bug, options.stack_limit
        )
        self.search = self._searches[0]

    def run(self) -> "Run":
        is_built_in = not self.reading.path and not self.assumed
        if is_built_in and self.name in WITHOUT_ADVICE:
            return self._run_with(str(WITHOUT_ADVICE[self.name]))
        return self._run_with(self.reading.opening)

    def quiz(self) -> "Run":
        if not self.search.solver.is_backtracker:
            names = [name for name, solver in SOLVERS.items() if solver.is_backtracker]
            raise MazeError(f"quiz is for --solver {listed(names, 'or')}, not {self.search.name}")
        if has_diagonals(self.search.order):
            raise MazeError(NO_ARROW_KEY)
        return self._run_with(self.assumed)

    def _run_with(self, opening: str) -> "Run":
        """Returns the run, with `opening` above the board at step 0."""
        from .run import run_of  # only now, so that `solve` starts sooner

        return run_of(self.search, self.name, opening)

    def race(self) -> Race:
        from .race import MazeRace  # only now, so that `solve` starts sooner

        return MazeRace(self.name, self._searches)

    def solve(self, progress: Progress) -> Solution:
        from . import reports  # only now, so that the first frame comes sooner

        result = self.search.result()
        return Solution(
            is_solved=bool(result.path),
            text=reports.solution(self.search, result),
            json=chain(reports.result_json(self.search, result), ["\n"]),
        )

    def write_trace(self, trace_format: str, file: TextIO) -> None:
        from . import reports

        file.writelines(reports.trace_lines(self.search, trace_format))
