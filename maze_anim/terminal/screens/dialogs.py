"""Questions asked on the last line."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from maze_anim.terminal.events import in_latin
from maze_anim.terminal.view.frame import columns
from maze_anim.words.wording import width


@dataclass
class Prompt:
    """A line of text, ended by Enter. Esc cancels."""

    label: str
    on_enter: Callable[[str], object]
    text: str = ""
    allowed: str = ""  # any printable character, if empty

    def stays_open_after(self, key: str) -> bool:
        key = in_latin(key) if self.allowed else key  # a file's name may be in any script
        char = " " if key == "space" else key
        if key == "enter" and self.text.strip():
            self.on_enter(self.text.strip())
        elif key in ("backspace", "ctrl-u"):
            self.text = self.text[:-1] if key == "backspace" else ""
        elif key == "q" and self.allowed:
            return False
        elif len(char) == 1:
            self.add(char)
        return key not in ("enter", "escape")

    def add(self, text: str) -> None:
        """Only the first line of a paste, and it is never entered."""
        line = next(iter(text.strip("\r\n").splitlines()), "")
        kept = (c for c in line if (c in self.allowed if self.allowed else c.isprintable()))
        self.text = (self.text + "".join(kept))[: 18 if self.allowed else 4096]

    def line(self, room: int) -> str:
        """Its end, if it is too long, since that is where the typing shows."""
        return "".join(columns(f" {self.label}: {self.text}_ ")[1 - room :])


@dataclass
class Choice:
    """One key answers. Esc cancels."""

    text: str
    choices: str
    answers: Mapping[str, Callable[[], object]]

    def stays_open_after(self, key: str) -> bool:
        if answer := self.answers.get(in_latin(key).lower()):
            answer()
        return not answer and key != "escape"

    def line(self, room: int) -> str:
        whole = f" {self.text}  {self.choices} "
        return whole if width(whole) <= room else f" {self.choices} "


Dialog = Prompt | Choice
