"""The `maps` command."""

import sys

import click

from maze_anim.mazes.catalog import built_in_maps, described, description_of, examples, nearest_map
from maze_anim.mazes.formats.reader import read_file
from maze_anim.runs.puzzle.table import PUZZLES
from maze_anim.system.errors import MazeError


@click.command()
@click.argument(
    "name",
    required=False,
    shell_complete=lambda ctx, param, typed: [m for m in built_in_maps() if m.startswith(typed)],
)
def maps(name: str | None) -> None:
    """List the built-in maps, puzzles and programs, or print one.

    \b
    Examples:
      maze-anim maps
      maze-anim maps classroom
    """
    files = built_in_maps()
    if name is None:
        for title, file in files.items():
            maze = read_file(str(file)).maze
            print(f"{title:<11} {f'{maze.rows}x{maze.cols}':<6} {described(maze.description)}")
        print()
        for title, kind in PUZZLES.items():
            print(f"{f'{title}:{kind.default}':<18} {kind.description}")
        print()
        for title, file in examples().items():
            print(f"{f'run {title}':<21} {described(description_of(file))}")
    elif name in examples():
        sys.stdout.write(examples()[name].read_text(encoding="utf-8"))
    elif name in PUZZLES:
        raise MazeError(f"{name} is a puzzle, and has no file; try 'maze-anim {name}'")
    elif name in files:
        sys.stdout.write(files[name].read_text(encoding="utf-8"))
    else:
        raise MazeError(f"{name}: no such built-in map; {nearest_map(name)}")
