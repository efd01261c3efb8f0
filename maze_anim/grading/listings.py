"""Traces that list cells, one to a line or many, perhaps among words."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from ..errors import MazeError
from ..moves import MOVES, Cell
from ..steps import POP
from .claims import ACTIONS, BARE_CELL, NUMBER, PAIR, WORD, Claim, Lines

# A cell among other text: in brackets, as [1][2], or as row=1 col=2.
MARKED_CELL = re.compile(
    rf"[(<\[{{]\s*+{PAIR}\s*+[)>\]}}]|\[{NUMBER}\]\[{NUMBER}\]"
    rf"|\b(?:row|r|x)\W{{1,4}}?{NUMBER}\W{{1,4}}(?:column|col|c|y)\W{{1,4}}?{NUMBER}",
    re.IGNORECASE,
)
STEP_LABEL = re.compile(
    r"(?i)^(?:(?:step|move) ?#?[0-9]++[:.)](?![0-9])|step ?#?[0-9]++|[0-9]++[:.)]\s)"
)
VISITS = re.compile(r"(?i)\b(?:visit[ _]?count|visits|count)\W{0,4}([0-9]{1,9})")
DEPTH = re.compile(r"(?i)\b(?:stack[ _]?)?(?:depth|size)\W{0,4}([0-9]{1,9})")
NUMPY_NUMBER = re.compile(r"np\.int[0-9]+\((-?[0-9]+)\)")
STACK_DUMP = re.compile(r"(?i)\bstack\b.*")

MOTION = {*ACTIONS, *MOVES, "move", "moved", "moving", "visiting", "go"} - {"start"}
PLAIN = {*MOTION, "start", "step", "at", "to", "cell", "position", "path", "row", "col", "x", "y"}
ARRIVAL = {"found", "reached", "arrived", "solved", "finished"}
DENIAL = {"no", "not", "cannot", "t", "never", "failed", "unreachable"}
AFTERWORD = {"path", "solution", "route"}  # as a heading, with a list below it


class Line(NamedTuple):
    at: int
    text: str
    cells: list[Cell] | None  # None if its numbers are not cells
    words: list[str]
    visits: int | None
    depth: int | None

    @property
    def wording(self) -> tuple[str, ...]:
        """What stays the same from one of a program's steps to the next."""
        return tuple(word for word in self.words if word not in MOTION and word != "from")


def listed_cells(numbered: Lines, start: Cell) -> list[Claim] | None:
    lines = [_read(at, text) for at, text in _without_step_numbers(numbered)]
    lines = _without_afterword(lines)
    wording = _usual_wording(lines)
    steps = [
        line for line in lines if line.cells and (line.wording == wording or _tells_of_a_move(line))
    ]
    if not _is_a_trace(lines, steps):
        return None
    from_to = _gives_origins(steps)
    places, claims = {line.at for line in steps}, list[Claim]()
    for line in lines:
        is_margin = not steps[0].at <= line.at <= steps[-1].at
        if line.at in places or _is_a_step_too(line, claims, is_margin):
            cells = line.cells or []
            claims += _claims(line, cells[1:] if from_to and len(cells) == 2 else cells)
    if any("from" in line.words and len(line.cells or []) == 1 for line in steps):
        return list(_with_destinations(claims, start))
    return claims


def _tells_of_a_move(line: Line) -> bool:
    """`Dead end, back to (1,3)` does. `Cannot move to (0,1)` and `Gave up at (3,4)` do not."""
    words = set(line.words)
    if any(ACTIONS.get(word) is POP for word in words):
        return True
    has_verb = bool(words & MOTION - set(MOVES))
    return not words & DENIAL and (has_verb or bool(words & set(MOVES) and words <= PLAIN))


def _without_afterword(lines: list[Line]) -> list[Line]:
    """Programs often end by printing the path that they found, in the same style as their steps."""
    listed = 0
    for index, line in enumerate(lines):
        listed += len(line.cells or [])
        is_heading = not line.cells and (line.text.endswith(":") or len(line.words) == 1)
        if listed > 2 and is_heading and not AFTERWORD.isdisjoint(line.words):
            return lines[:index]
    return lines


def _with_destinations(claims: list[Claim], start: Cell) -> Iterator[Claim]:
    """`Backtrack from (1,4)` names the cell left. The cell reached is the one pushed before it."""
    path = [start]
    for claim in claims:
        if claim.action is POP and len(path) > 1 and claim.cell == path[-1]:
            path.pop()
            yield claim._replace(cell=path[-1])
        elif claim.action is not POP or claim.cell != start:  # leaving the start is not a step
            path += [claim.cell] if claim.cell != path[-1] else []
            yield claim


def _usual_wording(lines: list[Line]) -> tuple[str, ...]:
    """That of most lines; among equals, a cell to a line, or else the longest list."""
    times = Counter(line.wording for line in lines if line.cells)

    def rank(line: Line) -> tuple[int, int]:
        length = len(line.cells or [])
        return times[line.wording], -length if times[line.wording] > 1 else length

    return max(lines, key=rank).wording


def _is_a_trace(lines: list[Line], steps: list[Line]) -> bool:
    """A letter or a source file may hold a pair of numbers too."""
    cells = sum(len(line.cells or []) for line in steps)
    if cells == 1 and not set(steps[0].words) <= PLAIN:
        return False
    return cells > 0 and sum(not line.cells for line in lines) <= 2 * cells + (
        4 if cells > 1 else 0
    )


def _gives_origins(steps: list[Line]) -> bool:
    """Whether lines read `from -> to`, each starting where the one before it ended."""
    joins = [
        a.cells[-1] == b.cells[0]
        for a, b in pairwise(steps)
        if a.cells and b.cells and len(b.cells) == 2
    ]
    return 2 * sum(joins) > len(joins)


def _is_a_step_too(line: Line, claims: list[Claim], is_margin: bool) -> bool:
    """For a line in other words: `Dead end at (1,4)` is a remark; `Found (3,4)` may be a step."""
    if line.cells is None and not (is_margin and line.words):
        cause = f"cannot find the cell in {line.text[:30]!r}; write it as (row,col)"
        raise MazeError(cause, line.at)
    if not line.words:
        return bool(line.cells)
    if not claims or len(line.cells or []) != 1 or line.cells == [claims[-1].cell]:
        return False
    if is_margin:
        return DENIAL.isdisjoint(line.words) and not ARRIVAL.isdisjoint(line.words)
    if not (DENIAL | {"stack"}).isdisjoint(line.words):
        return False
    raise MazeError(f"cannot tell whether {line.text[:30]!r} is a step; print steps alike", line.at)


def _claims(line: Line, cells: list[Cell]) -> list[Claim]:
    if len(cells) > 1:
        return list(map(Claim, cells))
    said = {ACTIONS[word] for word in line.words if word in ACTIONS and word != "visit"}
    return [Claim(cells[0], said.pop() if len(said) == 1 else None, line.visits, line.depth)]


def _without_step_numbers(lines: Lines) -> Lines:
    """For `step row col`, with nothing to mark the first as a label."""
    triples = [
        (at, m) for at, text in lines if (m := re.fullmatch(rf"{NUMBER}[\s,;]+({PAIR})", text))
    ]
    labels = [int(match[1]) for _, match in triples]
    if len(labels) < 3 or labels[0] > 1 or any(b != a + 1 for a, b in pairwise(labels)):
        return lines
    return list((dict(lines) | {at: match[2] for at, match in triples}).items())


def _read(at: int, line: str) -> Line:
    text = STEP_LABEL.sub("", NUMPY_NUMBER.sub(r"\1", line).replace('"', " ").strip())
    visits, depth = (
        int(m[1]) if (m := figure.search(text)) else None for figure in (VISITS, DEPTH)
    )
    text = DEPTH.sub("", VISITS.sub("", text))
    cells = _cells_in(STACK_DUMP.sub("", text)) or _cells_in(text)
    return Line(at, line, cells, WORD.findall(text.lower()), visits, depth)


def _cells_in(text: str) -> list[Cell] | None:
    """None for a line whose numbers are not cells."""
    for pattern in MARKED_CELL, BARE_CELL:
        cells = [_cell(match) for match in pattern.finditer(text)]
        rest = pattern.sub(" ", text)
        is_clear = not re.search("[0-9]", rest)
        if cells and pattern is MARKED_CELL and (is_clear or len(cells) == 1):
            return cells
        # Bare numbers are cells one pair to a line, or with arrows or the like between the pairs.
        if cells and is_clear and (len(cells) == 1 or _pairs_are_apart(text)):
            return cells
    return None if re.search("[0-9]", text) else []


def _pairs_are_apart(text: str) -> bool:
    return bool(re.search(r"[>\u2192|]", text) or re.search(r"[0-9],[0-9]+[;\s]+-?[0-9]+,", text))


def _cell(match: re.Match[str]) -> Cell:
    row, col = (int(number) for number in match.groups() if number is not None)
    return row, col
