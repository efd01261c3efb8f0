"""Other honest ways to write the same walk down, or to answer with a path alone."""

from collections.abc import Collection, Iterator
from itertools import combinations

from maze_anim.words.language import Phrase

CONVENTIONS = {
    "swapped": Phrase("x and y swapped"),
    "one-based": Phrase("counting from 1"),
    "first-visits": Phrase("first visits only"),
    "path": Phrase("only the final path"),
    "depth": Phrase("a depth that counts the walker"),
    "cell-left": Phrase("pushes that name the cell they leave"),
    "any-order": Phrase("another order of moves"),
    "any-shortest": Phrase("any shortest path"),
    "any-path": Phrase("any path"),
}
PATHS = {"path", "any-shortest", "any-path"}
COORDINATES = ("swapped", "one-based")
ONLY_FOR_WALKS = {"first-visits", "depth", "cell-left"}

Conventions = tuple[str, ...]


def is_path_only(names: Collection[str]) -> bool:
    """Returns whether one of these conventions lets a path alone be the answer."""
    return not PATHS.isdisjoint(names)


def coordinates_in(names: Collection[str]) -> Conventions:
    """Returns those of the conventions that change how a cell is written."""
    return tuple(name for name in names if name in COORDINATES)


def combinations_of(names: Collection[str]) -> Iterator[Conventions]:
    """Yields each choice of these conventions that makes sense, the smallest first."""
    usable = [name for name in CONVENTIONS if name in names]
    for size in range(len(usable) + 1):
        for chosen in combinations(usable, size):
            if _go_together(chosen):
                yield chosen


def _go_together(names: Conventions) -> bool:
    paths = PATHS.intersection(names)
    if not paths:
        return True
    if len(paths) > 1 or ONLY_FOR_WALKS.intersection(names):
        return False
    # The order of moves matters only if the solver's own path is asked for.
    return "path" in names or "any-order" not in names
