"""A run's first board as plain SVG, for where a page may run no script."""

from collections import defaultdict
from html import escape
from itertools import product

from maze_anim.scene.board import Board
from maze_anim.scene.roles import Role
from maze_anim.terminal.view.tiles import SIGNS
from maze_anim.words.language import say

from .recording import name

MOST_LABELS = 1000


def still(board: Board) -> str:
    if not board.rows:
        return ""
    tiles, labels = defaultdict[Role, list[str]](list), []
    for row, col in product(range(board.rows), range(board.cols)):
        look = board.look((row, col))
        if look.role is not Role.WALL:
            tiles[look.role].append(f"M{col}0 {row}0h9v9h-9z")
        if text := look.label or look.sign or SIGNS.get(look.role, ""):
            place = f'x="{col}4.5" y="{row}4.5" font-size="{min(5, 12 / len(text)):.1f}"'
            labels.append(f'<text {place} class="{name(look.role)}">{escape(text)}</text>')
    size = f"{10 * board.cols + 1} {10 * board.rows + 1}"
    ground = f'<path class="fill wall" d="M-1 -1H{board.cols}0V{board.rows}0H-1z"/>'
    fills = (f'<path class="fill {name(role)}" d="{"".join(d)}"/>' for role, d in tiles.items())
    title = escape(say("The board.", "page"))
    shapes = "".join([ground, *fills, *labels * (len(labels) <= MOST_LABELS)])
    return f'<svg viewBox="-1 -1 {size}" role="img" aria-label="{title}">{shapes}</svg>'
