"""The lines round a board. They are never interpreted, apart from a size header and a legend."""

import re

from maze_anim.mazes.formats.grid import OWN, Grid, Page
from maze_anim.words.language import Phrase, Text

# These limits keep a huge file quick to read.
NEAR_LINES = 200  # on each side of a board
LONGEST_NOTE = 200  # characters
LONGEST_TITLE = 1000

SIZE_NUMBERS = 2  # rows and columns
MOST_ENDS_ON_A_LINE = 3  # more pairs of numbers than this are a path, or other data
NOT_UTF8 = "\ufffd"  # decoding puts this in place of a byte that is not UTF-8

TWO_LETTERS = r"[^\W\d_]{2}"
ONLY_NUMBERS = r'[\s,;"(]*+[0-9]{1,9}+(?:[\s,;"()xX\u00d7]++[0-9]{1,9}+){0,11}+[\s,;")]*+'
NUMBER = r"(-?[0-9]{1,9})"
# A pair is written like `1, 2`, `1 2`, `1, col: 2` or `[1][2]`.
PAIR = rf"(?<![\w.-]){NUMBER}(?: *[,;](?: *\W?[^\W\d]+\W{{,3}})? *| +|\]\[){NUMBER}(?![\w-])"
# A definition is written like `# = wall`, `1 is wall`, `# - wall` or `wall: #`.
DEFINITION = r"=|^\W*[0-9]|^\S+ +- |: *\S$"
PUNCTUATION = (
    r"^\s*+[#%*]+(?=\s*+\w)"  # the sign that begins a comment
    r"|(?<=\w)\s+-\s+(?=\w)"  # a dash between two words
    r"|(?<=\d)s\b"  # the s of "1s"
    r"|\b\."  # a full stop
)
BETWEEN_TOKENS = r"""[\s=:,;()'"]+"""


def numbers_in(line: str) -> list[int]:
    """Returns the numbers of a line that holds a few and nothing else. Other lines have none."""
    if not re.fullmatch(ONLY_NUMBERS, line):
        return []
    return [int(digits) for digits in re.findall("[0-9]+", line)]


class Notes:
    """What a page says about one of its boards."""

    def __init__(self, page: Page, index: int, grid: Grid) -> None:
        self.grid = grid
        above = _lines_above(page, index)
        self.lines = _notes_by_line_number(page, above)
        self.header: list[int] = []  # the numbers above the board
        self.header_line = 0
        titles = []
        for at in above:
            numbers = numbers_in(page.lines[at])
            if not numbers:
                titles.append(page.lines[at].strip())
            elif not self.header:
                self.header_line = at + 1
            self.header += numbers
        self.title = _title_from(titles, grid) if page.has_title else ""
        has_odd_number = len(self.header) % 2 == 1
        if has_odd_number and self.header[0] == len(page.boards):
            del self.header[0]  # a count of the boards

    @property
    def header_has_more_than_a_size(self) -> bool:
        return len(self.header) > SIZE_NUMBERS

    def size_mismatch(self) -> Text:
        """Returns a remark if the header gives a size that is not the board's, or else ""."""
        if self.header_has_more_than_a_size or self._is_size(self.header):
            return ""
        size = "x".join(map(str, self.header))
        real = f"{self.grid.rows}x{self.grid.cols}"
        return Phrase("the header gives the size {size}, not {real}", size=size, real=real)

    def line_that_gives(self, ends: list[str]) -> int:
        """Returns a line that seems to give one of these ends ("start", "goal"), or 0.

        The line is not read further, since only its author knows which number is which.
        """
        for number, line in self.lines.items():
            if self._has_a_cell(line) or any(end in line.lower() for end in ends):
                return number
        return self.header_line if self.header_has_more_than_a_size else 0

    def symbol_called(self, word: str) -> str | None:
        """Returns the symbol that a legend calls by this word, if it reads only one way."""
        clauses = re.split(r"[,;\n]", "\n".join(self.lines.values()))
        whole_word = re.compile(rf"(?i)\b{word}s?\b")
        with_the_word = [clause for clause in clauses if whole_word.search(clause)]
        symbols = self._symbols_in(" ".join(with_the_word))
        return symbols.pop() if len(symbols) == 1 else None

    def legends(self) -> dict[int, set[str]]:
        """Returns the symbols of each line that seems to say what they mean, by line number."""
        legends = {}
        for number, line in self.lines.items():
            text = re.sub(PAIR, "", line).strip()
            symbols = self._symbols_in(text)
            defines = len(symbols) > 1 or re.search(DEFINITION, text)
            if defines and re.search(TWO_LETTERS, text):
                legends[number] = symbols
        return legends

    def _has_a_cell(self, line: str) -> bool:
        """Returns whether the line has a pair of numbers that fits the board, but is no size."""
        pairs = [[int(row), int(col)] for row, col in re.findall(PAIR, line)]
        if len(pairs) > MOST_ENDS_ON_A_LINE:
            return False
        longest_side = max(self.grid.rows, self.grid.cols)
        cells = [pair for pair in pairs if min(pair) >= 0 and max(pair) <= longest_side]
        return any(not self._is_size(cell) for cell in cells)

    def _is_size(self, numbers: list[int]) -> bool:
        """Returns whether these are the board's sides, in cells or in rooms, or fewer of them."""
        stated = set(numbers)
        for unit in (1, self.grid.pitch):
            sides = {self.grid.rows // unit, self.grid.cols // unit}
            if stated == sides or (len(numbers) < SIZE_NUMBERS and stated < sides):
                return True
        return False

    def _symbols_in(self, text: str) -> set[str]:
        """Returns the board's symbols that stand alone in the text."""
        tokens = set(re.split(BETWEEN_TOKENS, re.sub(PUNCTUATION, " ", text)))
        return {symbol for symbol in self.grid.counts if self.grid.name(symbol) in tokens}


def _lines_above(page: Page, index: int) -> range:
    """Returns the lines between a board and the one before it, or the top of the page."""
    first = page.boards[index - 1].span.stop if index > 0 else 0
    return range(first, page.boards[index].span.start)[-NEAR_LINES:]


def _notes_by_line_number(page: Page, above: range) -> dict[int, str]:
    """Returns the lines above a board, and those at the foot and the head of the page."""
    foot = range(page.boards[-1].span.stop, len(page.lines))[:NEAR_LINES]
    head = range(page.boards[0].span.start)[:NEAR_LINES]
    # Numbers at the head are about the first board only, but words may be about them all.
    words_at_head = [at for at in head if not numbers_in(page.lines[at])]
    return {at + 1: page.lines[at][:LONGEST_NOTE] for at in (*above, *foot, *words_at_head)}


def _title_from(lines: list[str], grid: Grid) -> str:
    if grid.meaning is not OWN:
        # Leave out underlines, and the empty fields that a spreadsheet adds.
        with_words = [line for line in lines if any(map(str.isalnum, line))]
        lines = [line.rstrip(",;\t")[:LONGEST_TITLE] for line in with_words]
    return " ".join(line for line in lines if line)
