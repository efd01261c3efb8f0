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
        if pair in BORDERS and other == colour:
            return "a neighbour has it"


def is_solved(stack):
    return len(stack) == len(REGIONS)


def board(stack):
    colours = dict(zip(REGIONS, stack, strict=False))
    return [[(region, colours.get(region)) for region in row] for row in MAP]
