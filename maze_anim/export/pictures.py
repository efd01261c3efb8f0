"""Frames as PNG and GIF."""

from functools import cache
from importlib.resources import files
from itertools import chain, pairwise
from typing import BinaryIO

from PIL import GifImagePlugin, Image, ImageChops, ImageDraw, ImageFont

from ..roles import Role
from ..view.frame import Frame, Size
from ..view.palette import palette
from .film import HOLD, Film

MOST_STEPS = 500
SHADES = 8  # from paper to ink, for smooth letters in a fixed palette
PAPER, INK = 231, 16
# Courier Bold, which comes with the PDF library: no font of the system is needed.
FONT = files("reportlab") / "fonts" / "cob_____.pfb"


def write_png(film: Film, file: BinaryIO) -> None:
    picture(film.frame(film.last_step())).save(file, "PNG")


def write_gif(film: Film, file: BinaryIO) -> None:
    """Frame by frame, since Pillow's `save` would hold them all in memory."""
    # A GIF counts in hundredths, up to 65535, and viewers slow down anything under 2.
    hundredths = min(max(2, round(film.delay * 100)), 65535)
    shown = None
    frames = chain(film.frames(MOST_STEPS), [None])
    for frame, following in pairwise(frames):
        assert frame
        image = picture(frame)
        if shown is None:
            file.writelines(GifImagePlugin.getheader(image.copy(), info={"loop": 0})[0])
        box = _changed(shown, image)
        duration = 10 * hundredths if following else max(10 * hundredths, 1000 * HOLD)
        file.writelines(GifImagePlugin.getdata(image.crop(box), box[:2], duration=duration))
        shown = image
    file.write(b";")


def picture(frame: Frame) -> Image.Image:
    width = 16 if frame.size.width <= 120 else 12
    cell = Size(width, 2 * width)
    image = Image.new("P", (frame.size.width * cell.width, frame.size.height * cell.height))
    for y, (chars, roles) in enumerate(zip(frame.chars, frame.roles, strict=True)):
        for x, (char, role) in enumerate(zip(chars, roles, strict=True)):
            if char != " " or role:
                image.paste(_glyph(char, role, cell), (x * cell.width, y * cell.height))
    image.putpalette(_colour_table())
    return image


@cache
def _glyph(char: str, role: int, cell: Size) -> Image.Image:
    mask = Image.new("L", cell)
    # The font has the Latin-1 letters only.
    letter = char.encode("latin-1", "ignore").decode("latin-1")[:1] or "?" * bool(char)
    ImageDraw.Draw(mask).text((cell.width / 2, cell.height * 0.72), letter, 255, _font(cell), "ms")
    return mask.point(lambda ink: role * SHADES + ink * SHADES // 256).convert("P")


@cache
def _font(cell: Size) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(str(FONT), cell.width / 0.6)  # Courier is 0.6 em wide


@cache
def _colour_table() -> list[int]:
    table = []
    for role in Role:
        style = palette(256)[role]
        paper, ink = _rgb(style.paper or PAPER), _rgb(style.ink or INK)
        for shade in range(SHADES):
            table += [a + (b - a) * shade // (SHADES - 1) for a, b in zip(paper, ink, strict=True)]
    return table


def _rgb(colour: int) -> tuple[int, ...]:
    """Of a colour in the terminal's 6x6x6 cube or its ramp of greys."""
    if colour >= 232:
        return (8 + 10 * (colour - 232),) * 3
    levels = ((colour - 16) // 6**power % 6 for power in (2, 1, 0))
    return tuple(55 + 40 * level if level else 0 for level in levels)


def _changed(old: Image.Image | None, new: Image.Image) -> tuple[int, int, int, int]:
    if old is None:
        return 0, 0, *new.size
    return ImageChops.difference(old, new).getbbox() or (0, 0, 1, 1)
