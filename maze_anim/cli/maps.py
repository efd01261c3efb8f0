"""The `maps` command, which lists or prints what is built in."""

import sys

import click

from maze_anim.mazes.catalog import (
    OWN_PUZZLE,
    built_in_maps,
    described,
    description_of,
    examples,
    nearest_map,
    puzzle_examples,
)
from maze_anim.mazes.formats.reader import read_file
from maze_anim.runs.puzzle.table import PUZZLES
from maze_anim.system.errors import MazeError


def complete_map(_ctx: click.Context, _param: object, typed: str) -> list[str]:
    return [name for name in built_in_maps() if name.startswith(typed)]


@click.command()
@click.argument("name", required=False, shell_complete=complete_map)
def maps(name: str | None) -> None:
    """List the built-in maps, puzzles and programs, or print one.

    \b
    Examples:
      maze-anim maps
      maze-anim maps classroom
      maze-anim maps puzzle:parentheses > mine.py
    """
    if name is None:
        _list_everything()
        return
    files = built_in_maps()
    own_puzzle = puzzle_examples().get(name.removeprefix(f"{OWN_PUZZLE}:"))
    if own_puzzle:
        sys.stdout.write(own_puzzle.read_text(encoding="utf-8"))
    elif name in examples():
        sys.stdout.write(examples()[name].read_text(encoding="utf-8"))
    elif name in PUZZLES:
        raise MazeError(f"{name} is a puzzle, and has no file; try 'maze-anim {name}'")
    elif name in files:
        sys.stdout.write(files[name].read_text(encoding="utf-8"))
    else:
        raise MazeError(f"{name}: no such built-in map; {nearest_map(name)}")


def _list_everything() -> None:
    for name, file in built_in_maps().items():
        maze = read_file(str(file)).maze
        size = f"{maze.rows}x{maze.cols}"
        print(f"{name:<11} {size:<6} {described(maze.description)}")
    print()
    for name, puzzle in PUZZLES.items():
        example = f"{name}:{puzzle.default}"
        print(f"{example:<18} {puzzle.description}")
    print()
    for name, file in puzzle_examples().items():
        example = f"{OWN_PUZZLE}:{name}"
        print(f"{example:<18} {described(description_of(file))}")
    print()
    for name, file in examples().items():
        command = f"run {name}"
        print(f"{command:<21} {described(description_of(file))}")
