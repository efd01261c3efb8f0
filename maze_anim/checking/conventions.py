"""Other honest ways to write the same walk down, or to answer with a path alone."""

from collections.abc import Collection, Iterator
from itertools import combinations

CONVENTIONS = {
    "swapped": "x and y swapped",
    "one-based": "counting from 1",
    "first-visits": "first visits only",
    "path": "only the final path",
    "depth": "a depth that counts the walker",
    "cell-left": "pushes that name the cell they leave",
    "any-order": "another order of moves",
    "any-shortest": "any shortest path",
    "any-path": "any path",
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
