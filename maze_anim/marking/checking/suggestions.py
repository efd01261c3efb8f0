"""Makes patterns for a kind of line, which a question offers to the user as --step-line."""

import re
from collections.abc import Sequence
from itertools import islice, pairwise

from .lines import DIRECTION, ONLY_MOVES, Content, Place, cells_in, numbers_in
from .output import Kind
from .patterns import Stated

LONGEST_PATTERN = 200  # characters; nobody would type a longer one
# Each pattern is tried on the output, so these limits keep a question quick.
LONGEST_EXAMPLE = 100_000  # characters
MOST_LABELS = 6
MOST_NUMBER_PAIRS = 4
LONGEST_OPENING = 20  # characters before a cell's first number, as in `{"row": `

OPENING_BRACKETS = ("(", "[", "<", "{")
BRACKET_BEFORE = re.compile(r"(?:[(\[<{] *)?$")
BRACKET_AND_LABEL_BEFORE = re.compile(r"[(\[<{]? *(?:['\"]?[A-Za-z]+['\"]? *[:=]? *)?$")
BRACKET_AFTER = re.compile(r" *(?:[)\]>}]|,[^,()]+\))")
LABEL_OF_A_CELL = re.compile(r"[^\W\d]+\W*?(?=[(\[]+-?\d)")
CHANGING_PARTS = re.compile(rf"(?:[0-9]+(?:\.[0-9]+)?|{DIRECTION}|\{{\w*\}}|')+")


def pattern_of(kind: Kind) -> str:
    """Returns the likeliest pattern. For a line with no step, that has only {} as its gaps."""
    patterns = patterns_of(kind)
    return patterns[0] if patterns else _masked(kind.example)


def patterns_of(kind: Kind) -> list[str]:
    """Returns a pattern for each way in which the line could give a step, the likeliest first."""
    text = kind.example[:LONGEST_EXAMPLE]
    cells = [_with_brackets(text, place) for place in cells_in(text).places]

    patterns = _move_patterns(text, cells)
    if len(cells) == 1:
        patterns.append(_with_gap(text, cells[0], "{cell}"))
    if len(cells) > 1 or (cells and kind.content is Content.LIST):
        patterns += _list_patterns(text, cells)
    is_longer_tuple = bool(cells) and kind.is_ambiguous and "(" in text
    if len(cells) <= 1 and not is_longer_tuple:
        patterns += _row_and_col_patterns(text)

    return [
        pattern
        for pattern in dict.fromkeys(patterns)
        if len(pattern) < LONGEST_PATTERN and Stated([pattern]).form_of(text)
    ]


def _move_patterns(text: str, cells: Sequence[slice]) -> list[str]:
    only_moves = ONLY_MOVES.fullmatch(text)
    if only_moves:
        label = _masked(only_moves["label"] or "")
        return [(label + " {moves}").strip()]
    directions = [slice(*found.span()) for found in re.finditer(DIRECTION, text)]
    if len(directions) == 1 and not cells:
        return [_with_gap(text, directions[0], "{move}")]
    return []


def _list_patterns(text: str, cells: Sequence[slice]) -> list[str]:
    """Returns patterns that take all the cells, the first, the last, or those after a label."""
    head = text[: cells[0].start]
    tail = text[cells[-1].stop :]
    patterns = [
        _masked(head.rstrip("[")) + "{cells}" + _masked(tail.lstrip("]")),
        _masked(head) + "{cell}{}",
        "{}" + _masked(_label_of_last_cell(text, cells)) + "{cell}" + _masked(tail),
    ]
    for label in LABEL_OF_A_CELL.findall(text)[:MOST_LABELS]:
        patterns.append("{}" + _masked(label) + "{cell}{}")
        patterns.append("{}" + _masked(label) + "{cells}{}")
    return patterns


def _label_of_last_cell(text: str, cells: Sequence[slice]) -> str:
    if len(cells) < 2:
        return ""
    label = re.search(r"\w+\W*$", text[cells[-2].stop : cells[-1].start])
    return label.group() if label else ""


def _row_and_col_patterns(text: str) -> list[str]:
    patterns = []
    for row, col in islice(pairwise(numbers_in(text)), MOST_NUMBER_PAIRS):
        gaps = "{row}" + _masked(text[row.stop : col.start]) + "{col}"
        patterns.append(_with_gap(text, slice(row.start, col.stop), gaps))
    return patterns


def _with_gap(text: str, span: slice, gap: str) -> str:
    return _masked(text[: span.start]) + gap + _masked(text[span.stop :])


def _with_brackets(text: str, cell: Place) -> slice:
    """Returns where the cell stands, with its brackets and the label of its first number."""
    has_labels = re.search(r"[A-Za-z]", text[cell.start : cell.stop])
    pattern = BRACKET_AND_LABEL_BEFORE if has_labels else BRACKET_BEFORE
    before = pattern.search(text[max(0, cell.start - LONGEST_OPENING) : cell.start])
    opening = before.group().lstrip() if before else ""

    closing = ""
    after = BRACKET_AFTER.match(text, cell.stop)
    if after and opening.startswith(OPENING_BRACKETS):
        closing = after.group()
    return slice(cell.start - len(opening), cell.stop + len(closing))


def _masked(text: str) -> str:
    """Returns the text with {} for whatever changes from line to line, or cannot be typed."""
    typable = "".join(char if char.isprintable() or char.isspace() else "{}" for char in text)
    return re.sub(r"\s+", " ", CHANGING_PARTS.sub("{}", typable))
