"""Draws a chess piece or a label as large as its cell allows.

A character is twice as tall as it is wide. So half blocks give it two square pixels.
"""

from collections.abc import Iterator
from functools import cache, lru_cache

from maze_anim.scene.board import Piece

from .frame import Size
from .shapes import ASCII_PIECES, HEIGHT_WITH_TAIL, LETTER_HEIGHT, LETTERS, PIECES

INK = "#"
BLANK = "."
BLOCKS = {"..": " ", "#.": "▀", ".#": "▄", "##": "█"}  # by the upper and the lower pixel
MARGIN = 2  # pixels round a drawing, on both sides together
SMALL_PIECE = 5  # pixels across; it may touch the sides of its square, or it would not be drawn

Pixels = tuple[str, ...]  # rows of INK and BLANK
Drawing = tuple[str, ...]  # lines of characters that fill a cell; it is empty if nothing fits


@lru_cache(maxsize=64)
def large_piece(piece: Piece, room: Size, is_ascii: bool) -> Drawing:
    """Returns the largest drawing of the piece that fits."""
    fitting = []
    for shape in _side_by_side(PIECES[piece]):
        trimmed = shape[: _height_of_ink(shape)]
        for scale in _scales(room, is_ascii):
            if scale > 1 and len(trimmed[0]) <= SMALL_PIECE:
                break  # it is too rough to be enlarged
            pixels = _enlarged(trimmed, scale)
            if _piece_fits(pixels, room):
                fitting.append(pixels)
    if fitting:
        largest = max(fitting, key=_area)
        top = (2 * room.height - len(largest) + 1) // 2
        return _in_blocks(largest, top, room, is_ascii)
    if is_ascii:
        return _ascii_piece(piece, room)
    return ()


@lru_cache(maxsize=64)
def label_scale(labels: tuple[str, ...], room: Size, is_ascii: bool) -> int:
    """Returns the largest scale at which every one of the labels fits, or 0 if there is none."""
    best = 0
    for scale in _scales(room, is_ascii):
        needed = room_for(labels, scale)
        if needed and needed.width <= room.width and needed.height <= room.height:
            best = scale
    return best


def room_for(labels: tuple[str, ...], scale: int) -> Size | None:
    """Returns the room that any of the labels fits in, or None if a letter has no large form."""
    if not labels or not set("".join(labels)) <= set(_font()):
        return None
    widest = max(len(_lettering(label)[0]) for label in labels)
    return Size(scale * widest + MARGIN, scale * HEIGHT_WITH_TAIL // 2)


@lru_cache(maxsize=1024)
def large_label(label: str, scale: int, room: Size, is_ascii: bool) -> Drawing:
    pixels = _enlarged(_lettering(label), scale)
    centred = (2 * room.height - scale * LETTER_HEIGHT) // 2
    lowest = 2 * room.height - len(pixels)
    return _in_blocks(pixels, min(centred, lowest), room, is_ascii)


def _scales(room: Size, is_ascii: bool) -> range:
    """Returns the scales to try. In ASCII a pixel must be a whole line high."""
    step = 2 if is_ascii else 1
    return range(step, room.height + 1, step)


def _area(pixels: Pixels) -> int:
    return len(pixels) * len(pixels[0])


def _piece_fits(pixels: Pixels, room: Size) -> bool:
    width = len(pixels[0])
    margin = MARGIN if width > SMALL_PIECE else 0
    return width + margin <= room.width and len(pixels) + margin <= 2 * room.height


def _ascii_piece(piece: Piece, room: Size) -> Drawing:
    for lines in reversed(ASCII_PIECES[piece]):
        if len(lines) <= room.height and len(lines[0]) <= room.width:
            spare_lines = room.height - len(lines)
            above = [""] * (spare_lines // 2)
            below = [""] * (spare_lines - len(above))
            return tuple(line.center(room.width) for line in [*above, *lines, *below])
    return ()


def _side_by_side(sheet: str) -> Iterator[Pixels]:
    """Yields each of the shapes that stand side by side in this text."""
    rows = [line.split() for line in sheet.strip().splitlines()]
    yield from zip(*rows, strict=True)


def _height_of_ink(pixels: Pixels) -> int:
    return max(number for number, row in enumerate(pixels, 1) if INK in row)


@cache
def _font() -> dict[str, Pixels]:
    font: dict[str, Pixels] = {}
    for letters, sheet in LETTERS.items():
        font.update(zip(letters, _side_by_side(sheet), strict=True))
    return font


def _lettering(text: str) -> Pixels:
    letters = [_font()[letter] for letter in text]
    return tuple(BLANK.join(parts) for parts in zip(*letters, strict=True))


def _enlarged(pixels: Pixels, scale: int) -> Pixels:
    rows = []
    for row in pixels:
        wide_row = "".join(pixel * scale for pixel in row)
        rows.extend([wide_row] * scale)
    return tuple(rows)


def _in_blocks(pixels: Pixels, top: int, room: Size, is_ascii: bool) -> Drawing:
    """Returns the pixels as characters, centred, and with `top` blank rows of pixels above."""
    if is_ascii:
        top -= top % 2  # so that no character is half filled
    left = (room.width - len(pixels[0]) + 1) // 2
    rows = [BLANK * room.width] * (2 * room.height)
    for y, row in enumerate(pixels, top):
        rows[y] = (BLANK * left + row).ljust(room.width, BLANK)

    lines = []
    for upper_row, lower_row in zip(rows[::2], rows[1::2], strict=True):
        pairs = zip(upper_row, lower_row, strict=True)
        lines.append("".join(BLOCKS[upper + lower] for upper, lower in pairs))
    if is_ascii:
        return tuple(line.replace("█", "#") for line in lines)
    return tuple(lines)
