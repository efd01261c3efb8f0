"""Boards with a row to a line: cells between separators, or a character each."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from unicodedata import normalize

from maze_anim.mazes.formats.grid import Alphabet, FoundBoard, Grid, Page, line_numbers
from maze_anim.mazes.maze import SMALLEST_WALLED_SIDE, check_size
from maze_anim.system.errors import MazeError
from maze_anim.words.language import say

from . import ROOM_FOR_NOTES
from .boards import board_spans, line_left_out
from .drawing import grid_of, is_drawn, is_wall_row
from .labels import without_labels
from .rows import BLANK, Rows
from .separators import separator_of, split_at_separator, split_into_characters

FENCES = ("```", '"""', "'''")  # a board may be pasted from Markdown or Python, between two
FENCE = re.compile(r"""(?m)^ *```\w* *$|^\w+ *= *r?("{3}|'{3})\\?|("{3}|'{3})[\w.()]* *$""")
EMOJI_VARIATION = "\ufe0f"  # it follows an emoji, and is no cell
UNSEEN = "tabs, or spaces along a board's edge, may or may not be cells; write open cells as ."


def lines(text: str, walls: str | None) -> Page:
    text = _plain(text)
    all_lines = text.split("\n")
    alphabet = Alphabet()
    separator = separator_of(text, all_lines, walls or "")
    split: Callable[[str], str]
    if separator:
        all_lines = without_labels(all_lines, separator)
        split = partial(split_at_separator, alphabet, separator)
    else:
        if "\t" in text:
            _refuse_tabs_in_rows(all_lines)
        visible_characters = len(text) - text.count(" ") - len(all_lines)
        check_size(visible_characters - ROOM_FOR_NOTES)
        split = split_into_characters
    page = Rows(all_lines, split, walls)
    spans = board_spans(page)
    read = partial(_read, page, separator, alphabet, line_left_out(page, spans))
    return Page(all_lines, [FoundBoard(span, partial(read, span)) for span in spans])


def _plain(text: str) -> str:
    """Returns the text with plain digits and spaces for unusual ones, and without fences."""
    if not text.isascii():
        text = normalize("NFKC", text).replace(EMOJI_VARIATION, "")
    if any(text.count(fence) == 2 for fence in FENCES):
        text = FENCE.sub("", text)
    return text


def _refuse_tabs_in_rows(lines: list[str]) -> None:
    for number, line in enumerate(lines, 1):
        if "\t" in line.strip():
            expanded = line.expandtabs()
            if is_drawn(expanded, expanded):
                raise MazeError(UNSEEN, number)


def _read(page: Rows, separator: str, alphabet: Alphabet, left_out: int, span: range) -> Grid:
    if separator:
        span, rows = _rows_of_fields(page, span)
    else:
        rows = _rows_of_characters(page, span)
    numbers: Sequence[int] = line_numbers(span.start, len(span))
    remark = ""
    blank = [at for at in span if page.kinds[at] == BLANK]
    if blank:
        is_double_spaced = len(blank) > 1 and blank == list(span[1::2])
        skipped = set(blank)
        if page.spaces_are_open and not is_double_spaced:
            # An empty line may be a row of open cells, if it has the separators of one.
            skipped = {at for at in blank if separator not in page.lines[at]}
        elif not page.spaces_are_open and not separator:
            # A line of spaces is a row, if its spaces were taken for cells.
            skipped = {at for at in blank if not rows[at - span.start]}
        if blank[0] in skipped and not is_double_spaced:
            remark = say("empty line {line} skipped", line=blank[0] + 1)
        rows = [row for at, row in zip(span, rows, strict=True) if at not in skipped]
        numbers = [at + 1 for at in span if at not in skipped]
    grid = grid_of(rows, numbers, page.spaces_are_open)
    return replace(grid, names=alphabet.names, remark=remark, left_out=left_out)


def _rows_of_characters(page: Rows, span: range) -> list[str]:
    typed = page.cells[span.start : span.stop]
    if page.spaces_are_open:
        _refuse_unseen_cells(page.lines, span)
        trimmed = _trimmed(typed)
        return trimmed if _has_top_and_bottom_wall(trimmed) else typed
    rows = [row.strip() for row in _trimmed(typed)]
    if page.walls is None:
        return rows
    return _with_outer_spaces(rows, page.lines[span.start : span.stop], _indent(typed), page.walls)


def _rows_of_fields(page: Rows, span: range) -> tuple[range, list[str]]:
    """Returns the board's lines, which may be more than the span, and the cells of each."""
    typed = page.cells[span.start : span.stop]
    rows = _trimmed(typed)
    if page.spaces_are_open and not _has_top_and_bottom_wall(rows):
        span = _with_empty_rows(page, span)
        return span, page.cells[span.start : span.stop]
    if page.walls is not None:
        rows = _with_last_empty_fields(rows, typed)
    return span, rows


def _indent(rows: list[str]) -> int:
    return min(len(row) - len(row.lstrip()) for row in set(rows) if row.strip())


def _trimmed(rows: list[str]) -> list[str]:
    """Returns the rows without the indent that they share, and without their last spaces."""
    indent = _indent(rows)
    return [row[indent:].rstrip() for row in rows]


def _has_top_and_bottom_wall(rows: list[str]) -> bool:
    return len(rows) >= SMALLEST_WALLED_SIDE and is_wall_row(rows[0]) and is_wall_row(rows[-1])


def _with_empty_rows(page: Rows, span: range) -> range:
    """Returns the span with each `,,,` above and below it, if nothing else is written there."""
    with_fields = [at for at, cells in enumerate(page.cells) if len(cells) > 1]
    first = span[0]
    last = span[-1]
    if set(page.kinds[: span.start]) == {BLANK}:
        first = min([first, *with_fields])
    if set(page.kinds[span.stop :]) == {BLANK}:
        last = max([last, *with_fields])
    return range(first, last + 1)


def _with_outer_spaces(rows: list[str], lines: list[str], indent: int, walls: str) -> list[str]:
    """Returns the rows, with the spaces at the ends of a short one given back to it.

    Whatever is not in --walls is floor, so a space is a cell even where the usual floor is `.`.
    """
    width = max(map(len, rows))
    restored = []
    for row, line in zip(rows, lines, strict=True):
        typed = line[indent:]
        seen = typed.rstrip()
        # An editor may have cut spaces off the end. A row that ends in wall is more likely a slip.
        may_be_cut = " " in seen and seen[-1] not in walls
        is_whole = width in (len(typed), len(seen)) or may_be_cut
        if len(row) < width and typed.strip() == row and is_whole:
            restored.append(seen.ljust(width))
        else:
            restored.append(row)
    return restored


def _with_last_empty_fields(rows: list[str], fields: list[str]) -> list[str]:
    """Returns the rows, with the empty fields at the end of a short one given back to it."""
    width = max(map(len, rows))
    most_fields = max(map(len, fields))
    restored = []
    for row, typed in zip(rows, fields, strict=True):
        if row and len(typed) == most_fields:
            restored.append(row.ljust(width))
        else:
            restored.append(row)
    return restored


def _refuse_unseen_cells(lines: list[str], span: range) -> None:
    """Refuses a full row or column of spaces, where there is no outer wall to say what it is."""
    rows = lines[span.start : span.stop]
    is_rectangle = len(set(map(len, rows))) == 1
    is_walled = all(is_wall_row(row.replace(" ", "")) for row in (rows[0], rows[-1]))
    if is_walled or not is_rectangle:
        return
    row_of_spaces = " " * len(rows[0])
    for at in (span.start - 1, span.stop):
        if 0 <= at < len(lines) and lines[at] == row_of_spaces:
            raise MazeError(UNSEEN, at + 1)
    if all(row.endswith(" ") for row in rows):
        raise MazeError(UNSEEN, span.start + 1)
