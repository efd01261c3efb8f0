"""The code beside the board: pseudocode, or the Python that is running."""

from collections.abc import Callable, Collection, Mapping
from functools import cache
from typing import NamedTuple

from .decision import Event

# Each line, and then the events that make it the current one.
Pseudocode = tuple[tuple[str, *tuple[Event | None, ...]], ...]
Lines = dict[Event, str]  # for each event, a piece of the line of Python that it runs


class Python(NamedTuple):
    functions: tuple[Callable[..., object], ...]
    lines: Lines
    faulty: Mapping[int, str] = {}  # what a bug has in place of these lines


class Code(NamedTuple):
    lines: tuple[str, ...]
    current: int | None
    faulty: Collection[int] = ()


def pseudocode_at(
    pseudocode: Pseudocode, event: Event | None, faulty: Collection[int] = ()
) -> Code:
    marked = (index for index, (_, *events) in enumerate(pseudocode) if event in events)
    return Code(tuple(line[0] for line in pseudocode), next(marked, None), faulty)


def python_at(python: Python, event: Event | None) -> Code:
    lines, piece = _source(python.functions), event and python.lines.get(event)
    marked = (index for index, line in enumerate(lines) if piece and piece in line)
    shown = tuple(python.faulty.get(index, line) for index, line in enumerate(lines))
    return Code(shown, next(marked, None), python.faulty)


@cache
def _source(functions: tuple[Callable[..., object], ...]) -> tuple[str, ...]:
    from inspect import getsource

    return tuple("\n".join(map(getsource, functions)).splitlines())
