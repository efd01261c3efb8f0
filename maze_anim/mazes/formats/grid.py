"""What a layout finds: boards of symbols, and the lines round them."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import islice
from typing import NamedTuple

from maze_anim.mazes.maze import OPEN, WALL, check_size, has_outer_wall
from maze_anim.mazes.moves import Cell
from maze_anim.system.errors import MazeError
from maze_anim.words.wording import count

PRIVATE_CHARACTERS = range(0xF0000, 0xFFFFE)  # Unicode leaves these free; they stand for tokens
WHOLE_NUMBER = re.compile(r"(?P<sign>-?)0*(?P<digits>[0-9]+)(?:\.0*)?(?:[eE]\+0+)?")
SAMPLED_CELLS = 40  # enough to meet the symbols that fill a board

# A message has to stay one line.
MOST_SYMBOLS_SHOWN = 12
LONGEST_NAME_SHOWN = 20


class Meaning(NamedTuple):
    """The symbols that a format has for each kind of cell."""

    walls: str
    opens: str
    starts: str
    goals: str


OWN = Meaning(walls="#", opens=".", starts="S", goals="$G")


def is_quoted(text: str) -> bool:
    return len(text) > 1 and text[0] == text[-1] and text[0] in "'\""


def line_numbers(first: int, how_many: int) -> range:
    """Returns the numbers, from 1, of the lines that begin at the index `first`."""
    return range(first + 1, first + 1 + how_many)


class Alphabet(dict[str, str]):
    """Gives each token, such as `-1` or `"s"`, a symbol of one character."""

    def __init__(self) -> None:
        self.names: dict[str, str] = {}  # by symbol
        self._private_symbols: dict[str, str] = {}  # by name

    def __missing__(self, token: str) -> str:
        name = _name_of(token)
        symbol = name if len(name) == 1 else self._private_symbol(name)
        self[token] = symbol
        self.names[symbol] = name
        return symbol

    def _private_symbol(self, name: str) -> str:
        # If the characters run out, the last one serves for every further name.
        index = min(len(self._private_symbols), len(PRIVATE_CHARACTERS) - 1)
        return self._private_symbols.setdefault(name, chr(PRIVATE_CHARACTERS[index]))

    def spell(self, tokens: Sequence[str]) -> str:
        """Returns the tokens' symbols, as one string."""
        return "".join(map(self.__getitem__, tokens))


def _name_of(token: str) -> str:
    """Returns the token without quotes. `01`, `1.0` and `1E+00` are `1`; nothing is a space."""
    name = token.strip()
    if is_quoted(name):
        name = name[1:-1].strip()
    number = WHOLE_NUMBER.fullmatch(name)
    if number:
        return number["sign"] + number["digits"]
    return name or " "


@dataclass
class Grid:
    """A board of symbols, before anything says which of them is wall."""

    cells: str  # a character for each, row by row
    cols: int
    lines: Sequence[int] = ()  # each row's line in the file, from 1
    names: dict[str, str] = field(default_factory=dict)  # the token that a symbol stands for
    meaning: Meaning | None = None  # set if the layout fixes what every symbol means
    wall: str = ""  # set if the layout fixes only the wall's symbol
    pitch: int = 1  # the cells from one room to the next
    left_out: int = 0  # a line that looks like a row, but is not in the board
    remark: str = ""  # what the layout had to assume

    @classmethod
    def of(cls, rows: Sequence[str], lines: Sequence[int], fill: bool = False) -> "Grid":
        """Returns a grid of the rows. Short ones are refused, or with `fill` are given spaces."""
        widths = Counter(map(len, rows))
        cols = max(widths)
        check_size(len(rows), cols)
        if not cols:
            raise MazeError("there is no maze here: the board has no cells")
        if fill:
            rows = [row.ljust(cols) for row in rows]
        elif len(widths) > 1:
            usual = max(widths, key=lambda width: (widths[width], width))
            odd = next(index for index, row in enumerate(rows) if len(row) != usual)
            cause = f"this row has {count(len(rows[odd]), 'cell')} where others have {usual}"
            raise MazeError(f"{cause}; make the rows equally long", lines[odd])
        return cls("".join(rows), cols, lines)

    @property
    def rows(self) -> int:
        return len(self.cells) // self.cols

    @cached_property
    def counts(self) -> dict[str, int]:
        """Returns how often each symbol occurs, the commonest first."""
        # Counting the few usual symbols apart is ten times as quick as one Counter for all.
        stride = len(self.cells) // SAMPLED_CELLS + 1
        usual = dict.fromkeys(self.cells[::stride])
        counts = Counter({symbol: self.cells.count(symbol) for symbol in usual})
        other_cells = self.cells.translate(dict.fromkeys(map(ord, usual)))
        counts.update(other_cells)
        return dict(counts.most_common())

    def tiles(self, walls: str) -> bytes:
        """Returns WALL for each cell that has one of these symbols, and OPEN for each other."""
        table = {ord(symbol): WALL if symbol in walls else OPEN for symbol in self.counts}
        return self.cells.translate(table).encode()

    def is_walled_by(self, walls: str) -> bool:
        return has_outer_wall(self.tiles(walls), self.cols)

    def name(self, symbol: str) -> str:
        """Returns the symbol as the file spells it."""
        return self.names.get(symbol, symbol)

    def short_name(self, symbol: str) -> str:
        return self.name(symbol)[:LONGEST_NAME_SHOWN]

    def listed(self, symbols: str) -> str:
        """Returns the symbols' names, as --walls takes them."""
        separator = "" if "," in symbols else ","
        return separator.join(map(self.name, symbols))

    @property
    def summary(self) -> str:
        """Returns the commonest symbols and their counts, such as `'#' x12, '.' x3`."""
        commonest = islice(self.counts.items(), MOST_SYMBOLS_SHOWN)
        return ", ".join(f"{self.short_name(symbol)!r} x{times}" for symbol, times in commonest)

    def symbol(self, name: str) -> str:
        """Returns the board's symbol of that name, in the other letter case if need be, or ""."""
        for spelling in (name, name.upper(), name.lower()):
            for symbol in self.counts:
                if self.name(symbol) == spelling:
                    return symbol
        return ""

    def at(self, cell: Cell) -> str:
        row, col = cell
        return self.cells[row * self.cols + col]

    def first(self, symbol: str) -> Cell:
        return divmod(self.cells.index(symbol), self.cols)

    def last(self, symbol: str) -> Cell:
        return divmod(self.cells.rindex(symbol), self.cols)

    def line_of(self, row: int) -> int:
        """Returns the row's line in the file, or 0 if rows are not lines in this layout."""
        return self.lines[row] if self.lines else 0


class FoundBoard(NamedTuple):
    span: range  # of the page's lines, from 0
    read: Callable[[], Grid]  # called later, so that a fault in one board spoils no other


class Page(NamedTuple):
    """A file's lines, and the boards among them."""

    lines: list[str]
    boards: list[FoundBoard]
    has_title: bool = True

    @classmethod
    def of(cls, grid: Grid, above: Sequence[str] = ()) -> "Page":
        """Returns a page with one board, below the lines `above`."""
        span = range(len(above), len(above) + len(grid.lines))
        board = FoundBoard(span, lambda: grid)
        return cls(list(above), [board], has_title=grid.meaning is OWN)
