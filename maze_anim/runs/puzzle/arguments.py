"""Reads what follows the colon in `queens:8`, `permutations:a,b,c` or `sudoku:FILE`."""

import os
import re
import sys
from functools import lru_cache
from unicodedata import normalize

from maze_anim.system.errors import MazeError
from maze_anim.system.inputs import decode, read_bytes
from maze_anim.words.wording import printable, quoted, width

from .grid_rows import LETTER
from .grids import Picked, read_sudoku

WIDEST_ITEM = 12  # columns
COMMA = re.compile("[,\uff0c\u3001]")  # a Chinese keyboard types the other two
USE_COMMAS = "write the items between commas, as in a,b,c"
LONGEST_SIZE = 2  # characters; so short a text was meant as a size, and not as a grid
GRIDS = {
    "4": "..32........31..",
    "9": "6.7.1.923.938..51..5.9..68....7.945.8..6.5..1.653.1....36..8.4..42..376.518.7.3.2",
}


def read_number(text: str) -> int:
    if not re.fullmatch(r"\s*\d{1,9}\s*", text):
        raise MazeError(f"{quoted(text)} is not a whole number from 0 to 999,999,999")
    return int(text)


def read_size(text: str, most: int) -> int:
    if re.fullmatch(r"\d{1,9}", text) and 1 <= int(text) <= most:
        return int(text)
    raise MazeError(f"the size is one number from 1 to {most}, not {quoted(text)}")


def read_items(text: str, fewest: int, most: int) -> list[str]:
    items = [printable(item.strip()) for item in COMMA.split(normalize("NFC", text))]
    if any(width(item) == 0 for item in items):
        raise MazeError(f"an item is empty; {USE_COMMAS}")
    if len(items) < fewest:
        raise MazeError(f"there is only one item; {USE_COMMAS}")
    if len(items) > most:
        raise MazeError(f"there are {len(items)} items, and the limit is {most}")
    widest = max(items, key=width)
    if width(widest) > WIDEST_ITEM:
        raise MazeError(f"{quoted(widest)} is too long: an item has {WIDEST_ITEM} columns at most")
    return items


def is_file(text: str) -> bool:
    return text == "-" or os.path.isfile(os.path.expanduser(text))


def read_grid(text: str, board: int) -> Picked:
    """Returns a Sudoku in a file, or the built-in one of a size, or the one in the text."""
    if text == "-":
        return read_sudoku(_piped_text(sys.stdin), board)
    if is_file(text):
        data = read_bytes(os.path.expanduser(text))
        return read_sudoku(decode(data), board)
    if text in GRIDS:
        return read_sudoku(GRIDS[text], board)
    if len(text) <= LONGEST_SIZE or LETTER.search(text):
        raise MazeError(f"{quoted(text)} is not a file, nor 4 or 9, nor a grid of 81 or 16 cells")
    return read_sudoku(text, board)


@lru_cache(maxsize=1)
def _piped_text(_stream: object) -> str:
    """Returns standard input. It is kept, since `compare` opens a puzzle once for each order."""
    return decode(read_bytes("-"))
