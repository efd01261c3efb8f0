from collections.abc import Sequence
from itertools import compress
from typing import Any

from maze_anim.algorithms.puzzles import subsets
from maze_anim.algorithms.puzzles.search import Stack
from maze_anim.algorithms.puzzles.subsets import Sum
from maze_anim.mazes.moves import Cell
from maze_anim.scene.board import Board, Look
from maze_anim.scene.question import Options
from maze_anim.scene.roles import Role
from maze_anim.words.language import Lines, Phrase
from maze_anim.words.wording import width

from .narration import CHOSEN, RULED_OUT, TRIED, PuzzleNarration, Words, pieces
from .permutations import row_of

LABELS = {subsets.TAKE: Phrase("take {item}"), subsets.LEAVE: Phrase("leave {item}")}
WORDS = Words(
    rules=(Phrase("take each item, and then leave it"), Phrase("take, then leave")),
    rule=(Lines("a choice: take the next item,", "  or leave it"), Phrase("nothing is ruled out")),
    worksheet=Phrase(
        "For each item from the left, take it, and then leave it. A solution has decided "
        "every item."
    ),
    sights={
        RULED_OUT: (Phrase("{choice}: {total}+{item} is over {goal}"),),
        TRIED: (Phrase("{choice}: tried"),),
        CHOSEN: (Phrase("{choice}: chosen"),),
    },
    push=Phrase("So far it has taken {taken}. Next, push: {choice}."),
    pop=Phrase("Nothing is left to try with {item}. Next, pop: {top}."),
    no_way=Phrase("Nothing is left to try with {item}, and the stack is empty."),
    solved=Phrase("Every item is decided: {taken}."),
    question=Phrase("Next is {item}. Take it, leave it, or pop?"),
    why=Phrase("{total}+{item} is over {goal}"),
)
WITH_A_SUM = WORDS._replace(
    rules=(Phrase("the subsets that have that sum"), Phrase("with that sum")),
    rule=(WORDS.rule[0], Phrase("ruled out: it would pass the sum")),
    worksheet=Phrase(
        "For each item from the left, take it, and then leave it. Taking it is ruled out if "
        "that would pass {goal}. A solution has decided every item, and has the sum {goal}."
    ),
    push=Phrase("The sum so far is {total}, of {goal}. Next, push: {choice}."),
    solved=Phrase("Every item is decided, and {taken} makes {goal}."),
)
SHORT = Phrase(
    "Dead end: every item is decided, and the sum is {total}, not {goal}. Next, pop: {top}."
)


class SubsetsNarration(PuzzleNarration):
    lists_solutions = True
    tree_key = (Phrase("+ taken"), Phrase("( ) or - left out"))

    def __init__(self, items: Sequence[str], task: Sum | None) -> None:
        self.items, self.task, self.clash = items, task, subsets.clash
        self.words = WITH_A_SUM if task else WORDS
        item = max(items, key=width)
        self.widest = max((label.format(item=item) for label in LABELS.values()), key=width)
        self.widest_node = f"({item})"
        self.legend = (
            *pieces("3", Phrase("taken", "legend")),
            (Look(Role.DONE, label="(3)"), Phrase("left out", "legend")),
        )
        keys = {"t": Phrase("Take", "button"), "l": Phrase("Leave", "button")}
        self.options = Options(
            keys, Phrase("answer: take it, or leave it"), ("t l", Phrase("take, leave", "footer"))
        )

    def board(self, stack: Stack, role: Role) -> Board:
        decided = [
            Look(role, label=item) if take else Look(Role.DONE, label=f"({item})")
            for item, take in zip(self.items, stack, strict=False)
        ]
        to_come = [Look(Role.OPEN, label=item) for item in self.items[len(stack) :]]
        board = row_of(decided + to_come, min(len(stack), len(self.items) - 1))
        return board._replace(cell_width=4 + width(self.widest_node))

    def cell(self, stack: Stack, choice: bool) -> Cell:
        return 0, len(stack)

    def piece(self, stack: Stack, choice: bool) -> str:
        return self.node(stack, choice)[1]

    def answer(self, stack: Stack, choice: bool) -> str:
        return "t" if choice else "l"

    def label(self, stack: Stack, choice: bool) -> str:
        return LABELS[choice].format(item=self.items[len(stack)])

    def node(self, stack: Stack, choice: bool) -> tuple[str, str]:
        item = self.items[len(stack)]
        return ("+", f"+{item}") if choice else ("-", f"({item})")

    def gaps(self, stack: Stack, choice: bool, clash: Any) -> dict[str, object]:
        sums = (
            {"total": subsets.total(self.task, stack), "goal": self.task.goal} if self.task else {}
        )
        return {
            "item": "".join(self.items[len(stack) :][:1]),
            "taken": self.in_a_line(stack),
            **sums,
        }

    def pop(self, stack: Stack) -> Phrase:
        return SHORT if len(stack) == len(self.items) else self.words.pop

    def as_json(self, stack: Stack) -> object:
        return list(compress(self.task.numbers if self.task else self.items, stack))

    def in_a_line(self, stack: Stack) -> str:
        return "{" + ",".join(compress(self.items, stack)) + "}"

    def printed(self, stack: Stack) -> str:
        return ""
