"""Finds the path that an output gives as its answer, in a list or on a board, and judges it."""

from collections.abc import Iterator, Sequence
from itertools import islice

from maze_anim.mazes.moves import are_near, cell_name
from maze_anim.runs.maze.narration.mistakes import Cause, Mistake
from maze_anim.runs.maze.search import Search
from maze_anim.words.language import Phrase

from .attempt import Attempt
from .boards import Drawing, as_drawn, path_through
from .claims import Claim
from .conventions import Conventions
from .doubts import is_sure, may_list_moves
from .lines import Content
from .path_rules import has_path, judge_paths
from .printed_walk import PrintedWalk

STRAY = Phrase("{cell} is marked too, but the marks make no single path")


def follow_paths(
    search: Search,
    conventions: Conventions,
    printed: PrintedWalk,
    boards: Sequence[Drawing],
    maze_symbols: str,
) -> Attempt:
    """Returns how far the output's path is right. Its `boards` come last first."""
    stated = printed.output.stated
    listed = Attempt(search, conventions, printed)
    drawn = Attempt(search, conventions, printed)
    _judge_listed(listed)

    has_stated_steps = bool(stated.step_lines) and listed.has_steps
    if stated.path_symbol and not has_stated_steps:
        _judge_drawn(drawn, boards, as_drawn(stated.path_symbol))
        drawn.is_sure = True
        return drawn
    if stated.step_lines or not boards:
        return listed

    last_board = boards[0]
    new_symbols = set(last_board) - {as_drawn(symbol) for symbol in maze_symbols} - {" "}
    if len(new_symbols) == 1:
        (symbol,) = new_symbols
        _judge_drawn(drawn, boards, symbol)
        if drawn.is_sure:
            return _listed_or_drawn(listed, drawn)

    # The board cannot be read, so the verdict is sure only if the board cannot matter.
    if listed.is_right:
        may_matter = not has_path(search) and _draws_a_path(search, last_board)
    else:
        may_matter = bool(new_symbols) or not listed.has_steps
    if may_matter:
        listed.is_sure = False
    return listed


def _listed_or_drawn(listed: Attempt, drawn: Attempt) -> Attempt:
    """Returns the one that is the answer. If both could be and they disagree, it is not sure."""
    lists_a_walk = listed.mistake and listed.mistake.cause in (Cause.VISITED, Cause.JUMP)
    if not listed.has_steps or (lists_a_walk and drawn.is_right):
        return drawn
    if listed.is_right != drawn.is_right:
        listed.is_sure = False
    return listed


def _judge_drawn(attempt: Attempt, boards: Sequence[Drawing], symbol: str) -> None:
    """Fills in the attempt. It is sure if the symbol makes one line from the start to a goal."""
    search = attempt.search
    maze = search.maze
    marks = [board[symbol] for board in reversed(boards) if symbol in board]
    drawn = [path_through(marked, maze, search.order) for marked in marks]
    attempt.is_drawn = bool(drawn)
    attempt.is_sure = bool(drawn) and all(path.is_whole for path in drawn)

    # Where there is no path, only one that claims to reach a goal is an answer.
    paths = [path.cells for path in drawn if has_path(search) or maze.is_goal(path.cells[-1])]
    judge_paths(attempt, paths)
    if attempt.is_right and paths and not attempt.is_sure:
        stray = min(marks[-1] - set(paths[-1]), default=maze.start)
        attempt.is_right = False
        attempt.mistake = Mistake(Cause.OFF_PATH, STRAY.filled(cell=cell_name(stray)))


def _draws_a_path(search: Search, board: Drawing) -> bool:
    """Returns whether some symbol leads from the start to a goal, and not only over walls."""
    maze = search.maze
    for marked in board.values():
        path = path_through(marked, maze, search.order)
        if path.is_whole and any(maze.is_open(cell) for cell in path.cells[1:-1]):
            return True
    return False


def _judge_listed(attempt: Attempt) -> None:
    """Fills in the attempt, from the last path in the lines, or from all if all are asked for."""
    search = attempt.search
    printed = attempt.printed
    paths = printed.paths(_claims_of_paths(printed))
    found = [path for path in paths if not printed.are_all_facts(path)]
    if not has_path(search):  # only one that claims to get there is an answer
        found = [path for path in found if printed.has_arrived(path)]
    answer = found if search.solver.counts_paths else found[-1:]
    attempt.is_whole_output = len(answer) == len(found)
    judge_paths(attempt, [[claim.cell for claim in path] for path in answer])

    steps = [claim for path in answer for claim in path[1:]]
    if attempt.step > 0:
        attempt.last = steps[attempt.step - 1]
    if not attempt.is_right and attempt.step < len(steps):
        attempt.wrong = steps[attempt.step]

    if not attempt.is_right:
        attempt.is_sure = _is_surely_wrong(attempt)
    elif answer:
        assert attempt.path
        attempt.is_sure = is_sure(attempt, attempt.path[-1])
    else:
        attempt.is_sure = not _may_hide_a_path(printed)


def _claims_of_paths(printed: PrintedWalk) -> Iterator[Claim]:
    if printed.is_from_and_to():
        return printed.steps()
    # The opening may have taken the goal from a path that runs back from it.
    pair = list(islice(printed.claims(printed.step_kinds, max(0, printed.opening_end - 1)), 2))
    if len(pair) == 2:
        first, second = pair
        if printed.maze.is_goal(first.cell) and are_near(first.cell, second.cell):
            return printed.claims(printed.step_kinds, first.entry)
    return printed.claims(printed.step_kinds, printed.opening_end)


def _is_surely_wrong(attempt: Attempt) -> bool:
    printed = attempt.printed
    if not is_sure(attempt, printed.maze.start):
        return False
    if has_path(attempt.search) and may_list_moves(printed):
        return False
    # Of several paths, the program may have meant an earlier one as its answer.
    return attempt.is_whole_output or bool(printed.output.stated.step_lines)


def _may_hide_a_path(printed: PrintedWalk) -> bool:
    """Returns whether several lines have numbers that were not read as cells."""
    return any(kind.content is Content.NUMBERS and kind.count > 1 for kind in printed.output.kinds)
