"""The lines that the user says are steps, as patterns such as `enter {cell}`.

The names in braces are called gaps.
"""

import re
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple
from unicodedata import normalize

from maze_anim.algorithms.steps import POP

from .lines import (
    BETWEEN_MOVES,
    COL_LABEL,
    DIRECTION,
    INTEGER,
    MOVE_WORD,
    NO_MOVE,
    ROW_LABEL,
    Content,
    Form,
    Place,
    action_in,
    cells_in,
    moves_in,
)

GAP = re.compile(r"\{(\w*)\}")
LABELLED_NUMBER = rf"(?i:(?:{ROW_LABEL}|{COL_LABEL})['\"]? *[:=]? *{INTEGER})"
CELL = (
    rf"\( *{INTEGER} *, *{INTEGER} *,[^,()]+\)"  # (1, 2, 'up')
    rf"|[(\[<{{]? *{INTEGER}(?: *[,;] *|\] ?\[|\s+){INTEGER} *[)\]>}}]?"  # (1, 2) or 1 2
    rf"|[(\[{{]?['\"]?{LABELLED_NUMBER}\W+{LABELLED_NUMBER}[)\]}}]?"  # row=1 col=2
)
GAPS = {
    "": ".*?",
    "row": INTEGER,
    "col": INTEGER,
    "cell": CELL,
    "cells": rf"\W*?(?:(?>{CELL})\W*?)+",
    "move": rf"{DIRECTION}|\b[RULDNESWruld]\b",
    "moves": rf"(?:{BETWEEN_MOVES}(?:{MOVE_WORD}))+{BETWEEN_MOVES}",
}
EXAMPLES = {
    "row": "1",
    "col": "2",
    "cell": "1 2",
    "cells": "(1,2) (1,3)",
    "move": "R",
    "moves": "RRD",
}
# The gaps that a step's pattern may have, each list in alphabetical order.
GAPS_FOR_ONE_STEP = (["cell"], ["col", "row"], ["cell", "cell"])  # a {move} may stand beside these
GAPS_THAT_STAND_ALONE = (["cells"], ["move"], ["moves"])
NO_STEP = (
    "'{pattern}' must say where the step is, with one of {{cell}}, {{row}} and {{col}}, "
    "{{cells}}, {{move}} or {{moves}}; {{}} stands for anything"
)


class Stated(NamedTuple):
    """What the user has said about an output."""

    step_lines: Sequence[str] = ()
    pop_lines: Sequence[str] = ()
    path_symbol: str | None = None

    @property
    def is_only_a_symbol(self) -> bool:
        return bool(self.path_symbol) and not self.step_lines

    def form_of(self, text: str) -> Form | None:
        """Returns the line's form under the first pattern that matches it, if any does."""
        for pattern in (*self.pop_lines, *self.step_lines):
            found = _regex_of(pattern).fullmatch(text)
            if found:
                return _form(pattern, found, is_pop=pattern in self.pop_lines)
        return None


NOTHING_STATED = Stated()


def step_pattern(text: str) -> str:
    """Returns the pattern, or raises ValueError if it does not say where the step is."""
    gaps = sorted(gap for gap in _gaps_in(text) if gap)
    without_move = [gap for gap in gaps if gap != "move"]
    if gaps not in GAPS_THAT_STAND_ALONE and without_move not in GAPS_FOR_ONE_STEP:
        raise ValueError(NO_STEP.format(pattern=text))
    return text


def pop_pattern(text: str) -> str:
    """Returns the pattern, as `step_pattern` does. But a pop need not name a cell."""
    return step_pattern(text) if any(_gaps_in(text)) else text


def example_of(pattern: str) -> str:
    """Returns a line that the pattern would match."""
    return GAP.sub(lambda gap: EXAMPLES.get(gap.group(1), "..."), pattern)


@cache
def _gaps_in(pattern: str) -> list[str]:
    gaps = GAP.findall(normalize("NFKC", pattern))
    for gap in gaps:
        if gap not in GAPS:
            known = ", ".join("{" + name + "}" for name in GAPS)
            raise ValueError(f"{{{gap}}} is not a gap; use {known}")
    return gaps


@cache
def _regex_of(pattern: str) -> re.Pattern[str]:
    """Returns a regular expression with a group for each gap, named gap0, gap1 and so on."""
    # The split gives a text, a gap's name, a text, and so on.
    texts = GAP.split(normalize("NFKC", pattern).strip())[::2]
    regex = _with_any_spacing(texts[0])
    for index, gap in enumerate(_gaps_in(pattern)):
        regex += f"(?P<gap{index}>{GAPS[gap]})"
        regex += _with_any_spacing(texts[index + 1])
    return re.compile(rf"\s*{regex}\s*")


def _with_any_spacing(text: str) -> str:
    return r"\s+".join(re.escape(word) for word in re.split(r"\s+", text))


def _form(pattern: str, found: re.Match[str], is_pop: bool) -> Form:
    spans = {}
    cells = []
    for index, gap in enumerate(_gaps_in(pattern)):
        start, stop = found.span(f"gap{index}")
        spans[gap] = slice(start, stop)
        if gap in ("cell", "cells"):
            # The spaces keep each number at the place that it has in the whole line.
            cells += cells_in(" " * start + found.string[start:stop]).places
    if "row" in spans:
        cells.insert(0, Place(spans["row"], spans["col"]))

    if cells:
        if "cells" in spans:
            content = Content.LIST
        elif len(cells) > 1:
            content = Content.PAIR
        else:
            content = Content.CELL
        action = POP if is_pop else action_in(pattern)
        return Form(content, pattern, [cell._replace(action=action) for cell in cells])
    if is_pop:  # a pop goes back, whichever direction it names
        return Form(Content.POP, pattern, moves=[[NO_MOVE]])
    span = spans.get("move") or spans.get("moves")
    moves = moves_in(found.string[span]) if span else []
    return Form(Content.MOVES, pattern, moves=moves)
