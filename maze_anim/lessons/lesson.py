"""What a screen needs to know about an algorithm."""

from collections.abc import Callable
from dataclasses import dataclass

from ..roles import Legend, Look, LookAt, Role
from ..search.state import Pseudocode
from ..timeline.moment import Moment
from .panel import NOTE_WIDTH, Panel


@dataclass(frozen=True)
class Lesson:
    explain: Callable[[Moment], str]
    panel: Callable[[Moment, int], Panel]  # in at most that many rows
    look: Callable[[Moment], LookAt]
    legend: Legend
    dead_end: Callable[[Moment], bool] | None
    numbers: str = ""  # what the number in a cell is
    panel_width: int = NOTE_WIDTH
    shows_trail: bool = True

    # For a worksheet: the rule in words, the last column's title, and its answer if not the panel.
    rule: str = ""
    column: str = "Stack after the step, top first"
    answer: Callable[[Moment], str] | None = None

    def is_dead_end(self, moment: Moment) -> bool:
        return self.dead_end is not None and self.dead_end(moment)

    @property
    def full_legend(self) -> Legend:
        return (*self.legend, (Look(Role.TEXT, 2), self.numbers)) if self.numbers else self.legend


def current_lines(pseudocode: Pseudocode, moment: Moment) -> list[tuple[str, bool]]:
    """Each line, and whether this step ran it."""
    events = {str(moment.result.outcome if moment.result else moment.action)}
    if moment.cell in moment.maze.goals and not moment.result:
        events.add("goal")
    return [(line, not events.isdisjoint(tags.split())) for line, tags in pseudocode]
