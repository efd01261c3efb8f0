"""Read first, and judge after: a verdict on an output, or else a question."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import islice, pairwise

from maze_anim.algorithms.steps import POP, PUSH, Action
from maze_anim.mazes.moves import Cell
from maze_anim.runs.maze.narration.mistakes import Mistake, illegal_move
from maze_anim.runs.maze.run import timeline_of
from maze_anim.runs.maze.search import Search
from maze_anim.runs.maze.timeline.timeline import Timeline

from .answer import Answer, Rules, allowed_rules, other_rules
from .attempt import Attempt, without_retreats
from .conventions import COORDINATES, PATHS
from .lines import Holds
from .output import Output
from .paths import result_of
from .patterns import Stated
from .suggestions import pattern_of
from .walks import loop_in, mistake_in

WORD = re.compile(r"[^\W\d]{2}")
# In lines. An output is looked at after 400, and again each time that it is 8 times as long.
FIRST_LOOK, GROWTH, ENOUGH, PATIENCE = 400, 8, 25_600, 204_800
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

    @cached_property
    def timeline(self) -> Timeline:
        return timeline_of(self.attempt.search)

    @cached_property
    def mistake(self) -> Mistake | None:
        if self.is_right or self.attempt.path is not None:
            return self.attempt.mistake
        is_looping = self.loop and self.loop[0] <= self.attempt.step
        meant = PUSH if is_looping else FIRST_WRONG_ACTION.get(self.bug)
        return mistake_in(self.attempt, self.timeline, meant)

    @property
    def loop(self) -> tuple[int, list[Cell]] | None:
        """If it repeats itself: the steps before that, and one round, as they were printed."""
        if self.bug == "pop-front":  # it may repeat a cell, but only until its stack is empty
            return None
        return self._repetition

    @cached_property
    def _repetition(self) -> tuple[int, list[Cell]] | None:
        return None if self.is_right else loop_in(self.attempt.trace)

    @cached_property
    def is_sure(self) -> bool:
        attempt, output = self.attempt, self.answer.output
        if attempt.is_right or any(output.stated) or not attempt.is_sure:
            return attempt.is_sure
        if self.hints and "cell-left" in self.hints[0].conventions and not self.answer.has_pops():
            return False  # it may as well have stopped one step short
        if attempt.path is None and attempt.has_steps:
            sets_out = self.hints or self.answer.sets_out(attempt.conventions)
            return bool(sets_out) and not self._has_pops_without_cells()
        return True

    def ends_in_a_path(self) -> bool:
        """Whether it gives a legal path, or walks one once its retreats are left out."""
        attempt, answer = self.attempt, self.answer
        if attempt.is_right:
            return bool(attempt.step or attempt.path is None) and bool(
                result_of(attempt.search).path
            )
        if not answer.output.has_ended:
            return False
        if self.hints and result_of(answer.attempt(self.hints[0]).search).path:
            return True
        maze, order = attempt.search.maze, attempt.search.order
        trail = [*without_retreats([maze.start, *attempt.trace.cells()])]
        is_legal = not any(illegal_move(maze, *pair, order) for pair in pairwise(trail))
        conventions = (*(name for name in attempt.conventions if name in COORDINATES), "any-path")
        return (is_legal and maze.is_goal(trail[-1])) or answer.attempt(
            Rules("bfs", None, order, conventions)
        ).is_right

    def _has_pops_without_cells(self) -> bool:
        """Whether a line such as "went back" would take the walk past the pop that it lacks."""
        attempt, output = self.attempt, self.answer.output
        remarks = sorted(
            (k for k in output.kinds if k.holds is Holds.NOTHING and WORD.search(k.example)),
            key=lambda k: -k.count,
        )
        is_elsewhere = not attempt.wrong or attempt.wrong.cell != attempt.wanted
        if not (remarks and is_elsewhere) or attempt.is_over:
            return False
        if self.timeline.at(attempt.step + 1).action is not POP:
            return False
        steps = [pattern_of(kind) for kind in attempt.trace.kinds]
        for kind in remarks[:5]:
            other = supposing(self.answer, Stated(steps, [pattern_of(kind)]), self.accepted).attempt
            if other.is_right or other.step > attempt.step + (not attempt.wrong):
                return True
        return False


def check(
    search: Search, output: Output, accepted: Collection[str], given: str = "#.S$"
) -> Verdict:
    return with_hints(read(search, output, accepted, given))


def read(search: Search, output: Output, accepted: Collection[str], given: str) -> Verdict:
    """It reads to the end, or until it is plain that reading on would change nothing."""
    length, furthest = FIRST_LOOK, -1
    while True:
        output.read(length)
        verdict = _best(Answer(search, output, given), accepted)
        attempt, may_end_in_a_path = verdict.attempt, verdict.attempt.is_over or PATHS & {*accepted}
        if output.has_ended or (attempt.wrong and verdict.loop):
            break
        if attempt.wrong and length >= ENOUGH and not may_end_in_a_path:
            break
        patience = max(PATIENCE, 10 * len(search.maze.tiles) if may_end_in_a_path else 0)
        if length >= patience and attempt.step <= furthest:
            break
        length, furthest = length * GROWTH, attempt.step
    return verdict


def with_hints(verdict: Verdict) -> Verdict:
    if not verdict.is_right and (verdict.answer.output.has_ended or verdict.loop):
        verdict.hints = other_rules([verdict.answer], verdict.accepted)
    if verdict.hints and PATHS & {*verdict.hints[0].conventions} and PATHS & {*verdict.accepted}:
        attempts = map(verdict.answer.attempt, allowed_rules([verdict.answer], verdict.accepted))
        as_a_path = max((attempt for attempt in attempts if attempt.path), key=merit)
        return Verdict(verdict.answer, as_a_path, verdict.accepted, verdict.hints)
    return verdict


def supposing(
    answer: Answer, stated: Stated, accepted: Collection[str], most: int | None = None
) -> Verdict:
    """The verdict on the output's first lines, if the user had said this."""
    output = answer.output
    lines = (
        output.tail if stated.path_symbol and not stated.step_lines else islice(output.head, most)
    )
    other = Output(lines, output.maze, stated)
    other.read(float("inf"))
    return _best(Answer(answer.search, other, answer.given), accepted)


def merit(attempt: Attempt) -> tuple[int, ...]:
    """A wrong walk names the cells that its pushes leave only if the output itself shows that."""
    is_likely = "cell-left" not in attempt.conventions or attempt.trace.pushes_again()
    is_a_path = attempt.has_steps and attempt.path is not None
    progress = is_likely, attempt.step, attempt.has_steps, is_a_path
    return attempt.is_right, attempt.is_right and attempt.is_sure, *progress


def _best(answer: Answer, accepted: Collection[str]) -> Verdict:
    attempts = []
    for rules in allowed_rules([answer], accepted):
        attempts.append(answer.attempt(rules))
        if attempts[-1].is_right and attempts[-1].is_sure:
            break
    return Verdict(answer, max(attempts, key=merit), accepted)
