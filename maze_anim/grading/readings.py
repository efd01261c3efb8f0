"""The walk decides which lines are steps. No word counts but our own, such as `push`.

Each shape has one role throughout: it is a remark, or it gives cells at some place. A reading is a
choice of roles. Every choice that still fits is kept, and the one that gets furthest wins.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from time import monotonic
from typing import NamedTuple

from ..moves import MOVES, Cell, moved
from ..source import MAX_BYTES
from ..steps import POP, PUSH, Action
from .courses import Course, PathCourse
from .mistakes import Mistake
from .output import Line, Output, Shape
from .shapes import Claim, ShapeRole

MOST_READINGS, RIVALS = 64, 8  # that still fit, and that have gone wrong
MOST_LINES = 400_000  # without a step
PATIENCE = 60_000  # lines to go on for, once no reading gets any further
WAIT, WAIT_SIZE = 0.4, 300_000  # the same after a wrong step, in seconds and in characters
RECENT = 50  # lines; a reading that has moved within them may still overtake a wrong one

Convert = Callable[[Claim], Claim]  # from the output's coordinates to ours


class Use(NamedTuple):
    roles: tuple[ShapeRole, ...]  # all of which have given the same cells so far
    left: Action | None = None  # its cell is the one that this kind of step leaves


@dataclass(eq=False)
class Reading:
    course: Course
    uses: dict[Shape, Use] = field(default_factory=dict)  # any other shape is a remark
    has_start: bool = False
    is_closed: bool = False  # it has come to the end, and what follows has a heading of its own
    moved_at: int = 0  # the index of the last line that it read
    # Once it has gone wrong:
    mistake: Mistake | None = None
    claim: Claim | None = None
    line: Line | None = None
    claims_read: int = 0  # of that line
    is_credible: bool = True  # or the line may just be a remark of a new shape

    @property
    def lines(self) -> int:
        return sum(shape.count for shape in self.uses)

    @property
    def is_allowed(self) -> bool:
        """Alone, a shape names the cell reached, unless it says `push` as the screen does."""
        uses = self.uses.items()
        return not uses or any(
            not use.left or "push" in shape.example.lower() for shape, use in uses
        )

    @property
    def is_a_trace(self) -> bool:
        if self.course.right or self.has_start or not (self.claim and self.line):
            return bool(self.course.right or self.has_start)
        maze, line = self.course.maze, self.line
        is_a_board = (line.shape.count, len(line.numbers)) == (maze.rows, maze.cols)
        is_near = _are_near(self.claim.cell, self.course.cell)
        return line.form.is_plain and is_near and not is_a_board


Choice = tuple[Reading, list[Claim], Action | None]  # and the step that its cell leaves, if any


class Reader:
    def __init__(self, output: Output, course: Course, convert: Convert) -> None:
        self._output, self._convert, self._is_path = output, convert, isinstance(course, PathCourse)
        self._empty = Reading(course)
        self._live = [self._empty]
        self._readers: dict[Shape, list[Reading]] = {}  # the live readings that use each
        self._wrongs: list[Reading] = []  # best first

    def best(self) -> Reading:
        """Its mistake is None only if the output is right to its end."""
        self._read()
        for reading in self._live:
            reading.mistake = reading.course.missing()
        ended = [reading for reading in [*self._live, *self._wrongs] if reading.is_allowed]
        best, *others = sorted(ended, key=lambda r: (not r.mistake, _merit(r)), reverse=True)
        if best.line and self._looks_at_walls(best):
            near = max(1, best.course.right - 1)  # one look may have been right by chance
            rivals = (r for r in others if r.line and r.is_credible and r.course.right >= near)
            return next((r for r in rivals if not self._looks_at_walls(r)), best)
        return best

    def _looks_at_walls(self, reading: Reading) -> bool:
        """Lines that keep naming walls are about neighbours, if other lines can be the steps."""
        lines, maze = (
            self._output.kept[reading.moved_at : reading.moved_at + RECENT],
            self._output.maze,
        )
        uses = ((line, reading.uses.get(line.shape)) for line in lines)
        said = (line.claims(use.roles[0]) for line, use in uses if use)
        cells = ([self._convert(c).cell for c in claims if not c.is_move] for claims in said)
        return sum(not all(map(maze.is_open, named)) for named in cells) > 1

    def _read(self) -> None:
        output, index, before = self._output, -1, None
        moved_at, size, since = 0, output.size, 0.0
        last_new = max((shape.first for shape in output.shapes.values()), default=0)
        for line in output:
            if line:
                index, shape = index + 1, line.shape
                has_moved = (shape in self._readers or line.form.roles) and self._take(
                    line, index, before
                )
                before = shape
                if has_moved:
                    moved_at, size, since = index, output.size, 0.0
                    continue
            since = since or monotonic()
            if output.size - size > MAX_BYTES or index - moved_at > MOST_LINES:
                return
            if not self._is_path and self._has_waited(index - moved_at, output.size - size, since):
                return
            if output.has_ended and not (self._is_path or self._readers) and index > last_new:
                return

    def _has_waited(self, lines: int, size: int, since: float) -> bool:
        """A program that loops for ever gets its verdict. One that is only slow is waited for."""
        output, wrong = self._output, next(iter(self._wrongs), None)
        if lines > PATIENCE:
            return any(reading and reading.is_a_trace for reading in (wrong, *self._live))
        is_late = size > WAIT_SIZE or (output.is_live and monotonic() > since + WAIT)
        if not (is_late and wrong and wrong.line and wrong.is_credible) or output.has_ended:
            return False
        # Before the first move, a remark about each neighbour can look like a step and a mistake.
        is_moving = wrong.course.right > 1 or wrong.line.shape.count > len(MOVES)
        rivals = (r for r in self._live if r.course.right and output.count - r.moved_at <= RECENT)
        return is_moving and not any(rivals)

    def _take(self, line: Line, index: int, before: Shape | None) -> bool:
        """Whether any reading got further."""
        shape, has_moved = line.shape, False
        choices: list[Choice] = []
        if shape.first == index:
            choices = [
                c for r in self._live if not r.is_closed for c in self._first_choices(r, line)
            ]
        elif self._is_path and shape is not before and line.form.roles:
            choices = [
                *self._first_choices(self._empty, line)
            ]  # a path under a heading begins afresh
        born = len(choices)
        for reading in (readers := self._readers.get(shape, ())):
            use = reading.uses[shape]
            if before and not before.has_cells:
                reading.is_closed |= self._is_afterword(reading, line.claims(use.roles[0]))
            if len(groups := line.form.grouped(use.roles)) == 1:
                choices.append((reading, line.claims(use.roles[0]), use.left))
            else:  # it splits where its roles for this shape first disagree
                choices += (
                    (_with(reading, line, Use(r, use.left)), line.claims(r[0]), use.left)
                    for r in groups
                )
        survivors = []
        for number, (reading, claims, left) in enumerate(choices):
            right, reading.moved_at = reading.course.right, index
            if reading.is_closed or self._follow(reading, claims, left, line, number < born):
                survivors.append(reading)
                has_moved |= reading.course.right > right
            elif reading.is_allowed:
                self._wrongs = sorted([*self._wrongs, reading], key=_merit, reverse=True)[:RIVALS]
        if survivors != readers and (survivors or readers):
            self._keep([reading for reading in self._live if reading not in readers] + survivors)
        return has_moved

    def _keep(self, live: list[Reading]) -> None:
        self._live = [self._empty, *sorted(live[1:], key=_merit, reverse=True)[:MOST_READINGS]]
        self._readers = {}
        for reading in self._live:
            for shape in reading.uses:
                self._readers.setdefault(shape, []).append(reading)

    def _is_afterword(self, reading: Reading, claims: list[Claim]) -> bool:
        course = reading.course
        if not claims or claims[0].is_move or course.here_and_next[1] or self._is_path:
            return False
        return not _are_near(self._convert(claims[0]).cell, course.cell)

    def _first_choices(self, reading: Reading, line: Line) -> Iterator[Choice]:
        may_leave = not (self._is_path or any(use.left for use in reading.uses.values()))
        for roles in line.form.grouped(tuple(line.form.roles)):
            claims = line.claims(roles[0])
            is_here = len(claims) == 1 and self._convert(claims[0]).cell == reading.course.cell
            for left in (
                (None, PUSH, POP) if may_leave and is_here and not claims[0].is_move else (None,)
            ):
                if left is None or claims[0].action in (None, left):
                    yield _with(reading, line, Use(roles, left)), claims, left

    def _follow(
        self, reading: Reading, claims: list[Claim], left: Action | None, line: Line, is_new: bool
    ) -> bool:
        course = reading.course
        if len(claims) > 1 and claims[0].is_move and self._is_path and not course.missing():
            return True  # a further path
        for index, said in enumerate(claims):
            claim = (
                said._replace(cell=moved(course.cell, said.cell))
                if said.is_move
                else self._convert(said)
            )
            if is_new and claim.cell == course.maze.start and not (course.right or left or index):
                reading.has_start = True  # it may come first, or be left out
            elif mistake := course.follow(claim, left):
                reading.mistake, reading.claim, reading.line = mistake, claim, line
                reading.claims_read = index
                reading.is_credible = not is_new or index > 1 or _is_credible(claim, line, course)
                return False
        return True


def _with(reading: Reading, line: Line, use: Use) -> Reading:
    return replace(reading, course=reading.course.copy(), uses=reading.uses | {line.shape: use})


def _is_credible(claim: Claim, line: Line, course: Course) -> bool:
    """A first line of its shape that names a wall, an end or the walker's own cell is a remark."""
    maze, cell = course.maze, claim.cell
    if not course.right:
        return line.form.is_plain and _are_near(cell, course.cell) and cell != course.cell
    is_usual = cell in (course.cell, maze.start) or maze.is_goal(cell) or not maze.is_open(cell)
    return line.form.is_plain and bool(claim.action or line.form.moves or not is_usual)


def _are_near(one: Cell, other: Cell) -> bool:
    return max(abs(one[0] - other[0]), abs(one[1] - other[1])) <= 1


def _merit(reading: Reading) -> tuple[int, ...]:
    """Furthest first. The blame goes to the first credible line after the last right step."""
    line = reading.line
    is_guess = bool(reading.mistake) and reading.course.unseen is PUSH  # nothing bears it out
    blame = 0 if line is None else 1 if reading.is_credible else -1
    return (
        reading.course.right - is_guess,
        reading.is_a_trace,
        blame,  # a credible wrong line, then an early end, then a line that may be a remark
        not is_guess,
        -reading.moved_at if line else 0,  # the earlier wrong line
        -len(reading.uses),  # fewer shapes
        reading.lines,  # that explain more of the output
        len(line.claims(reading.uses[line.shape].roles[0])) if line else 0,  # and of the wrong line
    )
