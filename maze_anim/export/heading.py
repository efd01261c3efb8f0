"""The heading of a PDF, which holds a maze's name in any script."""

from contextlib import suppress
from itertools import groupby
from unicodedata import bidirectional, category, normalize

from PIL import Image, ImageDraw, ImageFont, features
from reportlab.lib.utils import ImageReader
from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfbase.ttfonts import TTFError, TTFont
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import Flowable

from ..errors import MazeError
from ..view.frame import columns
from .fonts import OURS, font_for, require_fonts

SIZE, SHARPNESS = 17, 8  # in points, and in pixels to a point
NO_SHAPING = "'{words}' cannot be written without libfribidi; install that, or rename the maze"


class Heading(Flowable):  # type: ignore[misc]
    def __init__(self, text: str, width: float) -> None:
        super().__init__()
        letters = [letter for letter in columns(normalize("NFC", text)) if letter]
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
        self.width, self.height = width, 1.7 * SIZE

    def draw(self) -> None:
        fonts = [ImageFont.truetype(path, SIZE * SHARPNESS) for path, _ in self._runs]
        widths = [
            font.getlength(run) / SHARPNESS
            for font, (_, run) in zip(fonts, self._runs, strict=True)
        ]
        self.canv.translate(0, 0.6 * SIZE)
        self.canv.scale(*[min(1, self.width / sum(widths))] * 2)
        for (path, run), font, width in zip(self._runs, fonts, widths, strict=True):
            if not _write(self.canv, run, path):
                _paint(self.canv, run, font, width)
            self.canv.translate(width, 0)


def _runs_leftward(text: str) -> bool:
    return any(bidirectional(char) in ("R", "AL") for char in text)


def _write(canvas: Canvas, text: str, path: str) -> bool:
    """As text, unless its letters join or run leftward, or the font cannot be embedded."""
    if not any(category(char)[0] == "M" for char in text) and not _runs_leftward(text):
        with suppress(TTFError):
            registerFont(TTFont(path, path))
            canvas.setFont(path, SIZE)
            canvas.drawString(0, 0, text)
            return True
    return False


def _paint(canvas: Canvas, text: str, font: ImageFont.FreeTypeFont, width: float) -> None:
    image = Image.new("L", (round(width * SHARPNESS) + 1, round(1.6 * SIZE * SHARPNESS)), 255)
    ImageDraw.Draw(image).text((0, 1.1 * SIZE * SHARPNESS), text, 0, font, "ls")
    canvas.drawImage(ImageReader(image), 0, -0.5 * SIZE, width, 1.6 * SIZE)
