"""One output for one maze, and the rules that a program may have followed."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from functools import cache, cached_property
from graphlib import CycleError, TopologicalSorter
from itertools import islice, permutations
from typing import NamedTuple

from maze_anim.algorithms.steps import POP, PUSH
from maze_anim.mazes.moves import STRAIGHT, Move, Order, are_near, move_between, moved
from maze_anim.runs.maze.bugs.table import BUGS
from maze_anim.runs.maze.search import SOLVERS, Search

from .attempt import MOST_CELLS, Attempt
from .boards import Drawing, boards_in
from .conventions import COORDINATES, PATHS, Conventions, combinations_of
from .lines import Holds
from .output import NONE, Output
from .paths import follow_paths
from .trace import Claim, Trace
from .walks import follow_walk

LONG = 100_000  # cells; past that, only other conventions are tried, and no other walks


class Rules(NamedTuple):
    solver: str
    bug: str | None
    order: Order
    conventions: Conventions
    variant: int = 0  # which of the bug's walks


class PopsAsPrinted(Trace):
    """A trace in which a pop names the cell that it goes to, even if the walker is on it.

    Such a pop is otherwise taken to name the cell that it leaves, which would hide `push-new`.
    """

    def steps(self) -> Iterator[Claim]:
        for step in super().steps():
            if step.action is POP and step.origin and step.kind.holds is not Holds.PAIR:
                yield step._replace(cell=step.origin, origin=None)
            else:
                yield step


class Answer:
    def __init__(self, search: Search, output: Output, given: str = "#.S$") -> None:
        """`given` has the symbols of the maze as the program got it."""
        self.search, self.output, self.given = search, output, given
        self._traces: dict[tuple[Conventions, type[Trace]], Trace] = {}
        self._attempts: dict[Rules, Attempt] = {}
        self.may_fit = cache(self._may_fit)

    @cached_property
    def boards(self) -> list[Drawing]:
        most = None if self.search.solver.counts_paths else 1
        return [*islice(boards_in([*self.output.tail], self.search.maze), most)]

    def trace(self, conventions: Conventions = (), reader: type[Trace] = Trace) -> Trace:
        key = tuple(
            "path" if c in PATHS else c
            for c in conventions
            if c in {*COORDINATES, *PATHS, "cell-left"}
        )
        if (key, reader) not in self._traces:
            self._traces[key, reader] = reader(self.output, self.search.order, key)
        return self._traces[key, reader]

    def attempt(self, rules: Rules) -> Attempt:
        if rules not in self._attempts:
            limit = self.search.stack_limit if rules.solver == self.search.name else None
            search = replace(
                self.search,
                name=rules.solver,
                bug=rules.bug,
                variant=rules.variant,
                order=rules.order,
                stack_limit=limit,
            )
            has_wrong_stack = rules.bug and BUGS[rules.bug].pushed
            reader = PopsAsPrinted if has_wrong_stack else Trace
            facts = search, rules.conventions, self.trace(rules.conventions, reader)
            is_path = PATHS & {*rules.conventions}
            self._attempts[rules] = (
                follow_paths(*facts, self.boards, self.given) if is_path else follow_walk(*facts)
            )
        return self._attempts[rules]

    def sets_out(self, conventions: Conventions) -> bool:
        """Whether it names the start, or a first step beside it."""
        trace, start = self.trace(conventions), self.search.maze.start
        opening = islice(trace.named(self.output.kinds), trace.begin + 1)
        return any(step.cell == start for step in opening) or any(
            are_near(cell, start) for cell in islice(trace.cells(), 1)
        )

    def _may_fit(self, conventions: Conventions) -> bool:
        """A quick test, which spares trying each order and each solver."""
        coordinates = tuple(name for name in conventions if name in COORDINATES)
        if PATHS & {*conventions}:
            return self.attempt(
                Rules("bfs", None, self.search.order, (*coordinates, "any-path"))
            ).is_right
        first = next(self.trace(coordinates).steps(), None)
        has_depth = first is not None and (first.depth != NONE or bool(self.output.stacks))
        return (not first or self.sets_out(coordinates)) and (
            has_depth or "depth" not in conventions
        )

    def may_name_cells_left(self) -> bool:
        return any(kind.action is PUSH for kind in self.output.kinds)

    def has_pops(self) -> bool:
        return any(kind.action is POP for kind in self.output.kinds)


def allowed_rules(answers: Sequence[Answer], accepted: Collection[str]) -> list[Rules]:
    """The plainest first."""
    search, names = answers[0].search, {*accepted}
    if any(answer.may_name_cells_left() and answer.has_pops() for answer in answers):
        names.add("cell-left")
    if (stated := answers[0].output.stated).path_symbol and not stated.step_lines:
        return [
            r
            for r in _with_orders(answers, search.name, search.bug, names)
            if PATHS & {*r.conventions}
        ]
    return [*_with_orders(answers, search.name, search.bug, names)]


def other_rules(answers: Sequence[Answer], accepted: Collection[str]) -> list[Rules]:
    """Those under which every one of these answers is right, and that differ least."""
    search, allowed = answers[0].search, allowed_rules(answers, accepted)
    taken = {name for rules in allowed for name in rules.conventions}
    names = {*taken, *COORDINATES, "first-visits", "depth", "any-order", *PATHS}
    names |= {"cell-left"} if any(answer.may_name_cells_left() for answer in answers) else set()
    walks = [(search.name, search.bug)]
    if max(len(answer.output) for answer in answers) > LONG:
        names -= {"any-order"} - taken
    else:
        is_straight = set(search.order) == set(STRAIGHT)
        walks += [("backtrack", bug) for bug in BUGS if search.solver.is_backtracker]
        solvers = [name for name, s in SOLVERS.items() if is_straight or not s.straight_only]
        walks += [(name, None) for name in solvers if not PATHS & taken]
    names -= {"any-shortest"} - taken if search.solver.counts_paths else set()

    def distance(rules: Rules) -> int:
        """A path that any solver might have found says least about the program."""
        new = {*rules.conventions} - taken
        if PATHS & taken and PATHS & new:  # unless a path is what was asked for
            return len(new - PATHS) - ("any-shortest" in new)
        return (
            len(new)
            + (rules[:2] != walks[0])
            + 2 * len(new & {"any-shortest", "any-path"})
            + ("any-path" in new)
        )

    others: list[Rules] = []
    for walk in dict.fromkeys(walks):
        kept = names if walk == walks[0] else (taken - PATHS) | {*COORDINATES, "first-visits"}
        for rules in _with_orders(answers, *walk, kept, is_choosy=True):
            others += _with_variants(rules)
    found: list[Rules] = []
    for rules in sorted(
        others, key=lambda rules: (distance(rules), not rules.bug, "any-order" in rules.conventions)
    ):
        if found and distance(rules) > distance(found[0]):
            break
        attempts = (answer.attempt(rules) for answer in answers)
        fits = rules not in allowed and all(a.is_right and a.is_all for a in attempts)
        if fits and any(answer.attempt(rules).step for answer in answers):
            found.append(rules)
    return found


def _with_variants(rules: Rules) -> list[Rules]:
    if not rules.bug:
        return [rules]
    return [rules._replace(variant=number) for number in range(len(BUGS[rules.bug].walks))]


def _with_orders(
    answers: Sequence[Answer],
    solver: str,
    bug: str | None,
    names: Collection[str],
    is_choosy: bool = False,
) -> Iterator[Rules]:
    asked = answers[0].search.order
    for conventions in combinations_of(names):
        if is_choosy and not all(answer.may_fit(conventions) for answer in answers):
            continue
        if "any-order" not in conventions:
            yield Rules(solver, bug, asked, conventions)
        elif len(asked) <= len(STRAIGHT):
            yield from (
                Rules(solver, bug, order, conventions)
                for order in islice(permutations(asked), 1, None)
            )
        else:
            for some in [answers, *([answer] for answer in answers[1:])]:
                yield from (
                    Rules(solver, bug, order, conventions)
                    for order in _orders_of(some, conventions)
                )


def _orders_of(answers: Sequence[Answer], conventions: Conventions) -> list[Order]:
    """There are too many to try. But each push puts its move before the others that were open."""
    order = answers[0].search.order
    earlier: dict[Move, set[Move]] = {move: set() for move in order}
    for answer in answers:
        maze = answer.search.maze
        trail, visited = [maze.start], {maze.start}
        for cell in islice(answer.trace(conventions).cells(), 10 * MOST_CELLS):
            if cell in visited:
                continue
            while trail and not (
                ways := [
                    m for m in order if maze.is_open(c := moved(trail[-1], m)) and c not in visited
                ]
            ):
                trail.pop()
            if not trail or (move := move_between(trail[-1], cell)) not in ways:
                break
            for other in {*ways} - {move}:
                earlier[other].add(move)
            trail.append(cell)
            visited.add(cell)
    try:
        return [tuple(TopologicalSorter(earlier).static_order())]
    except CycleError:
        return []
