"""The words and the board of the knight's tour. A choice is the square to jump to."""

from typing import Any

from maze_anim.algorithms.puzzles import knight
from maze_anim.algorithms.puzzles.search import Stack
from maze_anim.mazes.moves import Cell, cell_name, move_between
from maze_anim.scene.board import Board, Look, Piece
from maze_anim.scene.question import Options
from maze_anim.scene.roles import Role
from maze_anim.words.language import Lines, Phrase

from .narration import (
    RULED_OUT,
    USUAL_HEADINGS,
    USUAL_SIGHTS,
    PuzzleNarration,
    Words,
    chessboard,
    piece_legend,
    repeats,
)

FIRST_SQUARE = (0, 0)
LETTERS = dict(zip(knight.JUMPS, "abcdefgh", strict=True))  # the key of each jump
VISITED_RULE = Phrase("ruled out: a visited square")
WORDS = Words(
    header_rules=(Phrase("every square once, jumping clockwise"), Phrase("every square once")),
    rule_lines=(Phrase("a choice: a jump, clockwise"), VISITED_RULE),
    worksheet=Phrase(
        "Start on (0,0), and visit every square. Try the knight's jumps clockwise, from two "
        "up and one right. A square that is on the stack is ruled out."
    ),
    sights={**USUAL_SIGHTS, RULED_OUT: (Phrase("{choice}: visited"),)},
    headings={**USUAL_HEADINGS, RULED_OUT: Phrase("visited", "before a list")},
    push=Phrase("The first free, untried square is {choice}. Next, push it, as number {number}."),
    pop=Phrase("Dead end: no jump from {top} is left. Next, pop {top}."),
    no_way=Phrase("Every tour from (0,0) has been tried, and the stack is empty."),
    solved=Phrase("The knight has been on every square, once."),
    question=Phrase("The knight is on {top}. Which jump is next, or is it a pop?"),
    why_ruled_out=Phrase("{choice} is on the stack already"),
)
FEWEST_FIRST = WORDS._replace(
    header_rules=(Phrase("every square once, fewest moves onward first"), Phrase("fewest first")),
    rule_lines=(Lines("a choice: a jump, with the fewest", "  moves onward first"), VISITED_RULE),
    worksheet=Phrase(
        "Start on (0,0), and visit every square. Try first the square with the fewest moves "
        "onward; ties go clockwise, from two up and one right. A square on the stack is ruled out."
    ),
    push=Phrase(
        "No free square has fewer moves onward than {choice}, with {onward}. Next, push it."
    ),
)


class KnightNarration(PuzzleNarration):
    names_cells = True
    counts_repeats = True

    def __init__(self, size: int, fewest_first: bool) -> None:
        self.size = size
        self.fewest_first = fewest_first
        self.clash = knight.clash
        self.words = FEWEST_FIRST if fewest_first else WORDS
        self.widest_label = cell_name((size - 1, size - 1))
        numbers = map(str, range(1, size * size + 1))
        self._labels = (*numbers, *LETTERS.values())
        legend = [
            (Look(Role.WALKER, label="7", piece=Piece.KNIGHT), Phrase("the knight", "legend")),
            *piece_legend("3", Phrase("on the stack, in this order", "legend")),
            (Look(Role.WAITING, label="a"), Phrase("a free jump, a to h clockwise", "legend")),
        ]
        if fewest_first:
            legend.append((Look(Role.TEXT, number=2), Phrase("its moves onward", "legend")))
        self.legend = tuple(legend)
        keys = {letter: letter for letter in LETTERS.values()}
        self.options = Options(
            keys,
            Phrase("answer: push the square with that letter"),
            ("a-h", Phrase("jump", "footer")),
        )

    def board(self, stack: Stack, role: Role) -> Board:
        looks: dict[Cell, Look] = {}
        for index, cell in enumerate(stack):
            nearby = stack[max(0, index - 1) : index + 2]
            jumps = tuple(move_between(cell, other) for other in nearby if other != cell)
            visits = None
            if cell in looks:  # only without pruning
                jumps += looks[cell].links
                visits = repeats(stack, cell)
            looks[cell] = Look(role, number=visits, links=jumps, label=str(index + 1))
        if not stack:
            return chessboard(self.size, looks, FIRST_SQUARE, self._labels)
        here = stack[-1]
        is_on_its_way = role is Role.TRAIL
        if is_on_its_way:
            looks[here] = looks[here]._replace(role=Role.WALKER, piece=Piece.KNIGHT)
            for cell in self._next_squares(stack):
                letter = self.answer(stack, cell)
                if cell in looks:
                    looks[cell] = looks[cell]._replace(label=letter)
                else:
                    onward = self._moves_onward(stack, cell)
                    looks[cell] = Look(Role.WAITING, number=onward, label=letter)
        return chessboard(self.size, looks, here, self._labels)

    def cell(self, stack: Stack, choice: Cell) -> Cell:
        return choice

    def piece(self, stack: Stack, choice: Cell) -> str:
        return self.answer(stack, choice) if stack else "1"

    def answer(self, stack: Stack, choice: Cell) -> str:
        if not stack:
            return "a"  # the first square is the only choice, and no jump leads to it
        return LETTERS[move_between(stack[-1], choice)]

    def gaps(self, stack: Stack, choice: Cell | None, clash: Any) -> dict[str, object]:
        onward = self._moves_onward(stack, choice) if choice else None
        return {"number": len(stack) + 1, "onward": onward}

    def _next_squares(self, stack: Stack) -> set[Cell]:
        """Returns the squares that could be pushed next."""
        squares = set(knight.choices(self.size, stack))
        if self.prunes:
            return squares - set(stack)
        if len(stack) == self.size * self.size:
            return set()
        return squares

    def _moves_onward(self, stack: Stack, cell: Cell) -> int | None:
        """Returns the number of free jumps from a square, or None if the search ignores that."""
        if not self.fewest_first:
            return None
        return knight.moves_onward(self.size, stack, cell)
