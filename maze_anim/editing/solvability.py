"""Whether a maze can be solved, worked out a little at a time so that the keys still answer."""

from itertools import islice
from time import monotonic

from ..maze import Maze
from ..moves import Order
from ..roles import Role
from ..search.frontier import bfs
from ..search.state import State
from ..wording import count

CHECKING = "Checking whether it can be solved...", Role.TEXT


class Solvability:
    def __init__(self, maze: Maze, order: Order) -> None:
        self.maze = maze
        self.notice = CHECKING
        self._states = bfs(maze, order)
        self._last: State = next(self._states)

    @property
    def known(self) -> bool:
        return self.notice is not CHECKING

    def work(self, deadline: float) -> None:
        while not self.known and monotonic() < deadline:
            if states := list(islice(self._states, 256)):
                self._last = states[-1]
            elif self._last.cell in self.maze.goals:
                moves = count(len(self._last.stack), "move")
                self.notice = f"Solvable: the shortest path has {moves}", Role.GOOD
            else:
                self.notice = "Not solvable: no goal can be reached", Role.BAD
