"""Reads a lesson from Markdown. A fault raises MazeError, with its line number."""

import re
import shlex

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode as Node

from maze_anim.system.errors import MazeError
from maze_anim.words.wording import quoted

from .lesson import END, Block, BlockKind, Card, Lesson, LessonPart, LiveCommand, Stop

LONGEST_LESSON = 200_000  # characters; a lecture needs a twentieth of that
COLUMNS = 3  # the step, the question and the answer
COMMAND = re.compile(r"\s*(?:\$ +)?maze-anim(?=\s|$)", re.MULTILINE)
COMMENT = re.compile(r"<!--.*?-->", re.DOTALL)
STEPS = re.compile(r"(?P<first>[0-9]{1,9}|end)(?: +to +(?P<last>[0-9]{1,9}|end))?")
STRAY_ROW = re.compile(rf"\||(?:{STEPS.pattern}) *\|", re.IGNORECASE)
BAR = re.compile(r"(?<!\\)\|")  # one that parts two cells; \| is only the sign itself
QUOTED_OR_COMMENT = re.compile(r"""\\.|'[^']*'|"(?:\\.|[^"\\])*"|#.*""")
SHELL_SIGN = re.compile(r"[<>|&;]")
LISTS = ("bullet_list", "ordered_list")
CODE = ("fence", "code_block")


def read_lesson(text: str, name: str) -> Lesson:
    """Returns the lesson. It gets `name` for its title if it has no `#` line."""
    if len(text) > LONGEST_LESSON:
        raise MazeError(f"a lesson has {LONGEST_LESSON:,} characters at most")
    tokens = MarkdownIt("commonmark").enable("table").parse(text)
    reader = LessonReader(name, text.split("\n"))
    for node in Node(tokens).children:
        reader.add(node)
    return reader.lesson()


class LessonReader:
    """Takes the pieces of a file in order, and builds its parts."""

    def __init__(self, name: str, lines: list[str]) -> None:
        self._lines = lines
        self._title = ""
        self._parts = [LessonPart(name, [])]
        self._card: Card | None = None  # the one that more text would go on

    def lesson(self) -> Lesson:
        opening, *parts = self._parts
        if not any(part.contents for part in self._parts):
            raise MazeError("it has no text and no command; 'lesson maze -o mine.md' is a start")
        if self._title:
            opening = opening._replace(name=self._title)
        return Lesson([opening, *parts])

    def add(self, node: Node) -> None:
        if node.type == "heading":
            self._add_heading(node)
        elif node.type == "hr":
            self._card = None
        elif node.type == "table":
            self._add_stops(node)
        elif _is_command(node):
            self._card = None
            self._parts[-1].contents.append(_command(node))
        else:
            self._add_blocks(_blocks(node))

    def _add_heading(self, node: Node) -> None:
        self._card = None
        text = _plain_text(node)
        is_first = not self._title and len(self._parts) == 1
        if node.tag == "h1" and is_first:
            self._title = text
        elif node.tag in ("h1", "h2"):
            self._parts.append(LessonPart(text, []))
        else:
            self._add_blocks([Block(BlockKind.HEADING, text)])

    def _add_blocks(self, blocks: list[Block]) -> None:
        if not blocks:
            return
        if self._card is None:
            self._card = Card([])
            self._parts[-1].contents.append(self._card)
        self._card.blocks.extend(blocks)

    def _add_stops(self, table: Node) -> None:
        contents = self._parts[-1].contents
        command = contents[-1] if contents else None
        if not isinstance(command, LiveCommand):
            raise _stray_table(table)
        rows = [node for node in table.walk() if node.type == "tr"]
        if len(rows[0].children) != COLUMNS:
            cause = "a table needs three columns: the step, the question and the answer"
            raise MazeError(cause, _line_of(table))
        for row in rows[1:]:
            self._refuse_more_cells(row)
            command.stops.append(_stop(row))

    def _refuse_more_cells(self, row: Node) -> None:
        """Markdown drops whatever comes after a row's last column, and says nothing."""
        line = _line_of(row)
        cells = BAR.split(self._lines[line - 1].strip().removeprefix("|"))
        if COMMENT.sub("", "".join(cells[COLUMNS:])).strip():
            raise MazeError("this row has over three cells; write \\| for a | in the text", line)


def _line_of(node: Node) -> int:
    """Returns the number of the file's line on which the node begins."""
    while node.map is None and node.parent and not node.parent.is_root:
        node = node.parent
    return node.map[0] + 1 if node.map else 0


# Commands and their stops


def _is_command(node: Node) -> bool:
    if node.type not in CODE:
        return False
    return any(COMMAND.match(line) for line in node.content.splitlines())


def _command(node: Node) -> LiveCommand:
    line = _line_of(node)
    if node.type == "fence":
        line += 1
    text = node.content.replace("\\\n", " ").strip()
    start = COMMAND.match(text)
    if not start or "\n" in text:
        raise MazeError("a fence with a maze-anim command must hold nothing else", line)
    try:
        words = shlex.split(text[start.end() :], comments=True)
    except ValueError as error:
        raise MazeError(f"the command cannot be read: {str(error).lower()}", line) from None
    _refuse_shell_signs(text, line)
    return LiveCommand(line, tuple(words), stops=[])


def _refuse_shell_signs(command: str, line: int) -> None:
    """Without this check, `run mine.py < in.txt` would hand both words to the program."""
    sign = SHELL_SIGN.search(QUOTED_OR_COMMENT.sub("", command))
    if not sign:
        return
    cause = f"{sign[0]} needs a shell, and a lesson has none"
    if sign[0] == "<":
        cause += "; name the file, after --input if it is for a program"
    raise MazeError(cause, line)


def _stop(row: Node) -> Stop:
    line = _line_of(row)
    steps, question, answer = map(_plain_text, row.children)
    match = STEPS.fullmatch(steps.lower())
    if not match:
        cause = f"{quoted(steps)} is not a step; write a number, end, 3 to 5, or 3 to end"
        raise MazeError(cause, line)
    asked_at = _step(match["first"])
    answered_at = _step(match["last"] or match["first"])
    if answered_at < asked_at:
        raise MazeError(f"{quoted(steps)} goes backwards", line)
    return Stop(line, asked_at, answered_at, question, answer, match["last"] is not None)


def _step(word: str) -> float:
    return END if word == "end" else int(word)


def _stray_table(node: Node) -> MazeError:
    """Returns an error, since such a table would show its answers if it went on a card."""
    cause = "a table goes straight after a maze-anim command; on a card, use a list"
    return MazeError(cause, _line_of(node))


# Text


def _blocks(node: Node, indent: str = "") -> list[Block]:
    """Returns what a paragraph, a list, a quotation or some code puts on a card."""
    if node.type == "table":
        raise _stray_table(node)
    if _is_command(node):
        raise MazeError("a command cannot be inside a list or a quotation", _line_of(node))
    if node.type in CODE:
        return [Block(BlockKind.CODE, node.content.rstrip().expandtabs(4))]
    if node.type in LISTS:
        return _items(node, indent)
    if node.type == "blockquote":
        return [block for child in node.children for block in _blocks(child, indent)]

    text = _plain_text(node)
    if STRAY_ROW.match(text):
        cause = "a table needs | --- | --- | --- | as its second line, and no empty lines"
        raise MazeError(cause, _line_of(node))
    return [Block(BlockKind.PARAGRAPH, text)] if text else []


def _items(node: Node, indent: str) -> list[Block]:
    blocks = []
    first_number = int(node.attrs.get("start", 1))
    for number, item in enumerate(node.children, first_number):
        bullet = indent + (f"{number}." if node.type == "ordered_list" else "-")
        inner_indent = " " * (len(bullet) + 1)
        for child in item.children:
            for block in _blocks(child, inner_indent):
                if block.kind is BlockKind.PARAGRAPH:
                    block = Block(BlockKind.ITEM, block.text, bullet)
                    bullet = " " * len(bullet)  # only an item's first paragraph has one
                blocks.append(block)
    return blocks


def _plain_text(node: Node) -> str:
    """Returns the node's words on one line, without their marks and without comments."""
    text = "".join(_words(leaf) for leaf in node.walk() if not leaf.children)
    return " ".join(text.split())


def _words(leaf: Node) -> str:
    if leaf.type in ("softbreak", "hardbreak"):
        return " "
    if leaf.type == "code_inline":
        return leaf.content
    words = COMMENT.sub("", leaf.content)
    if "<!--" in words:  # the class would see the teacher's note
        cause = "a comment must end with -->; one with empty lines in it must begin a line"
        raise MazeError(cause, _line_of(leaf))
    return words
