"""A teacher's own puzzle that has a `board`. What a choice changes on it is marked."""

from collections.abc import Sequence
from functools import cached_property, lru_cache
from typing import NamedTuple

from maze_anim.algorithms.puzzles.search import Puzzle, Stack
from maze_anim.mazes.moves import Cell
from maze_anim.runs.puzzle.own.picture import BLANK, Picture, Square, differences, square_at
from maze_anim.runs.puzzle.own.rules import OwnRules
from maze_anim.runs.puzzle.own.values import OwnChoice
from maze_anim.scene.board import THIN, Board, Look, Pointer, Sight
from maze_anim.scene.roles import Role
from maze_anim.system.errors import MazeError
from maze_anim.words.wording import width

from .narration import CHOSEN, ITEM_MARGIN, Considered
from .own import OwnNarration

NOWHERE = (-1000, -1000)  # for a choice that changes no cell: so far off that no mark is drawn
REMEMBERED_PICTURES = 512  # more than a few steps and their trees ask for


class Extent(NamedTuple):
    """What the boards of a run hold, taken together."""

    rows: int
    cols: int
    texts: tuple[str, ...]
    colours: int  # how many different ones


class OwnBoardNarration(OwnNarration):
    lists_solutions = False

    def __init__(self, rules: OwnRules, puzzle: Puzzle, wants_all: bool) -> None:
        super().__init__(rules, puzzle, wants_all)
        self._picture = lru_cache(REMEMBERED_PICTURES)(rules.board)

    def board(self, stack: Stack, role: Role) -> Board:
        rows, cols, texts, _ = self._extent
        first = self._picture(())
        picture = self._picture(tuple(stack))
        if len(picture) > rows or any(len(row) > cols for row in picture):
            cause = f"the board has grown past {rows}x{cols}; give it its full size from the start"
            raise self.rules.mistake("board", cause, stack)

        def look_at(cell: Cell) -> Look:
            square = square_at(picture, cell)
            plain_role = Role.OPEN if square == square_at(first, cell) else role
            return Look(square.colour or plain_role, label=square.text, borders=(THIN, THIN))

        focus = self.top_cell(stack) if stack else NOWHERE
        widest = max(map(width, texts), default=0)
        return Board(
            rows,
            cols,
            look_at,
            focus=(0, 0) if focus == NOWHERE else focus,
            has_walls=False,
            cell_width=widest + ITEM_MARGIN if widest > 1 else 0,
            large_labels=texts,
        )

    def cell(self, stack: Stack, choice: OwnChoice) -> Cell:
        return next(iter(self._changes(stack, choice)), NOWHERE)

    def top_cell(self, stack: Stack) -> Cell:
        return self.cell(stack[:-1], stack[-1])

    def piece(self, stack: Stack, choice: OwnChoice) -> str:
        return ""  # each cell gets its own in `sights`

    def sights(self, stack: Stack, considered: Sequence[Considered]) -> list[Sight]:
        """Returns the usual sights, which have the words, and one for each cell that changes."""
        sights = super().sights(stack, considered)
        colour_matters = self._extent.colours > 1  # or else a push has its usual green
        for each in considered:
            for cell, square in self._changes(stack, each.choice).items():
                if each.standing is CHOSEN:
                    paint = square.colour if colour_matters else None
                    sights.append(Sight(cell, Pointer.PUSH, label=square.text, paint=paint))
                else:
                    sights.append(Sight(cell, Pointer.CROSS))
        return sights

    def pop_sights(self, stack: Stack) -> list[Sight]:
        changes = self._changes(stack[:-1], stack[-1])
        return [Sight(cell, Pointer.POP, paint=square.colour) for cell, square in changes.items()]

    def _changes(self, stack: Stack, choice: OwnChoice) -> dict[Cell, Square]:
        """Returns the cells that a choice fills, or if there are none, those that it empties."""
        before = self._picture(tuple(stack))
        try:
            after = self._picture((*stack, choice))
        except MazeError:
            if self.rules.clash(stack, choice) is None:
                raise
            return {}  # `board` need not be able to draw a choice that is ruled out
        changes = dict(differences(before, after))
        filled = {cell: square for cell, square in changes.items() if square != BLANK}
        return filled or changes

    @cached_property
    def _extent(self) -> Extent:
        pictures: list[Picture] = [self._picture(tuple(stack)) for stack in self.survey.stacks]
        rows = [row for picture in pictures for row in picture]
        texts = {square.text for row in rows for square in row if square.text}
        return Extent(
            rows=max(1, *map(len, pictures)),
            cols=max([1, *map(len, rows)]),
            texts=tuple(sorted(texts)),
            colours=len({square.colour for row in rows for square in row if square.colour}),
        )
