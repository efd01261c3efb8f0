"""Patterns for a kind of line, to offer to the user."""

import re
from itertools import pairwise

from .lines import NUMBER, ONLY_MOVES, WAY, Holds, Place, cells_in
from .output import Kind
from .patterns import Stated

OPENS = "([<{"


def pattern_of(kind: Kind) -> str:
    return next(iter(patterns_of(kind)), _masked(kind.example))


def patterns_of(kind: Kind) -> list[str]:
    """Each way in which it could give a step, the likeliest first."""
    text, patterns = kind.example[:100_000], []
    cells = [_with_brackets(text, cell) for cell in cells_in(text)[0]]
    numbers = [number.span() for number in NUMBER.finditer(text)]

    def between(start: int, gap: str, end: int) -> str:
        return _masked(text[:start]) + gap + _masked(text[end:])

    if found := ONLY_MOVES.fullmatch(text):
        patterns.append(f"{_masked(found[1] or '')} {{moves}}".strip())
    elif not cells and len(ways := [*re.finditer(WAY, text)]) == 1:
        patterns.append(between(ways[0].start(), "{move}", ways[0].end()))
    if len(cells) == 1:
        patterns.append(between(cells[0][0], "{cell}", cells[0][1]))
    if cells and (cells[1:] or kind.holds is Holds.LIST):
        head, tail = text[: cells[0][0]], text[cells[-1][1] :]
        label = re.search(r"\w+\W*$", text[cells[-2][1] : cells[-1][0]] if cells[1:] else "")
        patterns.append(f"{_masked(head.rstrip('['))}{{cells}}{_masked(tail.lstrip(']'))}")
        patterns.append(f"{_masked(head)}{{cell}}{{}}")
        patterns.append(f"{{}}{_masked(label[0] if label else '')}{{cell}}{_masked(tail)}")
        labels = re.finditer(r"[^\W\d]+\W*?(?=[(\[]+-?\d)", text)
        patterns += (
            f"{{}}{_masked(word[0])}{gap}{{}}"
            for word in [*labels][:6]
            for gap in ("{cell}", "{cells}")
        )
    if not cells[1:] and not (cells and kind.is_loose and "(" in text):
        for row, col in [*pairwise(numbers)][:4]:
            patterns.append(
                between(row[0], f"{{row}}{_masked(text[row[1] : col[0]])}{{col}}", col[1])
            )
    fitting = (p for p in dict.fromkeys(patterns) if len(p) < 200 and Stated([p]).form_of(text))
    return [*fitting]


def _with_brackets(text: str, cell: Place) -> tuple[int, int]:
    start, end = cell.span
    opening = re.search(
        r"[(\[<{]? *(?:['\"]?[A-Za-z]+['\"]? *[:=]? *)?$"
        if re.search(r"[A-Za-z]", text[start:end])
        else r"(?:[(\[<{] *)?$",
        text[max(0, start - 20) : start],
    )
    lead = opening[0].lstrip() if opening else ""
    closing = re.match(r" *(?:[)\]>}]|,[^,()]+\))", text[end:]) if lead[:1] in [*OPENS] else None
    return start - len(lead), end + (closing.end() if closing else 0)


def _masked(text: str) -> str:
    """With a gap for what changes from line to line, or cannot be typed."""
    text = "".join(char if char.isprintable() or char.isspace() else "{}" for char in text)
    return re.sub(r"\s+", " ", re.sub(rf"(?:[0-9]+(?:\.[0-9]+)?|{WAY}|\{{\w*\}}|')+", "{}", text))
