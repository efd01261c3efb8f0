from typing import Any

from maze_anim.algorithms.puzzles import knight
from maze_anim.algorithms.puzzles.search import Stack
from maze_anim.mazes.moves import Cell, cell_name, move_between
from maze_anim.scene.board import Board, Look
from maze_anim.scene.question import Options
from maze_anim.scene.roles import Role
from maze_anim.words.language import Lines, Phrase

from .narration import CHOSEN, RULED_OUT, TRIED, PuzzleNarration, Words, pieces, square

LETTERS = dict(zip(knight.JUMPS, "abcdefgh", strict=True))
WORDS = Words(
    rules=(Phrase("every square once, jumping clockwise"), Phrase("every square once")),
    rule=(Phrase("a choice: a jump, clockwise"), Phrase("ruled out: a visited square")),
    worksheet=Phrase(
        "Start on (0,0), and visit every square. Try the knight's jumps clockwise, from two "
        "up and one right. A square that is on the stack is ruled out."
    ),
    sights={
        RULED_OUT: (Phrase("{choice}: visited"), Phrase("{choice} seen"), "{choice} ✗"),
        TRIED: (Phrase("{choice}: tried"), Phrase("{choice} tried"), "{choice} ✗"),
        CHOSEN: (Phrase("{choice}: chosen"), Phrase("{choice} free"), "{choice}"),
    },
    push=Phrase("The first free, untried square is {choice}. Next, push it, as number {number}."),
    pop=Phrase("Dead end: no jump from {top} is left. Next, pop {top}."),
    no_way=Phrase("Every tour from (0,0) has been tried, and the stack is empty."),
    solved=Phrase("The knight has been on every square, once."),
    question=Phrase("The knight is on {top}. Which jump is next, or is it a pop?"),
    why=Phrase("{choice} is on the stack already"),
)
FEWEST_FIRST = WORDS._replace(
    rules=(Phrase("every square once, fewest moves onward first"), Phrase("fewest first")),
    rule=(Lines("a choice: a jump, with the fewest", "  moves onward first"), WORDS.rule[-1]),
    worksheet=Phrase(
        "Start on (0,0), and visit every square. Try first the square with the fewest moves "
        "onward; ties go clockwise, from two up and one right. A square on the stack is ruled out."
    ),
    push=Phrase(
        "No free square has fewer moves onward than {choice}, with {onward}. Next, push it."
    ),
)


class KnightNarration(PuzzleNarration):
    def __init__(self, size: int, fewest_first: bool) -> None:
        self.size, self.fewest_first, self.clash = size, fewest_first, knight.clash
        self.words = FEWEST_FIRST if fewest_first else WORDS
        self.widest = self.widest_node = cell_name((size - 1, size - 1))
        self.legend = (
            (Look(Role.WALKER, label="7"), Phrase("the knight", "legend")),
            *pieces("3", Phrase("on the stack, in this order", "legend")),
            (Look(Role.WAITING, label="a"), Phrase("a free jump, a to h clockwise", "legend")),
            *[(Look(Role.TEXT, 2), Phrase("its moves onward", "legend"))] * fewest_first,
        )
        keys = {letter: letter for letter in LETTERS.values()}
        self.options = Options(
            keys,
            Phrase("answer: push the square with that letter"),
            ("a-h", Phrase("jump", "footer")),
        )

    def board(self, stack: Stack, role: Role) -> Board:
        looks = {cell: Look(role, label=str(number)) for number, cell in enumerate(stack, 1)}
        if stack and role is Role.TRAIL:
            looks[stack[-1]] = looks[stack[-1]]._replace(role=Role.WALKER)
            for cell in set(knight.choices(self.size, stack)) - set(stack):
                onward = knight.moves_onward(self.size, stack, cell) if self.fewest_first else None
                looks[cell] = Look(Role.WAITING, onward, label=self.answer(stack, cell))
        focus = stack[-1] if stack else (0, 0)
        return Board(
            self.size,
            self.size,
            lambda cell: looks.get(cell) or square(cell),
            focus,
            has_walls=False,
        )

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
