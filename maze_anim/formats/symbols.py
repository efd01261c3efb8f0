"""Stage 2: give the symbols their meaning."""

from collections.abc import Callable, Container
from string import ascii_lowercase, ascii_uppercase
from typing import NamedTuple

from ..errors import MazeError
from ..moves import Cell
from ..wording import listed
from .grid import Grid

# Letters stand here in upper case, and match either.
# A board's wall and its open cell are the first of their row that occurs.
WALLS = "#█%@*+XW1"
OPENS = " .0-_OE"
STARTS = "SAPRMO2"
GOALS = "$GEFBTC3X*"

MARKS = frozenset(STARTS + GOALS)
KNOWN = MARKS | frozenset(WALLS + OPENS)
ALWAYS_MARKS = "S$"
RARE = 4  # any other mark occurs at most this often
UPPER = str.maketrans(ascii_lowercase, ascii_uppercase)


class Meaning(NamedTuple):
    walls: str
    opens: str
    starts: str
    goals: str


OWN = Meaning("#", ".", "S", "$G")

# Formats with meanings of their own, each with a test on the layout's word and the symbols used.
DIALECTS: tuple[tuple[Callable[[str, set[str]], bool], Meaning], ...] = (
    (lambda dialect, _: dialect == "moving-ai", Meaning("@OTW", ".GS", "", "")),
    (lambda _, used: used <= set("".join(OWN)), OWN),
    (lambda _, used: {"%", "P"} <= used and "#" not in used, Meaning("%", " GO", "P", ".")),
)


def fold(text: str) -> str:
    """Upper case for ASCII alone, since `upper` can change the length of other text."""
    return text.translate(UPPER)


def first_in(role: str, used: Container[str]) -> str:
    return next((symbol for symbol in role if symbol in used), "")


def interpret(grid: Grid, walls: str, named: set[Cell]) -> Meaning:
    """What each symbol that the board uses means, spelled as in the file."""
    spelled = "".join(grid.rows)
    spellings = set(spelled)
    used = set(map(fold, spellings))
    dialects = (meaning for applies, meaning in DIALECTS if applies(grid.dialect, used))
    meaning = next(dialects, None) or _by_tables(fold(spelled), used, fold(walls))
    if walls:
        meaning = _with_walls(meaning, used, fold(walls))
    strays = [symbol for symbol in spellings if fold(symbol) not in "".join(meaning)]
    # An unknown mark, such as a 9, is open ground where an option puts an end on it.
    explained = [s for s in strays if spelled.count(s) <= len(named) and {*grid.find(s)} <= named]
    meaning = meaning._replace(opens=meaning.opens + fold("".join(explained)))
    if strays := [symbol for symbol in strays if symbol not in explained]:
        if any(fold(symbol) in OPENS for symbol in strays):  # of two open symbols, blame the rarer
            strays += [symbol for symbol in spellings if fold(symbol) in meaning.opens]
        typed = "".join(row.rstrip() for row in grid.rows)
        raise _stray(
            grid, min(strays, key=lambda s: (typed.count(s) or len(typed), spelled.index(s)))
        )
    return Meaning(*("".join(sorted(s for s in spellings if fold(s) in role)) for role in meaning))


def _by_tables(board: str, used: set[str], walls: str) -> Meaning:
    rare = {s for s in used & MARKS if s in ALWAYS_MARKS or board.count(s) <= RARE} - set(walls)
    # A symbol that may be a mark is ground only if nothing else is: a lone X among 1s is a goal.
    walls = walls or first_in(WALLS, used - rare) or first_in(WALLS, used)
    free = used - set(walls)
    opens = first_in(OPENS, free - rare or free)
    if opens in rare and board.count(opens) == 1:
        opens = ""  # a lone E or O, on a board with no room to spare
    marks = rare - set(walls + opens)
    return Meaning(walls, opens, *("".join(marks & set(role)) for role in (STARTS, GOALS)))


def _with_walls(meaning: Meaning, used: set[str], walls: str) -> Meaning:
    starts, goals = ("".join(set(role) - set(walls)) for role in (meaning.starts, meaning.goals))
    opens = "".join(sorted(used - set(walls + starts + goals)))
    if not used & set(walls) and len(opens) > 1:
        choices = listed([repr(symbol) for symbol in opens[:8]])
        raise MazeError(f"--walls {walls!r} names nothing on this board, which uses {choices}")
    return Meaning(walls, opens, starts, goals)


def _stray(grid: Grid, symbol: str) -> MazeError:
    row = next(row for row, text in enumerate(grid.rows) if symbol in text)
    advice = "correct it, or say which symbols are wall with --walls"
    if symbol == "\ufffd":
        advice = "save the file as UTF-8, or " + advice
    column = grid.rows[row].index(symbol) + 1
    if symbol.isalnum() and sum(text.count(symbol) for text in grid.rows) == 1:
        advice += f"; if it marks an end, pass --start or --goal {row},{column - 1}"
    return MazeError(f"stray symbol {symbol!r} in column {column}; {advice}", grid.lines[row])


def floor_of(grid: Grid, walls: str, others: str) -> tuple[bytes, ...]:
    table = str.maketrans(dict.fromkeys(others, 1) | dict.fromkeys(walls, 0))
    return tuple(row.translate(table).encode() for row in grid.rows)
