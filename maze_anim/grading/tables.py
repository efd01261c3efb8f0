"""Traces with named fields: CSV and other tables, and JSON."""

import csv
import json
import re
from typing import Any

from .. import reports
from ..errors import MazeError
from .claims import ACTIONS, BARE_CELL, NUMBER, PAIR, WORD, Claim, Lines, trimmed

COLUMNS = {
    **dict.fromkeys(("row", "r", "i"), "row"),
    **dict.fromkeys(("col", "column", "c", "j"), "col"),
    **dict.fromkeys(("cell", "position", "pos"), "cell"),
    **dict.fromkeys(("visits", "count", "visitcount"), "visits"),
    **dict.fromkeys(("depth", "stacksize", "stackdepth", "size"), "depth"),
    **{name: name for name in ("step", "action", "x", "y")},
}


def json_objects(lines: Lines) -> list[Claim] | None:
    """One to a line, or all in a list."""
    text = "\n".join(line for _, line in lines)
    if not re.search(r'\{\s*"', text):
        return None
    if re.match(r"\s*\[", text):
        records = [(lines[0][0], record) for record in _json(text, lines[0][0])]
    else:
        body = trimmed(lines, [line.lstrip().startswith("{") for _, line in lines]) or lines
        records = [(at, _json(line.rstrip(",\t"), at)) for at, line in body]
    claims = []
    for at, record in records:
        if not isinstance(record, dict):
            raise MazeError("expected an object with a row and a col", at)
        fields = {
            _column(key): "" if value is None else str(value).strip()
            for key, value in record.items()
        }
        claims.append(_claim(fields, at))
    return claims


def _json(text: str, line: int) -> Any:
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        raise MazeError("this is not valid JSON", line) from None


def table(lines: Lines) -> list[Claim] | None:
    """Named columns in any order, or our six without their names."""
    for index, (_, line) in enumerate(lines[:20]):
        delimiter = max(",;\t|", key=line.count) if re.search(r"[,;\t|]", line) else ""
        fields = _fields(line, delimiter)
        names = [_column(field) for field in fields]
        names_a_cell = any(set(cell) <= set(names) for cell in (("row", "col"), "xy", ["cell"]))
        if (
            names_a_cell
            and not re.search("[0-9]", line)
            and 2 * sum(map(bool, names)) >= len(list(filter(None, fields)))
        ):
            body = lines[index + 1 :]
            if set(names) == {"cell"}:
                return None  # a title above a list of cells
        elif len(fields) == 6 and fields[0].isdigit() and fields[1].lower() in ACTIONS:
            names, body = list(reports.COLUMNS), lines[index:]
        else:
            continue
        rows = [(at, _fields(line, delimiter)) for at, line in body if line.strip("-=+|: ")]
        while rows and _is_footnote(rows[-1][1], len(names)):
            rows.pop()
        return [_claim(dict(zip(names, row, strict=False)), at) for at, row in rows]
    return None


def _fields(line: str, delimiter: str) -> list[str]:
    line = re.sub(
        rf"(?<!\")\(\s*{PAIR}\s*\)", r"<\1_\2>", line
    )  # one field, whatever the delimiter
    try:
        fields = next(csv.reader([line], delimiter=delimiter)) if delimiter else line.split()
    except csv.Error:  # a field of monstrous length
        return [line]
    return [re.sub(r"(?<=[0-9])_", ",", field.strip()) for field in fields]


def _is_footnote(fields: list[str], columns: int) -> bool:
    """A last line in words, such as `Solved in 32 steps`."""
    text = " ".join(fields).strip()
    opening = WORD.match(text.lstrip("#* "))
    is_full = len(list(filter(None, fields))) == columns and len(re.findall("[0-9]+", text)) > 1
    return bool(opening and opening[0].lower() not in ACTIONS and not is_full)


def _column(name: str) -> str:
    return COLUMNS.get(re.sub(r"[\s_]", "", name.lower()), "")


def _claim(fields: dict[str, str], line: int) -> Claim:
    def number(name: str) -> int | None:
        if not (text := fields.get(name)):
            return None
        if not (match := re.fullmatch(NUMBER, text)):
            raise MazeError(f"{name} is {text[:20]!r}, which is not a whole number", line)
        return int(match[1])

    # Some students' x is the row, and some the column: take them as they are written.
    first, second = ("row", "col") if "row" in fields else ("x", "y")
    row, col = number(first), number(second)
    if match := BARE_CELL.search(fields.get("cell", "")):
        row, col = int(match[1]), int(match[2])
    if row is None or col is None:
        raise MazeError("this line has no row and col", line)
    word = fields.get("action", "").lower()
    if word and word not in ACTIONS and word != "move":
        raise MazeError(f"the action {word[:20]!r} is neither push nor pop", line)
    return Claim((row, col), ACTIONS.get(word), number("visits"), number("depth"))
