"""Brackets, all in matching pairs."""

PAIRS = 3


def choices(stack):
    if is_solved(stack):
        return []
    return ["(", ")"]


def clash(stack, choice):
    opened = stack.count("(")
    closed = stack.count(")")
    if choice == "(" and opened == PAIRS:
        return "none is left to open"
    if choice == ")" and closed == opened:
        return "none is open"


def is_solved(stack):
    return len(stack) == 2 * PAIRS
