"""Writes text in a PDF, in any script. An em is a length equal to the size of the font."""

from functools import cache
from itertools import groupby
from typing import NamedTuple
from unicodedata import bidirectional, category, normalize

from PIL import Image, ImageDraw, ImageFont, features
from reportlab.lib.utils import ImageReader
from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfbase.ttfonts import TTFError, TTFont
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import Flowable

from maze_anim.system.errors import MazeError
from maze_anim.terminal.view.frame import columns
from maze_anim.words.language import Text
from maze_anim.words.wording import wrap

from .fonts import LETTER_WIDTH, OURS, font_for, require_fonts

EM = 136  # pixels, where text is measured or painted
LEADING = 1.35  # ems from one line to the next
DESCENT = 0.3  # ems of room below the baseline
PICTURE_HEIGHT = 1 + DESCENT
# PDF's ways to draw letters. Our font has no bold face here, so bold letters get an outline.
FILLED = 0
FILLED_AND_OUTLINED = 2
NO_SHAPING = "'{words}' cannot be written without libfribidi; install that, or rename the maze"


class TextPiece(NamedTuple):
    """Letters that share a font and a direction."""

    text: str
    font_path: str
    ems: float  # its width


class Line:
    """One line of text, cut into pieces so that each letter has a font that can draw it."""

    def __init__(self, text: Text) -> None:
        letters = [letter for letter in columns(normalize("NFC", str(text))) if letter]
        require_fonts(letters)
        letters = _with_leftward_words_joined(letters)
        self._pieces = []
        for (path, _), group in groupby(letters, _font_and_direction):
            joined = "".join(group)
            self._pieces.append(TextPiece(joined, path, _font(path).getlength(joined) / EM))
        self.ems = sum(piece.ems for piece in self._pieces)

    def draw(self, canvas: Canvas, x: float, y: float, size: float, is_bold: bool = False) -> None:
        canvas.saveState()
        canvas.setFillGray(0)
        canvas.setLineWidth(size / 28)  # of a bold letter's outline
        mode = FILLED_AND_OUTLINED if is_bold else FILLED
        for piece in self._pieces:
            width = piece.ems * size
            if not _needs_shaping(piece.text) and _embed(piece.font_path):
                canvas.setFont(piece.font_path, size)
                canvas.drawString(x, y, piece.text, mode=mode)
            else:
                bottom = y - DESCENT * size
                canvas.drawImage(_picture_of(piece), x, bottom, width, PICTURE_HEIGHT * size)
            x += width
        canvas.restoreState()


class Writing(Flowable):  # type: ignore[misc]
    """A paragraph, or a cell of a table."""

    def __init__(self, text: Text, size: float, is_bold: bool = False, after: float = 0) -> None:
        super().__init__()
        self._text = text
        self._size = size
        self._is_bold = is_bold
        self.spaceAfter = after

    def wrap(self, width: float, _height: float) -> tuple[float, float]:
        """Returns the width and the height that it needs. ReportLab calls it before `draw`."""
        letters_per_line = round(width / (LETTER_WIDTH * self._size))
        self._lines = [Line(line) for line in wrap(self._text, letters_per_line)]
        return width, LEADING * self._size * len(self._lines)

    def draw(self) -> None:
        for lines_below, line in enumerate(reversed(self._lines)):
            baseline = (LEADING * lines_below + DESCENT) * self._size
            line.draw(self.canv, 0, baseline, self._size, self._is_bold)


def _with_leftward_words_joined(letters: list[str]) -> list[str]:
    """Returns the letters with all the words that run from right to left as one item.

    Those words must be laid out together, spaces and all, or they would come in reverse.
    """
    leftward = [index for index, letter in enumerate(letters) if _runs_leftward(letter)]
    if not leftward:
        return letters
    start = leftward[0]
    end = leftward[-1] + 1
    words = "".join(letters[start:end])
    if not features.check("raqm"):
        raise MazeError(NO_SHAPING.format(words=words))
    require_fonts([words])
    return [*letters[:start], words, *letters[end:]]


def _font_and_direction(letter: str) -> tuple[str, bool]:
    return font_for(letter) or OURS, _runs_leftward(letter)


def _runs_leftward(text: str) -> bool:
    return any(bidirectional(char) in ("R", "AL") for char in text)


def _needs_shaping(text: str) -> bool:
    """Returns whether its characters cannot simply be set one after another, left to right."""
    has_combining_marks = any(category(char).startswith("M") for char in text)
    return has_combining_marks or _runs_leftward(text)


@cache
def _font(path: str) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(path, EM)


@cache
def _embed(path: str) -> bool:
    """Returns whether the font could be put in the PDF. Noto's Chinese, for one, cannot."""
    try:
        registerFont(TTFont(path, path))
    except TTFError:
        return False
    return True


def _picture_of(piece: TextPiece) -> ImageReader:
    size = (round(piece.ems * EM) + 1, round(PICTURE_HEIGHT * EM))
    image = Image.new("L", size, "white")
    ImageDraw.Draw(image).text((0, EM), piece.text, "black", _font(piece.font_path), anchor="ls")
    return ImageReader(image)
