"""A path alone, listed or drawn, against what `--accept` asks for."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import islice

from maze_anim.algorithms.graph import Graph
from maze_anim.algorithms.solvers.heuristic import FAR
from maze_anim.mazes.maze import Maze
from maze_anim.mazes.moves import Cell, Order, are_near, cell_name, reversed_moves
from maze_anim.runs.maze.narration.mistakes import Cause, Mistake, illegal_move
from maze_anim.runs.maze.search import Search
from maze_anim.runs.maze.timeline.result import Result
from maze_anim.words.language import Phrase
from maze_anim.words.wording import MOVE_COUNT, PATH_COUNT

from .attempt import MOST_CELLS, Attempt
from .boards import Drawing, as_drawn, line_through
from .conventions import Conventions
from .doubts import is_sure, may_list_moves
from .lines import Holds
from .trace import Claim, Trace

PAST_PATH = Phrase("the path ends on {end}, but the output goes on to {further}")
TOO_LONG = Phrase("a shortest path has {moves}, and none goes on to {cell}")
SHORT_OF_START = Phrase("the path stops on {cell}, short of the start")
SHORT_OF_GOAL = Phrase("the path stops on {cell}, short of a goal")
REPEATED, NO_FURTHER = Phrase("this path was given already"), Phrase("there is no further path")
ON_THE_PATH = Phrase("{cell} is on the path already")
ELSEWHERE = Phrase("the path goes on to {wanted}, not {cell}")
TOO_FEW = Phrase("the output gives {given}, but the maze has {paths}")
NO_PATH = Phrase("the output gives no path, but the maze has one")
STRAY = Phrase("{cell} is marked too, but the marks make no single path")


def follow_paths(
    search: Search, conventions: Conventions, trace: Trace, boards: Sequence[Drawing], given: str
) -> Attempt:
    """`boards` are the output's, last first. `given` has the symbols of the maze itself."""
    stated, listed = trace.output.stated, _listed(search, conventions, trace)
    if stated.path_symbol and not (stated.step_lines and listed.has_steps):
        drawn = _drawn(Attempt(search, conventions, trace), boards, as_drawn(stated.path_symbol))
        return replace(drawn, is_sure=True)
    if stated.step_lines or not boards:
        return listed
    unused = boards[0].keys() - {*map(as_drawn, given), " "}
    drawn = _drawn(Attempt(search, conventions, trace), boards, min(unused, default=""))
    if len(unused) != 1 or not drawn.is_sure:  # the board is not read, so it must not matter
        may_matter = bool(unused) or not listed.has_steps
        if listed.is_right:
            may_matter = not has_path(search) and _draws_a_path(search, boards[0])
        return replace(listed, is_sure=listed.is_sure and not may_matter)
    is_a_walk = listed.mistake and listed.mistake.cause in (Cause.VISITED, Cause.JUMP)
    if not listed.has_steps or (is_a_walk and drawn.is_right):
        return drawn
    return replace(listed, is_sure=listed.is_sure and listed.is_right == drawn.is_right)


def _drawn(attempt: Attempt, boards: Sequence[Drawing], symbol: str) -> Attempt:
    """It is sure if the symbol's cells are one line from the start to a goal."""
    maze, order = attempt.search.maze, attempt.search.order
    marks = [board[symbol] for board in reversed(boards) if symbol in board]
    lines = [line_through(marked, maze, order) for marked in marks]
    attempt.is_drawn = bool(lines)
    attempt.is_sure = bool(lines) and all(is_whole for _, is_whole in lines)
    paths = [line for line, _ in lines if has_path(attempt.search) or maze.is_goal(line[-1])]
    if _judged(attempt, paths).is_right and paths and not attempt.is_sure:
        stray = cell_name(min(marks[-1] - {*paths[-1]}, default=maze.start))
        attempt.is_right, attempt.mistake = False, Mistake(Cause.OFF_PATH, STRAY.filled(cell=stray))
    return attempt


@lru_cache(maxsize=512)
def result_of(search: Search) -> Result:
    return search.result()


def has_path(search: Search) -> bool:
    return bool(result_of(search.as_bfs()).path)


def _draws_a_path(search: Search, board: Drawing) -> bool:
    """Whether the cells of any one symbol lead from the start to a goal, and are not all wall."""
    maze = search.maze
    lines = (line_through(cells, maze, search.order) for cells in board.values())
    return any(is_whole and any(map(maze.is_open, line[1:-1])) for line, is_whole in lines)


def _listed(search: Search, conventions: Conventions, trace: Trace) -> Attempt:
    maze, steps = search.maze, trace.steps() if trace.is_from_to() else None
    # The opening may have taken the goal from a path that runs back from it.
    pair = [*islice(trace.named(trace.kinds, max(0, trace.begin - 1)), 2)]
    is_backwards = pair[1:] and maze.is_goal(pair[0].cell) and are_near(pair[0].cell, pair[1].cell)
    named = steps or trace.named(trace.kinds, pair[0].entry if is_backwards else trace.begin)
    paths = [path for path in trace.paths(named) if not all(map(trace.is_fixed, path))]
    if not has_path(search):  # only one that claims to get there is an answer
        paths = [path for path in paths if trace.has_arrived(path)]
    answer = paths if search.solver.counts_paths else paths[-1:]
    attempt = _judged(
        Attempt(search, conventions, trace), [[s.cell for s in path] for path in answer]
    )
    said: list[Claim] = [step for path in answer for step in path[1:]]
    attempt.last = said[min(attempt.step, len(said)) - 1] if attempt.step and said else None
    attempt.wrong = None if attempt.is_right else next(iter(said[attempt.step :]), None)
    if attempt.is_right and not answer:
        could_be_one = (k for k in trace.output.kinds if k.holds is Holds.NUMBERS and k.count > 1)
        attempt.is_sure = not any(could_be_one)
    else:
        attempt.is_sure = is_sure(
            attempt, attempt.path[-1] if attempt.is_right and attempt.path else maze.start
        )
    if not attempt.is_right and has_path(search) and may_list_moves(trace):
        attempt.is_sure = False
    attempt.is_all = len(paths) == len(answer)
    if not attempt.is_right and not attempt.is_all and not trace.output.stated.step_lines:
        attempt.is_sure = False
    return attempt


def _judged(attempt: Attempt, paths: Sequence[Sequence[Cell]]) -> Attempt:
    """Steps are numbered along the paths as they were printed."""
    search, conventions = attempt.search, attempt.conventions
    rights = _right_paths(search) if "path" in conventions else None
    seen: set[tuple[Cell, ...]] = set()
    attempt.path = [search.maze.start]
    for path in paths:
        is_backwards = path[0] != search.maze.start
        right = next(rights, None) if rights else None
        forwards = tuple(path[::-1] if is_backwards else path)
        if forwards in seen or (rights and not right and seen):
            attempt.path, attempt.rest = [path[0]], [*path[1:MOST_CELLS]]
            again = REPEATED if forwards in seen else NO_FURTHER
            attempt.mistake = Mistake(Cause.PAST_END, again)
            return attempt
        if not _follow(attempt, path, right and (right[::-1] if is_backwards else right)):
            return attempt
        seen.add(forwards)
    is_every = search.solver.counts_paths and "any-shortest" not in conventions
    needed = (result_of(search).paths or 0) if is_every else int(has_path(search))
    attempt.is_right = len(paths) >= needed
    if not attempt.is_right:
        detail = TOO_FEW.filled(given=PATH_COUNT.filled(n=len(paths)), paths=needed)
        attempt.mistake = Mistake(Cause.STOPPED, detail if is_every else NO_PATH)
    return attempt


def _right_paths(search: Search) -> Iterator[Sequence[Cell]]:
    if not search.solver.counts_paths:
        return filter(None, [result_of(search).path])
    return search.paths()


def _follow(attempt: Attempt, path: Sequence[Cell], right: Sequence[Cell] | None) -> bool:
    maze, order = attempt.search.maze, attempt.search.order
    is_backwards = path[0] != maze.start
    moves = reversed_moves(order) if is_backwards else order
    shortest = (
        _distances(maze, order, is_backwards) if "any-shortest" in attempt.conventions else None
    )
    trail, mistake = {path[0]: None}, None
    for index, here in enumerate(path, 1):
        has_arrived = here == maze.start if is_backwards else maze.is_goal(here)
        wanted = right[index] if right and index < len(right) else None
        if index == len(path):
            if has_arrived:
                break
            mistake = Mistake(
                Cause.STOPPED,
                (SHORT_OF_START if is_backwards else SHORT_OF_GOAL).filled(cell=cell_name(here)),
            )
        elif (there := cell_name(cell := path[index])) and has_arrived:
            mistake = Mistake(Cause.PAST_GOAL, PAST_PATH.filled(end=cell_name(here), further=there))
        elif mistake := illegal_move(maze, here, cell, moves):
            pass
        elif cell in trail:
            mistake = Mistake(Cause.VISITED, ON_THE_PATH.filled(cell=there))
        elif right and (wanted != cell or right[0] != path[0]):
            mistake = Mistake(
                Cause.OFF_PATH, ELSEWHERE.filled(wanted=cell_name(wanted or right[-1]), cell=there)
            )
        elif shortest and index + shortest[1](cell) > shortest[0]:
            mistake = Mistake(
                Cause.LONG, TOO_LONG.filled(moves=MOVE_COUNT.filled(n=shortest[0]), cell=there)
            )
        if mistake:
            attempt.mistake, attempt.wanted, attempt.rest = (
                mistake,
                wanted,
                [*path[index : index + MOST_CELLS]],
            )
            break
        trail[cell] = None
        attempt.step += 1
    attempt.path = [*trail]
    return not mistake


@lru_cache(maxsize=4)
def _distances(maze: Maze, order: Order, to_start: bool) -> tuple[int, Callable[[Cell], int]]:
    """The moves of a shortest path, and for any cell the fewest moves to its far end."""
    graph = Graph(maze, order if to_start else reversed_moves(order))
    goals = [graph.number(goal) for goal in maze.each_goal()]
    moves, reached = graph.table(FAR), [graph.start] if to_start else goals[:]
    for cell in reached:
        moves[cell] = 0
    for cell in reached:  # it grows as it is read, and no solver spreads from several cells
        for other in graph.neighbours(cell):
            if moves[other] == FAR:
                moves[other] = moves[cell] + 1
                reached.append(other)
    fewest = min(moves[end] for end in (goals if to_start else [graph.start]))
    return fewest, lambda cell: moves[graph.number(cell)]
