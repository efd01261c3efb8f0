"""A picture with dark walls on a light ground. A patch of any other colour is one mark."""

import io
import warnings
from bisect import bisect_right
from itertools import pairwise

from PIL import Image

from maze_anim.mazes.formats.grid import Grid, Page
from maze_anim.mazes.maze import check_size
from maze_anim.system.errors import MazeError

MAX_PIXELS = 25_000_000
SYMBOLS = "#.hij"  # the darkest colour, the lightest, and any others
BLURRED = "the picture is a photograph, or is blurred; it needs sharp, dark walls on a light ground"
UNEVEN = "the picture has no outer wall, and no cells of one size; crop it to its cells"


def picture(data: bytes) -> Page:
    (image, names), marks = _in_symbols(_opened(data)), []
    for symbol in names:
        patch = (mask := _mask(image, symbol)).getbbox() or (0, 0, 0, 0)
        is_whole = all(map(all, mask.crop(patch).getprojection()))
        if is_whole and b"#" not in image.crop(patch).tobytes():  # or its cells keep their colour
            image.paste(ord("."), mask=mask)
            marks.append((symbol, (patch[0] + patch[2]) // 2, (patch[1] + patch[3]) // 2))
    for box in _mask(image, "#").getbbox(), None:  # a margin lies only round an outer wall
        across, down = _cuts(part := image.crop(box), is_walled=bool(box))
        check_size(len(down), cols := len(across))
        rows = (part.crop((0, y, part.width, y + 1)).tobytes() for y in down)
        cells = bytearray(b"".join(bytes(map(row.__getitem__, across)) for row in rows))
        if b"." in cells and Grid(cells.decode(), cols).is_walled_by("#"):
            break
    left, top, *_ = box or (0, 0)
    for symbol, x, y in marks:  # one that lies outside goes to the nearest cell
        at = (bisect_right(down, y - top, 1) - 1) * cols + bisect_right(across, x - left, 1) - 1
        if cells[at] != ord("."):
            raise MazeError(f"the mark in the colour {names[symbol]} has no open cell of its own")
        cells[at] = ord(symbol)
    return Page.of(Grid(cells.decode(), cols, names=names, wall="#"))


def _cuts(image: Image.Image, is_walled: bool) -> list[list[int]]:
    """Where each cell begins, across and down: rooms of one size, cells of one size, or bands."""
    turned = image.transpose(Image.Transpose.TRANSPOSE)
    sides = [(side.tobytes(), side.width) for side in (turned, image)]
    edges = [_edges(*side) for side in sides]
    every, thin = {*edges[0], *edges[1]}, min(b - a for axis in edges for a, b in pairwise(axis))
    for pitch in range(min(image.size), 2 * thin - 1, -1) if is_walled else ():
        if {n % pitch for n in image.size} == {thin} and all(n % pitch in (0, thin) for n in every):
            return [sorted({*range(0, n, pitch), *range(thin, n, pitch)}) for n in image.size]
    are_lines = is_walled and not any(b"#%b#" % (b"." * thin) in pixels for pixels, _ in sides)
    if not (are_lines or any(edge % thin for edge in every)):
        return [[*range(0, size, thin)] for size in image.size]
    if not is_walled:
        raise MazeError(UNEVEN)
    return [axis[:-1] for axis in edges]


def _edges(pixels: bytes, width: int) -> list[int]:
    """The rows of pixels that differ from the one above, with the first and the end."""
    lines = (pixels[first : first + width] for first in range(0, len(pixels) + 1, width))
    return [0, *(y for y, (above, line) in enumerate(pairwise(lines), 1) if line != above)]


def _mask(image: Image.Image, symbol: str) -> Image.Image:
    return image.point(lambda level: 255 * (level == ord(symbol)))


def _opened(data: bytes) -> Image.Image:
    """On white, since a clear ground shows as that."""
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
    return Image.alpha_composite(Image.new("RGBA", layer.size, "white"), layer).convert("RGB")


def _in_symbols(image: Image.Image) -> tuple[Image.Image, dict[str, str]]:
    found = image.getcolors(len(SYMBOLS)) or []
    colours = sorted((colour for _, colour in found if isinstance(colour, tuple)), key=sum)
    greys = [colour for colour in colours[1:-1] if max(colour) - min(colour) < 32]
    if len(colours) < 2 or len(greys) > 1 or sum(colours[-1]) - sum(colours[0]) < 200:
        raise MazeError(BLURRED)
    colours = [colours[0], colours[-1], *colours[1:-1]]
    drawn = Image.new("L", image.size)
    for symbol, colour in zip(SYMBOLS, colours, strict=False):
        same = image.point([255 * (level == wanted) for wanted in colour for level in range(256)])
        drawn.paste(ord(symbol), mask=_mask(same.convert("L"), "\xff"))
    return drawn, {s: bytes(colour).hex() for s, colour in zip("hij", colours[2:], strict=False)}
