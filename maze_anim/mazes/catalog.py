"""The built-in maps and examples, and the names of the puzzles."""

import os
from pathlib import Path

from maze_anim.words.language import Phrase

PACKAGE = Path(__file__).parents[1]
DEFAULT_MAP = "classroom"
PUZZLE_NAMES = "queens", "sudoku", "knight", "permutations", "subsets"
DESCRIPTION = "description"  # their context in a catalogue
# These maps' descriptions end in options to try, which are of no use away from a terminal.
WITHOUT_ADVICE = {
    "diagonal": Phrase("It needs a diagonal", "description"),
    "island": Phrase("The goal is on an island", "description"),
    "labyrinth": Phrase("A large one for show", "description"),
}


def built_in_maps() -> dict[str, Path]:
    package = PACKAGE
    # A wheel carries the maps inside the package. In a checkout they lie beside it.
    folder = package / "maps" if (package / "maps").is_dir() else package.parent / "maps"
    return {path.stem: path for path in sorted(folder.glob("*.txt"), key=lambda path: path.stem)}


def examples() -> dict[str, Path]:
    """Plain programs for `run`."""
    return {path.stem: path for path in sorted((PACKAGE / "examples").glob("*.py"))}


def is_puzzle(source: str) -> bool:
    """A file wins over a puzzle of the same name."""
    return source.partition(":")[0].lower() in PUZZLE_NAMES and not os.path.isfile(source)


def is_built_in(path: str) -> bool:
    return any(file.samefile(path) for file in built_in_maps().values())


def description_of(example: Path) -> str:
    from ast import get_docstring, parse

    return get_docstring(parse(example.read_bytes())) or ""


def described(description: str) -> str:
    """Translated, if it is that of a built-in map or an example."""
    return Phrase(description, DESCRIPTION).template


def nearest_map(name: str) -> str:
    """Advice for a name that is not a map."""
    from difflib import get_close_matches

    close = get_close_matches(
        name.lower().partition(":")[0], [*built_in_maps(), *PUZZLE_NAMES], n=1
    )
    return f"did you mean '{close[0]}'?" if close else "'maze-anim maps' lists the built-in maps"
