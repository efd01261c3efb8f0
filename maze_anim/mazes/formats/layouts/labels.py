"""The row and column labels that a spreadsheet or a data frame writes round a board."""

import re
from string import ascii_uppercase

LABELS_WITHIN = 5  # lines from the top, which leaves room for a title
FEWEST_PLAIN_LABELS = 4  # fewer plain digits or letters could be a row of the board
FEWEST_PREFIXED_LABELS = 2
PREFIX = "^[A-Za-z]+(?=[0-9])"  # the `c` of `c1`


def without_labels(lines: list[str], separator: str) -> list[str]:
    """Returns the lines without labels. Column labels leave a blank line, so no line moves."""
    for at, line in enumerate(lines[:LABELS_WITHIN]):
        fields = [field.strip(' "') for field in line.rstrip(" ").split(separator)]
        if _are_column_labels(fields):
            return [*lines[:at], "", *lines[at + 1 :]]
        corner, *after_corner = fields
        if _are_column_labels(after_corner) and not corner.isdigit():
            below = [row.lstrip(" ").partition(separator) for row in lines[at + 1 :]]
            row_labels = [label.strip('"') for label, _, cells in below if cells]
            if _count_up(row_labels):
                rows = [cells for _, _, cells in below]
                return [*lines[:at], "", *rows]
    return lines


def _are_column_labels(labels: list[str]) -> bool:
    """Returns whether they run like `0,1,2,3`, `A,B,C,D` or `c1,c2,c3`."""
    unprefixed = [re.sub(PREFIX, "", label) for label in labels]
    fewest = FEWEST_PLAIN_LABELS if unprefixed == labels else FEWEST_PREFIXED_LABELS
    if len(labels) < fewest:
        return False
    return _count_up(unprefixed) or labels == list(ascii_uppercase[: len(labels)])


def _count_up(labels: list[str]) -> bool:
    """Returns whether the labels count up from 0 or from 1."""
    numbers = [str(number) for number in range(len(labels) + 1)]
    from_zero = numbers[:-1]
    from_one = numbers[1:]
    return labels in (from_zero, from_one)
