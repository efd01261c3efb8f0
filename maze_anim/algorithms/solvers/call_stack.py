"""Recursion of any depth. Python's own call stack overflows at about 1,000 frames."""

from collections.abc import Callable, Generator
from typing import TypeAlias

from maze_anim.algorithms.steps import Step

# A call in progress. It yields steps, or another call to be run for its result.
Call: TypeAlias = "Generator[Step | Call, bool | None, bool]"


def any_depth(function: Callable[[int], Call]) -> Callable[[int], Call]:
    """Hand each call to `run`, instead of running it inside its caller."""

    def call(cell: int) -> Call:
        return bool((yield function(cell)))

    return call


def run(first: Call) -> Generator[Step, None, bool]:
    frames = [first]
    result = None
    while frames:
        try:
            request = frames[-1].send(result)
        except StopIteration as returned:
            frames.pop()
            result = returned.value
            continue
        result = None
        if isinstance(request, tuple):
            yield request
        else:
            frames.append(request)
    return bool(result)
