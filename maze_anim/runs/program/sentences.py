"""One change, in the program's own names."""

from maze_anim.words.language import Phrase, Plural, say

from .histories import QUEUE, STACK, CallHistory, GridHistory, ListHistory
from .log import Change

WRITE, MORE = (
    Phrase("{place} = {value}, which was {old}"),
    Plural("{name} changes in {n} cell", "{name} changes in {n} cells"),
)
PUSH, POP = Phrase("{new} is pushed on to {name}"), Phrase("{old} is popped from {name}")
ADD, REMOVE = Phrase("{new} is added to {name}"), Phrase("{old} is taken from {name}")
ENQUEUE, DEQUEUE = (
    Phrase("{new} joins the back of {name}"),
    Phrase("{old} leaves the front of {name}"),
)
ENTRY, OTHER = (
    Phrase("{name}[{index}] = {new}, which was {old}"),
    Plural("{name} changes, and has {n} entry", "{name} changes, and has {n} entries"),
)
CALLED = Phrase("{call} is called")
ENDS = {
    "returns": Phrase("{call} returns {value}"),
    "yields": Phrase("{call} yields {value}"),
    "raises": Phrase("{call} raises {value}"),
}


def of_a_grid(grid: GridHistory, change: Change) -> str:
    if len(writes := change.what[0]) > 2:
        return MORE.format(name=change.name, n=len(writes))
    return "; ".join(
        WRITE.format(
            place=change.name + f"[{row}]" * (grid.rows > 1) + f"[{col}]",
            value=value,
            old=grid.value((row, col), change.time - 1),
        )
        for row, col, value in writes
    )


def of_a_list(history: ListHistory, change: Change) -> str:
    (start, removed, added, _), before = change.what, history.at(change.time - 1)
    is_at_end, kind = start + removed == len(before), history.kind
    if not removed:
        template = {STACK: PUSH, QUEUE: ENQUEUE}.get(kind, ADD) if is_at_end else ADD
    elif not added and kind == QUEUE:
        template = REMOVE if start else DEQUEUE
    elif not added:
        template = POP if is_at_end and kind == STACK else REMOVE
    else:
        template = ENTRY if removed == len(added) == 1 else OTHER
    new, old = (
        say(", then ", "between two values").join(texts)
        for texts in (added, before[start : start + removed])
    )
    gaps = {"name": change.name, "index": start, "n": len(before) + len(added) - removed}
    return (OTHER if max(removed, len(added)) > 4 else template).format(new=new, old=old, **gaps)


def of_a_call(calls: CallHistory, change: Change) -> str:
    node_at, done = calls.branches.node_at, calls.done(change.time)
    if change.kind == "call":
        return CALLED.format(call=call(calls, node_at[done]))
    return ENDS[change.what[0]].format(call=call(calls, node_at[done - 1]), value=change.what[1])


def call(calls: CallHistory, node: int) -> str:
    return f"{calls.name}({calls.arguments(calls.calls[node - 1])})"
