"""Three pairs of brackets, each opened before it is closed."""

PAIRS = 3


def choices(stack):
    return [] if is_solved(stack) else ["(", ")"]


def clash(stack, bracket):
    opened = stack.count("(")
    closed = stack.count(")")
    if bracket == "(" and opened == PAIRS:
        return "none is left to open"
    if bracket == ")" and closed == opened:
        return "none is open"


def is_solved(stack):
    return len(stack) == 2 * PAIRS
