"""The same walk as `backtrack`, written as a function that calls itself."""

from collections.abc import Generator
from typing import TypeAlias

from ..maze import Maze
from ..moves import STRAIGHT, Cell, Order
from .state import (
    NO_WAY,
    POP,
    PUSH,
    START,
    Action,
    Ending,
    Outcome,
    Stack,
    State,
    Walk,
    solved,
    state,
)

PSEUDOCODE = (
    ("explore(cell):", "start"),
    ("  if goal: return true", "solved"),
    ("  for each direction:", ""),
    ("    if open and unvisited:", ""),
    ("      found = explore(next)", "push overflow"),
    ("      if found: return true", ""),
    ("  return false", "pop no-way"),
)

# A call in progress. It yields a state to show, or another call to be run for its result.
Call: TypeAlias = "Generator[State | Call, Stack, Stack]"


def recursive(maze: Maze, order: Order = STRAIGHT, stack_limit: int | None = None) -> Walk:
    visits = maze.zeros()

    def explore(cell: Cell, callers: Stack, depth: int) -> Call:
        """The path to a goal by way of this cell, or None."""
        yield visit(PUSH if callers else START, cell, callers, depth)
        if cell in maze.goals:
            return cell, callers
        while neighbours := maze.unvisited(cell, order, visits):
            found = yield explore(neighbours[0], (cell, callers), depth + 1)
            if found:
                return found
            yield visit(POP, cell, callers, depth)
        return None

    def visit(action: Action, cell: Cell, callers: Stack, depth: int) -> State:
        row, col = cell
        visits[row][col] += 1
        return state(action, cell, visits[row][col], depth, callers)

    return run(explore(maze.start, None, 1), stack_limit)


def run(call: Call, stack_limit: int | None) -> Walk:
    """Keep the call stack in a list: Python's own overflows at about 1,000 frames."""
    frames = [call]
    result: Stack = None
    while frames:
        try:
            request = frames[-1].send(result)
        except StopIteration as returned:
            frames.pop()
            result = returned.value
            continue
        if isinstance(request, State):
            yield request
        elif len(frames) == stack_limit:
            reason = f"the next call would be frame {len(frames) + 1}, past the limit"
            return Ending(Outcome.OVERFLOW, reason=f"{reason} of {stack_limit}")
        else:
            frames.append(request)
    return solved(result) if result else NO_WAY
