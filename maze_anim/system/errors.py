"""The errors that bad input raises."""

from maze_anim.words.language import ENGLISH, Text, say, speaking


class MazeError(ValueError):
    """Says where, what, and what to do, in one line.

    The shell gets it in English. A cause that a screen or a feedback page can show is a `Phrase`.
    """

    def __init__(self, cause: Text, line: int = 0) -> None:
        super().__init__(cause)
        self.line = line

    def in_file(self, name: str) -> "MazeError":
        place = f"{name}:{self.line}" if self.line else name
        with speaking(ENGLISH):
            return MazeError(f"{place}: {self}")


class NotRead(MazeError):
    """An output that gets no verdict: what was seen in it, and the options that would settle it."""

    def __init__(self, lines: list[str], options: list[str]) -> None:
        super().__init__(lines[0])
        self.lines, self.options = lines, options
        self.offer = say("If that is so, run:")

    def in_file(self, name: str) -> "NotRead":
        return NotRead([f"{name}: {self.lines[0]}", *self.lines[1:]], self.options)
