"""Finds the cells in a file.

A layout is a function of the text and of --walls. It returns None for text that is not its own.
"""

from collections.abc import Callable, Iterator

from maze_anim.mazes.formats.grid import Grid, Page, line_numbers
from maze_anim.mazes.formats.own import own_format
from maze_anim.mazes.maze import MAX_CELLS, check_size
from maze_anim.system.errors import MazeError
from maze_anim.system.inputs import unify_newlines

Layout = Callable[[str, str | None], Page | None]

MOST_BARE_CHARACTERS = 5  # wall, floor, start, goal and the line break
ROOM_FOR_NOTES = MAX_CELLS // 100  # a rough count of the cells may be too high by this much


def bare_block(text: str, walls: str | None) -> Page | None:
    """Reads a block of four symbols at most, even commas or brackets, if --walls names one."""
    if walls is None or len(walls) != 1 or walls + walls not in text:
        return None
    rows = text.strip("\n").split("\n")
    is_rectangle = len(set(map(len, rows))) == 1
    if is_rectangle and len(set(text)) <= MOST_BARE_CHARACTERS and " " not in text:
        return Page.of(Grid.of(rows, line_numbers(0, len(rows))))
    return None


def layouts() -> Iterator[Layout]:
    """Yields the layouts in the order in which they are tried."""
    yield own_format
    yield bare_block

    # These are imported only now, so that our own format opens sooner.
    from . import arrays, lines, moving_ai, posts, rooms

    yield moving_ai.moving_ai
    yield rooms.pyamaze
    yield rooms.hex_digits
    yield arrays.arrays
    yield posts.posts
    yield lines.lines  # last, since it takes any text


def find_boards(content: str | bytes, walls: str | None) -> Page:
    """Returns the page of the first layout that finds a board. Bytes are a picture."""
    if isinstance(content, bytes):
        from .picture import picture  # only now, since Pillow is slow to import

        return picture(content)
    text = unify_newlines(content)
    if not text.strip():
        raise MazeError("there is no maze here: it is empty")
    # Each separator marks a cell or more, so a huge board is refused before it is taken apart.
    separators = max(text.count(separator) for separator in "\n,;\t")
    check_size(separators - ROOM_FOR_NOTES)
    for layout in layouts():
        page = layout(text, walls)
        if page and page.boards:
            return page
    raise MazeError("no maze here: expected rows such as #S..$#, with no words beside them")
