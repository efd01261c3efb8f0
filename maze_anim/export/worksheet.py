"""A worksheet and its answer key, as two files in black and white."""

from collections.abc import Sequence
from typing import BinaryIO

from reportlab.lib.colors import black
from reportlab.platypus import SimpleDocTemplate, Table

from maze_anim.scene.run import Shown
from maze_anim.system.errors import MazeError
from maze_anim.words.language import Phrase, Plural, Text
from maze_anim.words.wording import printable, width

from .diagram import Diagram
from .film import Film
from .fonts import LETTER_WIDTH
from .writing import Writing

PAGE = (595, 792)  # in points: as wide as A4 and as tall as Letter, so that it prints on both
MARGIN = 36
WIDTH = PAGE[0] - 2 * MARGIN - 12
ROW_HEIGHT = 17
MOST_STEPS = 500
LARGEST = 61  # cells a side; beyond it, the coordinates are too small to read
HEADING, BODY, SMALL = 17, 9.5, 9  # sizes of text
NARROWEST = 34, 80, 74, 120  # of the columns before the last, for handwriting
SHEET, KEY, NAME = Phrase("Worksheet: {name}"), Phrase("Answer key: {name}"), Phrase("Name: {line}")
TO_THE_END = Phrase("Write down every step, until the search ends. You may not need every row.")
UP_TO = Phrase("Write down every step, up to step {step}.")
THE_FIRST = Plural("The first {n} step.", "The first {n} steps.")
COVERS = Plural(
    "The worksheet covers the first {n} step.", "The worksheet covers the first {n} steps."
)


def write_worksheet(film: Film, file: BinaryIO, key_file: BinaryIO) -> None:
    run, board = film.run, film.run.scene(0, Shown()).board
    if max(board.rows, board.cols) > LARGEST:
        raise MazeError(
            f"a worksheet holds {LARGEST}x{LARGEST} cells at most; export a .png instead"
        )
    if (last := film.last_step(MOST_STEPS)) > MOST_STEPS:
        raise MazeError(f"a worksheet holds {MOST_STEPS} steps at most; lower --at")
    if not (is_whole := run.is_last(last)):
        film.listener.remark(COVERS.format(n=last))
    board, answer, path, rules, columns, rows = run.worksheet(last)
    # Spare rows, so that the table does not tell how long the walk is.
    row_count = (last // 10 + 1) * 10 if is_whole else last
    empty_fields = [""] * (len(columns) - 1)
    blanks = [[str(step + 1), *empty_fields] for step in range(row_count)]

    name = printable(run.header.name)
    widths = _widths([columns, *rows])
    sheet = [
        Writing(SHEET.format(name=name), HEADING, after=8),
        Writing(NAME.format(line="_" * 40), BODY, after=12),
        Diagram(board, [], WIDTH),
        *(Writing(rule, BODY, after=4) for rule in rules),
        Writing(TO_THE_END if is_whole else UP_TO.format(step=last), BODY),
        _table([columns, rows[0], *blanks], widths),
    ]
    key = [
        Writing(KEY.format(name=name), HEADING, after=8),
        Diagram(answer, path, WIDTH),
        Writing(run.summary() if is_whole else THE_FIRST.format(n=last), BODY),
        _table([columns, *rows], widths),
    ]
    margins = {f"{side}Margin": MARGIN for side in ("left", "right", "top", "bottom")}
    for target, story in (file, sheet), (key_file, key):
        SimpleDocTemplate(target, pagesize=PAGE, title=name, author="", **margins).build(story)


def _widths(rows: Sequence[Sequence[Text]]) -> list[float]:
    """Only the last column has several lines."""
    letters = (max(width(row[n]) for row in rows) for n in range(len(rows[0]) - 1))
    widths = [*map(max, NARROWEST, (12 + n * SMALL * LETTER_WIDTH for n in letters))]
    return [*widths, WIDTH - sum(widths)]


def _table(rows: Sequence[Sequence[Text]], widths: list[float]) -> Table:
    cells = [[Writing(text, SMALL, is_bold=not n) for text in row] for n, row in enumerate(rows)]
    style = [("GRID", (0, 0), (-1, -1), 0.5, black), ("VALIGN", (0, 0), (-1, -1), "MIDDLE")]
    style += [(f"{side}PADDING", (0, 0), (-1, -1), 2) for side in ("TOP", "BOTTOM")]
    heights = [ROW_HEIGHT] * len(rows)
    return Table(cells, widths, minRowHeights=heights, style=style, repeatRows=1, spaceBefore=8)
