from collections.abc import Sequence
from typing import Any

from maze_anim.algorithms.puzzles import permutations
from maze_anim.algorithms.puzzles.search import Stack
from maze_anim.mazes.moves import Cell
from maze_anim.scene.board import THIN, Board, Look
from maze_anim.scene.question import Options
from maze_anim.scene.roles import Role
from maze_anim.words.language import Phrase
from maze_anim.words.wording import width

from .narration import CHOSEN, RULED_OUT, TRIED, PuzzleNarration, Words, pieces

WORDS = Words(
    rules=(Phrase("every order of the items"), Phrase("every order")),
    rule=(Phrase("a choice: an item, from the left"), Phrase("ruled out: it is used already")),
    worksheet=Phrase(
        "Put the items in every order. Try them from the left. An item that is on the stack "
        "is ruled out."
    ),
    sights={
        RULED_OUT: (Phrase("{choice}: already used"), Phrase("{choice}: used"), "{choice} ✗"),
        TRIED: (Phrase("{choice}: tried"), Phrase("{choice}: tried"), "{choice} ✗"),
        CHOSEN: (Phrase("{choice}: free"), Phrase("{choice}: free"), "{choice}"),
    },
    push=Phrase("The first item left for place {place} is {choice}. Next, push {choice}."),
    pop=Phrase("No item is left for place {place}. Next, pop {top}."),
    no_way=Phrase("Every item has had the first place, and the stack is empty."),
    solved=Phrase("Every item has a place."),
    question=Phrase("Which item goes in place {place} next, or is it a pop?"),
    why=Phrase("{choice} is on the stack already"),
)
OWN_KEYS = set("0123456789abcdefghijklmnoprstuvwxyz")  # q leaves


class PermutationsNarration(PuzzleNarration):
    lists_solutions = True

    def __init__(self, items: Sequence[str]) -> None:
        self.items, self.words, self.clash = items, WORDS, permutations.clash
        self.widest = self.widest_node = max(items, key=width)
        self.legend = pieces("a", Phrase("on the stack", "legend"))
        # An item is its own key if it can be. If not, the board shows one that no item looks like.
        self.keys = self.shown = items
        if len(OWN_KEYS.intersection(items)) < len(items):
            self.keys = ("abcdefghi" if any(map(str.isdigit, items)) else "123456789")[: len(items)]
            self.shown = [f"{key}:{item}" for key, item in zip(self.keys, items, strict=True)]
        keys, hint = dict(zip(self.keys, items, strict=True)), " ".join(self.keys)
        self.options = Options(
            keys, Phrase("answer: push that item"), (hint, Phrase("item", "footer"))
        )

    def board(self, stack: Stack, role: Role) -> Board:
        looks = [Look(role if n in stack else Role.OPEN, label=x) for n, x in enumerate(self.shown)]
        return row_of(looks, stack[-1] if stack else 0)

    def cell(self, stack: Stack, choice: int) -> Cell:
        return 0, choice

    def piece(self, stack: Stack, choice: int) -> str:
        return self.shown[choice]

    def label(self, stack: Stack, choice: int) -> str:
        return self.items[choice]

    def answer(self, stack: Stack, choice: int) -> str:
        return self.keys[choice]

    def node(self, stack: Stack, choice: int) -> tuple[str, str]:
        item = self.items[choice]
        return item if width(self.widest) == 1 else self.keys[choice], item

    def gaps(self, stack: Stack, choice: int, clash: Any) -> dict[str, object]:
        return {"place": len(stack) + 1}

    def as_json(self, stack: Stack) -> object:
        return self.labels(stack)

    def in_a_line(self, stack: Stack) -> str:
        return ",".join(self.items[place] for place in stack)

    def printed(self, stack: Stack) -> str:
        return ""


def row_of(looks: Sequence[Look], focus: int) -> Board:
    """Items side by side, with a gap between two."""
    parted = [look._replace(borders=(THIN, 0)) for look in looks]
    room = 4 + max(width(look.label) for look in looks)
    return Board(
        1,
        len(looks),
        lambda cell: parted[cell[1]],
        (0, focus),
        has_walls=False,
        has_coordinates=False,
        cell_width=room,
    )
