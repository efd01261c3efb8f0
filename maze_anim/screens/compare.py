"""Searches side by side, on one clock."""

from collections.abc import Sequence

from ..formats.reader import Reading
from ..moves import order_name
from ..reports import comparison
from ..roles import Legend, Look
from ..solvers import Search
from ..view.frame import Frame
from ..view.race import Race, draw_race, panes
from ..view.scene import Header, draw_header
from ..view.viewport import Viewport
from ..wording import listed
from .playback import Playback


class Compare(Playback):
    def __init__(
        self, searches: Sequence[Search], reading: Reading, delay: float, stepping: bool
    ) -> None:
        super().__init__([search.timeline() for search in searches], delay, stepping)
        self.searches, self.reading = searches, reading

    def draw(self, frame: Frame) -> None:
        name, rule = self.reading.name, order_name(self.searches[0].order)
        if self.step == 0 and self.reading.assumed:
            name, rule = "", self.reading.assumed
        draw_header(frame, Header(name, rule, f"Step {self.step}", self.status))
        draw_race(frame, self._race())

    def legend(self) -> Legend:
        entries = [entry for search in self.searches for entry in search.solver.lesson.full_legend]
        meanings: dict[Look, dict[str, None]] = {}
        for look, meaning in entries:
            meanings.setdefault(look, {})[meaning] = None
        return tuple((look, listed([*words], "or")) for look, words in meanings.items())

    def viewport(self) -> Viewport:
        return panes(self.size, self._race())[0].view

    def _race(self) -> Race:
        return Race(self.searches, self.moments, self.camera, self.show_code)

    def at_dead_end(self) -> bool:
        return any(
            not moment.result and search.solver.lesson.is_dead_end(moment)
            for search, moment in zip(self.searches, self.moments, strict=True)
        )

    def farewell(self) -> str:
        results = [timeline.result for timeline in self.timelines if timeline.result]
        return comparison(self.searches, results) if len(results) == len(self.searches) else ""
