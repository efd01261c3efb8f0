"""The characters of one cell, at any size. Every role differs from the others without colour."""

from functools import lru_cache

from maze_anim.mazes.moves import DOWN, LEFT, RIGHT, UP, Move
from maze_anim.scene.board import ARROWS, END_ROLES, GOAL_SIGN, HEAVY, START_SIGN, Look, Pointer
from maze_anim.scene.roles import Role

CROSS = "✗"
RAISED: dict[int | None, str] = {2: "²", 3: "³", 4: "⁴"}
FILLS = {Role.WALL: "#", Role.OPEN: " ", Role.FOG: "~", Role.MIXED: ":", Role.SHADED: "."}
SIGNS = {
    Role.START: START_SIGN,
    Role.GOAL: GOAL_SIGN,
    Role.WALKER: "@",
    Role.WAITING: "?",
    Role.TREASURE: "%",
    Role.ENEMY: "X",
    Role.PATROL: "-",
}
GROUNDS = {Role.START: Role.START_GROUND, Role.GOAL: Role.GOAL_GROUND}
POINTED: dict[Pointer | None, Role] = {
    Pointer.PUSH: Role.PUSH,
    Pointer.POP: Role.POP,
    Pointer.WRONG: Role.BAD,
}
CROSSES = {
    Role.WALL: Role.CROSS_ON_WALL,
    Role.OPEN: Role.CROSS_ON_OPEN,
    Role.TRAIL: Role.CROSS_ON_TRAIL,
    Role.DONE: Role.CROSS_ON_DONE,
    Role.WAITING: Role.CROSS_ON_WAITING,
    Role.SHADED: Role.CROSS_ON_SHADED,
}
BORDERS = " ─═", "│┼╪", "║╫╬"  # by the weight on the right, and then by the one below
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
        self.roles = [bytearray([GROUNDS.get(role, role)]) * width for _ in range(height)]

    def put(self, x: int, y: int, text: str, role: Role | None = None) -> bool:
        """Whole or not at all."""
        if x < 0 or x + len(text) > self.width or not 0 <= y < self.height:
            return False
        self.chars[y][x : x + len(text)] = text
        self.roles[y][x : x + len(text)] = bytes([role or self.role]) * len(text)
        return True

    def centre(self, *choices: str, role: Role | None = None) -> bool:
        """The first of these texts that fits."""
        return any(self.put((self.width - len(text)) // 2, self.y, text, role) for text in choices)

    def is_free(self, x: int, y: int, length: int = 1) -> bool:
        return x >= 0 and self.chars[y][x : x + length] == [FILLS.get(self.role, " ")] * length


def role_of(look: Look) -> Role:
    if look.pointer is Pointer.CLASH:
        return Role.CLASH
    return POINTED.get(look.pointer, look.role)


@lru_cache(maxsize=8192)
def tile(look: Look, width: int, height: int) -> Tile:
    pointed, canvas = look.pointer in POINTED, Canvas(width, height, role_of(look))
    end = look.sign or SIGNS.get(look.role, "") * (look.role in GROUNDS)
    _draw_line(canvas, look.links[:1] if pointed else look.links, look.role is Role.PATH)
    for ray in look.rays:
        _draw_ray(canvas, *ray)
    if look.borders:
        _draw_borders(canvas, *look.borders)
    if look.label:
        pass  # it is written later, with its pointer
    elif pointed:
        _draw_arrow(canvas, look)
        for y in [height - 1] if height > 1 else [0] * canvas.is_free(0, 0):
            canvas.put(0, y, end, END_ROLES.get(end))
    elif look.role is Role.CURSOR:
        inside = look.sign.center(width - 2, "#" if look.sign == "#" else " ")
        canvas.centre(f"[{inside}]", f"+{look.sign}", "+")
    elif sign := ("+" if look.pointer is Pointer.ADDED else SIGNS.get(look.role, "")) + look.sign:
        role = END_ROLES.get(sign)
        canvas.centre(f" {sign} " if role and width >= 5 else sign, sign.strip("'")[:1], role=role)
    if look.pointer is Pointer.CROSS and not look.label:
        _draw_cross(canvas, look.way)
    has_room = height > 1 or not look.label or width > len(look.label) + 4
    is_counted = look.number is not None and has_room and _draw_number(canvas, str(look.number))
    if look.role is Role.TRAIL and not (is_counted or look.pointer) and look.number in RAISED:
        canvas.put(width - 1, 0, RAISED[look.number] * (width > 1))  # the line fills a low cell
    if look.role is Role.DONE and not (is_counted or look.pointer or look.sign or look.label):
        canvas.centre(".")
    return tuple(("".join(c), bytes(r)) for c, r in zip(canvas.chars, canvas.roles, strict=True))


def _draw_line(canvas: Canvas, links: tuple[Move, ...], is_path: bool) -> None:
    for down, across in links:
        if down and across:
            _draw_diagonal(canvas, down, across, STRAIGHT[RIGHT][is_path])
            continue
        x, y = canvas.x + across, canvas.y + down
        while canvas.put(x, y, STRAIGHT[down, across][is_path]):
            x, y = x + across, y + down
    if links:
        is_straight = all(move in STRAIGHT for move in links)
        middle = CORNERS.get(links) or CORNERS.get(links[::-1]) or STRAIGHT.get(links[0], "")
        canvas.put(canvas.x, canvas.y, middle[is_path] if is_straight else "▪")


def _draw_diagonal(canvas: Canvas, down: int, across: int, level: str) -> None:
    """To the corner. If that is on the middle line, it runs level, and turns at the edge."""
    lines = canvas.height - 1 - canvas.y if down > 0 else canvas.y
    reach = canvas.width - 1 - canvas.x if across > 0 else canvas.x
    slope = "╲" if down == across else "╱"
    for n in range(1, 1 + (lines or reach)):
        if lines:
            canvas.put(canvas.x + across * round(reach * n / lines), canvas.y + down * n, slope)
        else:
            canvas.put(canvas.x + across * n, canvas.y, slope if n == reach else level)


def _draw_ray(canvas: Canvas, down: int, across: int) -> None:
    """Half of a line of attack: from the middle row up, or below it."""
    slope, role = down * across, CROSSES.get(canvas.role)
    for y in range(canvas.y + 1, canvas.height) if down > 0 else range(canvas.y + 1):
        along = int((y + 0.5) * canvas.width / canvas.height)
        canvas.put((canvas.x, along, canvas.width - 1 - along)[slope], y, "│╲╱"[slope], role)


def _draw_borders(canvas: Canvas, right: int, below: int) -> None:
    """A small cell has room only for the heavy ones."""
    x, y = canvas.width - 1, canvas.height - 1
    if y and below:
        canvas.put(0, y, BORDERS[0][below] * canvas.width, Role.BORDER)
    elif below == HEAVY:
        canvas.put(0, y, "_" * canvas.width)
    for line in range(canvas.height * (x > 1 or (x > 0 and right == HEAVY))):
        canvas.put(x, line, BORDERS[right][below if line == y > 0 else 0], Role.BORDER)


def _draw_arrow(canvas: Canvas, look: Look) -> None:
    """A push is one head on a shaft, and a pop is three heads."""
    if not (way := look.way):
        canvas.centre("!" if look.pointer is Pointer.WRONG else "*")  # no neighbour of the walker
        return
    head = ARROWS[way]
    if look.pointer is Pointer.POP:
        canvas.centre(head * 3, head * 2, head)
    elif way in (RIGHT, LEFT):
        canvas.centre(*(f"{'━' * n}{head}"[:: way[1]] for n in (max(2, canvas.width // 2), 1, 0)))
    elif way in (UP, DOWN):
        tip = canvas.y + (way == DOWN and canvas.height % 2 == 0)
        for y in range(tip) if way == DOWN else range(tip + 1, canvas.height):
            canvas.put(canvas.x, y, STRAIGHT[way][0])
        canvas.put(canvas.x, tip, head)
    else:
        canvas.centre(head)


def _draw_cross(canvas: Canvas, way: Move | None) -> None:
    """On the side that faces the walker."""
    down, across = way or (0, 0)
    x = (canvas.x, 0, canvas.width - 1)[across]
    y = (canvas.y, 0, canvas.height - 1)[down]
    x += across * (canvas.width > 3)
    if canvas.chars[y][x] in (START_SIGN, GOAL_SIGN) and canvas.width > 1:
        x += 1
    for beside in (x - 1, x + 1) if canvas.role is Role.WALL else ():
        canvas.put(beside, y, " ")  # so that it shows among the wall's #
    canvas.put(x, y, CROSS, CROSSES.get(canvas.role, Role.BAD))


def _draw_number(canvas: Canvas, number: str) -> bool:
    """In a corner that the line leaves free, with room before it so that it touches no other."""
    right, bottom = canvas.width - len(number), canvas.height - 1
    right -= canvas.roles[0][-1] == Role.BORDER
    for x, y in (right, bottom), (right, 0), *[(1, bottom)] * (bottom > 0):
        if x > 0 and canvas.is_free(x, y, len(number)):
            return canvas.put(x, y, number)
    return False
