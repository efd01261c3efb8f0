"""Several searches of one puzzle, for `compare`."""

import json
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from maze_anim.runs.comparison import table
from maze_anim.runs.subject import Lineup, Progress, Race
from maze_anim.scene.scene import Header
from maze_anim.words.language import Phrase

from . import reports
from .problem import Problem, Totals
from .run import VERDICTS, PuzzleRun
from .unpruned import NO_PRUNING

# The searches, as JSON names them.
PRUNED = "pruning"
NOT_PRUNED = "no-pruning"
USUAL_ORDER = "usual-order"
FEWEST_FIRST = "fewest-first"
TITLES = {
    PRUNED: Phrase("pruning"),
    NOT_PRUNED: NO_PRUNING,
    USUAL_ORDER: Phrase("usual order"),
    FEWEST_FIRST: Phrase("fewest first"),
}
HEADINGS = (
    Phrase("search", "heading"),
    Phrase("outcome", "heading"),
    Phrase("steps", "heading"),
    Phrase("solutions", "heading"),
)
# One search may take a thousand times the steps of another, and no class can wait for that.
ADVICE = (Phrase("End jumps to the finish, and + is faster"), Phrase("End: to the finish"))


class Entrant(NamedTuple):
    name: str  # a key of TITLES
    problem: Problem


class PuzzleRace(Race):
    def __init__(self, entrants: Sequence[Entrant]) -> None:
        self._entrants = entrants

    def lineup(self) -> Lineup:
        runs = [PuzzleRun(entrant.problem) for entrant in self._entrants]
        header = runs[0].header
        if self._entrants[0].name == USUAL_ORDER:
            header = Header(header.name)  # its rules name an order, which the others do not share
        for run, entrant in zip(runs, self._entrants, strict=True):
            run.header = Header(str(TITLES[entrant.name]))

        def final_table() -> str:
            return self._table_of([run.tape.totals for run in runs if run.tape.totals])

        return Lineup(runs, header, final_table, advice=tuple(map(str, ADVICE)))

    def table(self, progress: Progress) -> str:
        all_totals = []
        for entrant in self._entrants:
            totals, _ = entrant.problem.solve(progress)
            all_totals.append(totals)
        return self._table_of(all_totals)

    def json(self, progress: Progress) -> Iterator[str]:
        results = []
        for name, problem in self._entrants:
            totals, solutions = problem.solve(progress)
            results.append({"search": name, **reports.solution_fields(problem, totals, solutions)})
        return iter([json.dumps(results), "\n"])

    def _table_of(self, all_totals: Sequence[Totals]) -> str:
        rows = []
        for entrant, totals in zip(self._entrants, all_totals, strict=True):
            title = TITLES[entrant.name]
            rows.append((title, VERDICTS[totals.outcome], totals.steps, totals.solutions))
        return table(HEADINGS, rows)
