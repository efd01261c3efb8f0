"""The characters of one cell, at any size. Every role differs from the others without colour."""

from functools import lru_cache

from ..roles import Look, Role

FILLS = {Role.WALL: "#", Role.OPEN: " ", Role.FOG: "~", Role.MIXED: ":"}
SIGNS = {
    Role.START: "S",
    Role.GOAL: "$",
    Role.WALKER: "@",
    Role.WAITING: "?",
    Role.TREASURE: "%",
    Role.ENEMY: "X",
    Role.PATROL: "-",
    Role.HINT: "!",
}

Tile = tuple[tuple[str, bytes], ...]  # characters and roles, for each line


@lru_cache(maxsize=8192)
def tile(look: Look, width: int, height: int) -> Tile:
    lines = [FILLS.get(look.role, " ") * width] * height
    if look.role not in FILLS:
        middle = (height - 1) // 2
        for y, text in zip(range(middle, height), _faces(look, width), strict=False):
            lines[y] = f"{text[-width:]:^{width}}"
    role = look.role
    if role is Role.DONE and look.number and look.number % 2 and 1 < width <= len(str(look.number)):
        role = Role.DONE_ODD
    return tuple((line, bytes([role]) * width) for line in lines)


def _faces(look: Look, width: int) -> tuple[str, str]:
    """The cell's main line, and the line below it."""
    role, mark = look.role, look.mark
    number = "" if look.number is None else str(look.number)
    if role is Role.CURSOR:
        inside = mark.center(width - 2, "#" if mark == "#" else " ")
        return (f"[{inside}]" if width > 2 else "+" + mark)[:width], ""
    if role in SIGNS:
        return (SIGNS[role] + mark)[:width], number
    if role in (Role.DONE, Role.TEXT):
        return (number or "." if width > 1 else "."), ""
    left, right = "[]" if role is Role.TRAIL else "**"
    if width > 2:
        label = f"{left}{number or ' '}{right}" if number or role is Role.TRAIL else left
        return (label if len(label) <= width else left + number[1 - width :]), mark
    sign = mark or "+" if role is Role.TRAIL else left
    return (sign + number if len(number) < width else sign), ""
