"""Draws the whole of a large board. A character shows two blocks of cells, one above the other."""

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

WHOLE = Phrase("overview of {rows}x{cols}")
SCALED = Phrase("overview of {rows}x{cols}, in blocks of {side}x{side}")

# A pair of blocks has a number: UPPER of one's role, plus LOWER of the other's. They are tables
# for `bytes.translate`, which does a whole line at once.
UPPER = bytes.maketrans(bytes(PIXELS), bytes(range(0, len(PIXELS) ** 2, len(PIXELS))))
LOWER = bytes.maketrans(bytes(PIXELS), bytes(range(len(PIXELS))))
# Without half blocks, a character shows the first of these that it holds.
ASCII = {Role.PATH: "*", Role.TRAIL: "+", Role.WAITING: "?", Role.DONE: ".", Role.MIXED: ":"}
# A block can show only some roles. Any that is not here is drawn as an open cell.
BLOCK_ROLES = {role: role for role in PIXELS} | {Role.DARK: Role.WALL}


def draw_overview(frame: Frame, area: Rect, board: Board) -> None:
    side = _block_side(area, board)
    across = ceil(board.cols / side)
    left = area.x + (area.width - across) // 2
    blocks = board.overview.blocks(side) if board.overview else _sampled_blocks(board, side)
    lines = _draw_blocks(frame, left, area.y, blocks, across)

    signs = board.overview.signs() if board.overview else {board.focus: Role.WALKER}
    for (row, col), role in signs.items():
        frame.draw(left + col // side, area.y + row // side // 2, SIGNS[role], role)

    phrase = SCALED if side > 1 else WHOLE
    caption = phrase.format(rows=board.rows, cols=board.cols, side=side)
    x = area.x + max(0, area.width - width(caption)) // 2
    frame.write(x, area.y + lines, caption, Role.FAINT, area.width)


def _block_side(area: Rect, board: Board) -> int:
    """Returns how many cells a block needs on each side, for the board to fit above its caption."""
    blocks_down = max(1, 2 * (area.height - 1))
    blocks_across = max(1, area.width)
    return max(ceil(board.rows / blocks_down), ceil(board.cols / blocks_across))


def _sampled_blocks(board: Board, side: int) -> bytearray:
    """Returns the role of each block's middle cell, for a board that has no quicker way."""
    cells = product(_middles(board.rows, side), _middles(board.cols, side))
    return bytearray(BLOCK_ROLES.get(board.look(cell).role, Role.OPEN) for cell in cells)


def _middles(length: int, side: int) -> list[int]:
    return [min(start + side // 2, length - 1) for start in range(0, length, side)]


def _draw_blocks(frame: Frame, x: int, y: int, blocks: bytearray, across: int) -> int:
    """Returns the number of lines used."""
    per_line = 2 * across
    blocks += bytes([Role.TEXT]) * (len(blocks) % per_line)  # an odd row gets a blank one below it
    lines = len(blocks) // per_line
    chars, roles = _pair_tables(frame.is_ascii)
    for line in range(lines):
        start = line * per_line
        upper = blocks[start : start + across]
        lower = blocks[start + across : start + per_line]
        pairs = bytes(map(add, upper.translate(UPPER), lower.translate(LOWER)))
        frame.put(x, y + line, [chars[pair] for pair in pairs], pairs.translate(roles))
    return lines


@lru_cache(maxsize=2)
def _pair_tables(is_ascii: bool) -> tuple[list[str], bytes]:
    """Returns the character and the role for each pair of blocks, by the pair's number."""
    show = _in_ascii if is_ascii else _in_half_blocks
    chars = []
    roles = bytearray(256)  # the size that `bytes.translate` needs
    for number, (upper, lower) in enumerate(product(PIXELS, repeat=2)):
        char, role = show(upper, lower)
        chars.append(char)
        roles[number] = role
    return chars, bytes(roles)


def _in_half_blocks(upper: Role, lower: Role) -> tuple[str, int]:
    if upper is lower:
        return " ", upper
    return "▀", HALVES[upper, lower]


def _in_ascii(upper: Role, lower: Role) -> tuple[str, int]:
    for role, char in ASCII.items():
        if role in (upper, lower):
            return char, role
    if upper is Role.WALL and lower is Role.WALL:
        return "#", Role.WALL
    if upper is Role.WALL:
        return '"', Role.OPEN
    if lower is Role.WALL:
        return "_", Role.OPEN
    return " ", Role.OPEN
