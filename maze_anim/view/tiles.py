"""The characters of one cell, at any size. Every role differs from the others without colour."""

from functools import lru_cache

from ..moves import DOWN, LEFT, RIGHT, UP, Move
from ..scene.decision import Finding, Sight
from ..scene.roles import ARROWS, GOAL_SIGN, START_SIGN, Look, Role

FILLS = {Role.WALL: "#", Role.OPEN: " ", Role.FOG: "~", Role.MIXED: ":"}
SIGNS = {
    Role.START: START_SIGN,
    Role.GOAL: GOAL_SIGN,
    Role.WALKER: "@",
    Role.WAITING: "?",
    Role.NEW: "+",
    Role.TREASURE: "%",
    Role.ENEMY: "X",
    Role.PATROL: "-",
    Role.HINT: "!",
}
END_ROLES = {START_SIGN: Role.START, GOAL_SIGN: Role.GOAL}
ORDINALS = ("", "1st", "2nd", "3rd", "4th", "5th", "6th", "7th", "8th")
# For each finding: its role, its sign, and its word, with a shorter one for a narrow cell.
FINDINGS = {
    Finding.WALL: (Role.BLOCKED, "x", ("wall",)),
    Finding.VISITED: (Role.RULED_OUT, "x", ("visited", "seen")),
    Finding.TRIED: (Role.RULED_OUT, "x", ("tried",)),
    Finding.WAITING: (Role.WAITING, "?", ("waiting", "waits", "wait")),
    Finding.NO_NEARER: (Role.RULED_OUT, "x", ("no nearer", "far")),
    Finding.TOO_LONG: (Role.RULED_OUT, "x", ("too long", "long")),
    Finding.ADDED: (Role.NEW, "+", ("added", "new")),
    Finding.CHOSEN: (Role.CHOSEN, "!", ("next",)),
    Finding.WRONG: (Role.ENEMY, "X", ("wrong", "no")),
}
# The line of a stack, and then of a path.
STRAIGHT = {RIGHT: "━═", LEFT: "━═", UP: "┃║", DOWN: "┃║"}
CORNERS: dict[tuple[Move, ...], str] = {
    (RIGHT, DOWN): "┏╔",
    (LEFT, DOWN): "┓╗",
    (UP, RIGHT): "┗╚",
    (UP, LEFT): "┛╝",
}

Tile = tuple[tuple[str, bytes], ...]  # characters and roles, for each line


class Canvas:
    def __init__(self, width: int, height: int, role: Role) -> None:
        self.width, self.height, self.role = width, height, role
        self.x, self.y = (width - 1) // 2, (height - 1) // 2  # the middle
        self.chars = [[FILLS.get(role, " ")] * width for _ in range(height)]
        self.roles = [bytearray([role]) * width for _ in range(height)]

    def put(self, x: int, y: int, text: str, role: Role | None = None) -> bool:
        """Whole or not at all. No digit goes in the first column, where it could touch another."""
        if x < text[:1].isdigit() or x + len(text) > self.width or not 0 <= y < self.height:
            return False
        self.chars[y][x : x + len(text)] = text
        self.roles[y][x : x + len(text)] = bytes([role or self.role]) * len(text)
        return True

    def centre(self, y: int, *choices: str, role: Role | None = None) -> bool:
        """The first of these texts that fits."""
        return any(
            self.put(max((self.width - len(text)) // 2, text[:1].isdigit()), y, text, role)
            for text in choices
        )


@lru_cache(maxsize=8192)
def tile(look: Look, width: int, height: int) -> Tile:
    role = look.role
    if look.sight and (role is not Role.WALL or look.sight.finding is Finding.WRONG):
        is_new = role is Role.NEW and look.sight.finding is Finding.VISITED
        role = role if is_new else FINDINGS[look.sight.finding][0]
    canvas = Canvas(width, height, role)
    _draw_line(canvas, look)
    if look.sight:
        _draw_sight(canvas, look, look.sight)
    elif role is Role.CURSOR:
        inside = look.sign.center(width - 2, "#" if look.sign == "#" else " ")
        canvas.centre(canvas.y, f"[{inside}]", f"+{look.sign}", "+")
    elif role not in FILLS:
        _draw_face(canvas, look)
    return tuple(("".join(c), bytes(r)) for c, r in zip(canvas.chars, canvas.roles, strict=True))


def _draw_line(canvas: Canvas, look: Look) -> None:
    style = look.role is Role.PATH
    for move in look.links:
        down, across = move
        if down and across:
            x = canvas.width - 1 if across > 0 else 0
            canvas.put(x, canvas.height - 1 if down > 0 else 0, _glyph(move, style))
            continue
        x, y = canvas.x + across, canvas.y + down
        while canvas.put(x, y, _glyph(move, style)):
            x, y = x + across, y + down
    if look.links:
        corner = CORNERS.get(look.links) or CORNERS.get(look.links[::-1])
        canvas.put(canvas.x, canvas.y, corner[style] if corner else _glyph(look.links[-1], style))


def _glyph(move: Move, style: int) -> str:
    return STRAIGHT[move][style] if move in STRAIGHT else "\\" if move[0] == move[1] else "/"


def _draw_face(canvas: Canvas, look: Look) -> None:
    number = "" if look.number is None else str(look.number)
    own = SIGNS.get(look.role, "")
    if sign := own + look.sign:
        role = None if own else END_ROLES.get(sign)
        padded = f" {sign} " if canvas.width >= 5 else sign
        canvas.centre(canvas.y, padded, sign, sign.strip("'")[:1], role=role)
        canvas.put(canvas.x + 1, canvas.y + 1, number)
    elif look.links and canvas.height == 1:  # on the line, a number would hide its turns
        if canvas.width > 2:
            canvas.put(canvas.x + 1, canvas.y, number)
    elif not (number and canvas.centre(canvas.y, number)) and not look.links:
        canvas.centre(canvas.y, ".")


def _draw_sight(canvas: Canvas, look: Look, sight: Sight) -> None:
    role, sign, words = FINDINGS[sight.finding]
    role = role if canvas.role is Role.WALL else canvas.role
    if sight.finding is Finding.CHOSEN and sight.move:
        sign = ARROWS[sight.move]
    also = look.sign + (SIGNS[Role.NEW] if look.role is Role.NEW else "")
    if canvas.centre(canvas.y + 1, *(word + also for word in words), role=role):
        canvas.centre(
            canvas.y, " ".join(filter(None, (sign, ORDINALS[sight.turn]))), sign, role=role
        )
        return
    canvas.centre(canvas.y + 1, *words, role=role)
    canvas.centre(canvas.y, sign + also, sign + also[:1], look.sign or sign, role=role)
