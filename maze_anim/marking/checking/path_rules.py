"""Judges paths, cell by cell, by what `--accept` asks for."""

from collections import deque
from collections.abc import Iterator, Sequence
from functools import lru_cache

from maze_anim.algorithms.graph import Graph
from maze_anim.algorithms.solvers.heuristic import FAR
from maze_anim.mazes.maze import Maze
from maze_anim.mazes.moves import Cell, Order, cell_name, reversed_moves
from maze_anim.runs.maze.narration.mistakes import Cause, Mistake, illegal_move
from maze_anim.runs.maze.search import Search
from maze_anim.runs.maze.timeline.result import Result
from maze_anim.words.language import Phrase
from maze_anim.words.wording import MOVE_COUNT, PATH_COUNT

from .attempt import MOST_CELLS_AFTER, Attempt

PAST_PATH = Phrase("the path ends on {end}, but the output goes on to {further}")
TOO_LONG = Phrase("a shortest path has {moves}, and none goes on to {cell}")
SHORT_OF_START = Phrase("the path stops on {cell}, short of the start")
SHORT_OF_GOAL = Phrase("the path stops on {cell}, short of a goal")
REPEATED = Phrase("this path was given already")
NO_FURTHER = Phrase("there is no further path")
ON_THE_PATH = Phrase("{cell} is on the path already")
ELSEWHERE = Phrase("the path goes on to {wanted}, not {cell}")
TOO_FEW = Phrase("the output gives {given}, but the maze has {paths}")
NO_PATH = Phrase("the output gives no path, but the maze has one")


@lru_cache(maxsize=512)
def result_of(search: Search) -> Result:
    return search.result()


def has_path(search: Search) -> bool:
    return bool(result_of(search.as_bfs()).path)


def judge_paths(attempt: Attempt, paths: Sequence[Sequence[Cell]]) -> None:
    """Fills in the attempt. Its steps are numbered along the paths as they were printed."""
    search = attempt.search
    must_be_the_solvers = "path" in attempt.conventions
    solvers_paths = _solvers_paths(search) if must_be_the_solvers else iter(())
    seen: set[tuple[Cell, ...]] = set()
    attempt.path = [search.maze.start]

    for path in paths:
        is_backwards = path[0] != search.maze.start
        forwards = tuple(reversed(path)) if is_backwards else tuple(path)
        right = next(solvers_paths, None)
        if forwards in seen:
            _refuse_path(attempt, path, REPEATED)
            return
        if must_be_the_solvers and seen and not right:
            _refuse_path(attempt, path, NO_FURTHER)
            return
        if right and is_backwards:
            right = right[::-1]
        _follow_path(attempt, path, right)
        if attempt.mistake:
            return
        seen.add(forwards)

    attempt.mistake = _too_few(attempt, len(paths))
    attempt.is_right = attempt.mistake is None


def _solvers_paths(search: Search) -> Iterator[Sequence[Cell]]:
    if search.solver.counts_paths:
        yield from search.paths()
        return
    path = result_of(search).path
    if path:
        yield path


def _refuse_path(attempt: Attempt, path: Sequence[Cell], why: Phrase) -> None:
    attempt.path = [path[0]]
    attempt.rest = list(path[1:MOST_CELLS_AFTER])
    attempt.mistake = Mistake(Cause.PAST_END, why)


def _too_few(attempt: Attempt, count: int) -> Mistake | None:
    search = attempt.search
    if search.solver.counts_paths and "any-shortest" not in attempt.conventions:
        needed = result_of(search).paths or 0
        if count < needed:
            words = TOO_FEW.filled(given=PATH_COUNT.filled(n=count), paths=needed)
            return Mistake(Cause.STOPPED, words)
    elif count == 0 and has_path(search):
        return Mistake(Cause.STOPPED, NO_PATH)
    return None


def _follow_path(attempt: Attempt, path: Sequence[Cell], right: Sequence[Cell] | None) -> None:
    """Adds the path's right steps to the attempt, and its first mistake if it has one."""
    rules = PathRules(attempt, path[0], right)
    for index, here in enumerate(path, 1):
        if index < len(path):
            mistake = rules.wrong_move(here, path[index], index)
        else:
            mistake = rules.wrong_end(here)
        if mistake:
            attempt.mistake = mistake
            attempt.wanted = rules.wanted(index)
            attempt.rest = list(path[index : index + MOST_CELLS_AFTER])
            break
    attempt.path = list(path[:index])
    attempt.step += index - 1


class PathRules:
    """The rules for one path, which may run from the start or back from a goal."""

    def __init__(self, attempt: Attempt, first: Cell, right: Sequence[Cell] | None) -> None:
        """`right` is the solver's own path in the same direction, if only that one will do."""
        order = attempt.search.order
        self._maze = attempt.search.maze
        self._first = first
        self._right = right
        self._is_backwards = first != self._maze.start
        self._moves = reversed_moves(order) if self._is_backwards else order
        self._visited = {first}
        self._distances = None
        if "any-shortest" in attempt.conventions:
            self._distances = _distances(self._maze, order, self._is_backwards)

    def wanted(self, step: int) -> Cell | None:
        if self._right and step < len(self._right):
            return self._right[step]
        return None

    def wrong_move(self, here: Cell, cell: Cell, step: int) -> Mistake | None:
        """Returns what is wrong with the path's next move, and remembers the cell."""
        if self._has_arrived(here):
            words = PAST_PATH.filled(end=cell_name(here), further=cell_name(cell))
            return Mistake(Cause.PAST_GOAL, words)
        illegal = illegal_move(self._maze, here, cell, self._moves)
        if illegal:
            return illegal
        if cell in self._visited:
            return Mistake(Cause.VISITED, ON_THE_PATH.filled(cell=cell_name(cell)))
        self._visited.add(cell)

        right = self._right
        if right and (cell != self.wanted(step) or self._first != right[0]):
            wanted = self.wanted(step) or right[-1]
            words = ELSEWHERE.filled(wanted=cell_name(wanted), cell=cell_name(cell))
            return Mistake(Cause.OFF_PATH, words)
        distances = self._distances
        if distances and step + distances.moves_left(cell) > distances.shortest:
            moves = MOVE_COUNT.filled(n=distances.shortest)
            return Mistake(Cause.LONG, TOO_LONG.filled(moves=moves, cell=cell_name(cell)))
        return None

    def wrong_end(self, last: Cell) -> Mistake | None:
        if self._has_arrived(last):
            return None
        words = SHORT_OF_START if self._is_backwards else SHORT_OF_GOAL
        return Mistake(Cause.STOPPED, words.filled(cell=cell_name(last)))

    def _has_arrived(self, cell: Cell) -> bool:
        if self._is_backwards:
            return cell == self._maze.start
        return self._maze.is_goal(cell)


class Distances:
    """The fewest moves from each cell to where a path ends: a goal, or else the start."""

    def __init__(self, maze: Maze, order: Order, is_backwards: bool) -> None:
        graph = Graph(maze, order if is_backwards else reversed_moves(order))
        goals = [graph.number(goal) for goal in maze.each_goal()]
        beginnings = goals if is_backwards else [graph.start]
        ends = [graph.start] if is_backwards else goals

        # This is a breadth-first search. No solver can do it, since it begins on several cells.
        moves = graph.table(FAR)
        for cell in ends:
            moves[cell] = 0
        queue = deque(ends)
        while queue:
            cell = queue.popleft()
            for neighbour in graph.neighbours(cell):
                if moves[neighbour] == FAR:
                    moves[neighbour] = moves[cell] + 1
                    queue.append(neighbour)

        self._graph = graph
        self._moves = moves
        self.shortest: int = min(moves[cell] for cell in beginnings)

    def moves_left(self, cell: Cell) -> int:
        return self._moves[self._graph.number(cell)]


@lru_cache(maxsize=4)
def _distances(maze: Maze, order: Order, is_backwards: bool) -> Distances:
    return Distances(maze, order, is_backwards)
