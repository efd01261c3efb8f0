"""Finds the first wrong step in an output, and anything else under which there is none."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache, partial
from graphlib import CycleError, TopologicalSorter
from itertools import permutations
from typing import NamedTuple

from ..errors import MazeError
from ..moves import NAMES, STRAIGHT, Cell, Move, Order, move_between
from ..solvers.table import SOLVERS, Search
from ..source import MAX_BYTES
from .boards import paths_on
from .conventions import CONVENTIONS, PATHS, Conventions, combinations_of
from .courses import Course, PathCourse, WalkCourse
from .mistakes import Kind
from .output import Output
from .readings import MOST_LINES, Convert, Reader, Reading
from .rest import printed_cells
from .shapes import Claim

NOT_A_TRACE = (
    "no line gives a first step on or beside the start; after each move, print the walker's cell, "
    'as in print(f"({row},{col})")'
)
NO_PATH_DRAWN = "no symbol on the last board draws a path from the start to a goal; print its cells"
TOO_LONG = (
    f"the output is past the limit of {MAX_BYTES >> 20} MB, or {MOST_LINES:,} lines, without a step"
)


class Attempt(NamedTuple):
    search: Search
    conventions: Conventions
    reading: Reading
    is_drawn: bool = False  # its path is on the last board

    @property
    def is_right(self) -> bool:
        return self.reading.mistake is None


class Verdict(NamedTuple):
    output: Output
    graded: Attempt  # the best that the teacher's options allow
    alternative: Attempt | None = None  # for a wrong output: one that is right

    @property
    def wrong_step(self) -> int | None:
        return None if self.graded.is_right else self.graded.reading.course.step + 1

    def cells(self) -> list[Cell]:
        """What the output gives from its first wrong step on."""
        return printed_cells(self.output, self.graded.reading, converter(self.graded.conventions))

    def ends_in_a_path(self) -> bool:
        """Whether it gives a legal path, or walks one once its retreats are left out."""
        search, course, output = self.graded.search, self.graded.reading.course, self.output
        if self.graded.is_right and not course.missing():
            return isinstance(course, PathCourse) or bool(_path_of(search))
        if not (output.has_ended and output.is_all_kept):
            return False
        if self.alternative and _path_of(self.alternative.search):
            return True
        coordinates = tuple({"swapped", "one-based"} & {*self.graded.conventions})
        trail = dict.fromkeys(course.trail())
        for cell in self.cells():
            while cell in trail:
                trail.popitem()
            trail[cell] = None
        walked = PathCourse(search.maze, search.order, None, False)
        is_legal = not any(walked.follow(Claim(cell), None) for cell in [*trail][1:])
        return (is_legal and walked.has_arrived) or _once(
            output, search, (*coordinates, "any-path")
        ).is_right


def check(
    search: Search, output: Output, accepted: Collection[str], looks_further: bool = True
) -> Verdict:
    attempt = partial(_attempt, output)
    tried: list[Attempt] = []
    for conventions in combinations_of(accepted):
        if output.is_all_kept:  # or else an earlier attempt has got far, and nothing could beat it
            tried.append(attempt(search, conventions))
            if tried[-1].is_right:
                return Verdict(output, tried[-1])
    best = max(
        tried, key=lambda a: (a.reading.course.right, a.reading.is_a_trace, a.reading.is_credible)
    )
    verdict = Verdict(output, best)
    if PATHS & {*accepted} and output.has_ended and not _path_of(search.as_bfs()):
        claim = next((a for a in (best, *tried) if _claims_a_path(output, a)), None)
        if not claim:  # no path is the right answer
            return Verdict(output, Attempt(search, (), Reading(best.reading.course)))
        verdict, best = Verdict(output, claim), claim

    if looks_further and output.has_ended and output.is_all_kept:
        for other in (attempt(*choice) for choice in _others(search, output)):
            if other.is_right and other.reading.lines >= best.reading.lines:
                verdict = verdict._replace(alternative=other)
                break
            if other.is_right and PATHS & {*other.conventions} and not verdict.alternative:
                verdict = verdict._replace(alternative=other)  # unless the walk has one too
    if output.count + output.board_lines and not (best.reading.is_a_trace or verdict.alternative):
        is_drawn = output.board and PATHS & {*accepted}
        raise MazeError(
            NO_PATH_DRAWN if is_drawn else NOT_A_TRACE if output.has_ended else TOO_LONG
        )
    if not (output.has_ended or output.count):
        raise MazeError(TOO_LONG)
    return verdict


def _claims_a_path(output: Output, attempt: Attempt) -> bool:
    """It sets out from one end, by legal moves or not, and comes to the other."""
    course, cells = attempt.reading.course, Verdict(output, attempt).cells()
    if attempt.is_drawn or not cells:
        return attempt.is_drawn
    sets_out = course.right or move_between(course.cell, cells[0]) in NAMES
    if isinstance(course, PathCourse) and course.is_backwards:
        return bool(sets_out) and course.maze.start in cells
    return bool(sets_out) and any(map(course.maze.is_goal, cells))


def converter(conventions: Conventions) -> Convert:
    shift, is_swapped = 1 if "one-based" in conventions else 0, "swapped" in conventions

    def ours(cell: Cell) -> Cell:
        row, col = cell[::-1] if is_swapped else cell
        return row - shift, col - shift

    def convert(claim: Claim) -> Claim:
        origin, stack = (
            claim.origin and ours(claim.origin),
            claim.stack and [*map(ours, claim.stack)],
        )
        return claim._replace(cell=ours(claim.cell), origin=origin, stack=stack)

    return convert if shift or is_swapped else lambda claim: claim


def _others(search: Search, output: Output) -> Iterator[tuple[Search, Conventions]]:
    has_depth = any("dep" in line.form.labels for line in output.kept[:100])
    names = set(CONVENTIONS) - {"any-shortest", "any-path"} - (set() if has_depth else {"depth"})
    yield from ((search, conventions) for conventions in combinations_of(names))
    plain = Search(search.maze, order=search.order)
    is_straight = set(search.order) == set(STRAIGHT)
    solvers = [name for name, solver in SOLVERS.items() if is_straight or not solver.straight_only]
    rest = (replace(plain, name=name) for name in solvers if name != plain.name)
    searches = [plain, replace(plain, bug="die-on-return"), *rest]
    for conventions in combinations_of({"swapped", "one-based", "first-visits"}):
        yield from ((other, conventions) for other in searches)
    for conventions in combinations_of({"swapped", "one-based", "any-shortest", "any-path"}):
        yield search, conventions


@lru_cache(maxsize=32)
def _path_of(search: Search) -> Sequence[Cell] | None:
    return search.result().path


def _attempt(output: Output, search: Search, conventions: Conventions) -> Attempt:
    if "any-order" in conventions:
        return _in_any_order(output, search, conventions)
    return _once(output, search, conventions)


def _once(output: Output, search: Search, conventions: Conventions) -> Attempt:
    course: Course
    if PATHS & {*conventions}:
        path = _path_of(search) if "path" in conventions else None
        course = PathCourse(search.maze, search.order, path, "any-shortest" in conventions)
    else:
        course = WalkCourse(search, "first-visits" in conventions, "depth" in conventions)
    attempt = Attempt(
        search, conventions, Reader(output, course.copy(), converter(conventions)).best()
    )
    if attempt.is_right or not (output.board and isinstance(course, PathCourse)):
        return attempt
    for cells in paths_on(output.board, search.maze, search.order, course.path or []):
        drawn = Reading(course.copy(), has_start=True)
        for claim in map(Claim, cells[1:]):
            if mistake := drawn.course.follow(claim, None):
                drawn.mistake, drawn.claim = mistake, claim
                break
        if not drawn.mistake or drawn.course.right >= attempt.reading.course.right:
            attempt = Attempt(search, conventions, drawn, is_drawn=True)
        if attempt.is_right:
            break
    return attempt


def _in_any_order(output: Output, search: Search, conventions: Conventions) -> Attempt:
    """Each wrong turn of a walker puts one move before another. Otherwise, try every order."""
    earlier: dict[Move, list[Move]] = {move: [] for move in search.order}
    best = attempt = _once(output, search, conventions)
    is_walker = search.solver.is_walker
    orders = permutations(search.order) if len(search.order) <= 4 and not is_walker else iter(())
    while not attempt.is_right and attempt.reading.is_a_trace and output.is_all_kept:
        if not (order := next(orders, None) or _corrected(attempt.reading, earlier)):
            break
        attempt = _once(output, replace(search, order=order), conventions)
        best = max(best, attempt, key=lambda a: (a.is_right, a.reading.course.right))
    return best


def _corrected(reading: Reading, earlier: dict[Move, list[Move]]) -> Order | None:
    course, claim = reading.course, reading.claim
    if not (claim and reading.mistake and reading.mistake.kind in (Kind.ORDER, Kind.OFF_PATH)):
        return None
    here, right = course.here_and_next
    ours, theirs = (move_between(here, cell) for cell in (right or here, claim.cell))
    if not {ours, theirs} <= set(earlier) or theirs in earlier[ours]:
        return None
    earlier[ours].append(theirs)
    try:
        return tuple(TopologicalSorter(earlier).static_order())
    except CycleError:
        return None
