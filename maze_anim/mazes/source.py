"""Where a maze comes from: a file, a pipe or a built-in map."""

import os
from typing import NamedTuple

from maze_anim.system.errors import MazeError
from maze_anim.system.inputs import read_bytes, source_name

from .catalog import built_in_maps, is_built_in, is_puzzle, nearest_map

PUZZLE_COMMANDS = "watch, compare, solve, trace, quiz and export"


class Source(NamedTuple):
    """The bytes are kept, since a pipe can be fetched only once but may be read again."""

    name: str
    path: str  # of the user's file; empty for a pipe or a built-in map
    data: bytes

    @classmethod
    def fetch(cls, source: str) -> "Source":
        """Returns a file, a built-in map, or for `-` the standard input."""
        if is_puzzle(source):
            raise MazeError(f"{source}: a puzzle goes only in {PUZZLE_COMMANDS}")
        path = _path_of(source)
        try:
            data = read_bytes(path)
        except MazeError as error:
            raise error.in_file(source_name(source)) from None
        is_users_file = path != "-" and os.path.isfile(path) and not is_built_in(path)
        return cls(source_name(source), path if is_users_file else "", data)


def _path_of(source: str) -> str:
    """Returns what to open. A file wins over a map of the same name, but a folder does not."""
    is_file = os.path.exists(source) and not os.path.isdir(source)
    if source == "-" or is_file:
        return source
    path = str(built_in_maps().get(source, source))
    if not os.path.exists(path):
        raise MazeError(f"{source}: no such file or built-in map; {nearest_map(source)}")
    return path
