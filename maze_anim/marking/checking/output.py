"""An output, as its kinds of line and every cell that they name. Nothing is judged here."""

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

from .lines import Form, Holds, form_of, is_labelled
from .patterns import Stated
from .stream import GOES_ON
from .tables import Columns

KEPT = 25_000  # lines from each end: for a question, and for boards
MOST_KINDS = 10_000
NONE = -(2**31)
ACTIONS = None, PUSH, POP
DIGITS_AS_ZERO = bytes.maketrans(b"123456789", b"0" * 9)
# A cell or a move: its line's number, its kind's, its action's; row, column, visits and depth.
Named = tuple[int, int, int, int, int, int, int]
WIDTH = 7
ENTRY = Struct(f"{WIDTH}i")


@dataclass(eq=False, slots=True)
class Kind:
    """The lines that differ only in their numbers: as a rule, those of one print statement."""

    number: int
    holds: Holds
    example: str
    action: Action | None
    is_loose: bool
    count: int = 0


# A line's form and kind, its cells with their actions' numbers, and how many lines it counts for.
Known = tuple[Form, Kind | None, list[tuple[slice, slice, int]], int]


class Output:
    def __init__(self, lines: Iterable[str], maze: Maze, stated: Stated = Stated()) -> None:  # noqa: B008
        self.maze, self.stated, self.has_ended = maze, stated, False
        self.kinds: list[Kind] = []
        self.stacks: dict[int, list[Cell]] = {}  # by line
        self.moved: dict[int, list[Cell]] = {}  # by line: what a worksheet pushes or pops
        self.tops: dict[int, list[int]] = {}  # by line: the numbers that a worksheet gives as top
        self.needs_depth: set[int] = set()  # the lines on which a worksheet asks for the depth
        self.head: list[str] = []
        self.tail: deque[str] = deque(maxlen=KEPT + maze.rows)
        self._lines, self._entries = iter(lines), array("i")
        self._line = self._length = 0
        self._kinds: dict[Hashable, Kind] = {}
        self._forms: dict[bytes, Known] = {}
        self._columns: Columns | None = None
        self._unfinished: Kind | None = None
        symbol, more = r"(?:-?\d|[^\s,])", min(maze.cols, 100_000) - 2
        row = rf"[\s\[]*+{symbol}(,? +|,){symbol}(?:\1{symbol}){{{more}}}[\s,\]]*"
        self._board_row = re.compile(row) if maze.cols > 3 else None
        has_digits = re.search(r"\d", "".join([*stated.step_lines, *stated.pop_lines]))
        self._mask = None if has_digits else DIGITS_AS_ZERO

    def __len__(self) -> int:
        return len(self._entries) // WIDTH

    @property
    def is_all_kept(self) -> bool:
        return self._length <= KEPT

    def entries(self, first: int = 0) -> Iterator[Named]:
        numbers = islice(self._entries, first * WIDTH, None)
        return zip(*[numbers] * WIDTH, strict=True)

    def kind_numbers(self) -> "array[int]":
        """Of each entry."""
        return self._entries[1::WIDTH]

    def read(self, length: float) -> None:
        """Until so many lines are read. A long one counts for more, by its cells or its size."""
        add, pack, forms, mask = self._entries.frombytes, ENTRY.pack, self._forms, self._mask
        line, so_far, keep = self._line, self._length, self.tail.append
        for text in self._lines:
            keep(text)
            if so_far < KEPT:
                self.head.append(text)
            key = text.encode().translate(mask)
            if self._unfinished or not (known := forms.get(key)):
                line -= bool(self._unfinished)
                known = self._learn(text, key)
            form, kind, cells, weight = known
            line += 1
            if kind:
                kind.count += 1
                visits = int(text[form.visits]) if form.visits else NONE
                depth = int(text[form.depth]) if form.depth else NONE
                for row, col, said in cells:
                    add(
                        pack(line, kind.number, said, int(text[row]), int(text[col]), visits, depth)
                    )
                for word in form.moves:
                    add(b"".join(pack(line, kind.number, 0, *move, NONE, NONE) for move in word))
                    line += len(word) > 1  # a word of several moves may be a path of its own
                if form.holds is Holds.ROW:
                    self._keep_columns(form, text, line)
            if (so_far := so_far + weight) >= length:
                break
        else:
            self.has_ended = True
        self._line, self._length = line, so_far

    def _keep_columns(self, form: Form, text: str, line: int) -> None:
        """Keep what a table's row says about the stack."""
        if form.stack is not None:
            self.stacks[line] = [(int(text[row]), int(text[col])) for row, col, _ in form.stack]
        if form.moved is not None:
            self.moved[line] = [(int(text[row]), int(text[col])) for row, col, _ in form.moved]
        if form.top is not None:
            self.tops[line] = [int(text[number]) for number in form.top]
        if form.needs_depth:
            self.needs_depth.add(line)

    def _learn(self, text: str, key: bytes) -> Known:
        form = self._form_of(plain := text.removesuffix(GOES_ON))
        kind = self._kind_of(form, plain) if plain.strip(' \t,;"`') else None
        if self._unfinished and self._unfinished.holds is form.holds:
            kind = self._unfinished
            kind.count -= 1
        cells = [(row, col, ACTIONS.index(action)) for row, col, action in form.cells]
        known = form, kind, cells, len(cells) or sum(map(len, form.moves)) or 1 + len(text) // 80
        if len(self._forms) > MOST_KINDS:
            self._forms.clear()
        if len(text) < 1000 and not self._unfinished:
            self._forms[key] = known
        self._unfinished = kind if plain != text else None
        return known

    def _form_of(self, text: str) -> Form:
        if self.stated.step_lines:
            return self.stated.form_of(text) or Form(Holds.NOTHING, form_of(text[:200]).kind)
        is_a_row = self._board_row and self._board_row.fullmatch(text) and re.search(r"\d", text)
        if is_a_row and not is_labelled(text):
            return Form(Holds.NOTHING, "a row of a board")
        form = (self._columns and self._columns.form_of(text)) or form_of(text)
        is_wordy = not form.cells and not re.search(r"\d", text)
        if is_wordy and (columns := Columns.named_in(text[:1000])) not in (None, self._columns):
            self._columns = columns
            self._forms.clear()
        return form

    def _kind_of(self, form: Form, text: str) -> Kind:
        key = form.holds, form.kind if len(self.kinds) < MOST_KINDS else None
        if key not in self._kinds:
            action = (
                POP if form.holds is Holds.POP else form.cells[0].action if form.cells else None
            )
            self._kinds[key] = Kind(
                len(self.kinds), form.holds, text.strip(), action, form.is_loose
            )
            self.kinds.append(self._kinds[key])
        return self._kinds[key]
