"""Finds what separates the cells of a line, and splits a line into its cells."""

import csv
import re
from collections import Counter

from maze_anim.mazes.formats.grid import Alphabet, is_quoted
from maze_anim.mazes.formats.meaning.notes import SIZE_NUMBERS, numbers_in
from maze_anim.mazes.formats.meaning.symbols import MARKS, OPENS, RARE

from .drawing import SAMPLE, SAMPLE_CHARACTERS, is_drawn

SEPARATORS = ",;\t "
SEVERAL_CELLS = re.compile(r"^(.)\1+$|.[^\w.]|^[^\w-].")  # such as `##` or `#.`, but not `-1`
LONG_LINE = 3 * SAMPLE  # such a line may have been cut, so its number of cells says nothing


def separator_of(text: str, lines: list[str], walls: str) -> str:
    """Returns the character between cells, or "" if each character is a cell."""
    for separator in SEPARATORS:
        if separator in text and separator not in walls and _splits_into_cells(separator, lines):
            return separator
    return ""


def split_at_separator(alphabet: Alphabet, separator: str, line: str) -> str:
    """Returns a symbol for each field of the line."""
    line = line.strip(" ")
    cells = line[::2]
    gaps = line[1::2]
    if gaps == separator * (len(cells) - 1) and separator not in cells and '"' not in cells:
        return cells  # the usual case, at the speed of a slice
    if separator == " ":
        return alphabet.spell(line.split())
    try:
        fields = next(csv.reader([line], delimiter=separator, skipinitialspace=True))
    except csv.Error:  # a field is too long for the csv module
        return alphabet[line[:SAMPLE]]
    return alphabet.spell(fields)


def split_into_characters(line: str) -> str:
    """Returns the line without the quotes or the empty fields that a spreadsheet adds to text."""
    line = line.rstrip()
    without_empty_fields = line.rstrip(" \t,;")
    if "," not in without_empty_fields and ";" not in without_empty_fields:
        line = without_empty_fields
    stripped = line.strip()
    if is_quoted(stripped) and len(stripped) > len('""'):
        return stripped[1:-1]
    return line


def _splits_into_cells(separator: str, lines: list[str]) -> bool:
    """Returns whether it splits more of the drawn lines into cells than it leaves whole."""
    sample = _sample_of(lines)
    alphabet = Alphabet()
    rows = []
    left_whole = 0
    for line in sample:
        cells = split_at_separator(alphabet, separator, line).rstrip()
        if _are_single_cells(cells, alphabet, separator) and is_drawn(line, cells):
            rows.append(cells if len(line) < LONG_LINE else cells[:SAMPLE])
        elif is_drawn(line, line):
            left_whole += 1
    if separator != " " or not rows:
        return len(rows) > left_whole

    # Spaces may be open cells instead. So they must split lines evenly, and into more than wall.
    even_rows = max(Counter(map(len, rows)).values())
    has_wide_gaps = "   " in "".join(sample)
    is_even = even_rows > left_whole and (even_rows == len(rows) or not has_wide_gaps)
    return is_even and _shows_a_floor(rows)


def _sample_of(lines: list[str]) -> list[str]:
    """Returns the beginnings of the first lines, without blank ones and those that give a size."""
    filled = [line for line in lines[:SAMPLE] if line.strip(SEPARATORS)]
    sample = [line[:SAMPLE_CHARACTERS].strip(" ") for line in filled]
    without_sizes = [line for line in sample if len(numbers_in(line)) != SIZE_NUMBERS]
    return without_sizes or sample


def _are_single_cells(cells: str, alphabet: Alphabet, separator: str) -> bool:
    """Returns whether the fields look like cells, and not like pieces of a drawn row."""
    if len(cells) < 2:
        return False
    are_pieces = [SEVERAL_CELLS.search(alphabet.names.get(cell, "")) for cell in cells]
    if separator == " ":
        return not any(are_pieces)
    return not all(are_pieces)


def _shows_a_floor(rows: list[str]) -> bool:
    ground = set()
    for symbol, times in Counter("".join(rows).upper()).items():
        most_as_a_mark = RARE if symbol in MARKS else 1
        if times > most_as_a_mark:
            ground.add(symbol)
    return len(ground) > 1 or not ground.isdisjoint(OPENS)
