"""Questions that are asked on the last line of a screen."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from maze_anim.terminal.events import in_latin
from maze_anim.terminal.view.frame import columns
from maze_anim.words.wording import width

LONGEST_NUMBER = 18  # characters; no step or size needs more
LONGEST_TEXT = 4096  # characters; no path is longer


@dataclass
class Prompt:
    """Asks for a line of text. Enter ends it, and Esc cancels."""

    label: str
    on_enter: Callable[[str], object]
    text: str = ""
    allowed: str = ""  # the characters of a number; if empty, any printable character will do

    def stays_open_after(self, key: str) -> bool:
        """Handles the key, and returns whether the prompt still waits for more."""
        if self.allowed:  # other text is left as it is, since a file's name may be in any script
            key = in_latin(key)
            if key == "q":
                return False
        if key == "escape":
            return False
        if key == "enter":
            if self.text.strip():
                self.on_enter(self.text.strip())
            return False

        if key == "backspace":
            self.text = self.text[:-1]
        elif key == "ctrl-u":
            self.text = ""
        elif key == "space":
            self.add(" ")
        elif len(key) == 1:
            self.add(key)
        return True

    def add(self, text: str) -> None:
        """Adds typed or pasted text. A paste gives only its first line, and never presses Enter."""
        lines = text.strip("\r\n").splitlines()
        if not lines:
            return
        self.text += "".join(char for char in lines[0] if self._allows(char))
        longest = LONGEST_NUMBER if self.allowed else LONGEST_TEXT
        self.text = self.text[:longest]

    def line(self, room: int) -> str:
        """Returns the line to show. A long one keeps its end, where the typing is."""
        whole = columns(f" {self.label}: {self.text}_ ")
        most = room - 1
        return "".join(whole[-most:])

    def _allows(self, char: str) -> bool:
        if self.allowed:
            return char in self.allowed
        return char.isprintable()


@dataclass
class Choice:
    """Asks a question that one key answers. Esc cancels."""

    text: str
    choices: str  # as the user reads them
    answers: Mapping[str, Callable[[], object]]  # what each key does

    def stays_open_after(self, key: str) -> bool:
        """Handles the key, and returns whether the question still waits for an answer."""
        answer = self.answers.get(in_latin(key).lower())
        if answer is None:
            return key != "escape"
        answer()
        return False

    def line(self, room: int) -> str:
        """Returns the line to show. If it is too long, only the choices are kept."""
        whole = f" {self.text}  {self.choices} "
        return whole if width(whole) <= room else f" {self.choices} "


Dialog = Prompt | Choice
