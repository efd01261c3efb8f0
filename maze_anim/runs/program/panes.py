"""Beside a program's board: its stack, its other variables, and its source with its output."""

import re
from collections.abc import Callable
from functools import lru_cache

from maze_anim.runs.program.recorder.values import DEEPEST, SET
from maze_anim.scene.code import Code, coloured
from maze_anim.scene.panel import BACK, BOTTOM, FRONT, Panel, Row, stack_panel
from maze_anim.scene.variables import ShownVariable
from maze_anim.words.language import Phrase

from .differences import differences_at, without_moved
from .history.calls import CallHistory, CallNode
from .history.containers import ContainerHistory, Entry
from .history.variables import QUEUE, STACK, VariableHistory
from .log import Log, SourceLine

TITLE = "{name} ({size})"
CALLS = Phrase("Calls ({size})")
TAKEN_OUT = Phrase("{entry} taken out")
WIDEST_ENTRY = 22  # columns
MOST_ENTRIES = 24  # of a variable in the pane; no line has room for more
ENTRIES_AFTER_A_CHANGE = 3
PRINTED_LINES = 3
PRINTED_BYTES = 1000  # in which those lines are looked for
ESCAPES = re.compile(r"\x1b\[[0-9;?]*[A-Za-z]")


def list_panel(variable: VariableHistory, time: int, is_pushed: bool) -> Panel:
    container = variable.container(time)
    entries = variable.at(time)
    size = len(entries)
    title = TITLE.format(name=variable.name, size=size)

    def label(index: int) -> str:
        assert container
        return container.text_of(entries[index], time)

    if variable.use == STACK:
        return _stack(title, size, label, is_pushed)
    notes = {size - 1: BACK, 0: FRONT} if variable.use == QUEUE else {}

    def row(index: int) -> Row:
        return Row(label(index), notes.get(index, ""))

    return Panel(title, size, lambda: map(row, range(size)), row(size - 1) if size else None)


def calls_panel(calls: CallHistory, time: int, is_pushed: bool) -> Panel:
    nodes = calls.running(time)
    title = CALLS.format(size=len(nodes))
    return _stack(title, len(nodes), lambda index: call_label(calls, nodes[index]), is_pushed)


def _stack(title: str, size: int, label: Callable[[int], str], is_pushed: bool) -> Panel:
    bottom = label(0) if size else ""
    downward = range(size)[::-1]
    panel = stack_panel(size, lambda: map(label, downward), bottom, is_pushed, first=BOTTOM)
    return panel._replace(title=title)


def call_label(calls: CallHistory, node: CallNode) -> str:
    """A long name is left out, since it would leave no room for what tells the calls apart."""
    text = calls.call_text(node)
    if node.function == calls.name and len(calls.name) > WIDEST_ENTRY // 2:
        return text.removeprefix(calls.name)
    return text


def shown_variable(variable: VariableHistory, time: int, changed_at: int | None) -> ShownVariable:
    """`changed_at` is the time of the change to mark, if this variable has the latest."""
    container = variable.container(time)
    if not container:
        return ShownVariable(variable.name, 0, "", (), "")
    entries = container.at(time)
    marked: list[int] = []
    gone = ""
    if changed_at is not None:
        marked = _places_changed(variable, changed_at)
        gone = _entry_gone(variable, changed_at)

    end = min(len(entries), marked[-1] + 1 + ENTRIES_AFTER_A_CHANGE) if marked else len(entries)
    skipped = max(0, end - MOST_ENTRIES)
    shown = entries[skipped : skipped + MOST_ENTRIES]
    opening, closing = container.brackets
    if container.kind == SET and not entries:  # {} is an empty dictionary
        opening, closing = "set(", ")"
    return ShownVariable(
        name=variable.name,
        size=len(entries),
        opening=opening,
        entries=tuple(container.text_of(entry, time) for entry in shown),
        closing=closing,
        skipped=skipped,
        is_latest=changed_at is not None,
        marked=tuple(place - skipped for place in marked if place >= skipped),
        gone=gone,
    )


def _places_changed(variable: VariableHistory, time: int) -> list[int]:
    """Returns the places of the entries that came, or that hold something which changed."""
    places: set[int] = set()
    for difference in map(without_moved, differences_at(variable, time)):
        if difference.container is variable.container(time):
            places.update(range(difference.start, difference.start + len(difference.new)))
            continue
        for place, entry in enumerate(variable.at(time)):
            if _holds(entry, difference.container, time, DEEPEST):
                places.add(place)
    return sorted(places)


def _holds(entry: Entry, wanted: ContainerHistory, time: int, levels: int) -> bool:
    if entry is wanted:
        return True
    if not levels or not isinstance(entry, tuple | ContainerHistory):
        return False
    items = entry if isinstance(entry, tuple) else entry.at(time)
    return any(_holds(item, wanted, time, levels - 1) for item in items)


def _entry_gone(variable: VariableHistory, time: int) -> str:
    """Returns words for what the program took out. A return to the caller's list takes nothing."""
    if not variable.changes_at(time):
        return ""
    for difference in map(without_moved, differences_at(variable, time)):
        is_own = difference.container is variable.container(time)
        if is_own and len(difference.old) == 1 and not difference.new:
            return TAKEN_OUT.format(entry=difference.container.text_of(difference.old[0], time - 1))
    return ""


def source(log: Log, line: SourceLine, printed: int) -> Code:
    """Returns the file, open at that line, with the last lines of so many bytes of output."""
    file = log.files[line.file]
    code = _listing(file.name, file.source)._replace(focus=line.number - 1)
    if not log.output:
        return code
    tail = log.output[max(0, printed - PRINTED_BYTES) : printed].decode(errors="ignore")
    lines = ESCAPES.sub("", tail).expandtabs().rstrip().splitlines()[-PRINTED_LINES:]
    blanks = [""] * (PRINTED_LINES - len(lines))
    return code._replace(printed=(*lines, *blanks))


@lru_cache
def _listing(name: str, text: str) -> Code:
    lines = tuple(text.expandtabs(4).rstrip().split("\n"))
    return Code(lines, {}, colours=coloured(lines), file=name)
