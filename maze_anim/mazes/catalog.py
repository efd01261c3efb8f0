"""The built-in maps and examples, and the names of the puzzles."""

import os
from pathlib import Path

from maze_anim.words.language import Phrase

PACKAGE = Path(__file__).parents[1]
DEFAULT_MAP = "classroom"
PUZZLE_NAMES = "queens", "sudoku", "knight", "permutations", "subsets"
OWN_PUZZLE = "puzzle"  # as in puzzle:FILE.py; only this prefix lets a file be run
DESCRIPTION = "description"  # the context under which descriptions are translated
# These maps' descriptions end in options to try, which are of no use away from a terminal.
WITHOUT_ADVICE = {
    "diagonal": Phrase("It needs a diagonal", "description"),
    "island": Phrase("The goal is on an island", "description"),
    "labyrinth": Phrase("A large one for show", "description"),
}


def built_in_maps() -> dict[str, Path]:
    """Returns each map's file, by name."""
    # A wheel carries the maps inside the package. In a checkout they lie beside it.
    folder = PACKAGE / "maps"
    if not folder.is_dir():
        folder = PACKAGE.parent / "maps"
    paths = sorted(folder.glob("*.txt"), key=lambda path: path.stem)
    return {path.stem: path for path in paths}


def examples() -> dict[str, Path]:
    """Returns the example programs for `run`, by name."""
    paths = sorted((PACKAGE / "examples").glob("*.py"))
    return {path.stem: path for path in paths}


def puzzle_examples() -> dict[str, Path]:
    """Returns the examples of a puzzle in one file, by name."""
    paths = sorted((PACKAGE / "examples" / "puzzles").glob("*.py"))
    return {path.stem: path for path in paths}


def own_puzzle_names() -> list[str]:
    """Returns those examples as they are typed, such as `puzzle:colouring`."""
    return [f"{OWN_PUZZLE}:{name}" for name in puzzle_examples()]


def is_puzzle(source: str) -> bool:
    """Returns whether it names a puzzle, as `queens:6` does. A file of the same name wins."""
    return _name_in(source) in (*PUZZLE_NAMES, OWN_PUZZLE) and not os.path.isfile(source)


def _name_in(source: str) -> str:
    name, _, _ = source.partition(":")
    return name.lower()


def is_built_in(path: str) -> bool:
    return any(file.samefile(path) for file in built_in_maps().values())


def description_of(example: Path) -> str:
    from ast import get_docstring, parse

    return get_docstring(parse(example.read_bytes())) or ""


def described(description: str) -> str:
    """Returns the description, translated if it is that of a built-in map or an example."""
    return Phrase(description, DESCRIPTION).template


def nearest_map(name: str) -> str:
    """Returns advice for a name that is not a map."""
    from difflib import get_close_matches

    if name in puzzle_examples():
        return f"did you mean '{OWN_PUZZLE}:{name}'?"
    known_names = [*built_in_maps(), *PUZZLE_NAMES]
    close = get_close_matches(_name_in(name), known_names, n=1)
    if close:
        return f"did you mean '{close[0]}'?"
    return "'maze-anim maps' lists the built-in maps"
