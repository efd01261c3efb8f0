"""Sorts an output's lines into kinds, and keeps the cells that they name. It judges nothing."""

import re
from array import array
from collections import deque
from collections.abc import Hashable, Iterable, Iterator
from dataclasses import dataclass
from itertools import islice
from struct import Struct

from maze_anim.algorithms.steps import POP, PUSH, Action
from maze_anim.mazes.maze import Maze
from maze_anim.mazes.moves import Cell

from .lines import LONG_LINE, Content, Form, form_of, has_row_and_col_labels
from .patterns import NOTHING_STATED, Stated
from .stream import CONTINUES
from .tables import Columns

# These limits keep the memory and the time small, whatever a program prints.
LINES_KEPT = 25_000  # at each end: the first ones for a question, and the last ones for boards
MOST_KINDS = 10_000
MOST_LAYOUTS = 10_000
LONGEST_CACHED = 1000  # characters; a longer line is unlikely to come again
LONGEST_TITLES = 1000  # characters in the line that names a table's columns
WIDEST_BOARD = 100_000  # columns
ORDINARY_LINE = 80  # characters; a longer line counts as several
NARROWEST_BOARD = 4  # columns; a shorter row of digits could be a step

# An entry is one cell or one move. There may be millions, so they are packed into one array.
# Its numbers are: line, kind, action, row, column, visits and depth.
Entry = tuple[int, int, int, int, int, int, int]
ENTRY_SIZE = 7
KIND_FIELD = 1
PACKED_ENTRY = Struct(f"{ENTRY_SIZE}i")
ACTIONS = (None, PUSH, POP)  # an entry's action is an index into this
NO_ACTION = ACTIONS.index(None)
NOT_GIVEN = -(2**31)  # the array cannot hold None

DIGITS_AS_ZERO = bytes.maketrans(b"123456789", b"000000000")


@dataclass(eq=False, slots=True)
class Kind:
    """The lines that differ only in their numbers: as a rule, those of one print statement."""

    number: int
    content: Content
    example: str
    action: Action | None
    is_ambiguous: bool
    count: int = 0


@dataclass(slots=True)
class LineLayout:
    """All that is needed to read a line. It is worked out once for lines of the same form."""

    form: Form
    kind: Kind | None  # None for a blank line
    cells: list[tuple[slice, slice, int]]  # the row, the column and the index in ACTIONS
    weight: int  # how many lines it counts as
    tells_of_stack: bool  # it is a table's row, with columns about the stack


class Output:
    """What a program printed. It may never end, so it is read a part at a time."""

    def __init__(self, lines: Iterable[str], maze: Maze, stated: Stated = NOTHING_STATED) -> None:
        self.maze = maze
        self.stated = stated
        self.has_ended = False
        self.kinds: list[Kind] = []
        self.head: list[str] = []
        self.tail: deque[str] = deque(maxlen=LINES_KEPT + maze.rows)

        # What the rows of a table or a worksheet say about the stack, by line number.
        self.stacks: dict[int, list[Cell]] = {}
        self.action_cells: dict[int, list[Cell]] = {}  # the cell that is pushed or popped
        self.tops: dict[int, list[int]] = {}  # the numbers that are given as the top
        self.needs_depth: set[int] = set()

        self._lines = iter(lines)
        self._entries = array("i")
        self._line_number = 0
        self._weight_read = 0
        self._kinds_by_wording: dict[Hashable, Kind] = {}
        self._layouts: dict[bytes, LineLayout] = {}
        self._columns: Columns | None = None
        self._unfinished: Kind | None = None  # the kind of a long line that is still arriving
        self._board_row = _board_row_pattern(maze)

        # Lines that differ only in their digits share a layout, unless a pattern has a digit.
        patterns = "".join([*stated.step_lines, *stated.pop_lines])
        self._digit_mask = None if _has_digit(patterns) else DIGITS_AS_ZERO

    def __len__(self) -> int:
        """Returns the number of entries."""
        return len(self._entries) // ENTRY_SIZE

    @property
    def is_all_kept(self) -> bool:
        return self._weight_read <= LINES_KEPT

    @property
    def has_stack_columns(self) -> bool:
        return bool(self.stacks or self.action_cells or self.tops or self.needs_depth)

    def entries(self, first: int = 0) -> Iterator[Entry]:
        numbers = islice(self._entries, first * ENTRY_SIZE, None)
        # Every argument of zip is the same iterator, so each tuple takes the next seven numbers.
        return zip(*[numbers] * ENTRY_SIZE, strict=True)

    def kind_numbers(self) -> "array[int]":
        """Returns the number of each entry's kind."""
        return self._entries[KIND_FIELD::ENTRY_SIZE]

    def read(self, limit: float) -> None:
        """Reads on until that many lines are read in all. A long line counts as several."""
        # This loop may run millions of times, and local names are faster than attributes.
        store = self._entries.frombytes
        pack = PACKED_ENTRY.pack
        keep_in_tail = self.tail.append
        layouts = self._layouts
        digit_mask = self._digit_mask
        line = self._line_number
        weight_read = self._weight_read

        for text in self._lines:
            keep_in_tail(text)
            if weight_read < LINES_KEPT:
                self.head.append(text)

            key = text.encode().translate(digit_mask)
            if self._unfinished:
                layout = self._new_layout(text, key)
            else:
                layout = layouts.get(key) or self._new_layout(text, key)
                line += 1

            kind = layout.kind
            if kind:
                kind.count += 1
                form = layout.form
                visits = int(text[form.visits]) if form.visits else NOT_GIVEN
                depth = int(text[form.depth]) if form.depth else NOT_GIVEN
                for row_place, col_place, action in layout.cells:
                    row = int(text[row_place])
                    col = int(text[col_place])
                    store(pack(line, kind.number, action, row, col, visits, depth))
                for word in form.moves:
                    for down, right in word:
                        store(pack(line, kind.number, NO_ACTION, down, right, NOT_GIVEN, NOT_GIVEN))
                    if len(word) > 1:  # such a word may be a path of its own, so it ends a line
                        line += 1
                if layout.tells_of_stack:
                    self._keep_columns(form, text, line)

            weight_read += layout.weight
            if weight_read >= limit:
                break
        else:
            self.has_ended = True
        self._line_number = line
        self._weight_read = weight_read

    def _keep_columns(self, form: Form, text: str, line: int) -> None:
        """Keeps what a table's row says about the stack."""
        if form.stack is not None:
            self.stacks[line] = [place.cell_in(text) for place in form.stack]
        if form.action_cells is not None:
            self.action_cells[line] = [place.cell_in(text) for place in form.action_cells]
        if form.top is not None:
            self.tops[line] = [int(text[number]) for number in form.top]
        if form.needs_depth:
            self.needs_depth.add(line)

    def _new_layout(self, text: str, key: bytes) -> LineLayout:
        piece = text.removesuffix(CONTINUES)
        form = self._form_of(piece)
        is_blank = not piece.strip(' \t,;"`')
        kind = None if is_blank else self._kind_of(form, piece)
        if self._unfinished and self._unfinished.content is form.content:
            kind = self._unfinished
            kind.count -= 1  # the pieces of one line count once

        cells = [(place.row, place.col, ACTIONS.index(place.action)) for place in form.cells]
        stack_columns = (form.stack, form.action_cells, form.top)
        tells_of_stack = form.needs_depth or any(each is not None for each in stack_columns)
        layout = LineLayout(form, kind, cells, _weight(form, text), tells_of_stack)
        if len(self._layouts) > MOST_LAYOUTS:
            self._layouts.clear()
        if len(text) < LONGEST_CACHED and not self._unfinished:
            self._layouts[key] = layout
        self._unfinished = kind if text.endswith(CONTINUES) else None
        return layout

    def _form_of(self, text: str) -> Form:
        if self.stated.step_lines:
            return self.stated.form_of(text) or _ignored_form(text)
        if self._is_board_row(text):
            return Form(Content.NOTHING, "a row of a board")

        table_row = self._columns.form_of(text) if self._columns else None
        form = table_row or form_of(text)
        if not form.cells and not _has_digit(text):
            self._look_for_titles(text)
        return form

    def _is_board_row(self, text: str) -> bool:
        """Returns whether it is a row such as "1 0 0 1", whose digits are not cells."""
        if not self._board_row or not self._board_row.fullmatch(text):
            return False
        return _has_digit(text) and not has_row_and_col_labels(text)

    def _look_for_titles(self, text: str) -> None:
        columns = Columns.named_in(text[:LONGEST_TITLES])
        if columns and columns != self._columns:
            self._columns = columns
            self._layouts.clear()  # under new titles, the same line means something else

    def _kind_of(self, form: Form, text: str) -> Kind:
        wording = form.wording if len(self.kinds) < MOST_KINDS else None
        key = (form.content, wording)
        if key not in self._kinds_by_wording:
            number = len(self.kinds)
            kind = Kind(number, form.content, text.strip(), _action_of(form), form.is_ambiguous)
            self._kinds_by_wording[key] = kind
            self.kinds.append(kind)
        return self._kinds_by_wording[key]


def commonest_first(kinds: Iterable[Kind]) -> list[Kind]:
    return sorted(kinds, key=lambda kind: kind.count, reverse=True)


def _board_row_pattern(maze: Maze) -> re.Pattern[str] | None:
    """Returns a pattern for one symbol in each column, with the same separator between all."""
    if maze.cols < NARROWEST_BOARD:
        return None
    symbol = r"(?:-?\d|[^\s,])"
    first_two = rf"{symbol}(,? +|,){symbol}"
    others = min(maze.cols, WIDEST_BOARD) - 2
    return re.compile(rf"[\s\[]*+{first_two}(?:\1{symbol}){{{others}}}[\s,\]]*")


def _ignored_form(text: str) -> Form:
    return Form(Content.NOTHING, form_of(text[:LONG_LINE]).wording)


def _weight(form: Form, text: str) -> int:
    if form.cells:
        return len(form.cells)
    if form.moves:
        return sum(len(word) for word in form.moves)
    return 1 + len(text) // ORDINARY_LINE


def _action_of(form: Form) -> Action | None:
    if form.content is Content.POP:
        return POP
    return form.cells[0].action if form.cells else None


def _has_digit(text: str) -> bool:
    return re.search(r"\d", text) is not None
