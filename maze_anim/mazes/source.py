"""Where a maze comes from: a file, a pipe or a built-in map."""

import os
from typing import NamedTuple

from maze_anim.system.errors import MazeError
from maze_anim.system.inputs import read_bytes, source_name

from .catalog import built_in_maps, is_built_in, is_puzzle, nearest_map


class Source(NamedTuple):
    """A pipe can be fetched only once, but it is read again after a question."""

    name: str
    path: str
    data: bytes

    @classmethod
    def fetch(cls, source: str) -> "Source":
        """A file, `-` for standard input, or a built-in map. A file wins over a map."""
        if is_puzzle(path := source):
            raise MazeError(f"{source}: a puzzle goes only in watch, solve, trace, quiz and export")
        if source != "-" and (os.path.isdir(source) or not os.path.exists(source)):
            path = str(built_in_maps().get(source, source))
            if not os.path.exists(path):
                raise MazeError(f"{source}: no such file or built-in map; {nearest_map(source)}")
        try:
            data = read_bytes(path)
        except MazeError as error:
            raise error.in_file(source_name(source)) from None
        is_users = path != "-" and os.path.isfile(path) and not is_built_in(path)
        return cls(source_name(source), path if is_users else "", data)
