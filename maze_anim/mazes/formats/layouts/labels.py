"""The row and column labels that a spreadsheet or a data frame writes round a board."""

import re
from string import ascii_uppercase


def without_labels(lines: list[str], delimiter: str) -> list[str]:
    """The lines keep their numbers: a line of column labels becomes a blank one."""
    for at, line in enumerate(lines[:5]):
        corner, *rest = (field.strip(' "') for field in line.rstrip(" ").split(delimiter))
        if _is_ruler([corner, *rest]):
            return [*lines[:at], "", *lines[at + 1 :]]
        if _is_ruler(rest) and not corner.isdigit():
            below = [row.lstrip(" ").partition(delimiter) for row in lines[at + 1 :]]
            if _counts([label.strip('"') for label, _, row in below if row]):
                return [*lines[:at], "", *(row for _, _, row in below)]
    return lines


def _is_ruler(labels: list[str]) -> bool:
    """`0,1,2,3`, `A,B,C,D` or `c1,c2,c3`. Fewer plain digits or letters could be a row."""
    numbers = [re.sub("^[A-Za-z]+(?=[0-9])", "", label) for label in labels]
    is_counting = _counts(numbers) or labels == list(ascii_uppercase[: len(labels)])
    return is_counting and len(labels) >= (4 if numbers == labels else 2)


def _counts(labels: list[str]) -> bool:
    return any(labels == [str(first + n) for n in range(len(labels))] for first in (0, 1))
