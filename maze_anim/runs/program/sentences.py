"""One step, in the program's own names."""

from collections.abc import Sequence

from maze_anim.runs.program.recorder.values import DICT, LIST, OBJECT, SET
from maze_anim.words.language import Phrase, Plural, say

from .differences import Difference, differences_at, subscript, without_moved
from .history.calls import CALLED, RAISES, RESUMES, RETURNS, YIELDS, CallEvent, CallHistory
from .history.containers import Entry, text_of
from .history.grids import NO_CELL, SMALL_WRITE, GridHistory, value_in
from .history.variables import QUEUE, STACK, VariableHistory

MOST_NAMED = 4  # entries in one sentence

WRITE = Phrase("{place} = {value}, which was {old}")
NEW_KEY = "{place} = {value}"
MANY_CELLS = Plural("{name} changes in {n} cell", "{name} changes in {n} cells")
PUSH = Phrase("{new} is pushed on to {name}")
POP = Phrase("{old} is popped from {name}")
ADD = Phrase("{new} is added to {name}")
REMOVE = Phrase("{old} is taken from {name}")
ENQUEUE = Phrase("{new} joins the back of {name}")
DEQUEUE = Phrase("{old} leaves the front of {name}")
OTHER = Plural("{name} changes, and has {n} entry", "{name} changes, and has {n} entries")
OF_A_CALL = {
    CALLED: Phrase("{call} is called"),
    RETURNS: Phrase("{call} returns {value}"),
    RAISES: Phrase("{call} raises {value}"),
    YIELDS: Phrase("{call} yields {value}"),
    RESUMES: Phrase("{call} goes on after its yield"),
}


def of_a_call(calls: CallHistory, event: CallEvent) -> str:
    value = text_of(event.value, event.time)
    return OF_A_CALL[event.kind].format(call=calls.call_text(event.node), value=value)


def of_a_grid(grid: GridHistory, time: int) -> str:
    """Returns nothing if no cell was written at that time."""
    cells = grid.cells_written(time)
    before = grid.rows_at(time - 1)
    after = grid.rows_at(time)
    is_reshaped = any(NO_CELL in (value_in(before, c), value_in(after, c)) for c in cells)
    if len(cells) > SMALL_WRITE or is_reshaped:
        return MANY_CELLS.format(name=grid.name, n=len(cells))
    writes = []
    for row, col in cells:
        place = f"{grid.name}[{col}]" if grid.is_flat else f"{grid.name}[{row}][{col}]"
        value = text_of(value_in(after, (row, col)), time)
        old = text_of(value_in(before, (row, col)), time - 1)
        writes.append(WRITE.format(place=place, value=value, old=old))
    return "; ".join(writes)


def of_a_variable(variable: VariableHistory, time: int) -> str:
    """Returns nothing if it did not change at that time."""
    differences = [without_moved(each) for each in differences_at(variable, time)]
    differences = [each for each in differences if each.old or each.new]
    is_gone = variable.is_rebound_at(time) and not variable.container(time)
    if len(differences) > SMALL_WRITE or is_gone:
        return OTHER.format(name=variable.name, n=len(variable.at(time)))
    return "; ".join(_of_a_difference(variable, each, time) for each in differences)


def _of_a_difference(variable: VariableHistory, difference: Difference, time: int) -> str:
    name = variable.name + difference.path
    container = difference.container
    write = _as_a_write(name, difference, time)
    if write:
        return write
    is_mixed = difference.old and difference.new
    if is_mixed or len(difference.old) + len(difference.new) > MOST_NAMED:
        return OTHER.format(name=name, n=len(container.at(time)))

    def listed(entries: Sequence[Entry], time: int) -> str:
        between = say(", then ", "between two values")
        return between.join(container.text_of(entry, time) for entry in entries)

    is_the_list_itself = container.kind == LIST and not difference.path
    template = _verb_for(difference, variable.use if is_the_list_itself else "")
    old = listed(difference.old, time - 1)
    return template.format(name=name, new=listed(difference.new, time), old=old)


def _as_a_write(name: str, difference: Difference, time: int) -> str:
    """Returns a sentence like `colour['WA'] = 'R'`, if the difference is one such assignment."""
    kind = difference.container.kind
    if len(difference.new) != 1 or len(difference.old) > 1:
        return ""
    if kind in (DICT, OBJECT):
        key, value = difference.new[0]
        place = name + subscript(kind, key, time)
        if not difference.old:
            return NEW_KEY.format(place=place, value=text_of(value, time))
        old_key, old = difference.old[0]
        if old_key != key:
            return ""
    elif difference.old and kind != SET:
        place = name + subscript(kind, difference.start, time)
        value = difference.new[0]
        old = difference.old[0]
    else:
        return ""
    return WRITE.format(place=place, value=text_of(value, time), old=text_of(old, time - 1))


def _verb_for(difference: Difference, use: str) -> Phrase:
    if use == STACK and difference.is_at_the_end:
        return PUSH if difference.new else POP
    if use == QUEUE and difference.new and difference.is_at_the_end:
        return ENQUEUE
    if use == QUEUE and difference.old and difference.start == 0:
        return DEQUEUE
    return ADD if difference.new else REMOVE
