"""Finds the cells and the moves in one line of an output.

Students write in many languages, so only a few words have a meaning here, such as `push`,
`depth` and the directions.
"""

import re
from collections.abc import Hashable, Sequence
from enum import Enum, auto
from typing import NamedTuple

from maze_anim.algorithms.steps import Action
from maze_anim.mazes.moves import COMPASS, INITIALS, MOVES, Move

# A whole number. It is not part of a decimal, and a - is its sign only where it is not a dash.
INTEGER = r"(?:(?<![\w)\]>-])-|(?<![0-9])(?<![0-9]\.))[0-9]{1,9}(?!\.?[0-9])"
NUMBER = re.compile(INTEGER)
WORD = re.compile(r"[^\W\d]+")

# Such as (1, 2), [1][2], <1;2> or (1, 2, 'up').
BRACKETED_CELL = rf"[(\[<{{] *({INTEGER})(?: *[,;] *|\] ?\[| +)({INTEGER}) *(?:[)\]>}}]|,[^,()]+\))"
# Such as "1,2", "1, 2" and "1 2".
SEPARATORS = ("[,;]", " *[,;] +", r"\s+")
NUMBER_LISTS = [re.compile(rf"{INTEGER}(?:{separator}{INTEGER})+") for separator in SEPARATORS]
ROW_LABEL = r"(?:row|[rxi])"
COL_LABEL = r"(?:column|col|[cyj])"

COMPASS_WORDS = ("east", "north", "west", "south")
MOVES_BY_WORD = MOVES | dict(zip(COMPASS_WORDS, COMPASS.values(), strict=True))
MOVES_BY_LETTER = INITIALS | COMPASS
DIRECTION = rf"\b(?i:{'|'.join(sorted(MOVES_BY_WORD, reverse=True))})\b"
MOVE_WORD = rf"{DIRECTION}|\b(?:[RULD]++|[ruld]++|[NESW]++)\b"
BETWEEN_MOVES = r"[\s,;>\u2192'\"\[\]-]*+"
# Such as "RRDD" or "Path: right, down".
ONLY_MOVES = re.compile(
    rf"(?P<label>.*(?::|[0-9]\.?))?(?P<moves>(?:{BETWEEN_MOVES}(?:{MOVE_WORD}))++){BETWEEN_MOVES}"
)
NO_MOVE = (0, 0)  # stands in for the cell of a pop that names none

LONG_LINE = 200  # characters; a longer line with no digit is most likely a row of a large board
ENOUGH_TO_TELL_APART = 20  # characters of such a line


class Content(Enum):
    """What a line contains."""

    NOTHING = auto()  # "Solving..."
    NUMBERS = auto()  # "9 steps and 2 turns": two numbers might be a cell
    DIRECTION = auto()  # "went right": it might be a move, or only English
    CELLS_AND_WORDS = auto()  # "at (1,2) from (1,1) towards (3,4)"
    TABLE_ROW = auto()  # a row of a table, or a JSON object
    BARE_CELL = auto()  # "1 2"
    CELL = auto()  # "Go to (1,2)"
    PAIR = auto()  # "(1,1) -> (1,2)"
    LIST = auto()  # "(1,1) (1,2) (1,3)"
    BARE_MOVES = auto()  # "RRDD"
    MOVES = auto()  # "Path: RRDD"
    POP = auto()  # "pop"


class Place(NamedTuple):
    """Where a cell's two numbers stand in a line, and the action that is written with them."""

    row: slice
    col: slice
    action: Action | None = None

    @property
    def start(self) -> int:
        return int(min(self.row.start, self.col.start))

    @property
    def stop(self) -> int:
        return int(max(self.row.stop, self.col.stop))

    def cell_in(self, text: str) -> tuple[int, int]:
        return int(text[self.row]), int(text[self.col])


class FoundCells(NamedTuple):
    places: list[Place]
    is_ambiguous: bool = False  # other numbers in the line could as well be the cells


class Form(NamedTuple):
    """Where things stand in a line. Lines that differ only in their digits have the same form."""

    content: Content
    wording: Hashable  # lines with the same content and wording are of one kind
    cells: Sequence[Place] = ()
    moves: Sequence[Sequence[Move]] = ()  # word by word
    visits: slice | None = None
    depth: slice | None = None
    stack: Sequence[Place] | None = None
    is_ambiguous: bool = False
    action_cells: Sequence[Place] | None = None  # on a worksheet: the cell in its action, if any
    top: Sequence[slice] | None = None  # on a long worksheet: the numbers given for the top
    needs_depth: bool = False  # on a long worksheet, a blank depth is a mistake


def form_of(text: str) -> Form:
    if len(text) > LONG_LINE and not re.search("[0-9]", text) and not ONLY_MOVES.fullmatch(text):
        # This is a short cut, since a large board has thousands of such lines.
        return Form(Content.NOTHING, text[:ENOUGH_TO_TELL_APART])
    found = cells_in(text)
    if not found.places:
        return _form_without_cells(text)
    is_a_list_of_one = re.search(rf"\[ *{BRACKETED_CELL} *\]", text)
    if len(found.places) > 1 or is_a_list_of_one:
        return _form_of_list(text, found)
    return _form_of_one_cell(text, found)


def _wording(text: str) -> Hashable:
    """Returns the words and the punctuation that are left without numbers and directions."""
    rest = re.sub(DIRECTION, " ", NUMBER.sub(" ", text))
    words = tuple(dict.fromkeys(WORD.findall(rest)))
    punctuation = re.sub(r"[\w\s]", "", rest.rstrip(" ,;->"))
    return words, frozenset(punctuation)


def _form_without_cells(text: str) -> Form:
    if text.strip().lower() == "pop":
        return Form(Content.POP, _wording(text), moves=[[NO_MOVE]])

    only_moves = ONLY_MOVES.fullmatch(text)
    if only_moves:
        label = tuple(WORD.findall(only_moves["label"] or ""))
        content = Content.MOVES if label else Content.BARE_MOVES
        return Form(content, label, moves=moves_in(only_moves["moves"]))

    numbers = numbers_in(text)
    if len(numbers) >= 2:
        return Form(Content.NUMBERS, _wording(text), [Place(numbers[0], numbers[1])])
    direction = re.search(DIRECTION, text)
    if direction:
        return Form(Content.DIRECTION, _wording(text), moves=moves_in(direction.group()))
    return Form(Content.NOTHING, _wording(text))


def _form_of_list(text: str, found: FoundCells) -> Form:
    # A cell's action is written between it and the cell before it.
    cells = []
    position = 0
    for cell in found.places:
        cells.append(cell._replace(action=action_in(text[position : cell.start])))
        position = cell.stop

    inside = text[cells[0].stop : cells[-1].start]
    if len(cells) == 2:
        content = Content.PAIR
    elif WORD.search(re.sub(r"(?i)push|pop", "", inside)):
        content = Content.CELLS_AND_WORDS
    else:
        content = Content.LIST
    return Form(content, _wording(text), cells, is_ambiguous=found.is_ambiguous)


def _form_of_one_cell(text: str, found: FoundCells) -> Form:
    action = action_in(text)
    has_letters = any(char.isalpha() for char in text)
    is_json_object = re.match(r"[\s\[]*\{ *['\"]", text)
    if not has_letters and len(numbers_in(text)) == 2:
        content = Content.BARE_CELL
    elif is_json_object:
        content = Content.TABLE_ROW
    else:
        content = Content.CELL
    return Form(
        content,
        action if is_json_object else _wording(text),
        [found.places[0]._replace(action=action)],
        visits=first_number(_numbers_after("visits", text)),
        depth=first_number(_numbers_after("depth", text)),
        is_ambiguous=found.is_ambiguous,
    )


def has_row_and_col_labels(text: str) -> bool:
    return bool(_numbers_after(ROW_LABEL, text) and _numbers_after(COL_LABEL, text))


def cells_in(text: str) -> FoundCells:
    """Returns the cells with labels, or else those in brackets, or else the pairs of numbers."""
    rows = _numbers_after(ROW_LABEL, text)
    cols = _numbers_after(COL_LABEL, text)
    if rows and len(rows) == len(cols):
        return FoundCells([Place(row, col) for row, col in zip(rows, cols, strict=True)])

    bracketed = list(re.finditer(rf"['\"]cell['\"]: *{BRACKETED_CELL}", text))
    if not bracketed:
        bracketed = list(re.finditer(BRACKETED_CELL, text))
    if bracketed:
        places = [Place(slice(*cell.span(1)), slice(*cell.span(2))) for cell in bracketed]
        has_third_number = len(NUMBER.findall(bracketed[0].group())) > 2
        return FoundCells(places, has_third_number)

    # The separator that makes the most pairs wins.
    choices = [_pairs_in(text, number_list) for number_list in NUMBER_LISTS]
    best = max(choices, key=len)
    equally_good = [pairs for pairs in choices if len(pairs) == len(best)]
    return FoundCells(best, is_ambiguous=len(equally_good) > 1)


def _pairs_in(text: str, number_list: re.Pattern[str]) -> list[Place]:
    pairs = []
    for found in number_list.finditer(text):
        numbers = numbers_between(text, found.start(), found.end())
        if len(numbers) == 2:
            row, col = numbers
            pairs.append(Place(row, col))
    return pairs


def moves_in(text: str) -> list[list[Move]]:
    """Returns the moves of each word: one for "right", and three for "RRD"."""
    moves = []
    for word in re.findall(MOVE_WORD, text):
        word = word.lower()
        if word in MOVES_BY_WORD:
            moves.append([MOVES_BY_WORD[word]])
        else:
            moves.append([MOVES_BY_LETTER[letter] for letter in word])
    return moves


def action_in(text: str) -> Action | None:
    """Returns push or pop, if the text has one of these words and not the other."""
    words = set(re.findall(r"(?<![a-z])(push|pop)(?![a-z])", text.lower()))
    return Action(words.pop()) if len(words) == 1 else None


def numbers_in(text: str) -> list[slice]:
    return numbers_between(text, 0, len(text))


def numbers_between(text: str, start: int, stop: int) -> list[slice]:
    return [slice(*number.span()) for number in NUMBER.finditer(text, start, stop)]


def first_number(numbers: Sequence[slice]) -> slice | None:
    return numbers[0] if numbers else None


def _numbers_after(label: str, text: str) -> list[slice]:
    """Returns where the numbers with that label stand, such as the 3 in "depth=3"."""
    pattern = rf"(?i)(?<![a-z0-9]){label}['\"]? *[:=]? *({INTEGER})"
    return [slice(*found.span(1)) for found in re.finditer(pattern, text)]
