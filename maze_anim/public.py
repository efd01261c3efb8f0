"""The names that the package offers to a program. `docs/library.md` explains them."""

from maze_anim.algorithms.steps import Action, Outcome
from maze_anim.library import backtrack, load, parse, solve
from maze_anim.mazes.maze import Maze
from maze_anim.mazes.moves import Cell, parse_order
from maze_anim.notebook import show
from maze_anim.runs.maze.timeline.result import Result
from maze_anim.runs.maze.timeline.state import State
from maze_anim.system.errors import MazeError

__all__ = [
    "Action",
    "Cell",
    "Maze",
    "MazeError",
    "Outcome",
    "Result",
    "State",
    "backtrack",
    "load",
    "parse",
    "parse_order",
    "show",
    "solve",
]
