"""The lines that the user says are steps, as patterns such as `enter {cell}`."""

import re
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple
from unicodedata import normalize

from maze_anim.algorithms.steps import POP

from .lines import (
    BETWEEN,
    COL,
    MOVE,
    ROW,
    WAY,
    Form,
    Holds,
    N,
    Place,
    action_in,
    cells_in,
    moves_in,
)

LABELLED = rf"(?i:(?:{ROW}|{COL})['\"]? *[:=]? *{N})"
CELL = (
    rf"\( *{N} *, *{N} *,[^,()]+\)|[(\[<{{]? *{N}(?: *[,;] *|\] ?\[|\s+){N} *[)\]>}}]?"
    rf"|[(\[{{]?['\"]?{LABELLED}\W+{LABELLED}[)\]}}]?"
)
GAPS = {
    "": ".*?",
    "row": N,
    "col": N,
    "cell": CELL,
    "cells": rf"\W*?(?:(?>{CELL})\W*?)+",
    "move": rf"{WAY}|\b[RULDNESWruld]\b",
    "moves": rf"(?:{BETWEEN}(?:{MOVE}))+{BETWEEN}",
}
EXAMPLES = {
    "row": "1",
    "col": "2",
    "cell": "1 2",
    "cells": "(1,2) (1,3)",
    "move": "R",
    "moves": "RRD",
}
STEP_GAPS = ["cell"], ["col", "row"], ["cell", "cell"], ["cells"], ["move"], ["moves"]
NO_STEP = (
    "'{pattern}' must say where the step is, with one of {{cell}}, {{row}} and {{col}}, "
    "{{cells}}, {{move}} or {{moves}}; {{}} stands for anything"
)


class Stated(NamedTuple):
    """What the user has said about an output."""

    step_lines: Sequence[str] = ()
    pop_lines: Sequence[str] = ()
    path_symbol: str | None = None

    def form_of(self, text: str) -> Form | None:
        for pattern in *self.pop_lines, *self.step_lines:
            regex, gaps = _compiled(pattern)
            if found := regex.fullmatch(text):
                return _form(pattern, dict(enumerate(gaps)), found, pattern in self.pop_lines)
        return None


def step_pattern(text: str) -> str:
    gaps = sorted(filter(None, _compiled(text)[1]))
    if gaps not in STEP_GAPS and [gap for gap in gaps if gap != "move"] not in STEP_GAPS[:3]:
        raise ValueError(NO_STEP.format(pattern=text))
    return text


def example_of(pattern: str) -> str:
    return re.sub(r"\{(\w*)\}", lambda gap: EXAMPLES.get(gap[1], "..."), pattern)


def pop_pattern(text: str) -> str:
    return step_pattern(text) if any(_compiled(text)[1]) else text


@cache
def _compiled(pattern: str) -> tuple[re.Pattern[str], list[str]]:
    parts = re.split(r"\{(\w*)\}", normalize("NFKC", pattern).strip())
    if unknown := [gap for gap in parts[1::2] if gap not in GAPS]:
        raise ValueError(
            f"{{{unknown[0]}}} is not a gap; use {', '.join(f'{{{g}}}' for g in GAPS)}"
        )
    texts = [r"\s+".join(map(re.escape, re.split(r"\s+", text))) for text in parts[::2]]
    gaps = [f"(?P<g{n}>{GAPS[gap]})" for n, gap in enumerate(parts[1::2])]
    whole = "".join(text + gap for text, gap in zip(texts, [*gaps, ""], strict=True))
    return re.compile(rf"\s*{whole}\s*"), parts[1::2]


def _form(pattern: str, gaps: dict[int, str], found: re.Match[str], is_pop: bool) -> Form:
    action = POP if is_pop else action_in(pattern)
    spans = {gap: slice(*found.span(f"g{n}")) for n, gap in gaps.items()}
    cells = [Place(spans["row"], spans["col"])] if "row" in spans else []
    for n in (n for n, gap in gaps.items() if gap in ("cell", "cells")):
        cells += cells_in(" " * found.start(f"g{n}") + found[f"g{n}"])[0]
    if cells:
        holds = Holds.LIST if "cells" in spans else Holds.PAIR if cells[1:] else Holds.CELL
        return Form(holds, pattern, [cell._replace(action=action) for cell in cells])
    if is_pop:  # whichever way it says that it goes
        return Form(Holds.POP, pattern, moves=[[(0, 0)]])
    moves = spans.get("move") or spans.get("moves") or slice(0)
    return Form(Holds.MOVES, pattern, moves=moves_in(found.string[moves]))
