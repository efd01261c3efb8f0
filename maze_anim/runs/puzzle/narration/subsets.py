"""The words and the board of the subsets puzzle. A choice is True to take the next item."""

from collections.abc import Sequence
from itertools import compress
from typing import Any

from maze_anim.algorithms.puzzles import subsets
from maze_anim.algorithms.puzzles.search import Stack
from maze_anim.algorithms.puzzles.subsets import Sum
from maze_anim.scene.board import Board, Look
from maze_anim.scene.question import Options
from maze_anim.scene.roles import Role
from maze_anim.words.language import Lines, Phrase
from maze_anim.words.wording import width

from .narration import (
    RULED_OUT,
    USUAL_HEADINGS,
    USUAL_SIGHTS,
    PuzzleNarration,
    Words,
    piece_legend,
    row_of,
)

LABELS = {subsets.TAKE: Phrase("take {item}"), subsets.LEAVE: Phrase("leave {item}")}
CHOICE_RULE = Lines("a choice: take the next item,", "  or leave it")
WORDS = Words(
    header_rules=(Phrase("take each item, and then leave it"), Phrase("take, then leave")),
    rule_lines=(CHOICE_RULE, Phrase("nothing is ruled out")),
    worksheet=Phrase(
        "For each item from the left, take it, and then leave it. A solution has decided "
        "every item."
    ),
    sights={**USUAL_SIGHTS, RULED_OUT: (Phrase("{choice}: {total}+{item} is over {goal}"),)},
    headings={**USUAL_HEADINGS, RULED_OUT: Phrase("over the sum", "before a list")},
    push=Phrase("So far it has taken {taken}. Next, push: {choice}."),
    pop=Phrase("Nothing is left to try with {item}. Next, pop: {top}."),
    no_way=Phrase("Nothing is left to try with {item}, and the stack is empty."),
    solved=Phrase("Every item is decided: {taken}."),
    question=Phrase("Next is {item}. Take it, leave it, or pop?"),
    why_ruled_out=Phrase("{total}+{item} is over {goal}"),
)
WITH_A_SUM = WORDS._replace(
    header_rules=(Phrase("the subsets that have that sum"), Phrase("with that sum")),
    rule_lines=(CHOICE_RULE, Phrase("ruled out: it would pass the sum")),
    worksheet=Phrase(
        "For each item from the left, take it, and then leave it. Taking it is ruled out if "
        "that would pass {goal}. A solution has decided every item, and has the sum {goal}."
    ),
    push=Phrase("The sum so far is {total}, of {goal}. Next, push: {choice}."),
    solved=Phrase("Every item is decided, and {taken} makes {goal}."),
)
SUM_TOO_SMALL = Phrase(
    "Dead end: every item is decided, and the sum is {total}, not {goal}. Next, pop: {top}."
)


class SubsetsNarration(PuzzleNarration):
    lists_solutions = True
    tree_key = (Phrase("+ taken"), Phrase("( ) left out"))

    def __init__(self, items: Sequence[str], task: Sum | None) -> None:
        self.items = items
        self.task = task  # None if every subset is wanted
        self.clash = subsets.clash
        self.draws_ruled_out = task is not None  # without a sum, nothing is
        self.words = WITH_A_SUM if task else WORDS
        widest_item = max(items, key=width)
        labels = [label.format(item=widest_item) for label in LABELS.values()]
        self.widest_label = max(labels, key=width)
        self.widest_short_label = f"({widest_item})"
        self.legend = (
            *piece_legend("3", Phrase("taken", "legend")),
            (Look(Role.DONE, label="(3)"), Phrase("left out", "legend")),
        )
        keys = {"t": Phrase("Take", "button"), "l": Phrase("Leave", "button")}
        hint = ("t l", Phrase("take, leave", "footer"))
        self.options = Options(keys, Phrase("answer: take it, or leave it"), hint)

    def board(self, stack: Stack, role: Role) -> Board:
        looks = []
        for index, item in enumerate(self.items):
            if index >= len(stack):
                looks.append(Look(Role.OPEN, label=item))
            elif stack[index] == subsets.TAKE:
                looks.append(Look(role, label=item))
            else:
                looks.append(Look(Role.DONE, label=_left_out(item)))
        focus = min(len(stack), len(self.items) - 1)
        return row_of(looks, focus, labels=(*self.items, *map(_left_out, self.items)))

    def piece(self, stack: Stack, choice: bool) -> str:
        item = self.items[len(stack)]
        return item if choice == subsets.TAKE else _left_out(item)

    def answer(self, stack: Stack, choice: bool) -> str:
        return "t" if choice == subsets.TAKE else "l"

    def label(self, stack: Stack, choice: bool) -> str:
        return LABELS[choice].format(item=self.items[len(stack)])

    def short_label(self, stack: Stack, choice: bool) -> str:
        item = self.items[len(stack)]
        return f"+{item}" if choice == subsets.TAKE else f"({item})"

    def gaps(self, stack: Stack, choice: bool, clash: Any) -> dict[str, object]:
        next_item = "" if self._is_all_decided(stack) else self.items[len(stack)]
        gaps: dict[str, object] = {"item": next_item, "taken": self.in_a_line(stack)}
        if self.task:
            gaps["total"] = subsets.total(self.task, stack)
            gaps["goal"] = self.task.goal
        return gaps

    def pop_template(self, stack: Stack) -> Phrase:
        return SUM_TOO_SMALL if self._is_all_decided(stack) else self.words.pop

    def as_json(self, stack: Stack) -> object:
        values = self.task.numbers if self.task else self.items
        return list(compress(values, stack))

    def in_a_line(self, stack: Stack) -> str:
        taken = compress(self.items, stack)
        return "{" + ",".join(taken) + "}"

    def _is_all_decided(self, stack: Stack) -> bool:
        return len(stack) == len(self.items)


def _left_out(item: str) -> str:
    return f"({item})"
