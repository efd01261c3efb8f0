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
COORDINATES = "swapped", "one-based"
Conventions = tuple[str, ...]


def combinations_of(names: Collection[str]) -> Iterator[Conventions]:
    """Those that make sense together, fewest first."""
    usable = [name for name in CONVENTIONS if name in names]
    for size in range(len(usable) + 1):
        for chosen in combinations(usable, size):
            of_a_walk = {"first-visits", "depth", "cell-left"} | (
                {"any-order"} if "path" not in chosen else set()
            )
            if not PATHS & {*chosen} or len((PATHS | of_a_walk) & {*chosen}) == 1:
                yield chosen
