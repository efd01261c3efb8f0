"""Watch a stack backtrack through a maze, or loop over the steps yourself.

>>> from maze_anim import backtrack, parse
>>> [state.cell for state in backtrack(parse("S.$"))]
[(0, 0), (0, 1), (0, 2)]
"""

from .errors import MazeError
from .formats.reader import load, parse
from .maze import Maze
from .moves import Cell, parse_order
from .search.backtrack import backtrack
from .search.result import Result
from .search.state import Action, Outcome, State
from .solvers import solve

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
    "solve",
]
