"""An array or a list of strings, pasted from a program with its declaration and comments."""

import re
from collections.abc import Iterator

from ..errors import MazeError
from .grid import Grid, symbol_in
from .header import line_naming_ends
from .margins import SAMPLE, has_words
from .symbols import KNOWN, fold

STRING = r""""[^"\n]*+"?|'[^'\n]*+'?"""
COMMENT = re.compile(rf"({STRING})|//[^\n]*+|#[^\n]*+|/\*.*?(?:\*/|\Z)", re.DOTALL)
INNERMOST = re.compile(rf"""{STRING}|[\[{{(]((?:[^\[\]{{}}()"']++|{STRING})*+)[\]}})]""")
ELEMENT = re.compile(rf"{STRING}|[^\s,]+")
BETWEEN_ROWS = re.compile(r"[\s,]*+(?:new \w+ ?\[ ?\]\s*+)?")
TOO_DEEP = re.compile(r"(?:[\[{(]\s*+){8}")

Run = list[re.Match[str]]  # bracketed groups that follow one another


def array(text: str) -> Grid | None:
    if not any(bracket in text for bracket in "[{("):
        return None
    # Comments give way to their own line breaks, so that errors name the right line.
    code = COMMENT.sub(lambda match: match[1] or "\n" * match[0].count("\n"), text)
    if deep := TOO_DEEP.search(code):
        raise MazeError("arrays are nested too deep; a maze is a list of rows", _line(code, deep))
    runs = sorted((run for run in _runs(code) if _is_table(code, run)), key=_length, reverse=True)
    if not runs or _board_beside(text, code, runs[0]):
        return None
    run = runs[0]
    _check_whole(code, run, runs[1:])

    if len(run) == 1 and _holds_strings(run[0]):
        found = list(ELEMENT.finditer(code, *run[0].span(1)))
        rows = [string[0][1:-1] for string in found]
    else:
        found = run
        rows = [_row(group[1]) for group in run]
    grid = Grid(rows, _lines(code, found))
    outside = code[: run[0].start()] + "\n" * code.count("\n", run[0].start(), run[-1].end())
    grid.ends_line = line_naming_ends(outside + code[run[-1].end() :])
    grid.square(fill=found is not run and any(" " in row for row in rows))
    return grid if grid.rows[0] else None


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
    return _is_nested(code, run) or on_own_lines or _holds_strings(run[0])


def _is_nested(code: str, run: Run) -> bool:
    before = code[max(0, run[0].start() - SAMPLE) : run[0].start()]
    return re.search(r"[\[{(]\s*+(?:new \w+ ?\[ ?\]\s*+)?\Z", before) is not None


def _holds_strings(group: re.Match[str]) -> bool:
    if not group[1].lstrip().startswith(("'", '"')):
        return False
    elements = ELEMENT.findall(group[1])
    return all(e[0] in "'\"" for e in elements) and any(len(e) > 3 for e in elements)


def _board_beside(text: str, code: str, run: Run) -> bool:
    """Whether the array is only a note, such as a list of cells below a drawn board."""
    lines = text.split("\n")
    first, last = _line(code, run[0]), code.count("\n", 0, run[-1].end()) + 1
    outside = (line.strip() for line in lines[: first - 1][:SAMPLE] + lines[last:][:SAMPLE])
    drawn = [line for line in outside if set(fold(line)) <= KNOWN | {*",;\t|"} and len(line) > 2]
    return sum(len(set(line)) > 1 and not has_words(line) for line in drawn) >= 2


def _check_whole(code: str, run: Run, others: list[Run]) -> None:
    after = code[run[-1].end() :].lstrip(" \t\n,")
    if _is_nested(code, run) and not after.startswith(("]", "}", ")")):
        raise MazeError(
            "the array breaks off after this row; restore its other rows and its closing bracket",
            _line(code, run[-1]),
        )
    for other in others:
        if len(other) == len(run) and 2 * _length(other) > _length(run):
            cause = "there is more than one array; keep one maze in a file"
            raise MazeError(cause, max(_line(code, other[0]), _line(code, run[0])))


def _row(inside: str) -> str:
    elements = ELEMENT.findall(inside)
    if len(elements) == 1 and elements[0][0] in "'\"" and len(elements[0]) > 3:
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
