"""Decides whether a verdict is sure, or whether another reading of the lines could change it.

A doubt leads to a question. It never drops a line, or changes which lines are steps.
"""

import re
from collections.abc import Collection, Sequence
from itertools import islice, pairwise

from maze_anim.algorithms.steps import POP
from maze_anim.mazes.moves import Cell, are_near, reversed_moves

from .attempt import Attempt
from .claims import WITH_MOVES, WITH_SEVERAL_CELLS, Claim
from .lines import Content
from .output import Kind
from .printed_walk import PrintedWalk

MOST_CLOSING_FACTS = 4  # the start and the goal, twice; more than that is a walker that is stuck
WITH_ONE_CELL = (Content.BARE_CELL, Content.CELL, Content.TABLE_ROW)
WORD_OR_ARROW = re.compile(r"[^\W\d_]+|[\u2190-\u21ff]")
BETWEEN_ITEMS = re.compile(r"[,;>\u3001]")


def is_sure(attempt: Attempt, end: Cell) -> bool:
    """Returns whether the verdict is sure. `end` is the cell that the right steps lead to."""
    printed = attempt.printed
    if printed.output.stated.step_lines:
        return True
    if attempt.is_right:
        return not _may_end_in_a_message(attempt) and not _may_go_further(attempt, end)
    if not attempt.has_steps:  # it is sure if it says nothing at all, or only where it starts
        return all(
            kind.content is Content.BARE_CELL and not printed.has_more_than_facts(kind)
            for kind in printed.output.kinds
        )
    return _has_one_reading(attempt) and not _may_be_a_closing_path(attempt)


def may_list_moves(printed: PrintedWalk) -> bool:
    """Returns whether lines that were not read list words, which could be moves in any language."""
    if printed.output.stated.step_lines:
        return False
    for kind in printed.output.kinds:
        if kind.content is not Content.NOTHING:
            continue
        _, _, after_the_label = kind.example.rpartition(":")
        words = WORD_OR_ARROW.findall(after_the_label)
        if len(words) == 1 and kind.count > 1:  # a move on each line
            return True
        if len(words) == 1:  # a letter for each move
            words = list(words[0])
        different_words = len(set(words))
        has_separators = len(BETWEEN_ITEMS.findall(after_the_label)) >= len(words) - 1
        repeats_a_few = different_words < len(words) and different_words <= len(printed.order)
        if len(words) > 1 and (has_separators or repeats_a_few):
            return True
    return False


def _may_end_in_a_message(attempt: Attempt) -> bool:
    """Returns whether the last step may be a message, such as "Could not reach (3,4)"."""
    last = attempt.last
    if not last or last.action or last.kind.content not in (Content.CELL, Content.PAIR):
        return False
    if not any(char.isalpha() for char in last.kind.example):
        return False
    return last.kind.count == 1 or not attempt.printed.has_more_than_facts(last.kind)


def _may_go_further(attempt: Attempt, end: Cell) -> bool:
    """Returns whether a line of another kind may be one more step after the last one."""
    printed = attempt.printed
    after = attempt.last.entry + 1 if attempt.last else 0
    for kind in printed.kinds_after_opening:
        if kind.content not in WITH_ONE_CELL or kind in printed.step_kinds:
            continue
        if printed.last_entry[kind] < after:
            continue
        goes_on = any(_is_beside(claim.cell, end) for claim in printed.claims([kind], after))
        if goes_on and not is_only_a_summary(printed, [kind], after, end):
            return True
    return False


def _is_beside(cell: Cell, other: Cell) -> bool:
    return cell != other and are_near(cell, other)


def _has_one_reading(attempt: Attempt) -> bool:
    """Returns whether the main kinds of line give the steps, and no other kind could give any."""
    printed = attempt.printed
    main_kinds = _main_kinds(printed)
    if any(kind.is_ambiguous for kind in main_kinds):
        return False
    # A list on each line is as likely to be the stack as the next few steps.
    first_kind = main_kinds[0]
    has_many_lists = first_kind.content in WITH_SEVERAL_CELLS and first_kind.count > 1
    if has_many_lists and not printed.is_from_and_to() and not attempt.search.solver.counts_paths:
        return False
    other_kinds = [kind for kind in printed.output.kinds if kind not in main_kinds]
    if any(map(printed.has_more_than_facts, other_kinds)):
        return False

    # The other lines give only facts. Those do no harm before the steps, or after them.
    fact_kinds = [kind for kind in other_kinds if kind.content is not Content.NUMBERS]
    fact = next(printed.claims(fact_kinds, printed.opening_end), None)
    if not fact:
        return True
    if fact.entry <= max(printed.last_entry[kind] for kind in main_kinds):
        return False
    if attempt.wrong:
        return attempt.wrong.kind in main_kinds
    # The output stops early. If the missing step is to the start or a goal, the fact may be it.
    return attempt.wanted is not None and not printed.is_start_or_goal(attempt.wanted)


def _main_kinds(printed: PrintedWalk) -> list[Kind]:
    """Returns one kind of `push` and one of `pop`, or else only the first kind of step."""
    by_action = {
        kind.action: kind
        for kind in printed.step_kinds
        if kind.action and kind.content not in WITH_SEVERAL_CELLS
    }
    first_kind = printed.step_kinds[0]
    if first_kind in by_action.values():
        return list(by_action.values())
    return [first_kind]


def _may_be_a_closing_path(attempt: Attempt) -> bool:
    """Returns whether, after the whole walk and a heading, it begins again at the start or goal."""
    wrong = attempt.wrong
    if not (attempt.is_over and wrong and attempt.last):
        return False
    follows_a_heading = wrong.line > attempt.last.line + 1
    return follows_a_heading and not wrong.action and attempt.printed.is_fact(wrong)


def is_only_a_summary(
    printed: PrintedWalk, kinds: Collection[Kind], first: int, end: Cell, has_found: bool = True
) -> bool:
    """Returns whether such lines, from that entry on, give only facts and whole paths.

    The walk has ended on `end`. Only a walk that `has_found` a goal can be followed by a path.
    """
    start = printed.maze.start
    claim, *more = islice(printed.claims(kinds, first), 2)
    if POP in (claim.action, claim.kind.action):  # only the start can be left to pop
        pops_the_start = claim.cell == start or claim.kind.content is Content.POP
        return pops_the_start and end == start and not more

    paths = list(printed.paths(printed.claims(kinds, first)))
    if _looks_like_a_next_step(printed, claim, paths[0], end):
        return False
    real_paths = []
    fact_count = 0
    for path in paths:
        if printed.are_all_facts(path):
            fact_count += len(path)
        else:
            real_paths.append(path)
    if fact_count > MOST_CLOSING_FACTS or (real_paths and not has_found):
        return False
    return all(_is_legal_path(printed, path) for path in real_paths)


def _looks_like_a_next_step(
    printed: PrintedWalk, claim: Claim, path: Sequence[Claim], end: Cell
) -> bool:
    """Returns whether the claim goes on from `end`, and is not just the beginning of `path`."""
    is_whole_path = claim.cell == printed.maze.start and len(path) > 1 and printed.has_arrived(path)
    if is_whole_path or not printed.is_like_an_earlier_step(claim):
        return False
    if claim.kind.content in WITH_MOVES:  # a path of moves has several, all in one line
        moves = path[1:]
        return len(moves) < 2 or moves[0].line != moves[-1].line
    return _is_beside(claim.cell, end)


def _is_legal_path(printed: PrintedWalk, path: Sequence[Claim]) -> bool:
    """Returns whether it joins the start and a goal. Like a stack, it may lack its last cell."""
    maze = printed.maze
    cells = [claim.cell for claim in path]
    is_forwards = cells[0] == maze.start
    moves = printed.order if is_forwards else reversed_moves(printed.order)
    far_ends = maze.each_goal() if is_forwards else [maze.start]

    reached = {cells[-1]}
    if len(cells) > 2:
        reached.update(maze.neighbours(cells[-1], moves))
    if reached.isdisjoint(far_ends) or len(set(cells)) < len(cells):
        return False
    return all(cell in maze.neighbours(before, moves) for before, cell in pairwise(cells))
