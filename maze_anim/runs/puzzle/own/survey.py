"""Looks ahead in a file's search, to learn how much room and which keys it needs."""

from itertools import islice
from typing import NamedTuple

from maze_anim.algorithms.puzzles.search import Puzzle, Stack, search
from maze_anim.algorithms.steps import FOUND, PUSH

from .rules import DEEPEST_STACK

SURVEYED_STEPS = 400  # about as many as a class watches, and few enough to take no time


class PuzzleSurvey(NamedTuple):
    stacks: list[Stack]
    levels: list[list[str]]  # the names of the choices of each stack that is searched
    is_whole: bool  # the search ends within these stacks

    @property
    def names(self) -> list[str]:
        """Returns each different name, in the order in which they come."""
        return list(dict.fromkeys(name for level in self.levels for name in level))


def refuse_endless_stack(puzzle: Puzzle, wants_all: bool) -> None:
    """Runs the start of the search, so that a stack which grows for ever is refused at once.

    Otherwise a class would watch it grow for minutes, before the rules raise their error.
    """
    for action, _ in islice(search(puzzle), SURVEYED_STEPS + DEEPEST_STACK):
        if action is FOUND and not wants_all:
            return


def survey_of(puzzle: Puzzle, wants_all: bool) -> PuzzleSurvey:
    stacks: list[Stack] = [()]
    steps = search(puzzle)
    searched = stacks
    for action, stack in islice(steps, SURVEYED_STEPS):
        if action is PUSH:
            stacks.append(tuple(stack))
        elif action is FOUND and not wants_all:
            searched = stacks[:-1]  # the search never asks for the choices after its solution
            is_whole = True
            break
    else:
        is_whole = next(steps, None) is None
    levels = [[choice.name for choice in puzzle.choices(stack)] for stack in searched]
    return PuzzleSurvey(stacks, levels, is_whole)
