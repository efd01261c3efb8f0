"""Finds out whether a maze can be solved, a little at a time so that the keys still work."""

from time import monotonic

from maze_anim.mazes.maze import Maze
from maze_anim.mazes.moves import Order
from maze_anim.scene.roles import Role
from maze_anim.words.language import Phrase, say
from maze_anim.words.wording import MOVE_COUNT

from .search import Search

SOLVABLE = Phrase("Solvable: the shortest path has {moves}")
BATCH = 256  # steps between two looks at the clock


class Solvability:
    """A search in the background. `notice` says what it has found so far."""

    def __init__(self, maze: Maze, order: Order) -> None:
        self.maze = maze
        self.known = False
        self.notice = (say("Checking whether it can be solved..."), Role.TEXT)
        self._walk = Search(maze, "bfs", order).walk()

    def work(self, deadline: float) -> None:
        """Searches until the answer is known, or until the deadline."""
        try:
            while not self.known and monotonic() < deadline:
                for _ in range(BATCH):
                    next(self._walk)
        except StopIteration as end:
            self._finish(path=end.value)

    def _finish(self, path: list[int] | None) -> None:
        self.known = True
        if path:
            moves = MOVE_COUNT.format(n=len(path) - 1)
            self.notice = (SOLVABLE.format(moves=moves), Role.GOOD)
        else:
            self.notice = (say("Not solvable: no goal can be reached"), Role.BAD)
