"""An output, read as steps. This file decides which lines are steps, and which are remarks.

It knows the maze but not the right walk, since a reader that can see the answer will find it.

Programs often print the maze's size, its start and its goal, which look like steps. Here those
are called facts, and the lines of facts before the first step are called the opening.
"""

from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import cache
from itertools import chain, groupby, islice, pairwise

from maze_anim.algorithms.steps import POP, PUSH
from maze_anim.mazes.moves import Cell, Order, are_near, moved

from .claims import (
    UNKNOWN_CELL,
    WITH_MOVES,
    WITH_SEVERAL_CELLS,
    Claim,
    steps_along_trail,
    steps_from_cells_left,
    steps_from_pairs,
)
from .conventions import Conventions, coordinates_in, is_path_only
from .lines import Content
from .output import ACTIONS, Kind, Output

# The steps are the lines of the first of these groups that the output has.
LIKELIEST_STEPS_FIRST = (
    (Content.TABLE_ROW,),
    (Content.BARE_CELL,),
    (Content.BARE_MOVES,),
    (Content.CELL,),
    WITH_SEVERAL_CELLS,
    (Content.MOVES,),
)
MOST_FACTS = 3  # in one line: the size, the start and the goal


class PrintedWalk:
    def __init__(self, output: Output, order: Order, conventions: Conventions) -> None:
        self.output = output
        self.maze = output.maze
        self.order = order
        self.conventions = conventions
        self._beside_start = self.maze.neighbours(self.maze.start, order)
        self.has_more_than_facts = cache(self._has_more_than_facts)
        self.opening_end = self._find_opening_end()

        # The first and the last entry of each kind, among those after the opening.
        self._first_entry: dict[Kind, int] = {}
        self.last_entry: dict[Kind, int] = {}
        forwards = output.kind_numbers()[self.opening_end :]
        backwards = forwards[::-1]
        for number in dict.fromkeys(forwards):
            kind = output.kinds[number]
            self._first_entry[kind] = self.opening_end + forwards.index(number)
            self.last_entry[kind] = len(output) - 1 - backwards.index(number)

        self.kinds_after_opening = list(self._first_entry)
        self.step_kinds = self._choose_step_kinds()

    # The cells as they were printed

    def maze_cell(self, printed: Cell) -> Cell:
        """Returns the cell that those two numbers mean: row first, and counted from 0."""
        row, col = printed
        if "swapped" in self.conventions:
            row, col = col, row
        if "one-based" in self.conventions:
            return row - 1, col - 1
        return row, col

    def claims(self, kinds: Collection[Kind], first: int = 0) -> Iterator[Claim]:
        """Yields the cells and moves in the lines of those kinds, from that entry on."""
        kinds_by_number = {kind.number: kind for kind in kinds}
        must_convert = bool(coordinates_in(self.conventions))
        new = tuple.__new__  # this is faster than Claim(...), and there may be millions
        entries = enumerate(self.output.entries(first), first)
        for entry, (line, number, action, row, col, visits, depth) in entries:
            kind = kinds_by_number.get(number)
            if not kind:
                continue
            cell = (row, col)
            if must_convert and kind.content not in WITH_MOVES:
                cell = self.maze_cell(cell)
            yield new(Claim, (cell, ACTIONS[action], visits, depth, kind, line, entry, None))

    def is_start_or_goal(self, cell: Cell) -> bool:
        return cell == self.maze.start or self.maze.is_goal(cell)

    def is_fact(self, claim: Claim) -> bool:
        """Returns whether it is the size, the start or a goal, and cannot be the first step."""
        if claim.kind.content in WITH_MOVES or claim.cell in self._beside_start:
            return False
        if self.is_start_or_goal(claim.cell):
            return True
        rows, cols = self.maze_cell((self.maze.rows, self.maze.cols))
        return claim.cell in ((rows, cols), (cols, rows))

    def are_all_facts(self, claims: Iterable[Claim]) -> bool:
        return all(map(self.is_fact, claims))

    def _has_more_than_facts(self, kind: Kind) -> bool:
        return not self.are_all_facts(self.claims([kind]))

    def _find_opening_end(self) -> int:
        """Returns the first entry of the first line that is more than facts, or repeats one."""
        seen: set[tuple[Kind, Cell]] = set()
        for _, line in groupby(self.claims(self.output.kinds), key=lambda claim: claim.line):
            claims = list(islice(line, MOST_FACTS + 1))
            if claims[0].kind.content in (Content.NUMBERS, Content.DIRECTION):
                continue  # it may be a title, such as "Lab 2, part 1"
            said = {(claim.kind, claim.cell) for claim in claims}
            if said & seen or not self.are_all_facts(claims):
                return claims[0].entry
            seen |= said
        return len(self.output)

    # Which kinds of line are steps

    def _choose_step_kinds(self) -> list[Kind]:
        if self.output.stated.step_lines:
            return self.kinds_after_opening  # no other line was read

        groups = []
        for contents in LIKELIEST_STEPS_FIRST:
            kinds = [kind for kind in self.kinds_after_opening if kind.content in contents]
            if any(map(self.has_more_than_facts, kinds)):
                groups.append(kinds)

        if is_path_only(self.conventions):  # a program prints its answer last
            return max(groups, key=self._last_entry_of_group, default=[])
        for kinds in groups:
            if not self._is_closing_path(kinds):
                return self._pushes_and_pops_among(kinds) or kinds
        return []

    def _last_entry_of_group(self, kinds: list[Kind]) -> int:
        return max(self.last_entry[kind] for kind in kinds if self.has_more_than_facts(kind))

    def _pushes_and_pops_among(self, kinds: list[Kind]) -> list[Kind]:
        """Returns the kinds that say "push" or "pop", if the output uses both words."""
        found = [kind for kind in kinds if kind.action and kind.content is Content.CELL]
        found += [kind for kind in self.kinds_after_opening if kind.content is Content.POP]
        actions = {kind.action for kind in found}
        return found if actions == {PUSH, POP} else []

    def _is_closing_path(self, kinds: list[Kind]) -> bool:
        """Returns whether these lines repeat no cell, and come after other steps have ended."""
        first = self._first_entry[kinds[0]]
        earlier = [
            kind
            for kind in self.output.kinds
            if self._first_entry.get(kind, -1) < first and self._could_be_steps(kind)
        ]
        if not earlier or any(self.last_entry.get(kind, 0) > first for kind in earlier):
            return False
        paths = self.paths(self.claims(kinds, first))
        return all(len({step.cell for step in path}) == len(path) for path in paths)

    def _could_be_steps(self, kind: Kind) -> bool:
        if kind.content is Content.NUMBERS or not self.has_more_than_facts(kind):
            return False
        if kind.content in WITH_MOVES:
            return True
        return any(claim.cell in self.maze for claim in self.claims([kind]))

    def is_among_steps(self, kind: Kind) -> bool:
        """Returns whether it has more than facts, or comes before a step that has."""
        if self.has_more_than_facts(kind):
            return True
        first = self._first_entry.get(kind, len(self.output))
        later = [other for other in self.step_kinds if self.last_entry[other] > first]
        return any(map(self.has_more_than_facts, later))

    def is_like_an_earlier_step(self, claim: Claim) -> bool:
        return claim.kind in self.step_kinds and self._first_entry[claim.kind] < claim.entry

    # The walk

    def steps(self) -> Iterator[Claim]:
        """Returns the walk that the output gives, without the start."""
        start = self.maze.start
        if self._pushes_name_cell_left():
            return steps_from_cells_left(self.claims(self._action_kinds()), start)

        claims = self.claims(self.step_kinds, self.opening_end)
        if self.is_from_and_to():
            return steps_from_pairs(claims)

        first = next(claims, None)
        if first:
            is_listed_start = first.kind.content in WITH_SEVERAL_CELLS and first.cell == start
            if not is_listed_start:
                claims = chain([first], claims)
        if self._needs_trail():
            return steps_along_trail(claims, start, self.has_more_than_facts)
        return claims

    def cells(self, first: int = 0) -> Iterator[Cell]:
        """Yields the cell that each step goes to, from that entry on."""
        for step in self.steps():
            if step.entry >= first and step.cell != UNKNOWN_CELL:
                yield step.cell

    def is_from_and_to(self) -> bool:
        """Returns whether each line gives the cell that is left, and then the cell entered."""
        if not self.step_kinds or self.step_kinds[0].content is not Content.PAIR:
            return False
        if self.output.stated.step_lines:
            return True
        claims = islice(self.claims(self.step_kinds, self.opening_end), 3)
        cells = [claim.cell for claim in claims]
        if len(cells) < 3:
            return cells[0] == self.maze.start
        return cells[1] == cells[2]  # the second line begins where the first one ended

    def pushes_a_cell_again(self) -> bool:
        """Returns whether the first push after a pop names a cell that was pushed before.

        Only a push that names the cell that it leaves would do so.
        """
        kinds = [kind for kind in self.output.kinds if kind.action]
        pushed: set[Cell] = set()
        for before, claim in pairwise(self.claims(kinds)):
            if before.action is PUSH:
                pushed.add(before.cell)
            if before.kind.action is POP and claim.action is PUSH:
                return claim.cell in pushed
        return False

    def _pushes_name_cell_left(self) -> bool:
        if "cell-left" not in self.conventions or not self.step_kinds:
            return False
        return all(kind.action for kind in self.step_kinds)

    def _action_kinds(self) -> list[Kind]:
        """Returns the kinds of step, and any push or pop that was taken for the opening."""
        in_opening = [
            kind for kind in self.output.kinds if kind.action and kind not in self._first_entry
        ]
        return self.step_kinds + in_opening

    def _needs_trail(self) -> bool:
        """Returns whether some steps may not name the cell that they go to.

        That is so for moves, and for a kind whose first line names the walker's own cell.
        """
        first_entries = {self._first_entry[kind] for kind in self.step_kinds}
        here = self.maze.start
        for claim in self.claims(self.step_kinds, self.opening_end):
            if claim.kind.content in WITH_MOVES:
                return True
            if claim.entry in first_entries and claim.cell == here:
                return True
            first_entries.discard(claim.entry)
            if not first_entries:
                break
            here = claim.cell
        return False

    # Paths

    def paths(self, claims: Iterable[Claim]) -> Iterator[list[Claim]]:
        """Splits the claims into paths. Each runs from the start, or back from a goal."""
        path: list[Claim] = []
        for claim in claims:
            if path and self._begins_another_path(claim, path):
                yield path
                path = []
            if not path:
                names_first_cell = self.is_fact(claim) and claim.cell in self.maze
                if not names_first_cell:
                    path.append(claim._replace(cell=self.maze.start))
            if claim.kind.content in WITH_MOVES:
                claim = claim._replace(cell=moved(path[-1].cell, claim.cell))
            path.append(claim)
        if path:
            yield path

    def has_arrived(self, path: Sequence[Claim]) -> bool:
        if path[0].cell == self.maze.start:
            return self.maze.is_goal(path[-1].cell)
        return path[-1].cell == self.maze.start

    def _begins_another_path(self, claim: Claim, path: list[Claim]) -> bool:
        is_an_end = claim.kind.content not in WITH_MOVES and self.is_start_or_goal(claim.cell)
        if self.has_arrived(path):
            return is_an_end or _stands_apart(claim, path)
        if not is_an_end:
            return False

        before = path[-1]
        if claim.kind.content in WITH_SEVERAL_CELLS and claim.line > before.line:
            return True
        is_a_fresh_start = claim.cell == self.maze.start or not are_near(claim.cell, before.cell)
        return is_a_fresh_start and _stands_apart(claim, path)


class PopsAsPrinted(PrintedWalk):
    """A walk in which a pop names the cell that it goes to, even if the walker is on it.

    Such a pop is otherwise taken to name the cell that it leaves, which would hide `push-new`.
    """

    def steps(self) -> Iterator[Claim]:
        for step in super().steps():
            if step.action is POP and step.origin and step.kind.content is not Content.PAIR:
                yield step._replace(cell=step.origin, origin=None)
            else:
                yield step


def _stands_apart(claim: Claim, path: Sequence[Claim]) -> bool:
    """Returns whether the layout of the output shows a break between the path and this claim."""
    before = path[-1]
    if claim.kind is not before.kind or claim.line > before.line + 1:
        return True
    path_is_one_line = len(path) > 2 and path[0].line == before.line
    return path_is_one_line and claim.line > before.line
