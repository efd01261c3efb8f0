"""Writes a worksheet and its answer key, as two PDF files in black and white."""

from collections.abc import Sequence
from typing import BinaryIO

from reportlab.lib.colors import black
from reportlab.platypus import Flowable, SimpleDocTemplate, Table

from maze_anim.scene.run import Shown
from maze_anim.system.errors import MazeError
from maze_anim.words.language import Phrase, Plural, Text
from maze_anim.words.wording import printable, width

from .diagram import Diagram
from .film import Film
from .fonts import LETTER_WIDTH
from .writing import Writing

# Lengths are in points. The page is as wide as A4 and as tall as Letter, so it prints on both.
PAGE_WIDTH = 595
PAGE_HEIGHT = 792
MARGIN = 36
PADDING = 6  # that ReportLab leaves on each side, inside the margins and in a table's cell
WIDTH = PAGE_WIDTH - 2 * MARGIN - 2 * PADDING
ROW_HEIGHT = 17
NARROWEST_COLUMNS = (34, 80, 74, 120)  # before the last one, to leave room for handwriting
HEADING_SIZE = 17
BODY_SIZE = 9.5
TABLE_SIZE = 9

MOST_STEPS = 500
LARGEST = 61  # cells a side; beyond it, the coordinates are too small to read

SHEET = Phrase("Worksheet: {name}")
KEY = Phrase("Answer key: {name}")
NAME = Phrase("Name: {line}")
TO_THE_END = Phrase("Write down every step, until the search ends. You may not need every row.")
UP_TO = Phrase("Write down every step, up to step {step}.")
THE_FIRST = Plural("The first {n} step.", "The first {n} steps.")
COVERS = Plural(
    "The worksheet covers the first {n} step.", "The worksheet covers the first {n} steps."
)


def write_worksheet(film: Film, file: BinaryIO, key_file: BinaryIO) -> None:
    run = film.run
    last = _last_step(film)
    is_whole = run.is_last(last)
    if not is_whole:
        film.listener.remark(COVERS.format(n=last))
    sheet = run.worksheet(last)
    name = printable(run.header.name)
    widths = _column_widths([sheet.columns, *sheet.rows])

    if is_whole:
        task = str(TO_THE_END)
        summary = run.summary()
        row_count = (last // 10 + 1) * 10  # with spare rows, to hide how long the walk is
    else:
        task = UP_TO.format(step=last)
        summary = THE_FIRST.format(n=last)
        row_count = last
    empty_fields = [""] * (len(sheet.columns) - 1)
    blank_rows = [[str(step), *empty_fields] for step in range(1, row_count + 1)]
    example_row = sheet.rows[0]

    questions = [
        Writing(SHEET.format(name=name), HEADING_SIZE, after=8),
        Writing(NAME.format(line="_" * 40), BODY_SIZE, after=12),
        Diagram(sheet.board, [], WIDTH),
        *(Writing(rule, BODY_SIZE, after=4) for rule in sheet.rules),
        Writing(task, BODY_SIZE),
        _table(sheet.columns, [example_row, *blank_rows], widths),
    ]
    answers = [
        Writing(KEY.format(name=name), HEADING_SIZE, after=8),
        Diagram(sheet.answer, sheet.path, WIDTH),
        Writing(summary, BODY_SIZE),
        _table(sheet.columns, sheet.rows, widths),
    ]
    _write_pdf(file, name, questions)
    _write_pdf(key_file, name, answers)


def _last_step(film: Film) -> int:
    """Returns the last step to ask for. Raises an error if the run does not fit on paper."""
    board = film.run.scene(0, Shown()).board
    if max(board.rows, board.cols) > LARGEST:
        raise MazeError(
            f"a worksheet holds {LARGEST}x{LARGEST} cells at most; export a .png instead"
        )
    last = film.last_step(MOST_STEPS)
    if last > MOST_STEPS:
        raise MazeError(f"a worksheet holds {MOST_STEPS} steps at most; lower --at")
    return last


def _column_widths(rows: Sequence[Sequence[Text]]) -> list[float]:
    """Returns widths in which only the last column needs several lines."""
    *short_columns, _ = zip(*rows, strict=False)
    widths = []
    for column, narrowest in zip(short_columns, NARROWEST_COLUMNS, strict=False):
        letters = max(map(width, column))
        widths.append(max(narrowest, 2 * PADDING + letters * TABLE_SIZE * LETTER_WIDTH))
    return [*widths, WIDTH - sum(widths)]


def _table(titles: Sequence[Text], rows: Sequence[Sequence[Text]], widths: list[float]) -> Table:
    cells = [[Writing(title, TABLE_SIZE, is_bold=True) for title in titles]]
    for row in rows:
        cells.append([Writing(text, TABLE_SIZE) for text in row])
    every_cell = ((0, 0), (-1, -1))
    style = [
        ("GRID", *every_cell, 0.5, black),
        ("VALIGN", *every_cell, "MIDDLE"),
        ("TOPPADDING", *every_cell, 2),
        ("BOTTOMPADDING", *every_cell, 2),
    ]
    heights = [ROW_HEIGHT] * len(cells)
    return Table(cells, widths, minRowHeights=heights, style=style, repeatRows=1, spaceBefore=8)


def _write_pdf(file: BinaryIO, title: str, contents: list[Flowable]) -> None:
    document = SimpleDocTemplate(
        file,
        pagesize=(PAGE_WIDTH, PAGE_HEIGHT),
        title=title,
        author="",
        leftMargin=MARGIN,
        rightMargin=MARGIN,
        topMargin=MARGIN,
        bottomMargin=MARGIN,
    )
    document.build(contents)
