"""The one error that bad input raises."""


class MazeError(ValueError):
    """Says where, what, and what to do, in one line."""

    def __init__(self, cause: str, line: int = 0) -> None:
        super().__init__(cause)
        self.line = line

    def in_file(self, name: str) -> "MazeError":
        place = f"{name}:{self.line}" if self.line else name
        return MazeError(f"{place}: {self}")
