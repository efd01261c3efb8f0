"""A row of a key table, and the names of keys.

A screen's key table is the one source for what a key does, for the footer and for the help page.
So the three cannot disagree.
"""

from collections.abc import Callable
from typing import NamedTuple

from maze_anim.mazes.moves import MOVES, Move
from maze_anim.words.language import Phrase, Text

MOVE_KEYS = "right up left down h j k l"
MOVE_KEYS_LABEL = Phrase("Arrows, h j k l")
SHIFTED_MOVE_KEYS = "shift-right shift-up shift-left shift-down L K H J"
SHIFTED_MOVE_KEYS_LABEL = Phrase("Shift+arrow, H J K L")
ARROW_OF_LETTER = {"l": "right", "k": "up", "h": "left", "j": "down"}

# The other keys have their English names printed on them.
SPELLINGS: dict[str, Text] = {
    "pgdown": Phrase("PgDn", "key"),
    "pgup": Phrase("PgUp", "key"),
    "home": Phrase("Home", "key"),
    "end": Phrase("End", "key"),
    "escape": "Esc",
    "right": Phrase("right", "key"),
    "up": Phrase("up", "key"),
    "left": Phrase("left", "key"),
    "down": Phrase("down", "key"),
    "space": Phrase("space", "key"),
    "arrows": Phrase("arrows", "key"),
}


class Key(NamedTuple):
    """One job, and the keys that do it."""

    names: str  # separated by spaces
    action: Callable[[str], object]  # gets the name of the key that was pressed
    help: Text
    hint: tuple[str, Text] | None = None  # for the footer: the key, and a word for its job
    label: Text = ""  # for the help page, where the list of names would be too long
    shows_hint: Callable[[], bool] = lambda: True

    def help_label(self) -> str:
        """Returns the keys as the help page lists them, such as `Home r`."""
        if self.label:
            return str(self.label)
        return " ".join(_capitalised(name) for name in self.names.split())


def spelling_of(name: str) -> Text:
    return SPELLINGS.get(name, name)


def move_of(key: str) -> Move | None:
    """Returns the move of an arrow or of h, j, k or l, with Shift or without."""
    arrow = key.removeprefix("shift-")
    if key.lower() in ARROW_OF_LETTER:
        arrow = ARROW_OF_LETTER[key.lower()]
    return MOVES.get(arrow)


def _capitalised(name: str) -> str:
    word = str(spelling_of(name))
    if len(word) == 1:  # g and G are different keys
        return word
    return word[0].upper() + word[1:]
