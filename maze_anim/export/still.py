"""Draws a run's first board as plain SVG, for where a page may run no script."""

from collections import defaultdict
from html import escape
from itertools import product

from maze_anim.scene.board import Board, Look
from maze_anim.scene.roles import Role
from maze_anim.terminal.view.tiles import SIGNS
from maze_anim.words.language import say

from .recording import role_name

MOST_LABELS = 1000  # more would be too small to read, so none is drawn
LARGEST_LETTER = 5

# A cell is 10 units from the next, so a digit after a row or a column gives a place inside it:
# "{col}0" is the left edge of its square, and "{col}4.5" is the middle.
SQUARE = "M{col}0 {row}0h9v9h-9z"
LABEL = '<text x="{col}4.5" y="{row}4.5" font-size="{size:.1f}" class="{role}">{text}</text>'
GROUND = '<path class="fill wall" d="M-1 -1H{cols}0V{rows}0H-1z"/>'


def still(board: Board) -> str:
    if not board.rows:
        return ""
    squares: dict[Role, list[str]] = defaultdict(list)
    labels = []
    for row, col in product(range(board.rows), range(board.cols)):
        look = board.look((row, col))
        if look.role is not Role.WALL:
            squares[look.role].append(SQUARE.format(row=row, col=col))
        text = look.label or look.sign or SIGNS.get(look.role, "")
        if text:
            labels.append(_label(row, col, text, look))

    shapes = [GROUND.format(rows=board.rows, cols=board.cols)]
    for role, outlines in squares.items():
        shapes.append(f'<path class="fill {role_name(role)}" d="{"".join(outlines)}"/>')
    if len(labels) <= MOST_LABELS:
        shapes += labels

    size = f"{10 * board.cols + 1} {10 * board.rows + 1}"
    title = escape(say("The board.", "page"))
    return f'<svg viewBox="-1 -1 {size}" role="img" aria-label="{title}">{"".join(shapes)}</svg>'


def _label(row: int, col: int, text: str, look: Look) -> str:
    size = min(LARGEST_LETTER, 12 / len(text))  # a long label shrinks to fit its square
    return LABEL.format(row=row, col=col, size=size, role=role_name(look.role), text=escape(text))
