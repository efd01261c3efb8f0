"""The errors that bad input raises."""


class MazeError(ValueError):
    """Says where, what, and what to do, in one line."""

    def __init__(self, cause: str, line: int = 0) -> None:
        super().__init__(cause)
        self.line = line

    def in_file(self, name: str) -> "MazeError":
        place = f"{name}:{self.line}" if self.line else name
        return MazeError(f"{place}: {self}")


class NotRead(MazeError):
    """An output that gets no verdict: what was seen in it, and the options that would settle it."""

    def __init__(self, lines: list[str], options: list[str]) -> None:
        super().__init__(lines[0])
        self.lines, self.options = lines, options

    def in_file(self, name: str) -> "NotRead":
        return NotRead([f"{name}: {self.lines[0]}", *self.lines[1:]], self.options)
