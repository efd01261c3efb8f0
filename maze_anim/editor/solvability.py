"""Whether a maze can be solved, worked out a little at a time so that the keys still answer."""

from time import monotonic

from ..maze import Maze
from ..moves import Order
from ..scene.roles import Role
from ..solvers.table import Search
from ..wording import count

CHECKING = "Checking whether it can be solved...", Role.TEXT
SOLVABLE = "Solvable: the shortest path has {moves}"
BATCH = 256  # steps between two looks at the clock


class Solvability:
    def __init__(self, maze: Maze, order: Order) -> None:
        self.maze = maze
        self.notice = CHECKING
        self._walk = Search(maze, "bfs", order).walk()

    @property
    def known(self) -> bool:
        return self.notice is not CHECKING

    def work(self, deadline: float) -> None:
        try:
            while not self.known and monotonic() < deadline:
                for _ in range(BATCH):
                    next(self._walk)
        except StopIteration as end:
            self.notice = "Not solvable: no goal can be reached", Role.BAD
            if end.value:
                moves = count(len(end.value) - 1, "move")
                self.notice = SOLVABLE.format(moves=moves), Role.GOOD
