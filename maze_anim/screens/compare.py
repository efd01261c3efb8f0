"""Searches side by side, on one clock."""

from collections.abc import Sequence

from ..formats.reader import Reading
from ..moves import order_initials, order_name
from ..reports import comparison
from ..scene.roles import Legend, Look
from ..scene.run import Run
from ..scene.scene import Header
from ..solvers.table import Search
from ..view.compare import Comparison, draw_comparison, panes
from ..view.frame import Frame
from ..view.page import draw_header
from ..view.viewport import Viewport
from ..wording import listed
from .playback import Playback


class Compare(Playback):
    def __init__(
        self, searches: Sequence[Search], reading: Reading, delay: float, stepping: bool
    ) -> None:
        runs = [Run(s.timeline(), s.narration, Header(s.title)) for s in searches]
        super().__init__(runs, delay, stepping)
        self.searches, self.reading = searches, reading

    def draw(self, frame: Frame) -> None:
        order = self.searches[0].order
        header = Header(self.reading.name, (order_name(order), order_initials(order)))
        if self.step == 0 and self.reading.assumed:
            header = Header("", (self.reading.assumed,))
        draw_header(frame, header._replace(counter=f"Step {self.step}", status=self.status))
        draw_comparison(frame, self._comparison())

    def legend(self) -> Legend:
        meanings: dict[Look, dict[str, None]] = {}
        for run in self.runs:
            for look, meaning in run.narration.legend:
                meanings.setdefault(look, {})[meaning] = None
        return tuple((look, listed([*words], "or")) for look, words in meanings.items())

    def viewport(self) -> Viewport:
        return panes(self.size, self._comparison())[0].view

    def exit_message(self) -> str:
        results = [run.timeline.result for run in self.runs if run.timeline.result]
        return comparison(self.searches, results) if len(results) == len(self.searches) else ""

    def _comparison(self) -> Comparison:
        moments = [run.timeline.at(self.step) for run in self.runs]
        return Comparison(self.scenes(), moments, self.camera)
