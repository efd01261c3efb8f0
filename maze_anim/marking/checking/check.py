"""Reads an output as far as is needed, and gives a verdict on it."""

import re
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import islice, pairwise
from math import inf
from typing import NamedTuple

from maze_anim.algorithms.steps import POP, PUSH, Action
from maze_anim.mazes.moves import Cell
from maze_anim.runs.maze.narration.mistakes import Mistake, illegal_move
from maze_anim.runs.maze.run import timeline_of
from maze_anim.runs.maze.search import Search
from maze_anim.runs.maze.timeline.timeline import Timeline

from .answer import USUAL_SYMBOLS, Answer, Rules
from .attempt import Attempt
from .conventions import is_path_only
from .lines import Content
from .output import Output, commonest_first
from .path_rules import result_of
from .patterns import Stated
from .rule_search import allowed_rules, other_rules
from .suggestions import pattern_of
from .walks import Loop, loop_in
from .wrong_step import mistake_in

# An output may never end. So it is judged after a few lines, and again each time it has grown.
FIRST_LOOK = 400  # lines
GROWTH = 8
LINES_TO_BE_WRONG = FIRST_LOOK * GROWTH**2  # after these, a wrong step is final
LINES_TO_GIVE_UP = FIRST_LOOK * GROWTH**3  # after these, reading stops if it brings no right step
LINES_FOR_A_CELL = 10  # that a search may print before its path

MOST_REMARKS = 5  # kinds of line that are tried as pops
TWO_LETTERS = re.compile(r"[^\W\d]{2}")
# What a bug's first wrong step is, where a bare cell could be a push or a pop.
FIRST_WRONG_ACTION: dict[str | None, Action] = {"start-unmarked": PUSH, "shared-rows": POP}


@dataclass
class Verdict:
    answer: Answer
    attempt: Attempt  # the best that the teacher's options allow
    accepted: Collection[str] = ()
    hints: Sequence[Rules] = ()  # for a wrong output: other rules, under which it is right

    @property
    def is_right(self) -> bool:
        return self.attempt.is_right

    @property
    def wrong_step(self) -> int | None:
        return None if self.is_right else self.attempt.step + 1

    @property
    def bug(self) -> str | None:
        return self.hints[0].bug if self.hints else None

    @property
    def hinted_conventions(self) -> Collection[str]:
        return self.hints[0].conventions if self.hints else ()

    @cached_property
    def timeline(self) -> Timeline:
        return timeline_of(self.attempt.search)

    @cached_property
    def mistake(self) -> Mistake | None:
        if self.is_right or self.attempt.is_path:
            return self.attempt.mistake
        is_looping = self.loop and self.loop.steps_before <= self.attempt.step
        meant = PUSH if is_looping else FIRST_WRONG_ACTION.get(self.bug)
        return mistake_in(self.attempt, self.timeline, meant)

    @property
    def loop(self) -> Loop | None:
        """Returns the loop in which a wrong output is stuck, if it is."""
        if self.bug == "pop-front":  # it may repeat a cell, but only until its stack is empty
            return None
        return self._repetition

    @cached_property
    def _repetition(self) -> Loop | None:
        return None if self.is_right else loop_in(self.attempt.printed)

    @cached_property
    def is_sure(self) -> bool:
        """Returns False if the user must be asked how to read the output."""
        attempt = self.attempt
        if not attempt.is_sure:
            return False
        if attempt.is_right or any(self.answer.output.stated):
            return True
        if "cell-left" in self.hinted_conventions and not self.answer.has_pops():
            return False  # it may as well have stopped one step short
        if attempt.is_path or not attempt.has_steps:
            return True
        if not self.hints and not self.answer.begins_at_start(attempt.conventions):
            return False
        return not self._has_pops_without_cells()

    def ends_in_a_path(self) -> bool:
        """Returns whether it gives a legal path, or walks one if its dead ends are left out."""
        attempt = self.attempt
        answer = self.answer
        if attempt.is_right:
            gives_no_path = attempt.is_path and attempt.step == 0
            return not gives_no_path and bool(result_of(attempt.search).path)
        if not answer.output.has_ended:
            return False
        if self.hints and result_of(answer.attempt(self.hints[0]).search).path:
            return True

        maze = attempt.search.maze
        order = attempt.search.order
        path = _without_dead_ends([maze.start, *attempt.printed.cells()])
        is_legal = not any(illegal_move(maze, here, cell, order) for here, cell in pairwise(path))
        if is_legal and maze.is_goal(path[-1]):
            return True
        return answer.is_a_legal_path(attempt.conventions, order)

    def _has_pops_without_cells(self) -> bool:
        """Returns whether a line such as "went back" could be the pop that the walk lacks."""
        attempt = self.attempt
        remarks = commonest_first(
            kind
            for kind in self.answer.output.kinds
            if kind.content is Content.NOTHING and TWO_LETTERS.search(kind.example)
        )
        has_the_right_cell = attempt.wrong and attempt.wrong.cell == attempt.wanted
        if not remarks or has_the_right_cell or attempt.is_over:
            return False
        if self.timeline.at(attempt.step + 1).action is not POP:
            return False

        # Any last remark would fit as the pop where the output ends, so one step shows nothing.
        steps_to_beat = attempt.step if attempt.wrong else attempt.step + 1
        step_lines = [pattern_of(kind) for kind in attempt.printed.step_kinds]
        for remark in remarks[:MOST_REMARKS]:
            stated = Stated(step_lines, pop_lines=[pattern_of(remark)])
            other = supposing(self.answer, stated, self.accepted).attempt
            if other.is_right or other.step > steps_to_beat:
                return True
        return False


class Merit(NamedTuple):
    """How good an attempt is. Scores are compared field by field, in this order."""

    is_right: bool
    is_surely_right: bool
    is_likely: bool
    steps: int
    has_steps: bool
    gives_a_path: bool


def check(
    search: Search, output: Output, accepted: Collection[str], maze_symbols: str = USUAL_SYMBOLS
) -> Verdict:
    """Returns the verdict, with the rules that would explain a wrong output."""
    return with_hints(read(search, output, accepted, maze_symbols))


def read(search: Search, output: Output, accepted: Collection[str], maze_symbols: str) -> Verdict:
    """Returns the verdict, once the output has ended or reading on would change nothing."""
    lines = FIRST_LOOK
    steps_before = -1
    while True:
        output.read(lines)
        verdict = _best_verdict(Answer(search, output, maze_symbols), accepted)
        if output.has_ended or _has_read_enough(verdict, lines, steps_before):
            return verdict
        lines *= GROWTH
        steps_before = verdict.attempt.step


def _has_read_enough(verdict: Verdict, lines: int, steps_before: int) -> bool:
    attempt = verdict.attempt
    if attempt.wrong and verdict.loop:
        return True
    limit = LINES_TO_GIVE_UP
    path_may_still_come = attempt.is_over or is_path_only(verdict.accepted)
    if path_may_still_come:
        limit = max(limit, LINES_FOR_A_CELL * len(attempt.search.maze.tiles))
    elif attempt.wrong and lines >= LINES_TO_BE_WRONG:
        return True
    return lines >= limit and attempt.step <= steps_before


def with_hints(verdict: Verdict) -> Verdict:
    """Returns the verdict, with any other rules under which a wrong output is right."""
    answer = verdict.answer
    accepted = verdict.accepted
    if not verdict.is_right and (answer.output.has_ended or verdict.loop):
        verdict.hints = other_rules([answer], accepted)
    if is_path_only(verdict.hinted_conventions) and is_path_only(accepted):
        # It is the wrong path, so its mistake is told as a path's, and not as a walk's.
        attempts = [answer.attempt(rules) for rules in allowed_rules([answer], accepted)]
        as_a_path = max((attempt for attempt in attempts if attempt.path), key=score_of)
        return Verdict(answer, as_a_path, accepted, verdict.hints)
    return verdict


def supposing(
    answer: Answer, stated: Stated, accepted: Collection[str], most_lines: int | None = None
) -> Verdict:
    """Returns the verdict that the lines that were kept would get, if the user had stated this."""
    output = answer.output
    lines = output.tail if stated.is_only_a_symbol else islice(output.head, most_lines)
    read_again = Output(lines, output.maze, stated)
    read_again.read(inf)
    return _best_verdict(Answer(answer.search, read_again, answer.maze_symbols), accepted)


def score_of(attempt: Attempt) -> Merit:
    # A wrong walk is taken to name the cells that its pushes leave only if it shows that itself.
    is_likely = "cell-left" not in attempt.conventions or attempt.printed.pushes_a_cell_again()
    return Merit(
        is_right=attempt.is_right,
        is_surely_right=attempt.is_right and attempt.is_sure,
        is_likely=is_likely,
        steps=attempt.step,
        has_steps=attempt.has_steps,
        gives_a_path=attempt.has_steps and attempt.is_path,
    )


def _best_verdict(answer: Answer, accepted: Collection[str]) -> Verdict:
    attempts = []
    for rules in allowed_rules([answer], accepted):
        attempt = answer.attempt(rules)
        attempts.append(attempt)
        if attempt.is_right and attempt.is_sure:
            break
    return Verdict(answer, max(attempts, key=score_of), accepted)


def _without_dead_ends(cells: Iterable[Cell]) -> list[Cell]:
    path: dict[Cell, None] = {}  # it keeps its order as a list does, but is quick to search
    for cell in cells:
        while cell in path:
            path.popitem()
        path[cell] = None
    return list(path)
