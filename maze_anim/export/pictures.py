"""Frames as PNG and GIF."""

from functools import cache
from itertools import chain, pairwise
from typing import BinaryIO
from unicodedata import normalize

from PIL import GifImagePlugin, Image, ImageDraw, ImageFont

from maze_anim.scene.roles import Role
from maze_anim.terminal.view.frame import Frame, Size
from maze_anim.terminal.view.palette import HALVES, palette, rgb

from .film import HOLD, Film
from .fonts import LETTER_WIDTH, OURS, font_for, require_fonts

MOST_STEPS = 500
SHADES = 6  # from paper to ink, for smooth letters in a fixed palette
PAPER, INK = 231, 16
CLEAR, KEEP = 255, 1  # the transparent colour, and the GIF code that leaves a frame in place
WIDEST = 1920  # pixels
ALIKE = str.maketrans("►◄✗", "▶◀✕")  # our font has only the second three
UPPER_HALF = {code: pair for pair, code in HALVES.items()}


def write_png(film: Film, file: BinaryIO) -> None:
    picture(film.frame(film.last_step())).save(file, "PNG")


def write_gif(film: Film, file: BinaryIO) -> None:
    """Frame by frame, since Pillow's `save` would hold them all in memory."""
    # A GIF counts in hundredths of a second, and viewers slow down anything under 2.
    pace = 10 * max(2, round(film.delay * 100))
    shown = None
    for frame, following in pairwise(chain(film.frames(MOST_STEPS), [None])):
        assert frame
        image = picture(frame, shown)
        if shown is None:
            file.writelines(GifImagePlugin.getheader(image.copy(), info={"loop": 0})[0])
        duration = pace if following else pace + 1000 * HOLD
        parts = GifImagePlugin.getdata(image, duration=duration, transparency=CLEAR, disposal=KEEP)
        file.writelines(parts)
        shown = frame
    file.write(b";")


def picture(frame: Frame, beneath: Frame | None = None) -> Image.Image:
    """Clear wherever the frame beneath is the same."""
    width = min(16, WIDEST // frame.size.width)
    cell = Size(width, 2 * width)
    size = frame.size.width * cell.width, frame.size.height * cell.height
    image, old = Image.new("P", size, CLEAR if beneath else 0), beneath or Frame(frame.size)
    require_fonts(map(_letter, dict.fromkeys(chain(*frame.chars))))
    for y, (chars, roles) in enumerate(zip(frame.chars, frame.roles, strict=True)):
        for x, (char, role) in enumerate(zip(chars, roles, strict=True)):
            if char and (char != old.chars[y][x] or role != old.roles[y][x]):
                is_wide = chars[x + 1 : x + 2] == [""]
                image.paste(_glyph(char, role, cell, is_wide), (x * cell.width, y * cell.height))
    image.putpalette(_colour_table())
    return image


def _letter(char: str) -> str:
    return normalize("NFC", char).translate(ALIKE)


@cache
def _glyph(char: str, role: int, cell: Size, is_wide: bool) -> Image.Image:
    mask = Image.new("L", (cell.width * (1 + is_wide), cell.height))
    if role in UPPER_HALF:
        upper, lower = UPPER_HALF[role]
        mask.paste(lower * SHADES, (0, 0, *cell))
        mask.paste(upper * SHADES, (0, 0, cell.width, cell.height // 2))
        return mask.convert("P")
    font = _font(font_for(letter := _letter(char)) or OURS, cell)
    ImageDraw.Draw(mask).text((mask.width / 2, cell.height * 0.78), letter, 255, font, "ms")
    return mask.point(lambda ink: role * SHADES + ink * SHADES // 256).convert("P")


@cache
def _font(path: str, cell: Size) -> ImageFont.FreeTypeFont:
    font = ImageFont.truetype(path, cell.width / LETTER_WIDTH)
    if path == OURS:
        font.set_variation_by_axes([700])
    return font


@cache
def _colour_table() -> list[int]:
    table = []
    for role in Role:
        style = palette(256)[role]
        paper, ink = rgb(style.paper or PAPER), rgb(style.ink or INK)
        for shade in range(SHADES):
            table += [a + (b - a) * shade // (SHADES - 1) for a, b in zip(paper, ink, strict=True)]
    return table + [0] * (3 * 256 - len(table))
