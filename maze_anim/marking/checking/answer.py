"""One output for one maze, which can be tried under any set of rules."""

from dataclasses import replace
from functools import cache, cached_property
from itertools import islice
from typing import NamedTuple

from maze_anim.algorithms.steps import POP, PUSH
from maze_anim.mazes.moves import Order, are_near
from maze_anim.runs.maze.bugs.table import BUGS
from maze_anim.runs.maze.search import Search

from .attempt import Attempt
from .boards import Drawing, boards_in
from .conventions import COORDINATES, PATHS, Conventions, coordinates_in, is_path_only
from .output import NOT_GIVEN, Output
from .paths import follow_paths
from .printed_walk import PopsAsPrinted, PrintedWalk
from .walks import follow_walk

USUAL_SYMBOLS = "#.S$"


class Rules(NamedTuple):
    """How a program may have walked, and how it may have printed that."""

    solver: str
    bug: str | None
    order: Order
    conventions: Conventions
    variant: int = 0  # which of the bug's walks


class Answer:
    def __init__(self, search: Search, output: Output, maze_symbols: str = USUAL_SYMBOLS) -> None:
        """`maze_symbols` are those of the maze as the program got it."""
        self.search = search
        self.output = output
        self.maze_symbols = maze_symbols
        self._walks: dict[tuple[Conventions, type[PrintedWalk]], PrintedWalk] = {}
        self._attempts: dict[Rules, Attempt] = {}
        self.may_fit = cache(self._may_fit)

    @cached_property
    def boards(self) -> list[Drawing]:
        """Returns the last board, or all of them, last first, if every path is asked for."""
        boards = boards_in(list(self.output.tail), self.search.maze)
        if self.search.solver.counts_paths:
            return list(boards)
        return list(islice(boards, 1))

    def printed_walk(
        self, conventions: Conventions, reader: type[PrintedWalk] = PrintedWalk
    ) -> PrintedWalk:
        for_reading = _conventions_for_reading(conventions)
        key = (for_reading, reader)
        if key not in self._walks:
            self._walks[key] = reader(self.output, self.search.order, for_reading)
        return self._walks[key]

    def attempt(self, rules: Rules) -> Attempt:
        """Returns how far the output is right under those rules."""
        if rules not in self._attempts:
            self._attempts[rules] = self._new_attempt(rules)
        return self._attempts[rules]

    def _new_attempt(self, rules: Rules) -> Attempt:
        is_same_solver = rules.solver == self.search.name
        search = replace(
            self.search,
            name=rules.solver,
            bug=rules.bug,
            variant=rules.variant,
            order=rules.order,
            stack_limit=self.search.stack_limit if is_same_solver else None,
        )
        pushes_wrong_cell = rules.bug and BUGS[rules.bug].pushed
        reader = PopsAsPrinted if pushes_wrong_cell else PrintedWalk
        printed = self.printed_walk(rules.conventions, reader)
        if is_path_only(rules.conventions):
            return follow_paths(search, rules.conventions, printed, self.boards, self.maze_symbols)
        return follow_walk(search, rules.conventions, printed)

    def is_a_legal_path(self, conventions: Conventions, order: Order) -> bool:
        """Returns whether it is right as any path, with its cells written by those conventions."""
        as_any_path = (*coordinates_in(conventions), "any-path")
        return self.attempt(Rules("bfs", None, order, as_any_path)).is_right

    def begins_at_start(self, conventions: Conventions) -> bool:
        """Returns whether it names the start, or has a first step beside it."""
        printed = self.printed_walk(conventions)
        start = self.search.maze.start
        first_claims = islice(printed.claims(self.output.kinds), printed.opening_end + 1)
        if any(claim.cell == start for claim in first_claims):
            return True
        first_cell = next(printed.cells(), None)
        return first_cell is not None and are_near(first_cell, start)

    def _may_fit(self, conventions: Conventions) -> bool:
        """Returns False if a quick look shows that no solver and no order is worth trying."""
        if is_path_only(conventions):
            return self.is_a_legal_path(conventions, self.search.order)
        coordinates = coordinates_in(conventions)
        first = next(self.printed_walk(coordinates).steps(), None)
        if first is None:
            return "depth" not in conventions
        gives_depth = first.depth != NOT_GIVEN or bool(self.output.stacks)
        if "depth" in conventions and not gives_depth:
            return False
        return self.begins_at_start(coordinates)

    def has_pushes(self) -> bool:
        """Returns whether some line says that it is a push."""
        return any(kind.action is PUSH for kind in self.output.kinds)

    def has_pops(self) -> bool:
        """Returns whether some line says that it is a pop."""
        return any(kind.action is POP for kind in self.output.kinds)


def _conventions_for_reading(conventions: Conventions) -> Conventions:
    """Returns only those that change how lines are read, so that many rules share one reading."""
    kept = []
    for name in conventions:
        if name in PATHS:
            kept.append("path")
        elif name in COORDINATES or name == "cell-left":
            kept.append(name)
    return tuple(kept)
