"""The rule for which lines are steps. It knows the maze, but not the right walk."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import cache
from itertools import chain, groupby, islice, pairwise
from typing import NamedTuple

from maze_anim.algorithms.steps import POP, PUSH, Action
from maze_anim.mazes.moves import Cell, Order, are_near, moved

from .conventions import COORDINATES, PATHS, Conventions
from .lines import Holds
from .output import ACTIONS, NONE, Kind, Output

UNSEEN = NONE, NONE  # where a push went, if it named only the cell that it left
OF_MOVES = Holds.BARE_MOVES, Holds.MOVES, Holds.WAY, Holds.POP
OF_CELLS = Holds.PAIR, Holds.LIST
# Of the sorts of line that an output has, the steps are those that come first here.
SORTS = [Holds.ROW], [Holds.BARE_CELL], [Holds.BARE_MOVES], [Holds.CELL], OF_CELLS, [Holds.MOVES]


class Claim(NamedTuple):
    """What an output says about one."""

    cell: Cell
    action: Action | None
    visits: int
    depth: int
    kind: Kind
    line: int
    entry: int
    origin: Cell | None = None


class Trace:
    def __init__(self, output: Output, order: Order, conventions: Conventions) -> None:
        self.output, self.maze, self.order = output, output.maze, order
        self.conventions = conventions
        self._beside_start = self.maze.neighbours(self.maze.start, order)
        self.tells = cache(self._tells)
        self.begin = self._opening()
        numbers = output.kind_numbers()[self.begin :]
        self._first = {n: self.begin + numbers.index(n) for n in dict.fromkeys(numbers)}
        numbers.reverse()
        self.last = {n: len(output) - 1 - numbers.index(n) for n in self._first}
        self.present = [output.kinds[number] for number in self.last]  # after the opening
        self.kinds = self.present if output.stated.step_lines else self._step_kinds()

    def ours(self, cell: Cell) -> Cell:
        row, col = cell[::-1] if "swapped" in self.conventions else cell
        return (row - 1, col - 1) if "one-based" in self.conventions else (row, col)

    def named(self, kinds: Collection[Kind], first: int = 0) -> Iterator[Claim]:
        """The cells and moves on such lines, as they stand."""
        wanted, new = {kind.number: kind for kind in kinds}, tuple.__new__
        is_ours = not {*COORDINATES} & {*self.conventions}
        for entry, (line, number, action, row, col, visits, depth) in enumerate(
            self.output.entries(first), first
        ):
            if kind := wanted.get(number):
                cell = (row, col) if is_ours or kind.holds in OF_MOVES else self.ours((row, col))
                yield new(Claim, (cell, ACTIONS[action], visits, depth, kind, line, entry, None))

    def is_fixed(self, step: Claim) -> bool:
        """It names the size, the start or a goal, and could not be the first step."""
        maze, size = self.maze, self.ours((self.maze.rows, self.maze.cols))
        if step.kind.holds in OF_MOVES or step.cell in self._beside_start:
            return False
        is_end = step.cell == maze.start or maze.is_goal(step.cell)
        return is_end or step.cell in (size, size[::-1])

    def steps(self) -> Iterator[Claim]:
        """The walk that the output gives, without the start."""
        if "cell-left" in self.conventions and self.kinds and all(k.action for k in self.kinds):
            return self._by_cells_left()
        named = self.named(self.kinds, self.begin)
        if self.is_from_to():
            return _from_and_to(named)
        if first := next(named, None):
            is_start = first.kind.holds in OF_CELLS and first.cell == self.maze.start
            named = named if is_start else chain([first], named)
        return self._walked(named) if self._may_leave_cells_unnamed() else named

    def cells(self, first: int = 0) -> Iterator[Cell]:
        """Where those steps go, from that entry on."""
        return (step.cell for step in self.steps() if step.entry >= first and step.cell != UNSEEN)

    def is_from_to(self) -> bool:
        if not self.kinds or self.kinds[0].holds is not Holds.PAIR:
            return False
        cells = [step.cell for step in islice(self.named(self.kinds, self.begin), 3)]
        is_chain = cells[1] == cells[2] if cells[2:] else cells[0] == self.maze.start
        return is_chain or bool(self.output.stated.step_lines)

    def paths(self, steps: Iterable[Claim]) -> Iterator[list[Claim]]:
        """Each runs from the start, or back from a goal. Another begins where it plainly does."""
        path: list[Claim] = []
        for step in steps:
            if path and self._begins_a_path(step, path):
                yield path
                path = []
            if not path and not (self.is_fixed(step) and step.cell in self.maze):
                path = [step._replace(cell=self.maze.start)]
            is_move = step.kind.holds in OF_MOVES
            path.append(step._replace(cell=moved(path[-1].cell, step.cell)) if is_move else step)
        yield from [path] if path else []

    def has_arrived(self, path: Sequence[Claim]) -> bool:
        first, last = path[0].cell, path[-1].cell
        return self.maze.is_goal(last) if first == self.maze.start else last == self.maze.start

    def _begins_a_path(self, step: Claim, path: list[Claim]) -> bool:
        before, maze = path[-1], self.maze
        is_list = step.line > before.line == path[0].line and len(path) > 2
        is_apart = is_list or step.line > before.line + 1 or step.kind is not before.kind
        is_cell = step.kind.holds not in OF_MOVES
        is_end = is_cell and (step.cell == maze.start or maze.is_goal(step.cell))
        if self.has_arrived(path):
            return is_end or is_apart
        opens_a_list = step.kind.holds in OF_CELLS and step.line > before.line
        is_new = step.cell == maze.start or not are_near(step.cell, before.cell)
        return is_end and (opens_a_list or (is_apart and is_new))

    def _opening(self) -> int:
        """The entries of the lines that give the size, the start and the goal, each once."""
        seen: set[tuple[Kind, Cell]] = set()
        for _, line in groupby(self.named(self.output.kinds), lambda step: step.line):
            steps = [*islice(line, 4)]
            said = {(step.kind, step.cell) for step in steps}
            if steps[0].kind.holds not in (Holds.NUMBERS, Holds.WAY):
                if said & seen or not all(map(self.is_fixed, steps)):
                    return steps[0].entry
                seen |= said
        return len(self.output)

    def is_among_steps(self, kind: Kind) -> bool:
        """It tells more than the ends, or comes before a line that does."""
        first = self._first.get(kind.number, len(self.output))
        later = (other for other in self.kinds if self.last[other.number] > first)
        return self.tells(kind) or any(map(self.tells, later))

    def is_used_before(self, step: Claim) -> bool:
        return step.kind in self.kinds and self._first.get(step.kind.number, 0) < step.entry

    def pushes_again(self) -> bool:
        """After a pop, as only a push that names the cell it leaves would."""
        pushed: set[Cell] = set()
        for before, step in pairwise(
            self.named([kind for kind in self.output.kinds if kind.action])
        ):
            pushed |= {before.cell} if before.action is PUSH else set()
            if before.kind.action is POP and step.action is PUSH:
                return step.cell in pushed
        return False

    def _tells(self, kind: Kind) -> bool:
        """Whether it ever gives more than the size, the start and a goal."""
        return not all(map(self.is_fixed, self.named([kind])))

    def _step_kinds(self) -> list[Kind]:
        sorts = [[kind for kind in self.present if kind.holds in sort] for sort in SORTS]
        sorts = [kinds for kinds in sorts if any(map(self.tells, kinds))]
        if PATHS & {*self.conventions}:  # the answer comes last
            ends = [max(self.last[k.number] for k in kinds if self.tells(k)) for kinds in sorts]
            return sorts[ends.index(max(ends))] if sorts else []
        kinds = next((kinds for kinds in sorts if not self._is_closing_path(kinds)), [])
        own = [kind for kind in kinds if kind.action and kind.holds is Holds.CELL]
        own += [kind for kind in self.present if kind.holds is Holds.POP]
        return own if {kind.action for kind in own} == {PUSH, POP} else kinds

    def _is_closing_path(self, kinds: list[Kind]) -> bool:
        """They repeat no cell, and come only after other lines that name cells of the board."""
        first = self._first[kinds[0].number]
        earlier = [
            kind
            for kind in self.output.kinds
            if self._first.get(kind.number, -1) < first
            if kind.holds is not Holds.NUMBERS and self.tells(kind)
            if kind.holds in OF_MOVES or any(s.cell in self.maze for s in self.named([kind]))
        ]
        if not earlier or any(self.last.get(kind.number, 0) > first for kind in earlier):
            return False
        paths = self.paths(self.named(kinds, first))
        return all(len({step.cell for step in path}) == len(path) for path in paths)

    def _may_leave_cells_unnamed(self) -> bool:
        """By moves, or by a kind of line whose first names the cell that the walker is on."""
        firsts, here = {self._first[kind.number] for kind in self.kinds}, self.maze.start
        for step in self.named(self.kinds, self.begin):
            if step.kind.holds in OF_MOVES or (step.entry in firsts and step.cell == here):
                return True
            firsts, here = firsts - {step.entry}, step.cell
            if not firsts:
                break
        return False

    def _walked(self, named: Iterator[Claim]) -> Iterator[Claim]:
        """Follows the output's own stack, for moves, and for pops that name the cell they leave."""
        trail, leaves = [self.maze.start], dict[Kind, bool]()
        for step in named:
            kind, here = step.kind, trail[-1]
            if kind not in leaves:
                may_leave = step.action is POP or (leaves and not step.action and self.tells(kind))
                is_one = kind.holds not in (*OF_MOVES, *OF_CELLS)
                leaves[kind] = bool(may_leave and is_one and step.cell == here)
            if kind.holds is Holds.POP:
                step = step._replace(cell=trail[-2:][0], action=POP)
            elif leaves[kind]:
                step = step._replace(cell=trail[-2:][0], action=POP, origin=step.cell)
            elif kind.holds in OF_MOVES:
                step = step._replace(cell=moved(here, step.cell))
            if step.action is not PUSH and len(trail) > 1 and step.cell == trail[-2]:
                trail.pop()
            else:
                trail.append(step.cell)
            yield step

    def _by_cells_left(self) -> Iterator[Claim]:
        """As the screen names them: only the next push shows where a push went."""
        named = self.named(
            [
                k
                for k in self.output.kinds
                if k in self.kinds or (k.action and k not in self.present)
            ]
        )
        stack, pops_leave = [self.maze.start], None
        for step, after in pairwise(chain(named, [None])):
            assert step
            if step.action is PUSH:
                stack.append(step.cell)
                cell = after.cell if after and after.action is PUSH else UNSEEN
                yield step._replace(cell=cell, origin=step.cell)
                continue
            top = stack.pop() if stack[1:] else stack[0]
            pops_leave = step.cell != top if pops_leave is None else pops_leave
            origin = None if step.kind.holds is Holds.POP else step.cell
            yield step._replace(cell=top, action=POP, origin=origin) if pops_leave else step


def _from_and_to(named: Iterator[Claim]) -> Iterator[Claim]:
    for step in named:
        is_pair = step.kind.holds is Holds.PAIR
        yield next(named)._replace(origin=step.cell, action=step.action) if is_pair else step
