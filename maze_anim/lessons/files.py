"""Finds a lesson's file: the user's own, or a built-in one in the language now spoken."""

import os
from pathlib import Path
from typing import NamedTuple

from maze_anim.system.errors import MazeError
from maze_anim.system.inputs import decode, read_bytes, unify_newlines
from maze_anim.words.language import spoken
from maze_anim.words.wording import listed

BUILT_IN = Path(__file__).parent / "built_in"
BUILT_IN_LESSONS = ("maze", "pattern")  # in the order in which they are given
NOT_A_LETTER = "\ufffd"  # what decoding leaves for a byte that is not UTF-8


class LessonFile(NamedTuple):
    name: str  # as the user typed it
    folder: Path  # where the files that it names are looked for
    text: str

    @property
    def is_built_in(self) -> bool:
        return self.folder == BUILT_IN


def fetch_lesson(name: str) -> LessonFile:
    """Returns the lesson of that name. A file wins over a built-in lesson."""
    if os.path.isfile(name):
        path = Path(name).absolute()
    elif name in BUILT_IN_LESSONS:
        path = BUILT_IN / f"{name}.{spoken()}.md"
    else:
        raise MazeError(f"no such file; the built-in lessons are {listed(BUILT_IN_LESSONS)}")
    text = unify_newlines(decode(read_bytes(str(path))))
    if NOT_A_LETTER in text:
        line = text.count("\n", 0, text.index(NOT_A_LETTER)) + 1
        raise MazeError("some letters cannot be read; save the file as UTF-8", line)
    return LessonFile(name, path.parent, text)
