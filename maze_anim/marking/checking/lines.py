"""What one line of an output holds. No word counts but our own, such as `push` and `depth`."""

import re
from collections.abc import Hashable, Sequence
from enum import Enum, auto
from typing import NamedTuple

from maze_anim.algorithms.steps import Action
from maze_anim.mazes.moves import COMPASS, INITIALS, MOVES, Move

# A whole number: not part of a decimal, and negative only where the - is no dash.
N = r"(?:(?<![\w)\]>-])-|(?<![0-9])(?<![0-9]\.))[0-9]{1,9}(?!\.?[0-9])"
NUMBER = re.compile(N)
BRACKETED = rf"[(\[<{{] *({N})(?: *[,;] *|\] ?\[| +)({N}) *(?:[)\]>}}]|,[^,()]+\))"
RUNS = [re.compile(rf"{N}(?:{between}{N})+") for between in ("[,;]", " *[,;] +", r"\s+")]
ROW, COL = r"(?:row|[rxi])", r"(?:column|col|[cyj])"
WAYS = MOVES | dict(zip(("east", "north", "west", "south"), COMPASS.values(), strict=True))
WAY = rf"\b(?i:{'|'.join(sorted(WAYS, reverse=True))})\b"
MOVE = rf"{WAY}|\b(?:[RULD]++|[ruld]++|[NESW]++)\b"
BETWEEN = r"[\s,;>\u2192'\"\[\]-]*+"
ONLY_MOVES = re.compile(rf"(.*(?::|[0-9]\.?))?((?:{BETWEEN}(?:{MOVE}))++){BETWEEN}")


class Holds(Enum):
    NOTHING = auto()
    NUMBERS = auto()  # two or more, so it could hold a cell
    WAY = auto()  # a direction among words, which could be a move, or mere English
    SEVERAL = auto()  # cells with words between them
    ROW = auto()  # of a table, or a JSON object
    BARE_CELL = auto()
    CELL = auto()  # among words
    PAIR = auto()
    LIST = auto()
    BARE_MOVES = auto()
    MOVES = auto()  # after a label
    POP = auto()  # with no cell


class Place(NamedTuple):
    """Of a cell in its line."""

    row: slice
    col: slice
    action: Action | None = None

    @property
    def span(self) -> tuple[int, int]:
        return min(self.row.start, self.col.start), max(self.row.stop, self.col.stop)


class Form(NamedTuple):
    """It is the same for lines that differ only in their digits."""

    holds: Holds
    kind: Hashable
    cells: Sequence[Place] = ()
    moves: Sequence[Sequence[Move]] = ()  # word by word
    visits: slice | None = None
    depth: slice | None = None
    stack: Sequence[Place] | None = None
    is_loose: bool = False  # two other numbers could as well be its cell
    moved: Sequence[Place] | None = None  # on a worksheet: the cell in its action, if it has one
    top: Sequence[slice] | None = None  # on a long worksheet: the numbers given for the top
    needs_depth: bool = False  # on a long worksheet, a blank depth is a mistake


def form_of(text: str) -> Form:
    if len(text) > 200 and not (re.search("[0-9]", text) or ONLY_MOVES.fullmatch(text)):
        return Form(Holds.NOTHING, text[:20])  # quickly, since a large board has thousands
    words = re.findall(r"[^\W\d]+", masked := re.sub(WAY, " ", NUMBER.sub(" ", text)))
    kind = tuple(dict.fromkeys(words)), frozenset(re.sub(r"[\w\s]", "", masked.rstrip(" ,;->")))
    cells, is_loose = cells_in(text)
    if not cells:
        if text.strip().lower() == "pop":
            return Form(Holds.POP, kind, moves=[[(0, 0)]])
        if found := ONLY_MOVES.fullmatch(text):
            label = tuple(re.findall(r"[^\W\d]+", found[1] or ""))
            return Form(Holds.MOVES if label else Holds.BARE_MOVES, label, (), moves_in(found[2]))
        numbers = _numbers(text)
        if not numbers[1:] and (way := re.search(WAY, text)):
            return Form(Holds.WAY, kind, (), moves_in(way[0]))
        place = [Place(numbers[0], numbers[1])] if len(numbers) > 1 else []
        return Form(Holds.NUMBERS if place else Holds.NOTHING, kind, place)
    if len(cells) > 1 or re.search(rf"\[ *{BRACKETED} *\]", text):
        inside = re.sub(r"(?i)push|pop", "", text[cells[0].span[1] : cells[-1].span[0]])
        holds = Holds.SEVERAL if re.search(r"[^\W\d]", inside) else Holds.LIST
        ends = zip([0, *(cell.span[1] for cell in cells)], cells, strict=False)
        cells = [cell._replace(action=action_in(text[at : cell.span[0]])) for at, cell in ends]
        return Form(Holds.PAIR if len(cells) == 2 else holds, kind, cells, is_loose=is_loose)
    is_bare = not any(map(str.isalpha, text)) and len(_numbers(text)) == 2
    is_object = re.match(r"[\s\[]*\{ *['\"]", text)
    holds = Holds.BARE_CELL if is_bare else Holds.ROW if is_object else Holds.CELL
    visits, depth = (next(iter(_labelled(name, text)), None) for name in ("visits", "depth"))
    cells = [cells[0]._replace(action=action_in(text))]
    key = cells[0].action if is_object else kind
    return Form(holds, key, cells, (), visits, depth, None, is_loose)


def is_labelled(text: str) -> bool:
    return bool(_labelled(ROW, text) and _labelled(COL, text))


def cells_in(text: str) -> tuple[list[Place], bool]:
    """Labels come first, then brackets, then the separator that pairs the most numbers."""
    rows, cols = _labelled(ROW, text), _labelled(COL, text)
    if rows and len(rows) == len(cols):
        return [*map(Place, rows, cols)], False
    found = [*re.finditer(rf"['\"]cell['\"]: *{BRACKETED}", text)] or [
        *re.finditer(BRACKETED, text)
    ]
    if found:
        cells = [Place(slice(*cell.span(1)), slice(*cell.span(2))) for cell in found]
        return cells, len(NUMBER.findall(found[0][0])) > 2
    runs = ([_numbers(text, *run.span()) for run in pattern.finditer(text)] for pattern in RUNS)
    pairings = [[Place(run[0], run[1]) for run in each if len(run) == 2] for each in runs]
    best = max(pairings, key=len)
    return best, sum(len(other) == len(best) for other in pairings) > 1


def moves_in(text: str) -> list[list[Move]]:
    letters = INITIALS | COMPASS
    words = map(str.lower, re.findall(MOVE, text))
    return [[WAYS[word]] if word in WAYS else [letters[char] for char in word] for word in words]


def action_in(text: str) -> Action | None:
    said = set(re.findall(r"(?<![a-z])(push|pop)(?![a-z])", text.lower()))
    return Action(said.pop()) if len(said) == 1 else None


def _numbers(text: str, *span: int) -> list[slice]:
    return [slice(*number.span()) for number in NUMBER.finditer(text, *span)]


def _labelled(name: str, text: str) -> list[slice]:
    pattern = rf"(?i)(?<![a-z0-9]){name}['\"]? *[:=]? *({N})"
    return [slice(*found.span(1)) for found in re.finditer(pattern, text)]
