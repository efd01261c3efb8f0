"""When the lines that were taken for steps leave room for another verdict."""

import re
from collections.abc import Collection, Sequence
from itertools import islice, pairwise

from maze_anim.algorithms.steps import POP
from maze_anim.mazes.moves import Cell, are_near, reversed_moves

from .attempt import Attempt
from .lines import Holds
from .output import Kind
from .trace import OF_CELLS, OF_MOVES, Claim, Trace

MOST_ENDS = 4  # the start and the goal, twice; more than that is a walker that is stuck
WORD_OR_ARROW = re.compile(r"[^\W\d_]+|[\u2190-\u21ff]")
BETWEEN_ITEMS = re.compile(r"[,;>\u3001]")


def is_sure(attempt: Attempt, end: Cell) -> bool:
    """`end` is where the right steps lead."""
    if attempt.trace.output.stated.step_lines:
        return True
    if attempt.is_right:
        return not (_may_end_in_a_message(attempt) or _may_go_further(attempt, end))
    if not attempt.has_steps:  # it says nothing at all, or only where it starts
        kinds = attempt.trace.output.kinds
        return all(k.holds is Holds.BARE_CELL and not attempt.trace.tells(k) for k in kinds)
    return _is_one_kind(attempt) and not _may_be_a_closing_path(attempt)


def may_list_moves(trace: Trace) -> bool:
    """Says whether lines that were not read list words, which could be moves in any language."""
    if trace.output.stated.step_lines:
        return False
    for kind in trace.output.kinds:
        if kind.holds is not Holds.NOTHING:
            continue
        after_the_label = kind.example.rpartition(":")[-1]
        words = WORD_OR_ARROW.findall(after_the_label)
        if len(words) == 1 and kind.count > 1:  # a move on each line
            return True
        if len(words) == 1:  # a letter for each move
            words = list(words[0])
        is_parted = len(BETWEEN_ITEMS.findall(after_the_label)) >= len(words) - 1
        has_few_words = len(set(words)) < len(words) and len(set(words)) <= len(trace.order)
        if len(words) > 1 and (is_parted or has_few_words):
            return True
    return False


def _may_end_in_a_message(attempt: Attempt) -> bool:
    """Nothing tells "Found (3,4)" from "Could not reach (3,4)"."""
    if not (last := attempt.last) or last.action or last.kind.holds not in (Holds.CELL, Holds.PAIR):
        return False
    has_words = any(map(str.isalpha, last.kind.example))
    return has_words and (last.kind.count == 1 or not attempt.trace.tells(last.kind))


def _may_go_further(attempt: Attempt, end: Cell) -> bool:
    """Another kind of line names a cell beside the last one, and is not the path."""
    trace, after = attempt.trace, attempt.last.entry + 1 if attempt.last else 0
    return any(
        any(step.cell != end and are_near(step.cell, end) for step in trace.named([kind], after))
        and not is_afterword(trace, [kind], after, end)
        for kind in trace.present
        if kind.holds in (Holds.BARE_CELL, Holds.CELL, Holds.ROW) and kind not in trace.kinds
        if trace.last[kind.number] >= after
    )


def _is_one_kind(attempt: Attempt) -> bool:
    """One kind of line gives the steps, or one `push` and one `pop`. No other could give any."""
    trace, wrong, wanted = attempt.trace, attempt.wrong, attempt.wanted
    own = {kind.action: kind for kind in trace.kinds if kind.action and kind.holds not in OF_CELLS}
    main = [*own.values()] if trace.kinds[0] in own.values() else trace.kinds[:1]
    # A list on each line is as likely to be the stack as the next few steps.
    is_lists = main[0].holds in OF_CELLS and main[0].count > 1 and not trace.is_from_to()
    if any(kind.is_loose for kind in main) or (is_lists and not attempt.search.solver.counts_paths):
        return False
    others = [kind for kind in trace.output.kinds if kind not in main]
    if any(map(trace.tells, others)):
        return False
    # What is left names only the size and the ends, and may do so before the steps or after them.
    first = next(
        trace.named([k for k in others if k.holds is not Holds.NUMBERS], trace.begin), None
    )
    wants_an_end = wanted is None or wanted == trace.maze.start or trace.maze.is_goal(wanted)
    is_after = not first or first.entry > max(trace.last[kind.number] for kind in main)
    return not first or (is_after and (wrong.kind in main if wrong else not wants_an_end))


def _may_be_a_closing_path(attempt: Attempt) -> bool:
    """After the whole walk and a heading, it begins again from the start or the goal."""
    step, last = attempt.wrong, attempt.last
    if not (attempt.is_over and step and last):
        return False
    return step.line > last.line + 1 and not step.action and attempt.trace.is_fixed(step)


def is_afterword(
    trace: Trace, kinds: Collection[Kind], first: int, end: Cell, has_found: bool = True
) -> bool:
    """Whether such lines, from that entry on, give only the ends again, or whole paths."""
    start, (step, *more) = trace.maze.start, islice(trace.named(kinds, first), 2)
    if POP in (step.action, step.kind.action):  # only the start can be left to pop
        return not more and end == start and (step.cell == start or step.kind.holds is Holds.POP)
    paths = [*trace.paths(trace.named(kinds, first))]
    is_a_move = step.cell != end and are_near(step.cell, end)
    is_whole = step.cell == start and len(paths[0]) > 1 and trace.has_arrived(paths[0])
    if step.kind.holds in OF_MOVES:  # a path of moves has a line of its own
        is_a_move = paths[0][1].line != paths[0][-1].line or len(paths[0]) < 3
    if is_a_move and trace.is_used_before(step) and not is_whole:
        return False
    real = [path for path in paths if not all(map(trace.is_fixed, path))]
    is_brief = sum(map(len, paths)) - sum(map(len, real)) <= MOST_ENDS
    return is_brief and all(has_found and _is_a_path(trace, path) for path in real)


def _is_a_path(trace: Trace, path: Sequence[Claim]) -> bool:
    """Its last cell may be left out, as it is from a stack."""
    maze, cells = trace.maze, [step.cell for step in path]
    ends = maze.each_goal() if cells[0] == maze.start else [maze.start]
    moves = trace.order if cells[0] == maze.start else reversed_moves(trace.order)
    is_joined = all(cell in maze.neighbours(before, moves) for before, cell in pairwise(cells))
    reached = {cells[-1], *(maze.neighbours(cells[-1], moves) if cells[2:] else ())}
    is_whole = not reached.isdisjoint(ends)
    return is_joined and is_whole and len(set(cells)) == len(cells)
