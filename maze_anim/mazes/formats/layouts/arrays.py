"""Arrays, lists of strings and MATLAB matrices, pasted with their declarations and comments."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import accumulate, islice, pairwise

from maze_anim.mazes.formats.grid import Alphabet, Found, Grid, Page
from maze_anim.system.errors import MazeError

from .lines import grid_of
from .rows import MOST_BOARDS, is_drawn, worth_reading

STRING = r""""[^"\n]*+"?|'[^'\n]*+'?"""
HASH_COMMENT = r"""#(?![#. $A-Z]*+["',\]])[^\n]*+"""  # but not a row that has lost its first quote
COMMENT = re.compile(rf"({STRING})|//[^\n]*+|{HASH_COMMENT}|/\*.*?(?:\*/|\Z)", re.DOTALL)
INNERMOST = re.compile(rf"""{STRING}|[\[{{(]((?:[^\[\]{{}}()"']++|{STRING})*+)[\]}})]""")
ELEMENT = re.compile(rf"{STRING}|[^\s,]+")
MATRIX_ROW = re.compile(rf"""(?:{STRING}|[^;\n"'])++""")
EMPTY_CALLS = re.compile(r"""\.\w+\(["']{0,2}\)|\[ ?\]| \.\.\.\s""")  # .split(""), int[], ...
TOO_DEEP = re.compile(r"(?:[\[{(]\s*+){8}")
GOES_ON = re.compile(r"\s*+,\s*+[^\s\]})]|\s*+,\s*+\Z")
NESTED = "arrays are nested too deep; a maze is a list of rows"
BREAKS_OFF = "the array breaks off near this row; check its brackets and commas"

Matches = list[re.Match[str]]  # each row's text is in its last group


def arrays(text: str, _walls: str | None) -> Page | None:
    if not any(bracket in text for bracket in "[{("):
        return None
    # What is left out gives way to spaces, so that every place stays where it was.
    code = COMMENT.sub(lambda match: match[1] or re.sub(".", " ", match[0]), text)
    code = EMPTY_CALLS.sub(lambda match: re.sub(".", " ", match[0]), code)
    if deep := TOO_DEEP.search(code):
        raise MazeError(NESTED, _lines(code, [deep])[0])
    alphabet, runs = Alphabet(), list(islice(_runs(code), MOST_BOARDS))
    tables = [_rows(code, run) for run in runs]
    samples = [[_cells(alphabet, row) for row in table[:20]] for table in tables]
    found = [n for n, rows in enumerate(samples) if rows and _is_table(code, tables[n], rows)]
    if not (found := [found[n] for n in worth_reading([samples[n] for n in found])]):
        return None
    # One slip with a bracket leaves a run of rows that begins or ends in the middle of a list.
    for run, rows in zip(runs, samples, strict=True):
        is_rows = 0 < len(rows) <= len(run) and len(rows[0]) == len(samples[found[0]][0])
        before, after = code[: run[0].start()].rstrip(), code[run[-1].end() :]
        if is_rows and (before.endswith(",") or GOES_ON.match(after)):
            raise MazeError(BREAKS_OFF, _lines(code, run)[0 if before[-1:] == "," else -1])
    boards, notes = [], text
    for table in map(tables.__getitem__, found):
        first, end, line = table[0].start(), table[-1].end(), _lines(code, table[:1])[0] - 1
        blank = ("\n" * notes.count("\n", first, end)).ljust(end - first)
        notes = notes[:first] + blank + notes[end:]
        boards.append(Found(range(line, line), partial(_read, code, alphabet, table)))
    return Page([line.strip() for line in notes.split("\n")], boards, has_title=False)


def _runs(code: str) -> Iterator[Matches]:
    """Bracketed groups, with nothing between them that closes a table or names another."""
    run: Matches = []
    for group in INNERMOST.finditer(code):
        if group[1] and group[1].strip() and not re.match(r'\s*"\w+"\s*:', group[1]):
            gap = code[run[-1].end() : group.start()] if run else ""
            is_unlike = bool(run) and run[-1][0][0] != group[0][0]
            if is_unlike or re.search(r"""[][{}=:"']|[0-9]\s*+[,)]|\)\s*+,?\s*+\($""", gap):
                yield run
                run = []
            run.append(group)
    yield from [run] if run else []


def _rows(code: str, run: Matches) -> Matches:
    """A lone group may hold a whole board: as strings, or parted by semicolons or line breaks."""
    if len(run) > 1:
        return run
    elements = list(ELEMENT.finditer(code, *run[0].span(1)))
    if 2 * sum(_is_long_string(element[0]) for element in elements) > len(elements):
        return elements
    return [row for row in MATRIX_ROW.finditer(code, *run[0].span(1)) if row[0].strip(" \t,")]


def _is_table(code: str, table: Matches, rows: list[str]) -> bool:
    """Not `(a, b)` in a title, nor a list of pairs in the notes on a drawn board."""
    outside = code[: table[0].start()].strip() + code[table[-1].end() :].strip()
    is_alone = outside.count("\n") < 2 and not table[0][0].startswith("(")
    is_sized = len(rows[0]) > 1 + (not is_alone) and (len(rows) > 1 or outside == "[[]]")
    return is_sized and is_drawn(table[0][0] + table[-1][0], "".join(rows))


def _is_long_string(element: str) -> bool:
    """A row in quotes, where `'#'` is only a cell."""
    return element[0] in "'\"" and len(element) > 3


def _cells(alphabet: Alphabet, row: re.Match[str]) -> str:
    text = row[row.lastindex or 0]
    elements = ELEMENT.findall(text) if re.search("[\"']", text) else text.replace(",", " ").split()
    is_string = len(elements) == 1 and _is_long_string(elements[0])
    return str(elements[0][1:-1]) if is_string else alphabet.spell(elements)


def _read(code: str, alphabet: Alphabet, table: Matches) -> Grid:
    lines = _lines(code, table)
    for row, line in zip(table, lines, strict=True):
        if row.re is ELEMENT and not (len(row[0]) > 1 and row[0][0] == row[0][-1] in "'\""):
            raise MazeError("this row needs a quote at each end", line)
    rows = [_cells(alphabet, row) for row in table]
    has_spaces = table[0].re is ELEMENT and any(" " in row for row in rows)
    return replace(grid_of(rows, lines, has_spaces), names=alphabet.names)


def _lines(code: str, matches: Matches) -> list[int]:
    places = pairwise([0, *(match.start() for match in matches)])
    return list(accumulate((code.count("\n", *span) for span in places), initial=1))[1:]
