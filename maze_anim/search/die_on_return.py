"""The rule of the widely copied C program: any return to the start is the end."""

from ..moves import NAMES, cell_name, move_between
from .state import POP, Walk, gave_up

PSEUDOCODE = (
    ("stand on the start", "start"),
    ("until the cell is a goal:", ""),
    ("  if a neighbour is unvisited:", ""),
    ("    push the cell, move there", "push"),
    ("  else pop, move back", "pop"),
    ("  if on the start: die", "no-way gave-up"),
    ("the path is stack + goal", "solved"),
)


def die_on_return(walk: Walk) -> Walk:
    """Follow a backtracking walk, but refuse to leave the start a second time."""
    returned_to = None
    while True:
        try:
            state = next(walk)
        except StopIteration as stop:
            return stop.value  # type: ignore[no-any-return]
        if returned_to:
            way = NAMES[move_between(returned_to, state.cell)]
            return gave_up(
                f"it died on its return to the start, with the branch going {way}, "
                f"to {cell_name(state.cell)}, untried"
            )
        yield state
        if state.action is POP and not state.trail:
            returned_to = state.cell
