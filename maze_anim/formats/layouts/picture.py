"""A picture with dark walls on a light ground. Any other colour is a symbol of its own."""

import io
import re
import warnings
from itertools import accumulate, groupby, product

from PIL import Image, ImageChops

from ..errors import MazeError
from ..maze import check_size
from .grid import Grid, Page

MAX_PIXELS = 25_000_000
SYMBOLS = "#.hij"  # the darkest colour, the lightest, and any others
BLURRED = (
    "the picture is a photograph, or is blurred; a maze needs sharp, dark walls on a light ground"
)

Bands = list[tuple[bytes, int]]  # each distinct line of pixels in turn, and how often it comes


def picture(data: bytes) -> Page:
    image, names = _in_symbols(_opened(data))
    image = image.crop(image.point(lambda symbol: symbol != ord(".")).getbbox())
    down, across = _bands(image), _bands(image.transpose(Image.Transpose.TRANSPOSE))
    thinnest = min(size for _, size in down + across)
    starts = list(accumulate((size for _, size in across), initial=0))[:-1]
    if any(size % thinnest for _, size in down + across) or not _has_thick_wall(
        down, across, starts
    ):
        check_size(len(down), len(across))
        rows = [bytes(map(line.__getitem__, starts)) for line, _ in down]
    else:
        check_size(image.height // thinnest, image.width // thinnest)
        rows = [line[::thinnest] for line, size in down for _ in range(size // thinnest)]
    return Page.of(Grid(b"".join(rows).decode(), len(rows[0]), names=names, dialect="picture"))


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
    page = Image.new("RGB", layer.size, "white")
    page.paste(layer, mask=layer)
    return page


def _in_symbols(image: Image.Image) -> tuple[Image.Image, dict[str, str]]:
    found = image.getcolors(len(SYMBOLS)) or []
    colours = sorted((colour for _, colour in found if isinstance(colour, tuple)), key=sum)
    greys = [colour for colour in colours[1:-1] if max(colour) - min(colour) < 32]
    if len(colours) < 2 or len(greys) > 1 or sum(colours[-1]) - sum(colours[0]) < 200:
        raise MazeError(BLURRED)
    symbols = dict(zip(SYMBOLS, [colours[0], colours[-1], *colours[1:-1]], strict=False))
    drawn = Image.new("L", image.size, ord("."))
    for symbol, colour in symbols.items():
        red, green, blue = (
            band.point([255 * (level == wanted) for level in range(256)])
            for band, wanted in zip(image.split(), colour, strict=True)
        )
        drawn.paste(ord(symbol), mask=ImageChops.darker(ImageChops.darker(red, green), blue))
    return drawn, {s: bytes(colour).hex() for s, colour in symbols.items() if s not in "#."}


def _bands(image: Image.Image) -> Bands:
    pixels, width = image.tobytes(), image.width
    lines = (pixels[first : first + width] for first in range(0, len(pixels), width))
    return [(line, sum(1 for _ in same)) for line, same in groupby(lines)]


def _has_thick_wall(down: Bands, across: Bands, starts: list[int]) -> bool:
    """Whether some inner wall is as thick as a corridor. If none is, the walls are only lines."""
    thinnest, corridor = min(size for _, size in down + across), MAX_PIXELS
    for line, _ in down + across:
        corridor = min([corridor, *map(len, re.findall(rb"(?<=#)[^#]+(?=#)", line))])
        if corridor == thinnest:
            return True
    thick_rows = [line for line, size in down[1:-1] if size >= corridor]
    thick_cols = [x for x, (_, size) in zip(starts, across, strict=True) if size >= corridor and x]
    return any(
        line[x] == ord("#") for line, x in product(thick_rows, thick_cols) if x != starts[-1]
    )
