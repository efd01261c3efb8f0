"""A screen without a terminal, on a clock that the test moves: press keys, read the text."""

import re
from time import monotonic

from maze_anim.mazes.formats.reader import Reading
from maze_anim.scene.roles import Role
from maze_anim.terminal.screens.watch import Watch
from maze_anim.terminal.view.frame import Size
from maze_anim.terminal.view.layout import layout


class Desk:
    def __init__(self, screen, size):
        self.root, self.size, self.now = screen, Size(*size), monotonic()
        self._settle()

    def press(self, *keys):
        for key in keys:
            self.root.front().handle(key)
            self._settle()
        return self

    def type(self, text):
        return self.press(*("space" if char == " " else char for char in text), "enter")

    def go_to(self, step):
        return self.press("g").type(str(step))

    def kill(self):
        """As when its process is killed, its files are closed, and nothing else is done."""
        self.root.editor.document._recovery.let_go()

    def wait(self, seconds):
        while seconds > 1e-9:
            self.now, seconds = self.now + min(seconds, 0.125), seconds - 0.125
            self._settle()
        return self

    def resize(self, *size):
        self.size = Size(*size)
        self._settle()
        return self

    @property
    def frame(self):
        return self.root.front().frame()

    @property
    def text(self):
        return str(self.frame)

    @property
    def painted(self):
        """The lines as a terminal with colour has them, where a wall is only its colour."""
        rows = zip(self.frame.chars, self.frame.roles, strict=True)
        lines = (
            "".join(" " if role == Role.WALL else c for c, role in zip(*row, strict=True))
            for row in rows
        )
        return [line.rstrip() for line in lines]

    @property
    def words(self):
        """The text with its line breaks undone, for a sentence that wraps."""
        return " ".join(self.text.split())

    @property
    def step(self):
        return int(re.search(r"Step (\d+)", self.text)[1])

    @property
    def panel(self):
        """The lines of the panel that hold anything, from its title down, without its tube."""
        lines = self.text.split("\n")[2:-3]
        title = re.compile(r"(Call stack|Stack|Queue) \(")
        y, x = next((y, m.start()) for y, line in enumerate(lines) if (m := title.search(line)))
        end = 1 + max(
            n for n, line in enumerate(lines) if n <= y + 4 or line[x - 1 : x] in ("│", "└")
        )
        inside = (" ".join(re.sub("[│─┘]", " ", line[x:]).split()) for line in lines[y:end])
        return [line for line in inside if line]

    def line_of(self, text):
        return next(y for y, line in enumerate(self.text.split("\n")) if text in line)

    @property
    def marked_code(self):
        """Each marked line, followed by its answer if it is a condition."""
        lines = re.findall(r"(?<!-)> +(\S.*?)$", self.text, re.MULTILINE)
        return [" ".join(line.split()) for line in lines]

    def cell(self, cell):
        """The text and the roles of one cell of the board."""
        view = layout(self.size, self.root.front().scene()).view
        (x, y), (width, height), frame = view.corner_of(cell), view.cell, self.frame
        text = "/".join("".join(line[x : x + width]) for line in frame.chars[y : y + height])
        return text, {role for line in frame.roles[y : y + height] for role in line[x : x + width]}

    @property
    def left(self):
        self.root.front()
        return self.root.closed

    def _settle(self):
        """Lets the screen finish whatever it would do without waiting."""
        while True:
            screen = self.root.front()
            screen.size = self.size
            if screen.tick(self.now) > self.now:
                return


def watching(search, size=(80, 24)):
    return Desk(Watch(search, Reading(search.maze), 0.5, stepping=True), size)
