"""Three pairs of brackets, each opened before it is closed."""

PAIRS = 3


def choices(stack):
    return ["(", ")"] if len(stack) < 2 * PAIRS else []


def clash(stack, bracket):
    if bracket == "(" and stack.count("(") == PAIRS:
        return "none is left to open"
    if bracket == ")" and stack.count(")") == stack.count("("):
        return "none is open"


def is_solved(stack):
    return len(stack) == 2 * PAIRS
