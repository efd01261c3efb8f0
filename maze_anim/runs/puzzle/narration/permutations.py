"""The words and the board of the permutations puzzle. A choice is the index of an item."""

from collections.abc import Sequence
from typing import Any

from maze_anim.algorithms.puzzles import permutations
from maze_anim.algorithms.puzzles.search import Stack
from maze_anim.mazes.moves import Cell
from maze_anim.scene.board import Board, Look
from maze_anim.scene.question import Options
from maze_anim.scene.roles import Role
from maze_anim.words.language import Phrase
from maze_anim.words.wording import width

from .keys import are_keys, keys_unlike
from .narration import (
    CHOSEN,
    RULED_OUT,
    USUAL_HEADINGS,
    USUAL_SIGHTS,
    PuzzleNarration,
    Words,
    piece_legend,
    repeats,
    row_of,
)

WORDS = Words(
    header_rules=(Phrase("every order of the items"), Phrase("every order")),
    rule_lines=(
        Phrase("a choice: an item, from the left"),
        Phrase("ruled out: it is used already"),
    ),
    worksheet=Phrase(
        "Put the items in every order. Try them from the left. An item that is on the stack "
        "is ruled out."
    ),
    sights={
        **USUAL_SIGHTS,
        RULED_OUT: (Phrase("{choice}: already used"),),
        CHOSEN: (Phrase("{choice}: free"),),
    },
    headings={**USUAL_HEADINGS, RULED_OUT: Phrase("already used", "before a list")},
    push=Phrase("The first item left for place {place} is {choice}. Next, push {choice}."),
    pop=Phrase("No item is left for place {place}. Next, pop {top}."),
    no_way=Phrase("Every item has had the first place, and the stack is empty."),
    solved=Phrase("Every item has a place."),
    question=Phrase("Which item goes in place {place} next, or is it a pop?"),
    why_ruled_out=Phrase("{choice} is on the stack already"),
)


class PermutationsNarration(PuzzleNarration):
    lists_solutions = True
    counts_repeats = True
    draws_ruled_out = False  # an item that is used is plain to see on the lit branch

    def __init__(self, items: Sequence[str]) -> None:
        self.items = items
        self.words = WORDS
        self.clash = permutations.clash
        self.widest_label = max(items, key=width)
        self.legend = piece_legend("a", Phrase("on the stack", "legend"))

        items_are_keys = are_keys(items)
        self.keys = items if items_are_keys else keys_unlike(items, len(items))
        item_of_key = dict(zip(self.keys, items, strict=True))
        self.pieces = items  # as the board shows them
        if not items_are_keys:
            self.pieces = [f"{key}:{item}" for key, item in item_of_key.items()]
        hint = (" ".join(self.keys), Phrase("item", "footer"))
        self.options = Options(item_of_key, Phrase("answer: push that item"), hint)

    def board(self, stack: Stack, role: Role) -> Board:
        looks = []
        for index, piece in enumerate(self.pieces):
            its_role = role if index in stack else Role.OPEN
            looks.append(Look(its_role, number=repeats(stack, index), label=piece))
        focus = stack[-1] if stack else 0
        return row_of(looks, focus, tuple(self.pieces))

    def cell(self, stack: Stack, choice: int) -> Cell:
        return 0, choice

    def piece(self, stack: Stack, choice: int) -> str:
        return self.pieces[choice]

    def label(self, stack: Stack, choice: int) -> str:
        return self.items[choice]

    def answer(self, stack: Stack, choice: int) -> str:
        return self.keys[choice]

    def gaps(self, stack: Stack, choice: int, clash: Any) -> dict[str, object]:
        return {"place": len(stack) + 1}

    def in_a_line(self, stack: Stack) -> str:
        return ",".join(self.items[index] for index in stack)
