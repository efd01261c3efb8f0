"""Finds the cells. A layout gets the text and --walls, and returns None for what is not its own."""

from collections.abc import Callable, Iterator

from maze_anim.mazes.formats.grid import Grid, Page
from maze_anim.mazes.formats.own import own_format
from maze_anim.mazes.maze import MAX_CELLS, check_size
from maze_anim.system.errors import MazeError
from maze_anim.system.inputs import unify_newlines


def bare(text: str, walls: str | None) -> Page | None:
    """Given its wall, a block of four symbols at most is a board, even of commas or brackets."""
    if walls is None or len(walls) != 1 or walls * 2 not in text:
        return None
    rows = text.strip("\n").split("\n")
    if len(set(map(len, rows))) == 1 and len(set(text)) <= 5 and " " not in text:
        return Page.of(Grid.of(rows, range(1, len(rows) + 1)))
    return None


def layouts() -> Iterator[Callable[[str, str | None], Page | None]]:
    yield from (own_format, bare)
    from . import arrays, lines, moving_ai, rooms  # only now, so that our own format opens sooner

    yield from (moving_ai.moving_ai, rooms.pyamaze, rooms.hex_digits)
    yield from (arrays.arrays, rooms.posts, lines.lines)


def find_boards(content: str | bytes, walls: str | None) -> Page:
    if isinstance(content, bytes):
        from .picture import picture

        return picture(content)
    text = unify_newlines(content)
    if not text.strip():
        raise MazeError("there is no maze here: it is empty")
    # Each of these marks a cell or more, so a huge board is refused before it is taken apart.
    check_size(max(map(text.count, "\n,;\t")) - MAX_CELLS // 100)
    for layout in layouts():
        if (page := layout(text, walls)) and page.boards:
            return page
    raise MazeError("no maze here: expected rows such as #S..$#, with no words beside them")
