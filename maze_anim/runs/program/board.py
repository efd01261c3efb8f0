"""A program's grid as a board."""

from ast import literal_eval
from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import lru_cache

from maze_anim.mazes.moves import Cell
from maze_anim.scene.board import THIN, Board, Legend, Look
from maze_anim.scene.roles import Role
from maze_anim.words.language import Phrase, Text
from maze_anim.words.wording import one_of, printable, width

from .choice import variety
from .histories import GridHistory
from .lights import Lights

SHORT = {"True": "T", "False": "F", "None": "-"}
CHANGED, JUST_WRITTEN = Phrase("changed in {names}", "legend"), Phrase("just written", "legend")
IN_IT, WAS_IN_IT, NEWEST = (
    Phrase("in {name}", "legend"),
    Phrase("was in {name}", "legend"),
    Phrase("the newest in {name}", "legend"),
)
UNTOUCHED, BESIDE = (
    Phrase("a value that the search keeps off", "legend"),
    Phrase("the value in {name}", "legend"),
)


@lru_cache(maxsize=1024)
def shown(value: str) -> str:
    """A string without its quotes."""
    is_string = value[0] in "'\"" and value[-1] == value[0]
    return printable(literal_eval(value)).strip() if is_string else SHORT.get(value, value)


class GridPicture:
    def __init__(
        self,
        grids: Sequence[GridHistory],
        lights: Lights | None,
        entries: Sequence[tuple[int, str]],
    ) -> None:
        """`entries` are those of the stack, each with the time at which it came."""
        self.grids, self.lights = grids, lights
        self._base = max(grids, key=lambda grid: min(2, variety(grid)))
        self._on_top = next((grid for grid in grids if grid is not self._base), None)
        self._entered = defaultdict[Cell | None, list[int]](list)
        for time, text in entries if lights else ():
            self._entered[lights and lights.cell(text)].append(time)
        base, end = self._base, 2**62
        written = {cell for grid in grids for cell in grid.written}
        # A recursion also calls itself on walls, to find that they are walls.
        trodden = written if len(written) > 2 else {*filter(None, self._entered)}
        under = Counter(base.first(cell, end)[1] for cell in trodden if min(cell) >= 0)
        slips = len(trodden) // 5 if variety(base) == 2 else 0  # a program may mark a wall or two
        touched = {value for value, n in under.items() if n > slips}
        counts = Counter(base.candidate.beginnings[-1][2] if trodden and base.rows > 1 else ())
        self._dark = {value for value, n in counts.items() if n > bool(lights)} - touched  # no goal
        begun = (beginning[0] for grid in grids for beginning in grid.candidate.beginnings)
        changes = (change for grid in grids for change in grid.candidate.changes)
        self._upheavals = sorted([*begun, *(c.time for c in changes if len(c.what[0]) > 2)])
        values = [
            *base.candidate.beginnings[-1][2][:99],
            *(c.what[0][0][2] for c in base.writes[:99]),
        ]
        self._widest = min(12, max(width(shown(value)) for value in values))

    def legend(self, stack_name: str) -> Legend:
        names = one_of([grid.name for grid in self.grids if grid.writes])
        legend: list[tuple[Look, Text]] = [(Look(Role.DARK), UNTOUCHED)] * bool(self._dark)
        if names:
            legend += [(Look(self._changed_role), CHANGED.format(names=names))]
            legend += [(Look(Role.PUSH), JUST_WRITTEN)]
        if self.lights:
            meanings = (Role.WALKER, NEWEST), (Role.TRAIL, IN_IT), (Role.WAITING, WAS_IN_IT)
            legend += [
                (Look(role, label=" "), words.format(name=stack_name)) for role, words in meanings
            ]
        if self._on_top:
            legend += [(Look(Role.TEXT, 2), BESIDE.format(name=self._on_top.name))]
        return tuple(legend)

    def board(self, time: int, stack: Sequence[str], written: Sequence[Cell]) -> Board:
        base, on_top, lights = self._base, self._on_top, self.lights
        lit = [*map(lights.cell, stack)] if lights else []
        roles = dict.fromkeys(lit, Role.TRAIL) | dict.fromkeys(lit[-1:], Role.WALKER)
        roles |= dict.fromkeys(written, Role.PUSH)

        phase = bisect_right(self._upheavals, time)
        since = self._upheavals[phase - 1] if phase else 0  # a new maze has no past

        def look(cell: Cell) -> Look:
            if (value := base.value(cell, time)) is None:
                return Look(Role.TEXT)
            above = on_top and on_top.value(cell, time)
            is_marked = bool(on_top and above != on_top.first(cell, time)[1])
            if is_marked or value != base.first(cell, time)[1]:
                role = self._changed_role
            elif value in self._dark:
                role = Role.DARK
            else:
                times = self._entered.get(cell, ())
                was_in = bisect_right(times, time) > bisect_right(times, since - 1)
                role = Role.WAITING if was_in else Role.OPEN
            number = int(above) if is_marked and above and above.isdigit() else None
            if base.rows == 1:
                return Look(roles.get(cell, role), cell[1], label=shown(value), borders=(THIN, 0))
            return Look(roles.get(cell, role), number, label=shown(value) or " ")

        focus = next(filter(None, [*written, *lit[-1:]]), (0, 0))
        focus = max(0, min(focus[0], base.rows - 1)), max(0, min(focus[1], base.cols - 1))
        changed = [*filter(None, roles)]
        board = Board(base.rows, base.cols, look, focus, phase=phase, changed=changed)
        if base.rows > 1:
            return board
        return board._replace(has_walls=False, has_coordinates=False, cell_width=self._widest + 6)

    @property
    def _changed_role(self) -> Role:
        return Role.DONE if self.lights else Role.TRAIL
