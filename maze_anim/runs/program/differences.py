"""What one step did to a variable, as entries that went and entries that came."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from maze_anim.runs.program.recorder.values import DEEPEST, DICT, OBJECT

from .history.containers import ContainerHistory, Edit, Entry, text_of
from .history.variables import VariableHistory


class Difference(NamedTuple):
    container: ContainerHistory
    path: str  # from the variable to the container, as in [2].cells
    start: int
    old: Sequence[Entry]
    new: Sequence[Entry]
    is_at_the_end: bool  # of the container, as a push or a pop is


def differences_at(variable: VariableHistory, time: int) -> list[Difference]:
    container = variable.container(time)
    if not container:
        return []
    if variable.is_rebound_at(time):
        return [_of_a_new_value(container, variable.at(time - 1), time)]
    return [_of_an_edit(container, change.edit) for change in variable.changes_at(time)]


def _of_a_new_value(container: ContainerHistory, old: Sequence[Entry], time: int) -> Difference:
    new = container.at(time)
    shorter = min(len(old), len(new))
    start = next((index for index in range(shorter) if old[index] != new[index]), shorter)
    same_at_the_end = 0
    while same_at_the_end < shorter - start:
        if old[-1 - same_at_the_end] != new[-1 - same_at_the_end]:
            break
        same_at_the_end += 1
    went = old[start : len(old) - same_at_the_end]
    came = new[start : len(new) - same_at_the_end]
    return Difference(container, "", start, went, came, is_at_the_end=not same_at_the_end)


def _of_an_edit(outermost: ContainerHistory, edit: Edit) -> Difference:
    path = _path_to(edit.container, outermost, edit.time, DEEPEST) or ""
    return Difference(edit.container, path, edit.start, edit.old, edit.new, edit.is_at_the_end)


def _path_to(wanted: ContainerHistory, entry: Entry, time: int, levels: int) -> str | None:
    """Returns subscripts that lead from the entry to the container. It looks from the end."""
    if entry is wanted:
        return ""
    if not levels or not isinstance(entry, tuple | ContainerHistory):
        return None
    kind = entry.kind if isinstance(entry, ContainerHistory) else ""
    items = entry.at(time) if isinstance(entry, ContainerHistory) else entry
    for index in reversed(range(len(items))):
        key, item = items[index] if kind in (DICT, OBJECT) else (index, items[index])
        rest = _path_to(wanted, item, time, levels - 1 if kind else levels)
        if rest is not None:
            return subscript(kind, key, time) + rest
    return None


def subscript(kind: str, key: Entry, time: int) -> str:
    return f".{key}" if kind == OBJECT else f"[{text_of(key, time)}]"


def without_moved(difference: Difference) -> Difference:
    """Leaves out entries that only moved, as they do in a heap, if then just one came or went."""
    if abs(len(difference.old) - len(difference.new)) != 1 or not difference.old:
        return difference
    went = list((Counter(difference.old) - Counter(difference.new)).elements())
    came = list((Counter(difference.new) - Counter(difference.old)).elements())
    if len(went) + len(came) != 1 or not difference.new:
        return difference
    start = difference.start + (list(difference.new).index(came[0]) if came else 0)
    return difference._replace(start=start, old=went, new=came, is_at_the_end=False)
