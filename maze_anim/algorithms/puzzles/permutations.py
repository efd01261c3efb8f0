"""Every order of some items.

The stack holds each item's index, and not the item itself, so that equal items stay apart.
"""

from .search import Stack


def choices(size: int, stack: Stack) -> range:
    if len(stack) >= size:
        return range(0)  # the stack is full, so there is no choice
    return range(size)


def clash(stack: Stack, item: int) -> bool:
    return item in stack


def is_solved(size: int, stack: Stack) -> bool:
    return len(stack) == size
