"""Colour the regions A to F. Neighbours must differ."""

MAP = ["ABCC", "DDEC", "DFFF"]
REGIONS = "ABCDEF"
BORDERS = "AB AD BC BD CE CF DE DF EF"
COLOURS = ["red", "yellow", "blue"]


def choices(stack):
    if is_solved(stack):
        return []
    return COLOURS


def clash(stack, colour):
    region = REGIONS[len(stack)]
    for i, other in enumerate(stack):
        pair = REGIONS[i] + region
        is_same = other == colour
        if is_same and pair in BORDERS:
            return "a neighbour has it"


def is_solved(stack):
    return len(stack) == len(REGIONS)


def board(stack):
    paint = dict.fromkeys(REGIONS)
    for i, colour in enumerate(stack):
        paint[REGIONS[i]] = colour
    rows = []
    for line in MAP:
        row = [(r, paint[r]) for r in line]
        rows.append(row)
    return rows
