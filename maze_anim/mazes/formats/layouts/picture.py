"""A picture with dark walls on a light ground. A patch of any other colour is one mark."""

import io
import warnings
from bisect import bisect_right
from itertools import pairwise
from typing import NamedTuple

from PIL import Image

from maze_anim.mazes.formats.grid import Grid, Page
from maze_anim.mazes.maze import check_size
from maze_anim.system.errors import MazeError

MAX_PIXELS = 25_000_000
MARK_SYMBOLS = "hij"  # letters that mean nothing in the table of symbols
SYMBOLS = "#." + MARK_SYMBOLS  # the darkest colour, the lightest, and any others
FULL = 255  # the highest level of red, green or blue
GREY_SPREAD = 32  # the three levels of a grey differ by less than this
LEAST_CONTRAST = 200  # between wall and floor, with the three levels added up
BLURRED = "the picture is a photograph, or is blurred; it needs sharp, dark walls on a light ground"
UNEVEN = "the picture has no outer wall, and no cells of one size; crop it to its cells"

Box = tuple[int, int, int, int]  # left, top, right, bottom


class ColouredMark(NamedTuple):
    """The middle of a coloured patch, in pixels."""

    symbol: str
    x: int
    y: int


class Cuts(NamedTuple):
    """The pixel at which each column of cells begins, and each row."""

    across: list[int]
    down: list[int]


def picture(data: bytes) -> Page:
    image, names = _in_symbols(_opened(data))
    marks = _take_marks(image, "".join(names))
    # A margin lies only round an outer wall. Without that wall, the whole picture is the board.
    for box in (_mask(image, "#").getbbox(), None):
        board = image.crop(box)
        cuts = _cuts(board, is_walled=box is not None)
        cells = _cells(board, cuts)
        cols = len(cuts.across)
        if b"." in cells and Grid(cells.decode(), cols).is_walled_by("#"):
            break
    left, top, _, _ = box or (0, 0, 0, 0)
    for mark in marks:
        row = _nearest_cell(cuts.down, mark.y - top)
        col = _nearest_cell(cuts.across, mark.x - left)
        if cells[row * cols + col] != ord("."):
            colour = names[mark.symbol]
            raise MazeError(f"the mark in the colour {colour} has no open cell of its own")
        cells[row * cols + col] = ord(mark.symbol)
    return Page.of(Grid(cells.decode(), cols, names=names, wall="#"))


def _take_marks(image: Image.Image, symbols: str) -> list[ColouredMark]:
    """Returns the colours that are one patch with no wall in it, and paints them over as floor."""
    marks = []
    for symbol in symbols:
        mask = _mask(image, symbol)
        patch: Box = mask.getbbox() or (0, 0, 0, 0)
        in_each_column, in_each_row = mask.crop(patch).getprojection()
        is_one_patch = all(in_each_column) and all(in_each_row)
        if is_one_patch and b"#" not in image.crop(patch).tobytes():
            image.paste(ord("."), mask=mask)
            left, top, right, bottom = patch
            marks.append(ColouredMark(symbol, (left + right) // 2, (top + bottom) // 2))
    return marks


def _nearest_cell(cuts: list[int], pixel: int) -> int:
    return max(0, bisect_right(cuts, pixel) - 1)


def _cells(board: Image.Image, cuts: Cuts) -> bytearray:
    """Returns the symbol of each cell's top left pixel, row by row."""
    check_size(len(cuts.down), len(cuts.across))
    cells = bytearray()
    for y in cuts.down:
        pixels = board.crop((0, y, board.width, y + 1)).tobytes()
        cells += bytes(map(pixels.__getitem__, cuts.across))
    return cells


def _cuts(image: Image.Image, is_walled: bool) -> Cuts:
    """Returns cuts into rooms of one size, or cells of one size, or else wherever pixels change."""
    width, height = image.size
    by_rows = image.tobytes()
    by_columns = image.transpose(Image.Transpose.TRANSPOSE).tobytes()
    across = _edges(by_columns, height)
    down = _edges(by_rows, width)
    edges = set(across + down)
    thinnest = min(_thinnest_band(across), _thinnest_band(down))

    has_thin_walls = False
    if is_walled:
        pitch = _room_pitch(image, edges, thinnest)
        if pitch:
            return Cuts(_room_cuts(width, pitch, thinnest), _room_cuts(height, pitch, thinnest))
        # Where walls are as thick as cells, some corridor is as thin as the thinnest band.
        thin_corridor = b"#" + b"." * thinnest + b"#"
        has_thin_walls = thin_corridor not in by_columns and thin_corridor not in by_rows
    if not has_thin_walls and all(edge % thinnest == 0 for edge in edges):
        return Cuts(list(range(0, width, thinnest)), list(range(0, height, thinnest)))
    if not is_walled:
        raise MazeError(UNEVEN)
    return Cuts(across[:-1], down[:-1])


def _thinnest_band(edges: list[int]) -> int:
    return min(after - before for before, after in pairwise(edges))


def _room_pitch(image: Image.Image, edges: set[int], wall: int) -> int:
    """Returns the pixels from room to room, if every edge is that of a wall so thick, or 0."""
    for pitch in range(min(image.size), 2 * wall - 1, -1):
        ends_in_a_wall = image.width % pitch == wall and image.height % pitch == wall
        if ends_in_a_wall and all(edge % pitch in (0, wall) for edge in edges):
            return pitch
    return 0


def _room_cuts(length: int, pitch: int, wall: int) -> list[int]:
    walls = range(0, length, pitch)
    rooms = range(wall, length, pitch)
    return sorted({*walls, *rooms})


def _edges(pixels: bytes, width: int) -> list[int]:
    """Returns the rows of pixels that differ from the one above, with the first and the end."""
    # The last of these is empty, so it differs too.
    rows = (pixels[first : first + width] for first in range(0, len(pixels) + 1, width))
    edges = [0]
    for y, (above, row) in enumerate(pairwise(rows), 1):
        if row != above:
            edges.append(y)
    return edges


def _mask(image: Image.Image, symbol: str) -> Image.Image:
    """Returns a picture that is white where this one has the symbol, and black elsewhere."""
    return image.point(_only_level(ord(symbol)))


def _only_level(wanted: int) -> list[int]:
    """Returns a table for `Image.point` that turns this level full on, and every other off."""
    table = [0] * (FULL + 1)
    table[wanted] = FULL
    return table


def _opened(data: bytes) -> Image.Image:
    """Returns the picture laid on white, since that is how a clear ground shows."""
    try:
        with warnings.catch_warnings(action="ignore"):
            image = Image.open(io.BytesIO(data), formats=("PNG", "BMP", "GIF"))
            if image.width * image.height > MAX_PIXELS:
                raise Image.DecompressionBombError
            layer = image.convert("RGBA")
    except Image.DecompressionBombError:
        raise MazeError(f"the picture is past the limit of {MAX_PIXELS:,} pixels") from None
    except (OSError, ValueError, SyntaxError, EOFError):
        raise MazeError("the picture is damaged; save it again as PNG") from None
    white = Image.new("RGBA", layer.size, "white")
    return Image.alpha_composite(white, layer).convert("RGB")


def _in_symbols(image: Image.Image) -> tuple[Image.Image, dict[str, str]]:
    """Returns a picture whose pixels are symbols, and the name of each mark's colour."""
    found = image.getcolors(len(SYMBOLS)) or []
    colours = sorted((colour for _, colour in found if isinstance(colour, tuple)), key=sum)
    if len(colours) < 2:
        raise MazeError(BLURRED)
    darkest, *others, lightest = colours
    greys = [colour for colour in others if max(colour) - min(colour) < GREY_SPREAD]
    if len(greys) > 1 or sum(lightest) - sum(darkest) < LEAST_CONTRAST:
        raise MazeError(BLURRED)
    drawn = Image.new("L", image.size)
    for symbol, colour in zip(SYMBOLS, [darkest, lightest, *others], strict=False):
        drawn.paste(ord(symbol), mask=_colour_mask(image, colour))
    names = [bytes(colour).hex() for colour in others]
    return drawn, dict(zip(MARK_SYMBOLS, names, strict=False))


def _colour_mask(image: Image.Image, colour: tuple[int, ...]) -> Image.Image:
    red, green, blue = colour
    # A pixel comes out pure white only if all three of its levels match.
    matches = image.point(_only_level(red) + _only_level(green) + _only_level(blue))
    return matches.convert("L").point(_only_level(FULL))
