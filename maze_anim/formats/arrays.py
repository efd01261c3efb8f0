"""An array or a list of strings, pasted from a program with its declaration and comments."""

import re
from collections.abc import Iterator
from itertools import islice, pairwise

from ..errors import MazeError
from ..maze import check_size
from .grid import Grid, symbol_in
from .header import numbers_in, read_header
from .margins import SAMPLE, has_words
from .symbols import KNOWN, fold

STRING = r""""[^"\n]*+"?|'[^'\n]*+'?"""
HASH_COMMENT = r"""#(?![#. $A-Z]*+["'])[^\n]*+"""  # but not a row that has lost its first quote
COMMENT = re.compile(rf"({STRING})|//[^\n]*+|{HASH_COMMENT}|/\*.*?(?:\*/|\Z)", re.DOTALL)
INNERMOST = re.compile(rf"""{STRING}|[\[{{(]((?:[^\[\]{{}}()"']++|{STRING})*+)[\]}})]""")
ELEMENT = re.compile(rf"{STRING}|[^\s,]+")
ROW_MAKER = r"(?:new \w+ ?\[ ?\]|list|List\.of|Arrays\.asList|\w+Of)\s*+"
BETWEEN_ROWS = re.compile(rf"[\s,]*+(?:{ROW_MAKER})?|\);?\s*+\w+\.(?:append|push|push_back|add)\(")
SPLITTER = re.compile(r"""\.(?:toCharArray\(\)|split\(["']{2}\))""")
# Programs keep other tables beside the maze.
NOT_THE_MAZE = re.compile(
    r"(?i)(?:dir|move|delta|offset|path|visit|sol|neighbo)[^=:;\n]*[=:][^=:;]*\Z"
)
TOO_DEEP = re.compile(r"(?:[\[{(]\s*+){8}")

Run = list[re.Match[str]]  # bracketed groups that follow one another


def array(text: str, _walls: str) -> Grid | None:
    if not any(bracket in text for bracket in "[{("):
        return None
    # Comments give way to their own line breaks, so that errors name the right line.
    code = COMMENT.sub(lambda match: match[1] or "\n" * match[0].count("\n"), text)
    code = SPLITTER.sub("", code)
    if deep := TOO_DEEP.search(code):
        raise MazeError("arrays are nested too deep; a maze is a list of rows", _line(code, deep))
    runs = list(islice(_runs(code), SAMPLE))
    tables = [run for run in runs if _is_table(code, run)]
    tables = [run for run in tables if not NOT_THE_MAZE.search(_before(code, run))] or tables
    if not tables or _board_beside(text, code, run := max(tables, key=_length)):
        return None
    _check_whole(code, run, runs)
    _check_alone(code, run, tables)

    if len(run) == 1 and _holds_strings(run[0]):
        found = list(ELEMENT.finditer(code, *run[0].span(1)))
        rows = [_unquoted(code, string) for string in found]
    else:
        check_size(len(run), len(_row(run[0][1])))
        found = run
        rows = [_row(group[1]) for group in run]
    grid = Grid(rows, _lines(code, found))
    grid.square(fill=found is not run and any(" " in row for row in rows))
    above = code[: run[0].start()].split("\n")[:-1]
    read_header(grid, [line if numbers_in(line) else "" for line in above])
    return grid


def _runs(code: str) -> Iterator[Run]:
    run: Run = []
    for group in INNERMOST.finditer(code):
        if group[1] is None or not group[1].strip():
            continue  # a string outside any row, or the [] of a declaration
        if run and not BETWEEN_ROWS.fullmatch(code, run[-1].end(), group.start()):
            yield run
            run = []
        run.append(group)
    if run:
        yield run


def _is_table(code: str, run: Run) -> bool:
    """Rows in brackets, a row to a line, or strings; not `m[2][3]`, nor `(easy)` in a title."""
    on_own_lines = len(run) > 1 and "\n" in code[run[0].end() : run[1].start()]
    rows_beside = len(run) > 1 and "," in code[run[0].end() : run[1].start()]
    in_brackets = _is_nested(code, run) or (rows_beside and run[0][0][0] != "(")
    return in_brackets or on_own_lines or _holds_strings(run[0])


def _before(code: str, run: Run) -> str:
    return code[max(0, run[0].start() - 200) : run[0].start()]


def _is_nested(code: str, run: Run) -> bool:
    return re.search(rf"[\[{{(]\s*+(?:{ROW_MAKER})?\Z", _before(code, run)) is not None


def _holds_strings(group: re.Match[str]) -> bool:
    if not group[1].lstrip().startswith(("'", '"')):
        return False
    elements = ELEMENT.findall(group[1])
    return 2 * sum(map(_is_long_string, elements)) > len(elements)


def _is_long_string(element: str) -> bool:
    """A row in quotes, where `'#'` is only a cell."""
    return element[0] in "'\"" and len(element) > 3


def _board_beside(text: str, code: str, run: Run) -> bool:
    """Whether the array is only a note, such as a list of cells below a drawn board."""
    lines = text.split("\n")
    first, last = _line(code, run[0]), code.count("\n", 0, run[-1].end()) + 1
    outside = (line.strip() for line in lines[: first - 1][:SAMPLE] + lines[last:][:SAMPLE])
    drawn = [line for line in outside if set(fold(line)) <= KNOWN | {*",;\t|"} and len(line) > 2]
    return sum(len(set(line)) > 1 and not has_words(line) for line in drawn) >= 2


def _check_whole(code: str, run: Run, runs: list[Run]) -> None:
    """One slip with a bracket or a comma would otherwise cut rows off."""
    closed = code[run[-1].end() :].lstrip(" \t\n,").startswith(("]", "}", ")"))
    if _is_nested(code, run) != closed:
        line = _line(code, run[0] if closed else run[-1])
        raise MazeError("the array breaks off at this row; check its brackets and commas", line)
    for upper, lower in pairwise(runs):
        if run is not upper and run is not lower:
            continue
        between = code[upper[-1].end() : lower[0].start()]
        are_rows = all(len(_row(group[1])) > 1 for group in (upper[-1], lower[0]))
        if are_rows and not re.search("[A-Za-z]{2}|[=:]", between):
            cause = "the array breaks off above this row; check its brackets and commas"
            raise MazeError(cause, _line(code, lower[0]))


def _check_alone(code: str, run: Run, tables: list[Run]) -> None:
    for other in tables:
        if other is not run and len(other) > 1 and 3 * _length(other) > _length(run):
            cause = "there is more than one array; keep one maze in a file"
            raise MazeError(cause, max(_line(code, other[0]), _line(code, run[0])))


def _unquoted(code: str, string: re.Match[str]) -> str:
    if len(text := string[0]) < 2 or text[0] != text[-1] or text[0] not in "'\"":
        raise MazeError("this row needs a quote at each end", _line(code, string))
    return text[1:-1]


def _row(inside: str) -> str:
    elements = ELEMENT.findall(inside)
    if len(elements) == 1 and _is_long_string(elements[0]):
        return str(elements[0][1:-1])  # a whole row as one string
    return "".join(map(symbol_in, elements))


def _length(run: Run) -> int:
    return run[-1].end() - run[0].start()


def _line(code: str, match: re.Match[str]) -> int:
    return code.count("\n", 0, match.start()) + 1


def _lines(code: str, matches: Run) -> list[int]:
    lines, line, position = [], 1, 0
    for match in matches:
        line += code.count("\n", position, match.start())
        lines.append(line)
        position = match.start()
    return lines
