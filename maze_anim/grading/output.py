"""A program's output as a stream of lines, without its boards. Its beginning can be read again."""

import re
from collections.abc import Hashable, Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from unicodedata import normalize

from ..maze import WALL, Maze
from ..source import text_lines
from .boards import PrintedBoard, is_board, row_in
from .shapes import NUMBER, NUMPY_TYPE, Claim, Form, ShapeRole, claims_in, form_of
from .tables import Table

KEPT, KEPT_SIZE = 100_000, 2_000_000  # lines, and characters
MOST_SHAPES = 10_000
OPEN_QUOTE = re.compile(r'^[^"]*(?:"[^"]*"[^"]*)*(?<![^,;\t])"[^"]*$')
ESCAPES = re.compile(r"\x1b\[[0-?]*[ -/]*[@-~]|[\x0c\ufe0f]")


@dataclass(eq=False)
class Shape:
    example: str
    first: int  # the index of its first line
    has_cells: bool
    count: int = 0
    is_from_to: bool = False  # each line has two cells, and begins where the one before ended


@dataclass(slots=True)
class Line:
    shape: Shape
    form: Form
    numbers: list[int]
    is_from_to: bool = False

    def claims(self, role: ShapeRole) -> list[Claim]:
        return claims_in(self.form, self.numbers, role, self.is_from_to)


class Output:
    def __init__(self, chunks: Iterable[bytes], maze: Maze) -> None:
        self.maze, self.shapes = maze, dict[Hashable, Shape]()
        self.kept: list[Line] = []
        self.size = self.count = self.board_lines = 0  # characters, and lines, read so far
        self.board: PrintedBoard | None = None  # the last one
        self.has_ended = self.is_live = False  # is_live: it is a pipe that has kept us waiting
        self._lines = self._shaped(self._without_boards(_records(text_lines(chunks))))

    @property
    def is_all_kept(self) -> bool:
        return self.count == len(self.kept)

    def __iter__(self) -> Iterator[Line | None]:
        """None while a pipe is silent, and for a board."""
        yield from self.kept[:]
        for line in self._lines:  # not `yield from`, which would close it with this iterator
            self.count += line is not None
            if line and self.count <= KEPT and self.size <= KEPT_SIZE:
                self.kept.append(line)
            yield line
        self.has_ended = True

    def _without_boards(self, lines: Iterable[str | None]) -> Iterator[str]:
        """An empty line stands for each board, and for each silence."""
        held: list[str] = []
        rows: PrintedBoard = []
        shortest = max(0, self.maze.tiles.rfind(WALL, 0, self.maze.cols)) + 1
        for line in lines:
            if line is None:
                self.is_live = True
                yield ""
                continue
            self.size += len(line) + 1
            if len(line) < (1 if held else shortest):
                yield line
                continue
            waiting = [line]
            while waiting:
                held.append(waiting.pop())
                if (cells := row_in(held[-1], self.maze, len(rows))) is not None:
                    rows.append(cells)
                if len(rows) == self.maze.rows and is_board(rows, self.maze):
                    self.board, self.board_lines = rows, self.board_lines + len(rows)
                    yield ""
                elif cells is None or len(rows) == self.maze.rows:
                    yield held[0]
                    waiting += held[:0:-1]  # a board may begin on any of them
                else:
                    continue
                held, rows = [], []
        yield from held

    def _shaped(self, lines: Iterable[str]) -> Iterator[Line | None]:
        table, size, before = None, {self.maze.rows, self.maze.cols}, list[int]()
        begun = ""
        for text in lines:
            text, begun = f"{begun} {text}" if begun else text, ""
            if table and '"' in text and len(text) < 1000 and OPEN_QUOTE.search(text):
                begun = text  # a spreadsheet's cell with a line break in it
                continue
            parts = NUMBER.split(text)
            if not (numbers := [*map(int, parts[1::2])]):
                if not text.strip(' \t,;"`'):
                    yield None
                    continue
                table = _known_table(text[:1000]) or table
            form = (_form if len(parts) > 100 else _known_form)(tuple(parts[::2]), table)
            key = form.shape if len(self.shapes) < MOST_SHAPES else None
            if self.count == 0 and len(numbers) == 2 and set(numbers) == size and max(size) > 3:
                key, form = "size", form_of(("",))  # the maze's header, which looks like a cell
            shape = self.shapes.get(key) or self.shapes.setdefault(
                key, Shape(text, self.count, bool(form.roles))
            )
            shape.count += 1
            chains = shape.count == 2 and numbers[-4:-2] == before[-2:]
            shape.is_from_to = form.cells == 2 and (shape.is_from_to or chains)
            before = numbers
            yield Line(shape, form, numbers, shape.is_from_to)


def _form(texts: tuple[str, ...], table: Table | None) -> Form:
    return (table and table.form_of(texts)) or form_of(texts)


_known_form, _known_table = lru_cache(1024)(_form), lru_cache(1024)(Table.under)


def _records(lines: Iterable[str | None]) -> Iterator[str | None]:
    """JSON gets a line for each object or pair, however it is laid out."""
    held = ""
    for text in lines:
        if text is None:
            yield None
            continue
        if not (text.isascii() and text.isprintable()) or "np." in text:
            text = normalize("NFKC", NUMPY_TYPE.sub("", ESCAPES.sub("", text)))
        if (bare := text.strip()) in ("[", "{"):
            held = bare
        elif held and len(held) < 1000 and len(NUMBER.findall(text)) < 2:
            held += bare
            if bare.startswith(("]", "}")):
                yield held
                held = ""
        else:
            held = ""
            for record in re.split(r"(?<=\}),(?= ?\{)", text) if "}," in text else [text]:
                yield record.rstrip()
