"""Cells, the eight moves between them, and the order in which a search tries the moves."""

import re

Cell = tuple[int, int]  # (row, col), from 0 at the top left
Move = tuple[int, int]  # (rows down, columns across)
Order = tuple[Move, ...]

RIGHT, UP, LEFT, DOWN = (0, 1), (-1, 0), (0, -1), (1, 0)
STRAIGHT: Order = (RIGHT, UP, LEFT, DOWN)

MOVES: dict[str, Move] = {
    "right": RIGHT,
    "up": UP,
    "left": LEFT,
    "down": DOWN,
    "up-right": (-1, 1),
    "up-left": (-1, -1),
    "down-left": (1, -1),
    "down-right": (1, 1),
}
INITIALS: dict[str, Move] = {"r": RIGHT, "u": UP, "l": LEFT, "d": DOWN}
COMPASS: dict[str, Move] = {"e": RIGHT, "n": UP, "w": LEFT, "s": DOWN}
DIAGONALS: dict[str, Move] = {"ne": (-1, 1), "nw": (-1, -1), "sw": (1, -1), "se": (1, 1)}
NAMES: dict[Move, str] = {move: name for name, move in MOVES.items()}


def moved(cell: Cell, move: Move) -> Cell:
    return cell[0] + move[0], cell[1] + move[1]


def move_between(origin: Cell, target: Cell) -> Move:
    return target[0] - origin[0], target[1] - origin[1]


def are_near(one: Cell, other: Cell) -> bool:
    """The same cell, or neighbours, diagonally too."""
    return max(abs(one[0] - other[0]), abs(one[1] - other[1])) <= 1


def reversed_moves(order: Order) -> Order:
    return tuple((-down, -across) for down, across in order)


def has_diagonals(order: Order) -> bool:
    return not set(order) <= set(STRAIGHT)


def cell_name(cell: Cell) -> str:
    return f"({cell[0]},{cell[1]})"


def order_name(order: Order) -> str:
    """As --order takes it."""
    return ",".join(NAMES[move] for move in order)


def parse_order(text: str) -> Order:
    """Read names such as `right,down,down-right`, initials such as `udlr`, or compass points."""
    words = re.findall(r"[^,\s]+", text.lower())
    if len(words) == 1 and any(set(words[0]) <= set(letters) for letters in (INITIALS, COMPASS)):
        words = list(words[0])
    known = MOVES | INITIALS | COMPASS | DIAGONALS
    order: list[Move] = []
    for word in words or [text]:
        if word not in known:
            raise ValueError(
                f"'{word}' is not a move; use {', '.join(MOVES)}, or letters such as udlr or N,NE,E"
            )
        if known[word] in order:
            raise ValueError(f"{NAMES[known[word]]} is given twice")
        order.append(known[word])
    return tuple(order)
