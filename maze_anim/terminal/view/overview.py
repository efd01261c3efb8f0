"""The whole of a large board, with two blocks of cells to a character, one above the other."""

from functools import lru_cache
from itertools import product
from math import ceil
from operator import add

from maze_anim.scene.board import Board
from maze_anim.scene.roles import Role
from maze_anim.words.language import Phrase
from maze_anim.words.wording import width

from .frame import Frame, Rect
from .palette import HALVES, PIXELS
from .tiles import SIGNS

WHOLE, SCALED = (
    Phrase("overview of {rows}x{cols}"),
    Phrase("overview of {rows}x{cols}, in blocks of {side}x{side}"),
)
UPPER = bytes.maketrans(bytes(PIXELS), bytes(range(0, len(PIXELS) ** 2, len(PIXELS))))
LOWER = bytes.maketrans(bytes(PIXELS), bytes(range(len(PIXELS))))
# Without half blocks, a character shows the first of these that it holds.
ASCII = {Role.PATH: "*", Role.TRAIL: "+", Role.WAITING: "?", Role.DONE: ".", Role.MIXED: ":"}


def draw_overview(frame: Frame, area: Rect, board: Board) -> None:
    side = max(
        ceil(board.rows / max(1, 2 * area.height - 2)), ceil(board.cols / max(1, area.width))
    )
    across = ceil(board.cols / side)
    pixels = board.overview.blocks(side) if board.overview else _sampled(board, side)
    pixels += bytes([Role.TEXT]) * (len(pixels) % (2 * across))
    x, lines = area.x + (area.width - across) // 2, len(pixels) // (2 * across)
    chars, roles = _characters(frame.is_ascii)
    for line in range(lines):
        upper, lower = (pixels[n * across : (n + 1) * across] for n in (2 * line, 2 * line + 1))
        pairs = bytes(map(add, upper.translate(UPPER), lower.translate(LOWER)))
        frame.put(x, area.y + line, [chars[pair] for pair in pairs], pairs.translate(roles))

    ends = board.overview.signs() if board.overview else {board.focus: Role.WALKER}
    for (row, col), role in ends.items():
        frame.draw(x + col // side, area.y + row // side // 2, SIGNS[role], role)
    caption = (SCALED if side > 1 else WHOLE).format(rows=board.rows, cols=board.cols, side=side)
    x = area.x + max(0, area.width - width(caption)) // 2
    frame.write(x, area.y + lines, caption, Role.FAINT, area.width)


def _sampled(board: Board, side: int) -> bytearray:
    """For a board that has no quicker way: the middle cell of each block."""
    middles = (range(side // 2, n + side // 2, side) for n in (board.rows, board.cols))
    cells = ((min(row, board.rows - 1), min(col, board.cols - 1)) for row, col in product(*middles))
    return bytearray(
        role
        if (role := board.look(cell).role) in PIXELS
        else Role.WALL
        if role is Role.DARK
        else Role.OPEN
        for cell in cells
    )


@lru_cache(maxsize=2)
def _characters(is_ascii: bool) -> tuple[list[str], bytes]:
    """For each pair of blocks: its character, and its role."""
    chars, roles = [], bytearray()
    for pair in product(PIXELS, repeat=2):
        upper, lower = pair
        if not is_ascii:
            char, role = (" ", int(upper)) if upper is lower else ("▀", HALVES[pair])
        elif shown := next((role for role in ASCII if role in pair), None):
            char, role = ASCII[shown], shown
        else:
            char = ' _"#'[2 * (upper is Role.WALL) + (lower is Role.WALL)]
            role = Role.WALL if char == "#" else Role.OPEN
        chars.append(char)
        roles.append(role)
    return chars, bytes(roles.ljust(256, b"\0"))
