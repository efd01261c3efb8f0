"""Cells, the eight moves between them, and the order in which a search tries the moves."""

import re

Cell = tuple[int, int]  # (row, col), from 0 at the top left
Move = tuple[int, int]  # (rows down, columns across)
Order = tuple[Move, ...]

RIGHT = (0, 1)
UP = (-1, 0)
LEFT = (0, -1)
DOWN = (1, 0)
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
    row, col = cell
    down, across = move
    return row + down, col + across


def move_between(origin: Cell, target: Cell) -> Move:
    origin_row, origin_col = origin
    target_row, target_col = target
    return target_row - origin_row, target_col - origin_col


def are_near(one: Cell, other: Cell) -> bool:
    """Returns whether they are the same cell or neighbours, diagonally too."""
    down, across = move_between(one, other)
    return abs(down) <= 1 and abs(across) <= 1


def reversed_moves(order: Order) -> Order:
    return tuple((-down, -across) for down, across in order)


def has_diagonals(order: Order) -> bool:
    return not set(order) <= set(STRAIGHT)


def cell_name(cell: Cell) -> str:
    row, col = cell
    return f"({row},{col})"


def order_name(order: Order) -> str:
    """Returns the order as --order takes it."""
    return ",".join(NAMES[move] for move in order)


def parse_order(text: str) -> Order:
    """Reads names such as `right,down,down-right`, initials such as `udlr`, or compass points."""
    known = MOVES | INITIALS | COMPASS | DIAGONALS
    order: list[Move] = []
    for word in _words_of(text):
        if word not in known:
            raise ValueError(
                f"'{word}' is not a move; use {', '.join(MOVES)}, or letters such as udlr or N,NE,E"
            )
        if known[word] in order:
            raise ValueError(f"{NAMES[known[word]]} is given twice")
        order.append(known[word])
    return tuple(order)


def _words_of(text: str) -> list[str]:
    """Returns a word for each move. A lone word of initials, such as `udlr`, is taken apart."""
    words = re.findall(r"[^,\s]+", text.lower())
    if not words:
        return [text]  # which is no move, and so gets the usual message
    if len(words) == 1:
        letters = set(words[0])
        if letters.issubset(INITIALS) or letters.issubset(COMPASS):
            return list(words[0])
    return words
