"""Which font draws a piece of text: ours, which has Latin, Greek and Cyrillic, or the system's."""

from collections.abc import Iterable
from contextlib import suppress
from functools import cache

import fontpkg
from PIL import ImageFont

from maze_anim.system.errors import MazeError
from maze_anim.words.wording import JOINERS

OURS = str(fontpkg.path("JetBrains Mono"))
LETTER_WIDTH = 0.6  # in ems, of each of its letters
NO_SUCH_CHARACTER = "\U0010ffff"
NO_FONT = "no font on this system has {characters}; install one that has"
NO_FONTCONFIG = "a font for {characters} cannot be looked for without fontconfig; install that"


def require_fonts(texts: Iterable[str]) -> None:
    if missing := [text for text in dict.fromkeys(texts) if not font_for(text)]:
        named = ", ".join(f"{text} (U+{ord(text[0]):04X})" for text in missing[:8])
        cause = NO_FONT if _system_fonts() is not None else NO_FONTCONFIG
        raise MazeError(cause.format(characters=named + " and more" * (len(missing) > 8)))


@cache
def font_for(text: str) -> str | None:
    """The path of one that has all of its characters."""
    wanted = [char for char in text if char not in JOINERS]
    if all(_has(OURS, char) for char in wanted):
        return OURS
    return next(
        (path for path in _system_fonts() or () if all(_has(path, char) for char in wanted)), None
    )


def _has(path: str, char: str) -> bool:
    """A font draws the same box for every character that it lacks."""
    with suppress(OSError):
        font = ImageFont.truetype(path, 24, layout_engine=ImageFont.Layout.BASIC)
        return char == " " or bytes(font.getmask(char)) != bytes(font.getmask(NO_SUCH_CHARACTER))
    return False


@cache
def _system_fonts() -> list[str] | None:
    import find_system_fonts_filename as system

    try:
        # Plain faces tend to have the shortest names. Apple's last resort is all boxes.
        paths = sorted(system.get_system_fonts_filename(), key=lambda path: (len(path), path))
        return [path for path in paths if "LastResort" not in path]
    except system.FindSystemFontsFilenameException as error:
        return None if isinstance(error, system.FontConfigNotFound) else []
