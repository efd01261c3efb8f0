"""The lines round a board. They are never interpreted, apart from a size header and a legend."""

import re
from collections.abc import Iterator

from maze_anim.mazes.formats.grid import OWN, Grid, Page
from maze_anim.words.language import Phrase, Text

REACH = 200  # lines on each side of a board, and characters of each
NUMBERS = r'[\s,;"(]*+[0-9]{1,9}+(?:[\s,;"()xX\u00d7]++[0-9]{1,9}+){0,11}+[\s,;")]*+'
NUMBER = r"(-?[0-9]{1,9})"
PAIR = rf"(?<![\w.-]){NUMBER}(?: *[,;](?: *\W?[^\W\d]+\W{{,3}})? *| +|\]\[){NUMBER}(?![\w-])"


def numbers_in(line: str) -> list[int]:
    """The numbers of a line that holds a few, and nothing else."""
    return [*map(int, re.findall("[0-9]+", line))] if re.fullmatch(NUMBERS, line) else []


class Notes:
    def __init__(self, page: Page, index: int, grid: Grid) -> None:
        edges = [0, *(at for board in page.boards for at in (board.span.start, board.span.stop))]
        above, below = range(*edges[2 * index :][:2]), range(edges[-1], len(page.lines))
        near = [*above[-REACH:], *below[:REACH]]
        near += [at for at in range(edges[1])[:REACH] if not numbers_in(page.lines[at])]
        self.grid = grid
        self.lines: dict[int, str] = {at + 1: page.lines[at][:REACH] for at in near}
        headers = {at + 1: numbers_in(page.lines[at]) for at in above[-REACH:]}
        titles = [page.lines[at - 1].strip() for at, numbers in headers.items() if not numbers]
        if grid.meaning is not OWN:
            titles = [t.rstrip(",;\t")[:1000] for t in titles if any(map(str.isalnum, t))]
        self.title = " ".join(filter(None, titles)) if page.has_title else ""
        self.header = [number for numbers in headers.values() for number in numbers]
        self.header_line = next((at for at, numbers in headers.items() if numbers), 0)
        if self.header[:1] == [len(page.boards)] and len(self.header) % 2:
            del self.header[0]  # a count of the boards

    def misfit(self) -> Text:
        if len(self.header) > 2 or self._is_size(self.header):
            return ""
        size, real = "x".join(map(str, self.header)), f"{self.grid.rows}x{self.grid.cols}"
        return Phrase("the header gives the size {size}, not {real}", size=size, real=real)

    def ends_line(self, words: str) -> int:
        """A line that seems to give the ends, or 0. Only its author knows which number is which."""
        most = max(self.grid.rows, self.grid.cols)
        for at, line in self.lines.items():
            pairs = [[int(row), int(col)] for row, col in re.findall(PAIR, line)]
            cells = [pair for pair in pairs if 0 <= min(pair) <= max(pair) <= most]
            has_cell = len(pairs) < 4 and not all(map(self._is_size, cells))
            if has_cell or re.search(words, line.lower()):
                return at
        return self.header_line if len(self.header) > 2 else 0

    def named(self, word: str) -> str | None:
        """The symbol that a legend calls by one of our own words, if it reads only one way."""
        clauses = re.split(r"[,;\n]", "\n".join(self.lines.values()))
        says = re.compile(rf"(?i)\b{word}s?\b")
        symbols = self._symbols_in(" ".join(filter(says.search, clauses)))
        return symbols.pop() if len(symbols) == 1 else None

    def legends(self) -> Iterator[tuple[int, set[str]]]:
        """The lines that seem to say what some symbols mean, each with those symbols."""
        for at, line in self.lines.items():
            symbols = self._symbols_in(line := re.sub(PAIR, "", line).strip())
            defines = len(symbols) > 1 or re.search(r"=|^\W*[0-9]|^\S+ +- |: *\S$", line)
            if defines and re.search(r"[^\W\d_]{2}", line):
                yield at, symbols

    def _is_size(self, numbers: list[int]) -> bool:
        sizes = [{self.grid.rows // n, self.grid.cols // n} for n in (1, self.grid.pitch)]
        return any({*numbers} == size or (len(numbers) < 2 and {*numbers} < size) for size in sizes)

    def _symbols_in(self, text: str) -> set[str]:
        """Those that stand alone. A # before a word begins a comment; a - between two is a dash."""
        text = re.sub(r"^\s*+[#%*]+(?=\s*+\w)|(?<=\w)\s+-\s+(?=\w)|(?<=\d)s\b|\b\.", " ", text)
        tokens = set(re.split(r"""[\s=:,;()'"]+""", text))
        return {symbol for symbol in self.grid.counts if self.grid.name(symbol) in tokens}
