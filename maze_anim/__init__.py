"""Watch a stack backtrack through a maze, or loop over the steps yourself.

>>> from maze_anim import backtrack, parse
>>> [state.cell for state in backtrack(parse("S.$"))]
[(0, 0), (0, 1), (0, 2)]
"""

from .errors import MazeError
from .library import backtrack, load, parse, solve
from .maze import Maze
from .moves import Cell, parse_order
from .notebook import show
from .steps import Action, Outcome
from .timeline.result import Result
from .timeline.state import State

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
