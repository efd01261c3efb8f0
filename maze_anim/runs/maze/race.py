"""Several solvers on one maze, for `compare`."""

from collections.abc import Iterator, Sequence

from maze_anim.mazes.directions import order_initials, order_words
from maze_anim.runs.subject import Lineup, Progress, Race
from maze_anim.scene.scene import Header

from . import reports
from .search import Search


class MazeRace(Race):
    def __init__(self, name: str, searches: Sequence[Search]) -> None:
        self._name = name
        self._searches = searches

    def lineup(self) -> Lineup:
        from .run import run_of  # only now, so that a table is printed sooner

        runs = [run_of(search, search.title) for search in self._searches]

        def final_table() -> str:
            results = [run.timeline.result for run in runs if run.timeline.result]
            return reports.comparison(self._searches, results)

        order = self._searches[0].order
        header = Header(self._name, rules=(order_words(order), order_initials(order)))
        return Lineup(runs, header, final_table)

    def table(self, progress: Progress) -> str:
        results = [search.result() for search in self._searches]
        return reports.comparison(self._searches, results)

    def json(self, progress: Progress) -> Iterator[str]:
        yield "["
        for index, search in enumerate(self._searches):
            if index > 0:
                yield ", "
            yield from reports.result_json(search, search.result())
        yield "]\n"
