"""Beside a program's board: its list or its calls, and its source with what it has printed."""

import re
from collections.abc import Callable
from functools import lru_cache

from maze_anim.scene.code import Code, coloured
from maze_anim.scene.panel import BACK, BOTTOM, FRONT, Panel, Row, stack_panel
from maze_anim.words.language import Phrase

from . import sentences
from .histories import QUEUE, STACK, CallHistory, ListHistory
from .log import Log

TITLE, CALLS = "{name} ({size})", Phrase("Calls ({size})")
WIDEST_ENTRY, PRINTED_LINES = 22, 3
ESCAPES = re.compile(r"\x1b\[[0-9;?]*[A-Za-z]")


def list_panel(history: ListHistory, time: int, is_pushed: bool) -> Panel:
    entries = history.at(time)
    title = TITLE.format(name=history.name, size=(size := len(entries)))
    if history.kind == STACK:
        return _stack(title, size, entries.__getitem__, is_pushed)
    notes = {size - 1: BACK, 0: FRONT} if history.kind == QUEUE else {}

    def row(index: int) -> Row:
        return Row(entries[index], notes.get(index, ""))

    return Panel(title, size, lambda: map(row, range(size)), row(size - 1) if size else None)


def calls_panel(calls: CallHistory, time: int, is_pushed: bool) -> Panel:
    nodes = calls.running(time)
    title = CALLS.format(size=len(nodes))
    return _stack(title, len(nodes), lambda index: entry(calls, nodes[index]), is_pushed)


def _stack(title: str, size: int, label: Callable[[int], str], is_pushed: bool) -> Panel:
    bottom, downward = label(0) if size else "", range(size)[::-1]
    panel = stack_panel(size, lambda: map(label, downward), bottom, is_pushed, first=BOTTOM)
    return panel._replace(title=title)


def entry(calls: CallHistory, node: int) -> str:
    """A long name would leave no room for what tells the calls apart."""
    call = sentences.call(calls, node)
    return call if len(calls.name) <= WIDEST_ENTRY // 2 else call.removeprefix(calls.name)


def source(log: Log, place: tuple[int, int], printed: int) -> Code:
    """Open at that file and line, with the last lines of so many bytes of output."""
    tail = log.output[max(0, printed - 1000) : printed].decode(errors="ignore")
    lines = ESCAPES.sub("", tail).expandtabs().rstrip().splitlines()[-PRINTED_LINES:]
    shown = (*lines, *[""] * (PRINTED_LINES - len(lines))) if log.output else ()
    return _listing(*log.files[place[0]])._replace(focus=place[1] - 1, printed=shown)


@lru_cache
def _listing(name: str, text: str) -> Code:
    lines = tuple(text.expandtabs(4).rstrip().split("\n"))
    return Code(lines, {}, colours=coloured(lines), file=name)
