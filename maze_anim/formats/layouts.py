"""Stage 1: find the cells."""

from collections.abc import Callable, Iterator

from ..errors import MazeError
from ..maze import MAX_CELLS, check_size
from .grid import Grid
from .own import own_format

Layout = Callable[[str, str], Grid | None]  # gets the text and --walls; None if it is not its own


def layouts() -> Iterator[Layout]:
    """In the order tried. A file in our own format does not wait for the others to be imported."""
    yield own_format

    from . import arrays, lines, moving_ai, posts

    yield moving_ai.moving_ai
    yield arrays.array
    yield posts.posts
    yield lines.delimited
    yield lines.spaced
    yield lines.characters


def find_cells(text: str, walls: str) -> Grid:
    if not text.strip():
        raise MazeError("there is no maze here: it is empty")
    # Each of these marks a cell or more, so a huge board is refused before it is taken apart.
    check_size(max(map(text.count, "\n,;\t")) - MAX_CELLS // 100)
    grid = next(grid for layout in layouts() if (grid := layout(text, walls)))
    grid.square(fill=False)  # whatever the layout
    return grid
