"""A line's shape is its text, with numbers masked and repeats folded: one a print statement.

The only words that mean anything are the ones that we print ourselves.
"""

import re
from collections.abc import Hashable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from ..moves import COMPASS, INITIALS, MOVES, Cell, Move
from ..steps import Action

# A whole number: not part of a decimal, and negative only where the - is no dash.
NUMBER = re.compile(
    r"([-\d](?:(?<=\d)(?<![\d.].)|(?<=-)(?<![\w)\]-].)\d)\d{0,8})(?:\.0+)?(?!\.?\d)"
)
NUMPY_TYPE = re.compile(r"np\.u?int\d+")
WAY = r"(?<![a-z])((?:up|down)-(?:left|right)|right|up|left|down)(?![a-z])"
LETTERS = r"\b(?:[RULD]+|[NESW]+)\b|^[ ,ruld]+$"
LABEL = re.compile(r"(?<![a-z])(row|col|column|x|y|step|visits|depth)\W{0,4}$")
REACH = 4  # a cell is among this many numbers from the front of its line, or from the back

ShapeRole = Hashable  # where in a shape's lines the cells are


class Claim(NamedTuple):
    """What an output says about one step."""

    cell: Cell  # or, for `is_move`, the move
    action: Action | None = None
    way: Move | None = None
    visits: int | None = None
    depth: int | None = None
    origin: Cell | None = None
    stack: Sequence[Cell] | None = None
    is_move: bool = False


class Place(NamedTuple):
    """Of a cell among a line's numbers."""

    row: int
    col: int
    action: Action | None = None


@dataclass(eq=False)
class Form:
    """What the text between a line's numbers says. Lines of one shape may differ in length."""

    shape: Hashable
    roles: dict[ShapeRole, tuple[Place, ...]]
    moves: tuple[Move, ...]  # on a line with no cell
    way: Move | None  # the direction beside a cell
    labels: dict[str, int]
    cells: int  # how many it has, read as a list
    is_plain: bool  # it has a cell, or moves, that could be nothing else
    stack: Sequence[Cell] | None = None  # places, in a table's stack column
    groups: dict[tuple[ShapeRole, ...], list[tuple[ShapeRole, ...]]] = field(default_factory=dict)

    def grouped(self, roles: tuple[ShapeRole, ...]) -> list[tuple[ShapeRole, ...]]:
        """Those that give the same cells on such a line go together."""
        if roles not in self.groups:
            groups: dict[object, list[ShapeRole]] = {}
            for role in roles:
                groups.setdefault(self.roles.get(role), []).append(role)
            self.groups[roles] = [tuple(group) for group in groups.values()]
        return self.groups[roles]


def form_of(texts: tuple[str, ...]) -> Form:
    """`texts[n]` stands before number n."""
    lower = [text.lower() for text in texts]
    labels = {
        found[1][:3]: n
        for n, text in enumerate(lower[:-1])
        if text.strip(" ,()") and (found := LABEL.search(text))
    }
    taken = {labels.get(name) for name in ("ste", "vis", "dep")}
    pairs = [n for n in range(len(texts) - 2) if taken.isdisjoint((n, n + 1))]
    action, roles = action_in(" ".join(lower)), dict[ShapeRole, tuple[Place, ...]]()
    for side in range(-min(REACH, len(pairs)), min(REACH, len(pairs))):
        roles[side] = (Place(pairs[side], pairs[side] + 1, action),)
    tight = [n for n in pairs[: 2 * REACH] if not re.search(r"[^\W\d]|^\s*[)>]", texts[n + 1])]
    for inner in {texts[n + 1] for n in pairs[:REACH]}:
        roles[inner] = _listed(lower, [n for n in pairs if texts[n + 1] == inner], action)
    for row, col in ("row", "col"), ("x", "y"):
        if row in labels and col in labels and len(pairs) < 2 * REACH:
            roles, tight = {"named": (Place(labels[row], labels[col], action),)}, [0]

    whole = "0".join(texts)
    words = re.findall(rf"(?i:{WAY})|({LETTERS})", "" if pairs else whole.rpartition(":")[2])
    beside = re.findall(rf"{WAY} ?(?:\w+ )?[:>= ]*[(<\[]?0|0[)>\]]?[:,= ]*{WAY}\W*$", whole.lower())
    masked = re.sub(rf"(?i:{WAY})|{LETTERS}" if words else f"(?i:{WAY})", "\0", whole)
    shape = (
        tuple(dict.fromkeys(re.findall(r"[^\W\d]+", masked))),
        frozenset(re.sub(r"[\w\s]", "", masked)),
    )
    moves = tuple(move for way, letters in words for move in _moves_in(way.lower(), letters))
    way = MOVES["".join(beside[0])] if len(beside) == 1 else None
    cells = len(roles.get(texts[tight[0] + 1], ())) if tight else 0
    only_moves = re.fullmatch(r"[\0\d\s,;.>\u2192'\"\[\]-]+", masked.rpartition(":")[2])
    moves = moves if only_moves or (len(words) == 1 and not set("#$") & set(whole)) else ()
    is_plain = bool(tight or (moves and only_moves))
    return Form(shape, {"moves": ()} if moves else roles, moves, way, labels, cells, is_plain)


def claims_in(form: Form, numbers: Sequence[int], role: ShapeRole, is_from_to: bool) -> list[Claim]:
    if form.moves:
        return [Claim(move, is_move=True) for move in form.moves] if role == "moves" else []
    places, labels = form.roles.get(role, ()), form.labels
    if len(places) != 1:
        return [Claim((numbers[row], numbers[col]), action) for row, col, action in places]
    row, col, action = places[0]
    visits = numbers[labels["vis"]] if "vis" in labels else None
    depth = numbers[labels["dep"]] if "dep" in labels else None
    origin = (numbers[row - 2], numbers[row - 1]) if is_from_to and row > 1 else None
    stack = form.stack and [(numbers[a], numbers[b]) for a, b in form.stack]
    return [Claim((numbers[row], numbers[col]), action, form.way, visits, depth, origin, stack)]


def action_in(text: str) -> Action | None:
    said = set(re.findall(r"(?<![a-z])(push|pop)(?![a-z])", text))
    return Action(said.pop()) if len(said) == 1 else None


def _listed(texts: list[str], pairs: list[int], action: Action | None) -> tuple[Place, ...]:
    places: list[Place] = []
    for n in pairs:
        if not places or n > places[-1].col:
            places.append(Place(n, n + 1, action_in(texts[n]) if len(pairs) > 1 else action))
    return tuple(places)


def _moves_in(way: str, letters: str) -> list[Move]:
    names = INITIALS | COMPASS
    return [MOVES[way]] if way else [names[letter] for letter in letters.lower() if letter in names]
