from typing import Any

from ...moves import Cell, cell_name, move_between
from ...scene.board import Board, Look
from ...scene.question import Options
from ...scene.roles import Role
from .. import knight
from ..search import Stack
from .narration import CHOSEN, RULED_OUT, TRIED, PuzzleNarration, Words, pieces, square

LETTERS = dict(zip(knight.JUMPS, "abcdefgh", strict=True))
WORDS = Words(
    rules=("every square once, jumping clockwise", "every square once"),
    rule=("a choice: a jump, clockwise", "ruled out: a visited square"),
    worksheet="Start on (0,0), and visit every square. Try the knight's jumps clockwise, from two "
    "up and one right. A square that is on the stack is ruled out.",
    sights={
        RULED_OUT: ("{choice}: visited", "{choice} seen", "{choice} ✗"),
        TRIED: ("{choice}: tried", "{choice} tried", "{choice} ✗"),
        CHOSEN: ("{choice}: chosen", "{choice} free", "{choice}"),
    },
    push="The first free, untried square is {choice}. Next, push it, as number {number}.",
    pop="Dead end: no jump from {top} is left. Next, pop {top}.",
    no_way="Every tour from (0,0) has been tried, and the stack is empty.",
    solved="The knight has been on every square, once.",
    question="The knight is on {top}. Which jump is next, or is it a pop?",
    why="{choice} is on the stack already",
)
FEWEST_FIRST = WORDS._replace(
    rules=("every square once, fewest moves onward first", "fewest first"),
    rule=("a choice: a jump, with the fewest", "  moves onward first", WORDS.rule[-1]),
    worksheet="Start on (0,0), and visit every square. Try first the square with the fewest moves "
    "onward; ties go clockwise, from two up and one right. A square on the stack is ruled out.",
    push="No free square has fewer moves onward than {choice}, with {onward}. Next, push it.",
)


class KnightNarration(PuzzleNarration):
    def __init__(self, size: int, fewest_first: bool) -> None:
        self.size, self.fewest_first, self.clash = size, fewest_first, knight.clash
        self.words = FEWEST_FIRST if fewest_first else WORDS
        self.widest = self.widest_node = cell_name((size - 1, size - 1))
        self.legend = (
            (Look(Role.WALKER, label="7"), "the knight"),
            *pieces("3", "on the stack, in this order"),
            (Look(Role.WAITING, label="a"), "a free jump, a to h clockwise"),
            *[(Look(Role.TEXT, 2), "its moves onward")] * fewest_first,
        )
        keys = {letter: letter for letter in LETTERS.values()}
        self.options = Options(keys, "answer: push the square with that letter", ("a-h", "jump"))

    def board(self, stack: Stack, role: Role) -> Board:
        looks = {cell: Look(role, label=str(number)) for number, cell in enumerate(stack, 1)}
        if stack and role is Role.TRAIL:
            looks[stack[-1]] = looks[stack[-1]]._replace(role=Role.WALKER)
            for cell in set(knight.choices(self.size, stack)) - set(stack):
                onward = knight.moves_onward(self.size, stack, cell) if self.fewest_first else None
                looks[cell] = Look(Role.WAITING, onward, label=self.answer(stack, cell))
        focus = stack[-1] if stack else (0, 0)
        return Board(self.size, self.size, lambda cell: looks.get(cell) or square(cell), focus)

    def cell(self, stack: Stack, choice: Cell) -> Cell:
        return choice

    def piece(self, stack: Stack, choice: Cell) -> str:
        return self.answer(stack, choice) if stack else "1"

    def answer(self, stack: Stack, choice: Cell) -> str:
        return LETTERS[move_between(stack[-1], choice)] if stack else "a"

    def gaps(self, stack: Stack, choice: Cell | None, clash: Any) -> dict[str, object]:
        onward = choice and self.fewest_first and knight.moves_onward(self.size, stack, choice)
        return {"number": len(stack) + 1, "onward": onward}

    def as_json(self, stack: Stack) -> object:
        return stack
