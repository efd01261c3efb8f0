"""What a screen needs to know about an algorithm."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from itertools import islice
from typing import NamedTuple

from ..roles import Legend, LookAt, Role
from ..search.state import Pseudocode
from ..timeline.moment import Moment


class Panel(NamedTuple):
    title: str
    lines: list[str]
    role: Role = Role.TRAIL  # of the cells listed: the one they have on the board


@dataclass(frozen=True)
class Lesson:
    explain: Callable[[Moment], str]
    panel: Callable[[Moment, int], Panel]  # in at most that many lines
    look: Callable[[Moment], LookAt]
    legend: Legend
    dead_end: Callable[[Moment], bool]
    rule: str = ""  # in words, for a worksheet
    panel_width: int = 7  # beyond that of a cell's name
    shows_trail: bool = True


def current_lines(pseudocode: Pseudocode, moment: Moment) -> list[tuple[str, bool]]:
    """Each line, and whether this step ran it."""
    events = {str(moment.result.outcome if moment.result else moment.action)}
    if moment.cell in moment.maze.goals and not moment.result:
        events.add("goal")
    return [(line, not events.isdisjoint(tags.split())) for line, tags in pseudocode]


def abridged(
    size: int, room: int, from_top: Iterable[str], from_bottom: Iterable[str], ends: tuple[str, str]
) -> list[str]:
    """All the entries if they fit, or else both ends, with the two ends labelled."""
    if size <= room or room < 3:
        lines = list(islice(from_top, max(room, 0)))
    else:
        low = max(1, room // 5)
        high = room - low - 1
        gap = f"... {size - high - low} more"
        lines = [*islice(from_top, high), gap, *reversed(list(islice(from_bottom, low)))]
    if lines and ends[0]:
        lines[0] += f"  {ends[0]}"
    if len(lines) > 1 and ends[1] and (size <= room or room >= 3):
        lines[-1] += f"  {ends[1]}"
    return lines
