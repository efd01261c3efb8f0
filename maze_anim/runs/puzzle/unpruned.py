"""A problem without pruning: its rules, its words, and why a full stack fails the test."""

from typing import NamedTuple

from maze_anim.algorithms.puzzles.no_pruning import first_clash, without_pruning
from maze_anim.algorithms.puzzles.search import Stack
from maze_anim.scene.board import Look, Pointer, Sight
from maze_anim.scene.roles import Role
from maze_anim.words.language import Lines, Phrase

from .narration.narration import (
    RULED_OUT,
    USUAL_HEADINGS,
    USUAL_SIGHTS,
    Considered,
    PuzzleNarration,
    Words,
)
from .problem import Problem

NO_PRUNING = Phrase("no pruning")
HEADER_RULES = (Phrase("no pruning: only a full stack is tested"), NO_PRUNING)
RULE_LINES = (
    Phrase("nothing is ruled out"),
    Lines("solved: it is full and right,", "  and no choice clashes"),
)
PUSH = Phrase("Nothing is tested until the stack is full. Next, push {choice}.")
POP = Phrase("Every choice after {top} has been tried. Next, pop {top}.")
FAILS = Phrase("The full stack fails the test. Choice {number} clashes: {why}. Next, pop {top}.")
WITH_REASON = Phrase("{choice} ({reason})")
CLASHES = Phrase("{choice}: clashes")
CLASH_LEGEND = (Look(Role.TRAIL, pointer=Pointer.CLASH), Phrase("it fails the test", "legend"))
REPEAT_LEGEND = (Look(Role.TRAIL, number=2), Phrase("times on the stack", "legend"))


def unpruned(problem: Problem) -> Problem:
    """Returns the same problem, with every choice pushed and the test left until the end."""
    puzzle = without_pruning(problem.puzzle)
    narration = problem.narration.copy_for(puzzle)
    narration.prunes = False
    narration.draws_ruled_out = False
    narration.words = _words_without_pruning(narration.words)
    narration.legend = (*narration.legend, CLASH_LEGEND)
    if narration.counts_repeats:
        narration.legend = (*narration.legend, REPEAT_LEGEND)
    return problem._replace(
        puzzle=puzzle,
        narration=narration,
        final_test=problem.puzzle,
    )


def _words_without_pruning(words: Words) -> Words:
    """Returns the words, less all those that call a choice safe or free before it is tested."""
    what_a_choice_is = words.rule_lines[:1]
    if words.why_ruled_out == Words._field_defaults["why_ruled_out"]:
        words = words._replace(why_ruled_out=WITH_REASON)  # the usual words say "ruled out"
    return words._replace(
        header_rules=HEADER_RULES,
        rule_lines=(*what_a_choice_is, *RULE_LINES),
        sights={**USUAL_SIGHTS, RULED_OUT: words.sights[RULED_OUT]},
        headings={**USUAL_HEADINGS, RULED_OUT: words.headings[RULED_OUT]},
        push=PUSH,
        pop=POP,
    )


class Failure(NamedTuple):
    """The first choice of a full stack that clashes."""

    stack: Stack
    below: Stack  # the choices before it
    clashing: Considered

    def sentence(self, narration: PuzzleNarration) -> str:
        why = narration.filled(narration.words.why_ruled_out, self.below, self.clashing)
        number = len(self.below) + 1
        return FAILS.format(number=number, why=why, top=narration.top_label(self.stack))

    def sights(self, narration: PuzzleNarration) -> list[Sight]:
        """Returns a mark on the choice, and one on what it clashes with if that is elsewhere."""
        when_pruned = narration.sight(self.below, self.clashing)
        cell = narration.cell(self.below, self.clashing.choice)
        words = (narration.filled(CLASHES, self.below, self.clashing),)
        sights = [Sight(cell, Pointer.CLASH, words=words, source=when_pruned.source)]
        rival = when_pruned.source or when_pruned.cell
        if rival != cell:
            sights.append(Sight(rival, Pointer.CLASH))
        return sights


def failure_of(problem: Problem, stack: Stack) -> Failure | None:
    """Returns why the stack fails the final test, or None if it passes or is not yet full."""
    test = problem.final_test
    if test is None or list(problem.puzzle.choices(stack)):
        return None
    index = first_clash(test, stack)
    if index is None:
        return None
    below = stack[:index]
    choice = stack[index]
    return Failure(stack, below, Considered(choice, RULED_OUT, test.clash(below, choice)))
