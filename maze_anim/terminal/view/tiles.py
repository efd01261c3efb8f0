"""The characters of one cell, at any size. Every role differs from the others without colour."""

from functools import lru_cache

from maze_anim.mazes.moves import DOWN, LEFT, RIGHT, UP, Move
from maze_anim.scene.board import (
    ARROWS,
    CROSS,
    END_ROLES,
    GOAL_SIGN,
    HEAVY,
    START_SIGN,
    Look,
    Pointer,
)
from maze_anim.scene.roles import PAINTS, Role

SUPERSCRIPTS: dict[int | None, str] = {2: "²", 3: "³", 4: "⁴"}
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
    Role.CLASH: Role.CLASH,
    Role.CLASH_ON_SHADED: Role.CLASH_ON_SHADED,
}
ATTACK_ARROWS = {**ARROWS, RIGHT: "→", UP: "↑", LEFT: "←", DOWN: "↓"}
BORDERS = (" ─═", "│┼╪", "║╫╬")  # by the weight on the right, and then by the one below

# A piece of line is named by the ways in which it leaves the cell.
STACK_LINE: dict[tuple[Move, ...], str] = {
    (RIGHT,): "━",
    (LEFT,): "━",
    (UP,): "┃",
    (DOWN,): "┃",
    (RIGHT, DOWN): "┏",
    (LEFT, DOWN): "┓",
    (UP, RIGHT): "┗",
    (UP, LEFT): "┛",
}
PATH_LINE: dict[tuple[Move, ...], str] = {
    (RIGHT,): "═",
    (LEFT,): "═",
    (UP,): "║",
    (DOWN,): "║",
    (RIGHT, DOWN): "╔",
    (LEFT, DOWN): "╗",
    (UP, RIGHT): "╚",
    (UP, LEFT): "╝",
}
DIAGONAL_JOINT = "▪"

WIDE_CELL = 5  # columns; from here on, the sign of a start or a goal has a space on each side
NARROW_CELL = 3  # columns; up to here, a cross has to stand at the very edge
BESIDE_LABEL = 4  # columns that a label keeps for its pointer and its margins

Tile = tuple[tuple[str, bytes], ...]  # characters and roles, for each line


class Canvas:
    """One cell, while it is being drawn."""

    def __init__(self, width: int, height: int, role: Role) -> None:
        self.width = width
        self.height = height
        self.role = role
        self.middle_x = (width - 1) // 2
        self.middle_y = (height - 1) // 2
        self.fill = FILLS.get(role, " ")
        ground = GROUNDS.get(role, role)
        self.chars = [[self.fill] * width for _ in range(height)]
        self.roles = [bytearray([ground]) * width for _ in range(height)]

    def put(self, x: int, y: int, text: str, role: Role | None = None) -> bool:
        """Draws the text if all of it fits. Returns whether it did."""
        end = x + len(text)
        if x < 0 or end > self.width or not 0 <= y < self.height:
            return False
        self.chars[y][x:end] = text
        self.roles[y][x:end] = bytes([role or self.role]) * len(text)
        return True

    def centre(self, *choices: str, role: Role | None = None) -> None:
        """Draws the first of these texts that fits, in the middle."""
        for text in choices:
            if self.put((self.width - len(text)) // 2, self.middle_y, text, role):
                return

    def is_free(self, x: int, y: int, length: int = 1) -> bool:
        return x >= 0 and self.chars[y][x : x + length] == [self.fill] * length

    def as_tile(self) -> Tile:
        lines = zip(self.chars, self.roles, strict=True)
        return tuple(("".join(chars), bytes(roles)) for chars, roles in lines)


def role_of(look: Look) -> Role:
    """Returns the role to draw a cell in. A pointer may change it."""
    if look.pointer is Pointer.CLASH:
        return Role.CLASH
    if look.attacks:
        return Role.CLASH_ON_SHADED if look.role is Role.SHADED else Role.CLASH
    if look.role in PAINTS:  # there, the colour is part of the puzzle
        return look.role
    return POINTED.get(look.pointer, look.role)


@lru_cache(maxsize=8192)
def tile(look: Look, width: int, height: int) -> Tile:
    """Returns the cell without its label, which the board writes over it."""
    canvas = Canvas(width, height, role_of(look))
    if look.links and not look.label:  # a knight's jumps are too far for a line of characters
        _draw_line(canvas, look)
    if look.attacks and not look.pointer:
        arrows = [ATTACK_ARROWS[way] for way in look.attacks]
        canvas.centre(" ".join(arrows), arrows[0])
    if look.borders:
        _draw_borders(canvas, *look.borders)
    if not look.label:
        _draw_contents(canvas, look)

    shows_number = _draw_number(canvas, look)
    if not shows_number and not look.pointer:
        _draw_small_mark(canvas, look)
    return canvas.as_tile()


def _draw_line(canvas: Canvas, look: Look) -> None:
    """Draws the cell's part of the stack, or of the path."""
    pieces = PATH_LINE if look.role is Role.PATH else STACK_LINE
    links = look.links
    if look.pointer in POINTED:
        links = links[:1]  # an arrow takes the place of the way on

    has_diagonal = False
    for down, across in links:
        if down and across:
            has_diagonal = True
            _draw_diagonal(canvas, down, across, level=pieces[(RIGHT,)])
        else:
            _draw_straight(canvas, down, across, pieces[((down, across),)])

    if has_diagonal:
        joint = DIAGONAL_JOINT
    else:
        corner = pieces.get(links) or pieces.get(links[::-1])
        joint = corner or pieces[(links[0],)]
    canvas.put(canvas.middle_x, canvas.middle_y, joint)


def _draw_straight(canvas: Canvas, down: int, across: int, piece: str) -> None:
    """Draws a line from the middle to an edge."""
    x = canvas.middle_x + across
    y = canvas.middle_y + down
    while canvas.put(x, y, piece):
        x += across
        y += down


def _draw_diagonal(canvas: Canvas, down: int, across: int, level: str) -> None:
    """Draws a line from the middle to a corner."""
    x = canvas.middle_x
    y = canvas.middle_y
    lines = canvas.height - 1 - y if down > 0 else y
    columns = canvas.width - 1 - x if across > 0 else x
    slope = "╲" if down == across else "╱"
    if lines:
        for line in range(1, lines + 1):
            column = round(columns * line / lines)
            canvas.put(x + across * column, y + down * line, slope)
    else:
        # The corner is on the middle line, so the line runs level, and turns at the edge.
        for column in range(1, columns + 1):
            canvas.put(x + across * column, y, slope if column == columns else level)


def _draw_borders(canvas: Canvas, right: int, below: int) -> None:
    """Draws the borders of these weights. A small cell has room only for the heavy ones."""
    last_x = canvas.width - 1
    last_y = canvas.height - 1
    is_tall = canvas.height > 1
    if is_tall and below:
        canvas.put(0, last_y, BORDERS[0][below] * canvas.width, Role.BORDER)
    elif below == HEAVY:
        canvas.put(0, last_y, "_" * canvas.width)

    narrowest = 2 if right == HEAVY else 3
    if canvas.width >= narrowest:
        for y in range(canvas.height):
            is_corner = is_tall and y == last_y
            canvas.put(last_x, y, BORDERS[right][below if is_corner else 0], Role.BORDER)


def _draw_contents(canvas: Canvas, look: Look) -> None:
    """Draws what stands in a cell that has no label."""
    if look.pointer in POINTED:
        _draw_arrow(canvas, look)
        _draw_sign_beside_arrow(canvas, look)
    elif look.role is Role.CURSOR:
        _draw_cursor(canvas, look.sign)
    else:
        _draw_sign(canvas, look)
    if look.pointer is Pointer.CROSS:
        _draw_cross(canvas, look.way)


def _draw_arrow(canvas: Canvas, look: Look) -> None:
    """Draws a push as one head on a shaft, and a pop as three heads."""
    way = look.way
    if not way:  # the cell is no neighbour of the walker
        canvas.centre("!" if look.pointer is Pointer.WRONG else "*")
        return

    head = ARROWS[way]
    shaft = "━" * max(2, canvas.width // 2)
    if look.pointer is Pointer.POP:
        canvas.centre(head * 3, head * 2, head)
    elif way == RIGHT:
        canvas.centre(shaft + head, "━" + head, head)
    elif way == LEFT:
        canvas.centre(head + shaft, head + "━", head)
    elif way == DOWN:
        tip = canvas.height // 2
        _draw_upright_arrow(canvas, head, tip, shaft=range(tip))
    elif way == UP:
        tip = canvas.middle_y
        _draw_upright_arrow(canvas, head, tip, shaft=range(tip + 1, canvas.height))
    else:
        canvas.centre(head)


def _draw_upright_arrow(canvas: Canvas, head: str, tip: int, shaft: range) -> None:
    for y in shaft:
        canvas.put(canvas.middle_x, y, "┃")
    canvas.put(canvas.middle_x, tip, head)


def _draw_sign_beside_arrow(canvas: Canvas, look: Look) -> None:
    """Keeps a start or a goal in sight, in the bottom left corner."""
    sign = look.sign
    if not sign and look.role in (Role.START, Role.GOAL):
        sign = SIGNS[look.role]
    if canvas.height > 1 or canvas.is_free(0, 0):
        canvas.put(0, canvas.height - 1, sign, END_ROLES.get(sign))


def _draw_cursor(canvas: Canvas, sign: str) -> None:
    fill = "#" if sign == "#" else " "
    inside = sign.center(canvas.width - 2, fill)
    canvas.centre(f"[{inside}]", f"+{sign}", "+")


def _draw_sign(canvas: Canvas, look: Look) -> None:
    own_sign = "+" if look.pointer is Pointer.ADDED else SIGNS.get(look.role, "")
    sign = own_sign + look.sign
    if not sign:
        return
    role = END_ROLES.get(sign)
    shortest = sign.strip("'")[:1]
    if role and canvas.width >= WIDE_CELL:
        sign = f" {sign} "
    canvas.centre(sign, shortest, role=role)


def _draw_cross(canvas: Canvas, way: Move | None) -> None:
    """Draws a cross on the side that faces the walker."""
    down, across = way or (0, 0)
    x = _nearest_side(across, canvas.width)
    y = _nearest_side(down, canvas.height)
    if canvas.width > NARROW_CELL:
        x += across
    if canvas.chars[y][x] in (START_SIGN, GOAL_SIGN) and canvas.width > 1:
        x += 1
    if canvas.role is Role.WALL:  # so that it shows among the wall's #
        canvas.put(x - 1, y, " ")
        canvas.put(x + 1, y, " ")
    canvas.put(x, y, CROSS, CROSSES.get(canvas.role, Role.BAD))


def _nearest_side(direction: int, length: int) -> int:
    """Returns where a move in this direction enters a cell, or the middle if it is 0."""
    if direction > 0:
        return 0
    if direction < 0:
        return length - 1
    return (length - 1) // 2


def _draw_number(canvas: Canvas, look: Look) -> bool:
    """Draws the cell's number in a free corner. Returns whether it did."""
    if look.number is None:
        return False
    shares_its_line = canvas.height == 1 and look.label != ""
    if shares_its_line and canvas.width <= len(look.label) + BESIDE_LABEL:
        return False

    number = str(look.number)
    right = canvas.width - len(number)
    if canvas.roles[0][-1] == Role.BORDER:
        right -= 1
    bottom = canvas.height - 1
    corners = [(right, bottom), (right, 0)]
    if bottom > 0:
        corners.append((1, bottom))
    for x, y in corners:
        # In the first column, it would touch the number of the cell before.
        if x > 0 and canvas.is_free(x, y, len(number)):
            return canvas.put(x, y, number)
    return False


def _draw_small_mark(canvas: Canvas, look: Look) -> None:
    """Marks a visited cell that shows no number."""
    if look.role is Role.TRAIL and look.number in SUPERSCRIPTS and canvas.width > 1:
        canvas.put(canvas.width - 1, 0, SUPERSCRIPTS[look.number])  # the line fills a low cell
    elif look.role is Role.DONE and not look.sign and not look.label:
        canvas.centre(".")
