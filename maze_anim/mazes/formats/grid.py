"""What a layout finds: boards of symbols, and the lines round them."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import islice
from typing import NamedTuple

from maze_anim.mazes.maze import check_size, has_outer_wall
from maze_anim.mazes.moves import Cell
from maze_anim.system.errors import MazeError
from maze_anim.words.wording import count

PRIVATE = range(0xF0000, 0xFFFFE)  # characters that stand for longer tokens
WHOLE_NUMBER = re.compile(r"(-?)0*([0-9]+)(?:\.0*)?(?:[eE]\+0+)?")  # 01, 1.0 and 1E+00 are 1


class Meaning(NamedTuple):
    walls: str
    opens: str
    starts: str
    goals: str


OWN = Meaning("#", ".", "S", "$G")


class Alphabet(dict[str, str]):
    """Gives each token, such as `-1` or `"s"`, one character. An empty one is a space."""

    def __init__(self) -> None:
        self.names: dict[str, str] = {}  # the way back
        self._codes: dict[str, str] = {}

    def __missing__(self, token: str) -> str:
        name = token.strip()
        if len(name) > 1 and name[0] == name[-1] and name[0] in "'\"":
            name = name[1:-1].strip()
        name = number[1] + number[2] if (number := WHOLE_NUMBER.fullmatch(name)) else name or " "
        code = chr(PRIVATE[min(len(self._codes), len(PRIVATE) - 1)])
        self[token] = name if len(name) == 1 else self._codes.setdefault(name, code)
        self.names[self[token]] = name
        return self[token]

    def spell(self, tokens: Sequence[str]) -> str:
        return "".join(map(self.__getitem__, tokens))


@dataclass
class Grid:
    cells: str  # a character for each, row by row
    cols: int
    lines: Sequence[int] = ()  # each row's line in the file, from 1
    names: dict[str, str] = field(default_factory=dict)
    meaning: Meaning | None = None  # if its layout fixes that of every symbol
    wall: str = ""  # if its layout fixes only that
    pitch: int = 1  # the cells from one room to the next
    left_out: int = 0  # a line that looks like a row, but is not in the board
    remark: str = ""  # what the layout had to assume

    @classmethod
    def of(cls, rows: Sequence[str], lines: Sequence[int], fill: bool = False) -> "Grid":
        """Short rows are filled with spaces, or else the row that differs is named."""
        widths = Counter(map(len, rows))
        check_size(len(rows), cols := max(widths))
        if not cols:
            raise MazeError("there is no maze here: the board has no cells")
        if len(widths) > 1 and not fill:
            usual = max(sorted(widths, reverse=True), key=widths.__getitem__)
            row = next(row for row, cells in enumerate(rows) if len(cells) != usual)
            cause = f"this row has {count(len(rows[row]), 'cell')} where others have {usual}"
            raise MazeError(f"{cause}; make the rows equally long", lines[row])
        return cls("".join([row.ljust(cols) for row in rows] if fill else rows), cols, lines)

    @property
    def rows(self) -> int:
        return len(self.cells) // self.cols

    @cached_property
    def counts(self) -> dict[str, int]:
        """The commonest first. Counting the few usual symbols apart is ten times as quick."""
        usual = dict.fromkeys(self.cells[:: len(self.cells) // 40 + 1])
        counts = Counter({symbol: self.cells.count(symbol) for symbol in usual})
        counts.update(self.cells.translate(dict.fromkeys(map(ord, usual))))
        return dict(counts.most_common())

    def tiles(self, walls: str) -> bytes:
        return self.cells.translate({ord(s): s not in walls for s in self.counts}).encode()

    def is_walled_by(self, walls: str) -> bool:
        return has_outer_wall(self.tiles(walls), self.cols)

    def name(self, symbol: str) -> str:
        return self.names.get(symbol, symbol)

    def listed(self, symbols: str) -> str:
        """As --walls takes them."""
        return ("" if "," in symbols else ",").join(map(self.name, symbols))

    @property
    def summary(self) -> str:
        return ", ".join(f"{self.name(s)[:20]!r} x{n}" for s, n in islice(self.counts.items(), 12))

    def symbol(self, name: str) -> str:
        """The board's symbol of that name, in the other case if need be, or nothing."""
        spellings = (name, name.upper(), name.lower())
        return next((s for text in spellings for s in self.counts if self.name(s) == text), "")

    def at(self, cell: Cell) -> str:
        return self.cells[cell[0] * self.cols + cell[1]]

    def first(self, symbol: str) -> Cell:
        return divmod(self.cells.index(symbol), self.cols)

    def line_of(self, row: int) -> int:
        return self.lines[row] if self.lines else 0


class Found(NamedTuple):
    span: range  # of the page's lines, from 0
    read: Callable[[], Grid]  # put off, so that a fault in one board does not spoil the others


class Page(NamedTuple):
    lines: list[str]
    boards: list[Found]
    has_title: bool = True

    @classmethod
    def of(cls, grid: Grid, above: Sequence[str] = ()) -> "Page":
        span = range(len(above), len(above) + len(grid.lines))
        return cls([*above], [Found(span, lambda: grid)], grid.meaning is OWN)
