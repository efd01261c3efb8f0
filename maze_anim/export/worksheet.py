"""A worksheet and its answer key, as two files in black and white."""

import textwrap
from itertools import islice
from typing import BinaryIO
from xml.sax.saxutils import escape

from reportlab.lib.colors import black
from reportlab.lib.styles import getSampleStyleSheet
from reportlab.platypus import Paragraph, SimpleDocTemplate, Spacer, Table

from ..checking.walks import LONGEST_STACK
from ..errors import MazeError
from ..moves import cell_name, order_name
from ..steps import POP, PUSH
from ..timeline.moment import Moment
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
STYLES = getSampleStyleSheet()


def write_worksheet(film: Film, file: BinaryIO, key_file: BinaryIO) -> None:
    maze = film.search.maze
    if max(maze.rows, maze.cols) > LARGEST:
        raise MazeError(
            f"a worksheet holds {LARGEST}x{LARGEST} cells at most; export a .png instead"
        )
    end = film.timeline.at(film.last_step(MOST_STEPS))
    if end.step > MOST_STEPS:
        raise MazeError(f"a worksheet holds {MOST_STEPS} steps at most; lower --at")
    task = "until the search ends. You may not need every row"
    if not end.result:
        task = f"up to step {end.step}"
        film.listener.remark(f"The worksheet covers the first {end.step} steps.")
    heading = ["Step", "Action", "Walker's cell", film.search.narration.column]
    answers = [_answer(film, end.at(step)) for step in range(end.step + 1)]
    # Spare rows, so that the table does not tell how long the walk is.
    rows = (end.step // 10 + 1) * 10 if end.result else end.step
    blanks = [[str(step), "", "", ""] for step in range(1, rows + 1)]

    name = printable(film.reading.name)
    sheet = [
        Heading(f"Worksheet: {name}", WIDTH),
        _text("Name: " + "_" * 40),
        Spacer(0, 8),
        diagram(maze, [], WIDTH),
        *map(_text, _rule(film)),
        _text(f"Write down every step, {task}."),
        _table([heading, answers[0], *blanks]),
    ]
    key = [
        Heading(f"Answer key: {name}", WIDTH),
        diagram(maze, (end.result and end.result.path) or [], WIDTH),
        _text(end.result.summary if end.result else f"The first {end.step} steps."),
        _table([heading, *answers]),
    ]
    margins = {f"{side}Margin": MARGIN for side in ("left", "right", "top", "bottom")}
    for target, story in (file, sheet), (key_file, key):
        SimpleDocTemplate(target, pagesize=PAGE, title=name, author="", **margins).build(story)


def _rule(film: Film) -> list[str]:
    search = film.search
    order = order_name(search.order)
    lines = ["Cells are (row,col). Black cells are walls, S is the start and $ is a goal."]
    lines.append(f"{search.narration.rule} The order of the neighbours is {order}.")
    if search.stack_limit:
        lines.append(f"The call stack holds {search.stack_limit} frames at most.")
    return lines


def _answer(film: Film, moment: Moment) -> list[str]:
    narration, action = film.search.narration, str(moment.action)
    if moment.action in (PUSH, POP):
        action = f"{action} {cell_name(narration.entry(moment))}"
    if narration.answer:
        return [str(moment.step), action, cell_name(moment.cell), narration.answer(moment)]
    panel = narration.panel(moment)
    names = [cell_name(row.cell) for row in islice(panel.rows(), LONGEST_STACK)]
    more = [f"and {panel.size - len(names)} more"] if panel.size > len(names) else []
    last = textwrap.fill(" ".join(names + more) or "empty", STACK_CHARS)
    return [str(moment.step), action, cell_name(moment.cell), last]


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
