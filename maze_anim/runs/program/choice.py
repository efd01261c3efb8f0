"""What to draw. It goes by what the variables did, and never by their names."""

from collections.abc import Sequence
from typing import NamedTuple, TypeVar

from maze_anim.system.errors import MazeError
from maze_anim.words.language import ENGLISH, speaking
from maze_anim.words.wording import listed

from .histories import CallHistory, GridHistory, ListHistory
from .lights import lights_for
from .log import Log

NOTHING = "it wrote to no grid, popped no list, and no function called itself"
Named = TypeVar("Named", GridHistory, ListHistory)


class Drawn(NamedTuple):
    grid: GridHistory | None
    stack: ListHistory | None  # without one, the calls are the stack
    function: CallHistory | None


class Candidates:
    """Each kind has the likeliest first."""

    def __init__(self, log: Log) -> None:
        grids = (GridHistory(grid) for grid in log.grids.values() if grid.beginnings)
        self.grids = sorted(
            grids, key=lambda g: (-len(g.writes) * (1 + 3 * (g.rows > 1)), -g.rows * g.cols)
        )
        self.lists = sorted(map(ListHistory, log.lists.values()), key=lambda each: -each.shrinks)
        recursive = filter(lambda calls: calls.own_calls, map(CallHistory, log.functions.values()))
        self.function = max(recursive, key=lambda calls: calls.own_calls, default=None)
        self.stacks: list[ListHistory | None] = [each for each in self.lists if each.shrinks]
        if self.function:
            # The calls go before a list that is seldom popped, and one that each call makes anew.
            calls = self.function.own_calls
            busy = [
                s
                for s in self.lists
                if s.shrinks > 2 and 20 * s.shrinks >= calls >= 10 * s.renewals
            ]
            self.stacks = [*busy, None, *(s for s in self.stacks if s not in busy)]
        elif not self.stacks:  # a search that never pops still shows, if it walks on a grid
            boards = [grid for grid in self.grids if min(grid.shape) > 2]
            walks = (s for s in self.lists if any(lights_for(s.entered(), [g]) for g in boards))
            self.stacks = [*walks]
        self._log = log

    def choose(self, grid_name: str | None, stack_name: str | None) -> Drawn:
        stack = (
            _named(self.lists, stack_name, "--stack")
            if stack_name
            else next(iter(self.stacks), None)
        )
        grid = _named(self.grids, grid_name, "--grid") if grid_name else self._likeliest_grid(stack)
        if not (grid or stack or self.function):
            with speaking(ENGLISH):
                ending = f". {self._log.message}" * bool(self._log.message)
            raise MazeError(f"there is nothing to draw: {NOTHING}{ending}")
        return Drawn(grid, stack, self.function)

    def beside(self, grid: GridHistory) -> GridHistory | None:
        """Another of its size, as `maze` is to `visited`. One with a picture in it comes first."""
        others = [g for g in self.grids if g is not grid and g.shape == grid.shape and g.rows > 1]
        if variety(grid) > 1:
            others = [other for other in others if other.writes]
        return max(others, key=lambda other: variety(other) > 1 and not other.writes, default=None)

    def _likeliest_grid(self, stack: ListHistory | None) -> GridHistory | None:
        """One that is never written is drawn only if the search walks on it."""
        walkers = [walker.entered() for walker in (stack, self.function) if walker]
        for grid in self.grids:
            if len(grid.writes) > 2:
                return grid
            if min(grid.shape) > 2 and any(lights_for(each, [grid]) for each in walkers):
                return grid
        return next((grid for grid in self.grids if grid.writes and not walkers), None)


def variety(grid: GridHistory) -> int:
    """Of the values that it began with."""
    return len({*grid.candidate.beginnings[-1][2]})


def _named(histories: Sequence[Named], name: str, option: str) -> Named:
    for history in histories:
        if history.candidate.is_called(name):
            return history
    names = [*dict.fromkeys(history.name for history in histories)][:8]
    advice = f"choose {listed(names, 'or')}" if names else "the program has none"
    raise MazeError(f"{option} {name}: no such {option[2:]} was seen; {advice}")
