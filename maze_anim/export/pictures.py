"""Writes a run as a picture: one frame as a PNG, or all of them as a GIF."""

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
# A picture has no terminal whose colours it could keep, so it is black on white.
PAPER = 231
INK = 16
CLEAR = 255  # the transparent colour
KEEP = 1  # the GIF code that leaves a frame in place, beneath the next
END_OF_GIF = b";"
SHORTEST_DELAY = 2  # hundredths of a second; viewers slow down a GIF that asks for less
WIDEST_PICTURE = 1920  # pixels
WIDEST_LETTER = 16  # pixels
BASELINE = 0.78  # of a letter's height, from its top
BOLD_WEIGHT = 700
ALIKE = str.maketrans("►◄✗", "▶◀✕")  # our font has only the second three
BLOCKS = {"▀": (0, 1), "▄": (1, 2), "█": (0, 2)}  # where the ink starts and ends, in half lines
ROLES_OF_HALVES = {code: pair for pair, code in HALVES.items()}


def write_png(film: Film, file: BinaryIO) -> None:
    frame = film.frame(film.last_step())
    picture(frame).save(file, "PNG")


def write_gif(film: Film, file: BinaryIO) -> None:
    """Writes frame by frame, since Pillow's `save` would hold them all in memory."""
    hundredths = max(SHORTEST_DELAY, round(film.delay * 100))
    previous = None
    for frame, following in pairwise(chain(film.frames(MOST_STEPS), [None])):
        assert frame
        image = picture(frame, beneath=previous)
        if previous is None:
            header, _ = GifImagePlugin.getheader(image.copy(), info={"loop": 0})
            file.writelines(header)
        milliseconds = 10.0 * hundredths
        if following is None:
            milliseconds += 1000 * HOLD
        file.writelines(
            GifImagePlugin.getdata(image, duration=milliseconds, transparency=CLEAR, disposal=KEEP)
        )
        previous = frame
    file.write(END_OF_GIF)


def picture(frame: Frame, beneath: Frame | None = None) -> Image.Image:
    """Returns the frame as an image, which is clear wherever the frame beneath is the same."""
    different_chars = dict.fromkeys(chain(*frame.chars))
    require_fonts(map(_letter, different_chars))

    letter_width = min(WIDEST_LETTER, WIDEST_PICTURE // frame.size.width)
    cell = Size(letter_width, 2 * letter_width)
    size = (frame.size.width * cell.width, frame.size.height * cell.height)
    image = Image.new("P", size, CLEAR if beneath else _paper_of(Role.TEXT))
    old = beneath or Frame(frame.size)
    for y, (chars, roles) in enumerate(zip(frame.chars, frame.roles, strict=True)):
        for x, (char, role) in enumerate(zip(chars, roles, strict=True)):
            if char and (char != old.chars[y][x] or role != old.roles[y][x]):
                is_wide = chars[x + 1 : x + 2] == [""]
                image.paste(_glyph(char, role, cell, is_wide), (x * cell.width, y * cell.height))
    image.putpalette(_colour_table())
    return image


def _letter(char: str) -> str:
    return normalize("NFC", char).translate(ALIKE)


def _paper_of(role: int) -> int:
    """Returns the role's first place in the colour table. Its other shades come after that."""
    return _colour_pairs().index(_colours_of(role)) * SHADES


@cache
def _colours_of(role: int) -> tuple[int, int]:
    """Returns the role's paper and ink."""
    style = palette(256)[role]
    return style.paper or PAPER, style.ink or INK


@cache
def _colour_pairs() -> list[tuple[int, int]]:
    """Returns each different paper and ink. Roles share them, or 256 colours would be too few."""
    return list(dict.fromkeys(map(_colours_of, Role)))


@cache
def _glyph(char: str, role: int, cell: Size, is_wide: bool) -> Image.Image:
    """Returns one character's image. Each pixel is a place in the colour table."""
    width = 2 * cell.width if is_wide else cell.width
    image = Image.new("L", (width, cell.height))
    if role in ROLES_OF_HALVES:
        upper, lower = ROLES_OF_HALVES[role]
        image.paste(_paper_of(lower), (0, 0, cell.width, cell.height))
        image.paste(_paper_of(upper), (0, 0, cell.width, cell.height // 2))
        return image.convert("P")

    if char in BLOCKS:  # a font's blocks leave gaps between the lines
        top, bottom = BLOCKS[char]
        box = (0, top * cell.height // 2, width, bottom * cell.height // 2)
        image.paste(_paper_of(role), (0, 0, width, cell.height))
        image.paste(_paper_of(role) + SHADES - 1, box)
        return image.convert("P")

    letter = _letter(char)
    font = _font(font_for(letter) or OURS, cell)
    middle_of_baseline = (width / 2, cell.height * BASELINE)
    ImageDraw.Draw(image).text(middle_of_baseline, letter, fill=255, font=font, anchor="ms")
    paper = _paper_of(role)
    return image.point(lambda ink: paper + ink * SHADES // 256).convert("P")


@cache
def _font(path: str, cell: Size) -> ImageFont.FreeTypeFont:
    font = ImageFont.truetype(path, cell.width / LETTER_WIDTH)
    if path == OURS:
        font.set_variation_by_axes([BOLD_WEIGHT])
    return font


@cache
def _colour_table() -> list[int]:
    """Returns the red, green and blue of 256 colours: the shades of each role, and then black."""
    table = []
    for paper, ink in _colour_pairs():
        for shade in range(SHADES):
            for start, end in zip(rgb(paper), rgb(ink), strict=True):
                table.append(start + (end - start) * shade // (SHADES - 1))
    return table + [0] * (3 * 256 - len(table))
