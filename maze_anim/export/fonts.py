"""Which font draws a piece of text: ours, which has Latin, Greek and Cyrillic, or the system's."""

from collections.abc import Iterable
from contextlib import suppress
from functools import cache
from importlib.resources import files

from PIL import ImageFont

from ..errors import MazeError
from ..wording import JOINERS

OURS = str(files("fontpkg_jetbrains_mono") / "files" / "JetBrainsMono[wght].ttf")
NO_SUCH_CHARACTER = "\U0010ffff"


def require_fonts(texts: Iterable[str]) -> None:
    if missing := [text for text in dict.fromkeys(texts) if not font_for(text)]:
        named = ", ".join(f"{text} (U+{ord(text[0]):04X})" for text in missing[:8])
        raise MazeError(
            f"no font on this system has {named}{' and more' * (len(missing) > 8)}; "
            "install one, or change the maze's name or description"
        )


@cache
def font_for(text: str) -> str | None:
    """The path of one that has all of its characters."""
    wanted = [char for char in text if char not in JOINERS]
    if all(_has(OURS, char) for char in wanted):
        return OURS
    return next(
        (path for path in _system_fonts() if all(_has(path, char) for char in wanted)), None
    )


def _has(path: str, char: str) -> bool:
    """A font draws the same box for every character that it lacks."""
    with suppress(OSError):
        font = ImageFont.truetype(path, 24, layout_engine=ImageFont.Layout.BASIC)
        return char == " " or bytes(font.getmask(char)) != bytes(font.getmask(NO_SUCH_CHARACTER))
    return False


@cache
def _system_fonts() -> list[str]:
    import find_system_fonts_filename as system

    with suppress(system.FindSystemFontsFilenameException):
        # Plain faces tend to have the shortest names. Apple's last resort is all boxes.
        paths = sorted(system.get_system_fonts_filename(), key=lambda path: (len(path), path))
        return [path for path in paths if "LastResort" not in path]
    return []
