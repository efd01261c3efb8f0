"""Text in a PDF, in any script."""

from functools import cache
from itertools import groupby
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
LEADING = 1.35
NO_SHAPING = "'{words}' cannot be written without libfribidi; install that, or rename the maze"


class Line:
    """Its runs of letters, each in a font that has them."""

    def __init__(self, text: Text) -> None:
        letters = [letter for letter in columns(normalize("NFC", str(text))) if letter]
        require_fonts(letters)
        if leftward := [n for n, letter in enumerate(letters) if _runs_leftward(letter)]:
            # Those words are laid out together, spaces and all, or they would come in reverse.
            words = "".join(letters[(span := slice(leftward[0], leftward[-1] + 1))])
            if not features.check("raqm"):
                raise MazeError(NO_SHAPING.format(words=words))
            letters[span] = [words]
            require_fonts([words])
        runs = groupby(letters, lambda letter: (font_for(letter), _runs_leftward(letter)))
        self._runs = [(path or OURS, "".join(run)) for (path, _), run in runs]
        self._ems = [_font(path).getlength(run) / EM for path, run in self._runs]
        self.ems = sum(self._ems)

    def draw(self, canvas: Canvas, x: float, y: float, size: float, is_bold: bool = False) -> None:
        canvas.saveState()
        canvas.setFillGray(0)
        canvas.setLineWidth(size / 28)
        for (path, run), ems in zip(self._runs, self._ems, strict=True):
            is_joined = _runs_leftward(run) or any(category(char)[0] == "M" for char in run)
            if not is_joined and _embed(path):
                canvas.setFont(path, size)
                canvas.drawString(x, y, run, mode=2 * is_bold)  # filled, and outlined too
            else:
                picture = _painted(run, path, ems)
                canvas.drawImage(picture, x, y - 0.3 * size, ems * size, 1.3 * size)
            x += ems * size
        canvas.restoreState()


class Writing(Flowable):  # type: ignore[misc]
    """A paragraph, or a cell of a table."""

    def __init__(self, text: Text, size: float, is_bold: bool = False, after: float = 0) -> None:
        super().__init__()
        self._text, self._size, self._is_bold, self.spaceAfter = text, size, is_bold, after

    def wrap(self, width: float, _height: float) -> tuple[float, float]:
        self._lines = [*map(Line, wrap(self._text, round(width / (LETTER_WIDTH * self._size))))]
        return width, LEADING * self._size * len(self._lines)

    def draw(self) -> None:
        for below, line in enumerate(reversed(self._lines)):
            line.draw(self.canv, 0, (LEADING * below + 0.3) * self._size, self._size, self._is_bold)


def _runs_leftward(text: str) -> bool:
    return any(bidirectional(char) in ("R", "AL") for char in text)


@cache
def _font(path: str) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(path, EM)


@cache
def _embed(path: str) -> bool:
    """Some fonts cannot be, such as Noto's Chinese."""
    try:
        registerFont(TTFont(path, path))
    except TTFError:
        return False
    return True


def _painted(text: str, path: str, ems: float) -> ImageReader:
    image = Image.new("L", (round(ems * EM) + 1, round(1.3 * EM)), 255)
    ImageDraw.Draw(image).text((0, EM), text, 0, _font(path), "ls")
    return ImageReader(image)
