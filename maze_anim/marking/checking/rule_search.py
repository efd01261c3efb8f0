"""Lists the rules that the teacher allows, and looks for others that explain a wrong output."""

from collections.abc import Collection, Iterator, Sequence
from graphlib import CycleError, TopologicalSorter
from itertools import islice, permutations
from typing import NamedTuple

from maze_anim.mazes.moves import STRAIGHT, Cell, Move, Order, move_between
from maze_anim.runs.maze.bugs.table import BUGS
from maze_anim.runs.maze.search import SOLVERS, Search

from .answer import Answer, Rules
from .attempt import MOST_CELLS_STUDIED
from .conventions import COORDINATES, PATHS, Conventions, combinations_of, is_path_only

LONG_OUTPUT = 100_000  # cells; past that, it would take too long to try other walks
# A path that any solver might have found says least about the program, so it costs more.
EXTRA_COSTS = {"any-shortest": 2, "any-path": 3}


class Algorithm(NamedTuple):
    solver: str
    bug: str | None


def allowed_rules(answers: Sequence[Answer], accepted: Collection[str]) -> list[Rules]:
    """Returns every set of rules under which an output counts as right, the plainest first."""
    search = answers[0].search
    names = set(accepted)
    # The screen names the cell that a push leaves, so that is allowed where pops make it clear.
    if any(answer.has_pushes() and answer.has_pops() for answer in answers):
        names.add("cell-left")

    allowed = []
    for conventions in combinations_of(names):
        if answers[0].output.stated.is_only_a_symbol and not is_path_only(conventions):
            continue
        for order in _orders_to_try(answers, conventions):
            allowed.append(Rules(search.name, search.bug, order, conventions))
    return allowed


def other_rules(answers: Sequence[Answer], accepted: Collection[str]) -> list[Rules]:
    """Returns the rules that are nearest to the allowed ones, and make every answer right."""
    search = answers[0].search
    allowed = allowed_rules(answers, accepted)
    allowed_names = {name for rules in allowed for name in rules.conventions}

    def distance(rules: Rules) -> int:
        return _distance(rules, search, allowed_names)

    def likeliest_first(rules: Rules) -> tuple[int, bool, bool]:
        return distance(rules), not rules.bug, "any-order" in rules.conventions

    found: list[Rules] = []
    for rules in sorted(_candidates(answers, allowed_names), key=likeliest_first):
        if found and distance(rules) > distance(found[0]):
            break
        if rules not in allowed and _explains(rules, answers):
            found.append(rules)
    return found


def _explains(rules: Rules, answers: Sequence[Answer]) -> bool:
    for answer in answers:
        attempt = answer.attempt(rules)
        if not attempt.is_right or not attempt.is_whole_output:
            return False
    return any(answer.attempt(rules).step > 0 for answer in answers)


def _distance(rules: Rules, asked: Search, allowed_names: set[str]) -> int:
    """Returns how much the rules differ from what was asked for."""
    new_names = set(rules.conventions) - allowed_names
    if is_path_only(allowed_names) and is_path_only(new_names):
        # A path was asked for, so another path costs nothing, and a shortest one is nearest.
        distance = len(new_names - PATHS)
        if "any-shortest" in new_names:
            distance -= 1
        return distance

    distance = len(new_names) + sum(EXTRA_COSTS.get(name, 0) for name in new_names)
    if rules.solver != asked.name or rules.bug != asked.bug:
        distance += 1
    return distance


def _candidates(answers: Sequence[Answer], allowed_names: set[str]) -> Iterator[Rules]:
    """Yields all the rules that are worth trying."""
    search = answers[0].search
    is_long = any(len(answer.output) > LONG_OUTPUT for answer in answers)

    names = {*COORDINATES, "first-visits", "depth", "path", "any-path"}
    if not is_long:
        names.add("any-order")
    if not search.solver.counts_paths:
        names.add("any-shortest")
    if any(answer.has_pushes() for answer in answers):
        names.add("cell-left")
    asked = Algorithm(search.name, search.bug)
    yield from _rules_for(asked, answers, allowed_names | names)
    if is_long:
        return

    # With another algorithm, only the commonest conventions are tried.
    fewer_names = (allowed_names - PATHS) | {*COORDINATES, "first-visits"}
    for algorithm in _algorithms_to_try(search, allowed_names):
        if algorithm != asked:
            yield from _rules_for(algorithm, answers, fewer_names)


def _algorithms_to_try(search: Search, allowed_names: set[str]) -> Iterator[Algorithm]:
    if search.solver.is_backtracker:
        for bug in BUGS:
            yield Algorithm("backtrack", bug)
    if not is_path_only(allowed_names):
        is_straight = set(search.order) == set(STRAIGHT)
        for name, solver in SOLVERS.items():
            if is_straight or not solver.straight_only:
                yield Algorithm(name, None)


def _rules_for(algorithm: Algorithm, answers: Sequence[Answer], names: set[str]) -> Iterator[Rules]:
    variants = len(BUGS[algorithm.bug].walks) if algorithm.bug else 1
    for conventions in combinations_of(names):
        if not all(answer.may_fit(conventions) for answer in answers):
            continue
        for order in _orders_to_try(answers, conventions):
            for variant in range(variants):
                yield Rules(algorithm.solver, algorithm.bug, order, conventions, variant)


def _orders_to_try(answers: Sequence[Answer], conventions: Conventions) -> list[Order]:
    asked = answers[0].search.order
    if "any-order" not in conventions:
        return [asked]
    if len(asked) <= len(STRAIGHT):
        return [order for order in permutations(asked) if order != asked]

    # There are too many orders to try, so they are worked out from the steps. One wrong answer
    # could spoil that for all together, so the later answers are also asked one by one.
    orders = [_order_shown_by(answers, conventions)]
    orders += [_order_shown_by([answer], conventions) for answer in answers[1:]]
    return [order for order in orders if order is not None]


def _order_shown_by(answers: Sequence[Answer], conventions: Conventions) -> Order | None:
    """Returns an order in which each move that was made comes before the others that were open."""
    comes_after: dict[Move, set[Move]] = {move: set() for move in answers[0].search.order}
    for answer in answers:
        for move, open_moves in _choices(answer, conventions):
            for other in open_moves:
                if other != move:
                    comes_after[other].add(move)
    try:
        return tuple(TopologicalSorter(comes_after).static_order())
    except CycleError:
        return None


def _choices(answer: Answer, conventions: Conventions) -> Iterator[tuple[Move, list[Move]]]:
    """Yields the move of each push and the moves that were open then, until a push is not legal."""
    maze = answer.search.maze
    stack = [maze.start]
    visited = {maze.start}

    def open_moves_from(here: Cell) -> list[Move]:
        neighbours = maze.neighbours(here, answer.search.order)
        return [move_between(here, cell) for cell in neighbours if cell not in visited]

    for cell in islice(answer.printed_walk(conventions).cells(), MOST_CELLS_STUDIED):
        if cell in visited:
            continue
        open_moves = open_moves_from(stack[-1])
        while not open_moves:
            stack.pop()
            if not stack:
                return
            open_moves = open_moves_from(stack[-1])
        move = move_between(stack[-1], cell)
        if move not in open_moves:
            return
        yield move, open_moves
        stack.append(cell)
        visited.add(cell)
