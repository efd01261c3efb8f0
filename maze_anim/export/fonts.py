"""Finds a font for a text: ours, which has Latin, Greek and Cyrillic, or else the system's."""

from collections.abc import Iterable
from functools import cache

import fontpkg
from PIL import ImageFont

from maze_anim.system.errors import MazeError
from maze_anim.words.wording import JOINERS

OURS = str(fontpkg.path("JetBrains Mono"))
LETTER_WIDTH = 0.6  # in ems, of each of its letters
NO_SUCH_CHARACTER = "\U0010ffff"
MOST_NAMED = 8  # characters in one message
NO_FONT = "no font on this system has {characters}; install one that has"
NO_FONTCONFIG = "a font for {characters} cannot be looked for without fontconfig; install that"


def require_fonts(texts: Iterable[str]) -> None:
    """Raises an error that names the texts that no font can draw, if there are any."""
    missing = [text for text in dict.fromkeys(texts) if not font_for(text)]
    if not missing:
        return
    named = ", ".join(f"{text} (U+{ord(text[0]):04X})" for text in missing[:MOST_NAMED])
    if len(missing) > MOST_NAMED:
        named += " and more"
    message = NO_FONTCONFIG if _system_fonts() is None else NO_FONT
    raise MazeError(message.format(characters=named))


@cache
def font_for(text: str) -> str | None:
    """Returns the path of a font that has every character of the text."""
    wanted = [char for char in text if char not in JOINERS]
    if all(_has(OURS, char) for char in wanted):
        return OURS
    for path in _system_fonts() or []:
        if all(_has(path, char) for char in wanted):
            return path
    return None


def _has(path: str, char: str) -> bool:
    try:
        font = ImageFont.truetype(path, 24, layout_engine=ImageFont.Layout.BASIC)
        # A font draws the same box for every character that it lacks.
        return char == " " or bytes(font.getmask(char)) != bytes(font.getmask(NO_SUCH_CHARACTER))
    except OSError:
        return False


@cache
def _system_fonts() -> list[str] | None:
    """Returns the paths of the system's fonts, or None if fontconfig is not installed."""
    import find_system_fonts_filename as system

    try:
        paths = system.get_system_fonts_filename()
    except system.FontConfigNotFound:
        return None
    except system.FindSystemFontsFilenameException:
        return []
    usable = [path for path in paths if "LastResort" not in path]  # that one is all boxes
    return sorted(usable, key=lambda path: (len(path), path))  # plain faces have short names
