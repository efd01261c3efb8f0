"""A worksheet and its answer key, as two files in black and white."""

import textwrap
from typing import BinaryIO
from xml.sax.saxutils import escape

from reportlab.lib.colors import black
from reportlab.lib.styles import getSampleStyleSheet
from reportlab.platypus import Paragraph, SimpleDocTemplate, Spacer, Table

from ..errors import MazeError
from ..scene.run import Shown
from ..wording import printable
from .diagram import diagram
from .film import Film
from .heading import Heading

PAGE = (595, 792)  # in points: as wide as A4 and as tall as Letter, so that it prints on both
MARGIN = 42
WIDTH = PAGE[0] - 2 * MARGIN - 12
ROW_HEIGHT = 18
MOST_STEPS = 500
LARGEST = 61  # cells a side; beyond it, the coordinates are too small to read
STACK_CHARS = 76  # to a line
SHEET, KEY, NAME = "Worksheet: {name}", "Answer key: {name}", "Name: {line}"
TO_THE_END = "Write down every step, until the search ends. You may not need every row."
UP_TO, THE_FIRST = "Write down every step, up to step {step}.", "The first {steps} steps."
NO_LETTER = "a worksheet's table has only Western letters, and no {letter}; rename that item"
STYLES = getSampleStyleSheet()


def write_worksheet(film: Film, file: BinaryIO, key_file: BinaryIO) -> None:
    run, board = film.run, film.run.scene(0, Shown()).board
    if max(board.rows, board.cols) > LARGEST:
        raise MazeError(
            f"a worksheet holds {LARGEST}x{LARGEST} cells at most; export a .png instead"
        )
    if (last := film.last_step(MOST_STEPS)) > MOST_STEPS:
        raise MazeError(f"a worksheet holds {MOST_STEPS} steps at most; lower --at")
    if not (is_whole := run.is_last(last)):
        film.listener.remark(f"The worksheet covers the first {last} steps.")
    board, answer, path, rules, columns, rows = run.worksheet(last)
    answers = [[*row[:-1], textwrap.fill(row[-1], STACK_CHARS)] for row in rows]
    if unknown := sorted(
        {c for row in rows for c in "".join(row) if not c.encode("cp1252", "ignore")}
    ):
        raise MazeError(NO_LETTER.format(letter=unknown[0]))
    # Spare rows, so that the table does not tell how long the walk is.
    blanks = [
        [str(step + 1), "", "", ""] for step in range((last // 10 + 1) * 10 if is_whole else last)
    ]

    name = printable(run.header.name)
    sheet = [
        Heading(SHEET.format(name=name), WIDTH),
        _text(NAME.format(line="_" * 40)),
        Spacer(0, 8),
        diagram(board, [], WIDTH),
        *map(_text, rules),
        _text(TO_THE_END if is_whole else UP_TO.format(step=last)),
        _table([[*columns], answers[0], *blanks]),
    ]
    key = [
        Heading(KEY.format(name=name), WIDTH),
        diagram(answer, path, WIDTH),
        _text(run.summary() if is_whole else THE_FIRST.format(steps=last)),
        _table([[*columns], *answers]),
    ]
    margins = {f"{side}Margin": MARGIN for side in ("left", "right", "top", "bottom")}
    for target, story in (file, sheet), (key_file, key):
        SimpleDocTemplate(target, pagesize=PAGE, title=name, author="", **margins).build(story)


def _text(text: str) -> Paragraph:
    return Paragraph(escape(text), STYLES["BodyText"])


def _table(rows: list[list[str]]) -> Table:
    style = [
        ("GRID", (0, 0), (-1, -1), 0.5, black),
        ("FONT", (0, 0), (-1, 0), "Helvetica-Bold", 10),
        ("FONT", (0, 1), (-1, -1), "Helvetica", 9),
        ("VALIGN", (0, 0), (-1, -1), "MIDDLE"),
    ]
    widths = [34, 70, 74, WIDTH - 178]
    return Table(
        rows,
        widths,
        minRowHeights=[ROW_HEIGHT] * len(rows),
        style=style,
        repeatRows=1,
        spaceBefore=8,
    )
