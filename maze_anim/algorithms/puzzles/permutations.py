"""Every order of some items. The stack holds their places, so that equal items stay apart."""

from .search import Stack


def choices(size: int, stack: Stack) -> range:
    return range(size if len(stack) < size else 0)


def clash(stack: Stack, item: int) -> bool:
    return item in stack


def is_solved(size: int, stack: Stack) -> bool:
    return len(stack) == size
