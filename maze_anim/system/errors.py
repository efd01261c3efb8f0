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
        """Returns this error in English, with the file's name and the line in front."""
        place = f"{name}:{self.line}" if self.line else name
        with speaking(ENGLISH):
            return MazeError(f"{place}: {self}")


class NotRead(MazeError):
    """A student's output could not be read, so it gets no verdict.

    `lines` say what was seen in it, and `options` are those that would settle how to read it.
    """

    def __init__(self, lines: list[str], options: list[str]) -> None:
        super().__init__(lines[0])
        self.lines = lines
        self.options = options
        self.offer = say("If that is so, run:")

    def in_file(self, name: str) -> "NotRead":
        first, *others = self.lines
        return NotRead([f"{name}: {first}", *others], self.options)
