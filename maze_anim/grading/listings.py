"""Traces as programs print them: a list of cells, or a string of moves."""

import re

from ..errors import MazeError
from ..moves import DOWN, INITIALS, LEFT, MOVES, RIGHT, UP, Cell, Move
from .claims import ACTIONS, BARE_CELL, NUMBER, PAIR, WORD, Claim, Lines, trimmed

# A cell among other text: in brackets, as [1][2], or as row=1 col=2.
MARKED_CELL = re.compile(
    rf"[(<\[{{]\s*+{PAIR}\s*+[)>\]}}]|\[{NUMBER}\]\[{NUMBER}\]"
    rf"|\b(?:row|r|x)\W{{1,3}}?{NUMBER}\W{{1,3}}(?:column|col|c|y)\W{{1,3}}?{NUMBER}",
    re.IGNORECASE,
)
STEP_LABEL = re.compile(
    r"(?i)^(?:(?:step|move) ?#?[0-9]++[:.)](?![0-9])|step ?#?[0-9]++|[0-9]++[:.)]\s)"
)
SUMMARY = re.compile(r"(?i)\b(?:solved|found|goal|exit|end|path|solution|done|total|size|maze)\b")
COMPASS = {"E": RIGHT, "N": UP, "W": LEFT, "S": DOWN}
MOVE_WORDS = MOVES | {"east": RIGHT, "north": UP, "west": LEFT, "south": DOWN}


def listed_cells(lines: Lines) -> list[Claim] | None:
    """A cell to a line, or many on one, perhaps among words."""
    found = [(at, line, _cells_in(line)) for at, line in lines]
    steps = [entry for entry in found if entry[2] and not SUMMARY.search(entry[1])]
    steps = steps or [entry for entry in found if entry[2]][-1:]
    if not steps:
        return None
    claims: list[Claim] = []
    for at, line, cells in found:
        is_margin = not steps[0][0] <= at <= steps[-1][0]
        if cells is None and not (is_margin and WORD.search(line)):
            raise MazeError(f"cannot find the cell in {line[:30]!r}; write it as (row,col)", at)
        if not cells or (is_margin and not _is_arrival(cells, claims)):
            continue
        words = (word.lower() for word in WORD.findall(line))
        said = {ACTIONS[word] for word in words if word in ACTIONS and word != "visit"}
        action = said.pop() if len(said) == len(cells) == 1 else None
        claims += [Claim(cell, action) for cell in cells]
    return claims


def _is_arrival(cells: list[Cell], claims: list[Claim]) -> bool:
    """`Found the goal at (7,7)` is a step, unless the trace has just given that cell."""
    return len(cells) == 1 and bool(claims) and claims[-1].cell != cells[0]


def _cells_in(line: str) -> list[Cell] | None:
    """None for a line whose numbers are not cells."""
    text = STEP_LABEL.sub("", line.replace('"', " ").strip())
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


def listed_moves(lines: Lines) -> list[Move]:
    found = [_moves_in(line.rpartition(":")[2]) for _, line in lines]
    body = trimmed(lines, [bool(moves) for moves in found])
    moves: list[Move] = []
    for at, line in body:
        if not (more := _moves_in(line.rpartition(":")[2])):
            raise MazeError(f"{line[:30]!r} is not a list of moves such as RRDL", at)
        moves += more
    return moves


def _moves_in(text: str) -> list[Move]:
    moves: list[Move] = []
    for word in re.findall(r"[^\s,;>\u2192'\"\[\]]+", text.replace("->", " ")):
        if word.lower() in MOVE_WORDS:
            moves.append(MOVE_WORDS[word.lower()])
        elif set(word.lower()) <= set(INITIALS):
            moves += (INITIALS[letter] for letter in word.lower())
        elif set(word) <= set(COMPASS):
            moves += (COMPASS[letter] for letter in word)
        else:
            return []
    return moves
