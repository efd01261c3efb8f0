"""Whether a maze can be solved, worked out a little at a time so that the keys still answer."""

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
    def __init__(self, maze: Maze, order: Order) -> None:
        self.maze, self.known = maze, False
        self.notice = say("Checking whether it can be solved..."), Role.TEXT
        self._walk = Search(maze, "bfs", order).walk()

    def work(self, deadline: float) -> None:
        try:
            while not self.known and monotonic() < deadline:
                for _ in range(BATCH):
                    next(self._walk)
        except StopIteration as end:
            self.known = True
            self.notice = say("Not solvable: no goal can be reached"), Role.BAD
            if end.value:
                moves = MOVE_COUNT.format(n=len(end.value) - 1)
                self.notice = SOLVABLE.format(moves=moves), Role.GOOD
