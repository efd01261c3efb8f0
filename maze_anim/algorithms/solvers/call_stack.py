"""Recursion of any depth. You need not read this file to understand `recursive.py`.

Python's own call stack overflows at about 1,000 frames. So `run` keeps the calls in a list.
"""

from collections.abc import Callable, Generator
from typing import TypeAlias

from maze_anim.algorithms.steps import Step

# A call in progress. It yields steps, or another call to be run for its result.
Call: TypeAlias = "Generator[Step | Call, bool | None, bool]"


def any_depth(function: Callable[[int], Call]) -> Callable[[int], Call]:
    """Returns a function that hands each call to `run`, instead of running it in its caller."""

    def call(cell: int) -> Call:
        result = yield function(cell)
        return bool(result)

    return call


def run(first: Call) -> Generator[Step, None, bool]:
    """Runs a call and all the calls that it makes. Yields their steps, and returns its result."""
    frames = [first]
    result = None
    while frames:
        try:
            # The top call goes on, with the result of the call that it was waiting for.
            request = frames[-1].send(result)
        except StopIteration as returned:
            frames.pop()
            result = returned.value
            continue
        result = None
        if isinstance(request, tuple):  # a step
            yield request
        else:  # a new call
            frames.append(request)
    return bool(result)
