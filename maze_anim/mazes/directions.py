"""The eight moves, in the language that is spoken."""

from maze_anim.words.language import Phrase, say
from maze_anim.words.wording import COMMA

from .moves import NAMES, Order

# A translation asks for the form that its sentence needs, as in {way:to}.
FORMS = {
    "": "direction: its name",
    "to": "direction: going that way",
    "at": "direction: lying on that side",
}


class Direction(Phrase):
    """A move's name, which takes the form that a sentence asks for."""

    def __format__(self, form: str) -> str:
        return say(self.english, FORMS[form])


DIRECTIONS = {move: Direction(name, FORMS[""]) for move, name in NAMES.items()}
_INITIALS = (
    Phrase("R", "short for right"),
    Phrase("U", "short for up"),
    Phrase("L", "short for left"),
    Phrase("D", "short for down"),
    Phrase("U-R", "short for up-right"),
    Phrase("U-L", "short for up-left"),
    Phrase("D-L", "short for down-left"),
    Phrase("D-R", "short for down-right"),
)
INITIAL = dict(zip(NAMES, _INITIALS, strict=True))


def order_words(order: Order) -> str:
    return str(COMMA).join(str(DIRECTIONS[move]) for move in order)


def order_initials(order: Order) -> str:
    return str(COMMA).join(str(INITIAL[move]) for move in order)
