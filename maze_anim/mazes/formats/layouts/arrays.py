"""Arrays, lists of strings and MATLAB matrices, pasted with their declarations and comments.

A *group* is a pair of brackets with no bracket inside. A *run* is a series of groups that belong
together. A *table* is the rows of one run.
"""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import islice
from typing import NamedTuple

from maze_anim.mazes.formats.grid import Alphabet, FoundBoard, Grid, Page, is_quoted
from maze_anim.system.errors import MazeError

from .drawing import MOST_BOARDS, grid_of, is_drawn, worth_reading

STRING = r""""[^"\n]*+"?|'[^'\n]*+'?"""
HASH_COMMENT = r"""#(?![#. $A-Z]*+["',\]])[^\n]*+"""  # but not a row that has lost its first quote
COMMENT = re.compile(rf"(?P<string>{STRING})|//[^\n]*+|{HASH_COMMENT}|/\*.*?(?:\*/|\Z)", re.DOTALL)
GROUP = re.compile(rf"""{STRING}|[\[{{(](?P<inside>(?:[^\[\]{{}}()"']++|{STRING})*+)[\]}})]""")
ELEMENT = re.compile(rf"{STRING}|[^\s,]+")
MATRIX_ROW = re.compile(rf"""(?:{STRING}|[^;\n"'])++""")
EMPTY_CALLS = re.compile(r"""\.\w+\(["']{0,2}\)|\[ ?\]| \.\.\.\s""")  # .split(""), int[], ...
TOO_DEEP = re.compile(r"(?:[\[{(]\s*+){8}")
GOES_ON = re.compile(r"\s*+,\s*+[^\s\]})]|\s*+,\s*+\Z")
JSON_KEY = r'\s*"\w+"\s*:'
ENDS_A_RUN = r"""[][{}=:"']|[0-9]\s*+[,)]|\)\s*+,?\s*+\($"""
SAMPLE_ROWS = 20  # enough to tell a board from another table
QUOTED_CELL_LENGTH = len("'#'")

NESTED = "arrays are nested too deep; a maze is a list of rows"
BREAKS_OFF = "the array breaks off near this row; check its brackets and commas"

Matches = list[re.Match[str]]


class Table(NamedTuple):
    run: Matches
    rows: Matches
    sample: list[str]  # the cells of its first rows


def arrays(text: str, _walls: str | None) -> Page | None:
    if not any(bracket in text for bracket in "[{("):
        return None
    code = _only_code(text)
    too_deep = TOO_DEEP.search(code)
    if too_deep:
        raise MazeError(NESTED, _line_of(code, too_deep))
    alphabet = Alphabet()
    tables = [_table_of(code, run, alphabet) for run in islice(_runs(code), MOST_BOARDS)]
    candidates = [table for table in tables if _may_be_a_board(code, table)]
    chosen = [candidates[index] for index in worth_reading([table.sample for table in candidates])]
    if not chosen:
        return None
    width = len(chosen[0].sample[0])
    for table in tables:
        _refuse_if_broken_off(code, table, width)

    boards = []
    notes = text
    for table in chosen:
        notes = _without_rows(notes, table.rows)
        at = _line_of(code, table.rows[0]) - 1
        boards.append(FoundBoard(range(at, at), partial(_read, code, alphabet, table.rows)))
    return Page([line.strip() for line in notes.split("\n")], boards, has_title=False)


def _only_code(text: str) -> str:
    """Returns the text with spaces for its comments and empty calls, so that nothing moves."""
    code = COMMENT.sub(lambda match: match["string"] or _as_spaces(match), text)
    return EMPTY_CALLS.sub(_as_spaces, code)


def _as_spaces(match: re.Match[str]) -> str:
    return re.sub(".", " ", match.group())


def _without_rows(text: str, rows: Matches) -> str:
    """Returns the text with the rows blanked out. It keeps its length and its number of lines."""
    start = rows[0].start()
    end = rows[-1].end()
    line_breaks = "\n" * text.count("\n", start, end)
    return text[:start] + line_breaks.ljust(end - start) + text[end:]


def _runs(code: str) -> Iterator[Matches]:
    run: Matches = []
    for group in GROUP.finditer(code):
        inside = group["inside"]
        if not inside or inside.isspace() or re.match(JSON_KEY, inside):
            continue
        if run and not _belong_together(code, run[-1], group):
            yield run
            run = []
        run.append(group)
    if run:
        yield run


def _belong_together(code: str, earlier: re.Match[str], later: re.Match[str]) -> bool:
    """Returns whether the brackets are alike, and nothing between ends a table or names one."""
    have_same_bracket = code[earlier.start()] == code[later.start()]
    between = code[earlier.end() : later.start()]
    return have_same_bracket and not re.search(ENDS_A_RUN, between)


def _table_of(code: str, run: Matches, alphabet: Alphabet) -> Table:
    rows = run if len(run) > 1 else _rows_inside(code, run[0])
    sample = [_cells(alphabet, row) for row in rows[:SAMPLE_ROWS]]
    return Table(run, rows, sample)


def _rows_inside(code: str, group: re.Match[str]) -> Matches:
    """Returns the rows of a lone group: its strings, or its parts between `;` or line breaks."""
    start, end = group.span("inside")
    elements = list(ELEMENT.finditer(code, start, end))
    strings = sum(_is_quoted_row(element.group()) for element in elements)
    if strings > len(elements) / 2:
        return elements
    return [row for row in MATRIX_ROW.finditer(code, start, end) if row.group().strip(" \t,")]


def _may_be_a_board(code: str, table: Table) -> bool:
    """Returns False for `(a, b)` in a title, or a list of pairs in the notes on a drawn board."""
    if not table.sample:
        return False
    first = table.rows[0]
    last = table.rows[-1]
    outside = code[: first.start()].strip() + code[last.end() :].strip()
    is_alone = outside.count("\n") < 2 and not first.group().startswith("(")
    fewest_cols = 2 if is_alone else 3
    is_wide_enough = len(table.sample[0]) >= fewest_cols
    is_tall_enough = len(table.sample) > 1 or outside == "[[]]"
    if not is_wide_enough or not is_tall_enough:
        return False
    return is_drawn(first.group() + last.group(), "".join(table.sample))


def _refuse_if_broken_off(code: str, table: Table, width: int) -> None:
    """Refuses rows that begin or end in the middle of a list, as after a slip with a bracket."""
    has_a_group_a_row = 0 < len(table.sample) <= len(table.run)
    if not has_a_group_a_row or len(table.sample[0]) != width:
        return
    first = table.run[0]
    last = table.run[-1]
    if code[: first.start()].rstrip().endswith(","):
        raise MazeError(BREAKS_OFF, _line_of(code, first))
    if GOES_ON.match(code, last.end()):
        raise MazeError(BREAKS_OFF, _line_of(code, last))


def _is_quoted_row(element: str) -> bool:
    return element[0] in "'\"" and len(element) > QUOTED_CELL_LENGTH


def _cells(alphabet: Alphabet, row: re.Match[str]) -> str:
    text = row["inside"] if row.re is GROUP else row.group()
    has_quotes = '"' in text or "'" in text
    elements: list[str] = ELEMENT.findall(text) if has_quotes else text.replace(",", " ").split()
    if len(elements) == 1 and _is_quoted_row(elements[0]):
        return elements[0][1:-1]
    return alphabet.spell(elements)


def _read(code: str, alphabet: Alphabet, rows: Matches) -> Grid:
    lines = _lines_of(code, rows)
    are_strings = rows[0].re is ELEMENT
    for row, line in zip(rows, lines, strict=True):
        if are_strings and not is_quoted(row.group()):
            raise MazeError("this row needs a quote at each end", line)
    cells = [_cells(alphabet, row) for row in rows]
    spaces_are_open = are_strings and any(" " in row for row in cells)
    return replace(grid_of(cells, lines, spaces_are_open), names=alphabet.names)


def _line_of(code: str, match: re.Match[str]) -> int:
    return code.count("\n", 0, match.start()) + 1


def _lines_of(code: str, matches: Matches) -> list[int]:
    """Returns each match's line number, in one pass over the code."""
    lines = []
    line = 1
    counted_to = 0
    for match in matches:
        line += code.count("\n", counted_to, match.start())
        counted_to = match.start()
        lines.append(line)
    return lines
