"""The words and the board of the queens puzzle. A choice is a column of the next row."""

from typing import Any

from maze_anim.algorithms.puzzles import queens
from maze_anim.algorithms.puzzles.search import Stack
from maze_anim.mazes.moves import DOWN, Cell, cell_name
from maze_anim.scene.board import CROSS, Board, Look, Piece, Sight
from maze_anim.scene.question import Options
from maze_anim.scene.roles import Role
from maze_anim.words.language import Phrase

from .narration import (
    CHOSEN,
    RULED_OUT,
    TRIED,
    USUAL_HEADINGS,
    Considered,
    PuzzleNarration,
    Words,
    chessboard,
    piece_legend,
)

QUEEN = "Q"
DIGIT_KEYS = 10  # only the columns 0 to 9 have a key
WORDS = Words(
    header_rules=(Phrase("a queen in each row, left to right"), Phrase("a queen in each row")),
    rule_lines=(
        Phrase("a choice: a column of the next row"),
        Phrase("ruled out: a queen attacks it"),
    ),
    worksheet=Phrase(
        "Put a queen in each row, from the top, trying the columns from the left. A square "
        "is ruled out if a queen stands in its column or on one of its diagonals."
    ),
    sights={
        RULED_OUT: (
            Phrase("column {col}: attacked by {queen}"),
            Phrase("{col}: attacked by {queen}"),
        ),
        TRIED: (Phrase("column {col}: tried"), Phrase("{col}: tried")),
        CHOSEN: (Phrase("column {col}: safe"), Phrase("{col}: safe")),
    },
    headings={
        **USUAL_HEADINGS,
        RULED_OUT: Phrase("attacked columns", "before a list"),
        CHOSEN: Phrase("safe", "before a list"),
    },
    push=Phrase("Column {col} is the first safe, untried one in row {row}. Next, push {choice}."),
    pop=Phrase("Dead end: row {row} has no safe, untried column. Next, pop {top}."),
    no_way=Phrase("Every column of row 0 has been tried, and the stack is empty."),
    solved=Phrase("Every row has a queen, and none attacks another."),
    question=Phrase("Row {row} needs a queen. Which column is next, or is it a pop?"),
    why_ruled_out=Phrase("{choice} is attacked by the queen on {queen}"),
)


class QueensNarration(PuzzleNarration):
    names_cells = True

    def __init__(self, size: int) -> None:
        self.size = size
        self.words = WORDS
        self.clash = queens.clash
        self.widest_label = cell_name((size - 1, size - 1))
        self.widest_short_label = str(size - 1)
        self.legend = (
            *piece_legend(QUEEN, Phrase("a queen, on the stack", "legend"), Piece.QUEEN),
            (Look(Role.OPEN, attacks=(DOWN,)), Phrase("a queen attacks this way", "legend")),
        )
        self.options = None
        if size <= DIGIT_KEYS:
            keys = {str(col): str(col) for col in range(size)}
            hint = (f"0-{size - 1}", Phrase("column", "footer"))
            self.options = Options(keys, Phrase("answer: push that column"), hint)

    def board(self, stack: Stack, role: Role) -> Board:
        queen = Look(role, label=QUEEN, piece=Piece.QUEEN)
        looks = dict.fromkeys(enumerate(stack), queen)  # a queen's depth in the stack is its row
        next_row = min(len(stack), self.size - 1)
        last_col = stack[-1] if stack else 0
        return chessboard(self.size, looks, focus=(next_row, last_col), labels=(CROSS,))

    def cell(self, stack: Stack, choice: int) -> Cell:
        return len(stack), choice

    def piece(self, stack: Stack, choice: int) -> str:
        return QUEEN

    def short_label(self, stack: Stack, choice: int) -> str:
        return str(choice)

    def gaps(self, stack: Stack, choice: int, clash: Any) -> dict[str, object]:
        attacker = cell_name(clash) if clash else None
        return {"row": len(stack), "col": choice, "queen": attacker}

    def sight(self, stack: Stack, considered: Considered) -> Sight:
        """Returns the usual sight, with the queen that comes, or the one that attacks."""
        sight = super().sight(stack, considered)
        if considered.standing is CHOSEN:
            return sight._replace(piece=Piece.QUEEN)
        return sight._replace(source=considered.clash)

    def as_json(self, stack: Stack) -> object:
        return list(enumerate(stack))
