"""A screen without a terminal, on a clock that the test moves: press keys, read the text."""

import re
from time import monotonic

from maze_anim.mazes.formats.reader import Reading
from maze_anim.scene.roles import Role
from maze_anim.terminal.screens.watch import Watch
from maze_anim.terminal.view.frame import Size
from maze_anim.terminal.view.layout import layout

TICK = 0.125  # seconds; a power of two, so that sums of it are exact
PANEL_TITLE = re.compile(r"(Call stack|Stack|Queue) \(")
PANEL_HEAD_LINES = 4  # these count even where the panel has no tube


class Desk:
    def __init__(self, screen, size):
        self.root = screen
        self.size = Size(*size)
        self.now = monotonic()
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
        """Closes the editor's files and does nothing else, as when its process is killed."""
        self.root.editor.document._recovery.let_go()

    def wait(self, seconds):
        while seconds > 1e-9:
            self.now += min(seconds, TICK)
            seconds -= TICK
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
        """Returns the lines as a terminal with colour has them, where a wall is only a colour."""
        frame = self.frame
        lines = []
        for chars, roles in zip(frame.chars, frame.roles, strict=True):
            pairs = zip(chars, roles, strict=True)
            line = "".join(" " if role == Role.WALL else char for char, role in pairs)
            lines.append(line.rstrip())
        return lines

    @property
    def words(self):
        """Returns the text with its line breaks undone, for a sentence that wraps."""
        return " ".join(self.text.split())

    @property
    def step(self):
        return int(re.search(r"Step (\d+)", self.text)[1])

    @property
    def panel(self):
        """Returns the panel's lines that hold anything, from its title down, without its tube."""
        lines = self.text.split("\n")[2:-3]
        top = next(y for y, line in enumerate(lines) if PANEL_TITLE.search(line))
        left = PANEL_TITLE.search(lines[top]).start()
        bottom = top + PANEL_HEAD_LINES
        for y, line in enumerate(lines):
            if line[left - 1 : left] in ("│", "└"):
                bottom = max(bottom, y)
        without_tube = (re.sub("[│─┘]", " ", line[left:]) for line in lines[top : bottom + 1])
        inside = (" ".join(line.split()) for line in without_tube)
        return [line for line in inside if line]

    def line_of(self, text):
        return next(y for y, line in enumerate(self.text.split("\n")) if text in line)

    @property
    def marked_code(self):
        """Returns each marked line, followed by its answer if it is a condition."""
        lines = re.findall(r"(?<!-)> +(\S.*?)$", self.text, re.MULTILINE)
        return [" ".join(line.split()) for line in lines]

    def cell(self, cell):
        """Returns the text and the roles of one cell of the board."""
        view = layout(self.size, self.root.front().scene()).view
        x, y = view.corner_of(cell)
        width, height = view.cell
        frame = self.frame
        text = "/".join("".join(line[x : x + width]) for line in frame.chars[y : y + height])
        return text, {role for line in frame.roles[y : y + height] for role in line[x : x + width]}

    @property
    def left(self):
        self.root.front()  # which lets each screen notice that the one on top has closed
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
