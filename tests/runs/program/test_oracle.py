"""What the screen shows at each step of a generated program, against what the oracle saw.

Truth: each step equals a moment of the oracle, and these moments come in order.
Wholeness: from the first step on, no moment that changes what is drawn is passed over.
"""

import os
import re
from ast import literal_eval
from collections import Counter, deque
from functools import partial
from itertools import accumulate, product
from pathlib import Path

import pytest

from maze_anim.scene.run import PYTHON, Shown

from .generated import THEMES, program
from .oracle import Event, Oracle, is_own_object
from .recording import recorded

SEEDS = int(os.environ.get("MAZE_ANIM_SEEDS", "300"))
LONGEST_ENTRY = 48
DEEPEST_ENTRY = 3
MOST_ENTRIES = 24  # of one variable in the pane
LONG_ARGUMENT = 10  # characters; a longer one may be left out of a call
CUT = "..."
SHORT_LABELS = {"True": "T", "False": "F", "None": "-"}
UNSET = object()


@pytest.mark.parametrize("first", range(0, SEEDS, len(THEMES)))
def test_every_step_is_true_and_every_change_is_a_step(first):
    exercised = set()
    for seed in range(first, first + len(THEMES)):
        judge = judge_of(program(seed), f"seed{seed}.py")
        if fault := judge.first_fault():
            pytest.fail(f"Seed {seed}\n{judge.listing()}\n\n{fault}", pytrace=False)
        exercised |= judge.exercised()
    assert exercised == {"grid", "stack", "calls", "pane", "crash"}


def test_the_oracle_sees_a_change_through_an_alias_and_keeps_the_past():
    Path("mine.py").write_text("cur = [0]\ns = [cur, cur]\ncur[0] = 1\n")
    after = {moment.line: moment.variables.get("s") for moment in Oracle("mine.py").moments}
    assert after == {0: None, 1: None, 2: [[0], [0]], 3: [[1], [1]]}


def test_a_step_that_is_left_out_or_false_is_found():
    judge = judge_of("s = []\ns.append(1)\ns.append(2)\ns.pop()\ns.append(3)\ns.pop()\n")
    scenes = judge.scenes
    assert not judge.first_fault()

    judge.scenes = scenes[:-2] + scenes[-1:]
    assert judge.first_fault().startswith("Not whole")

    judge.scenes = scenes
    scenes[-2].panel = scenes[-3].panel
    assert judge.first_fault().startswith("Not true")


def judge_of(source, name="mine.py"):
    path = Path(name).resolve()
    path.write_text(source, encoding="utf-8")
    return Judge(source, Oracle(path), recorded(path))


class Judge:
    """Compares the scenes of one run with the oracle's moments."""

    def __init__(self, source, oracle, run):
        self.lines = ["", *source.splitlines()]  # numbered from 1
        self.oracle = oracle
        self.moments = oracle.moments
        self.scenes = [run.scene(step, Shown(PYTHON, tree=True)) for step in range(run.last + 1)]

        self.rules = run.header.rules[0]
        drawn = dict(re.findall(r"(\w+): ([^,]+)", self.rules))
        self.grids = drawn["grid"].split(" + ") if "grid" in drawn else []
        self.stack = drawn.get("stack") or drawn.get("queue") or drawn.get("list")
        self.pane = {shown.name for scene in self.scenes for shown in scene.variables}
        self.recursive = set()
        for call in oracle.calls:
            if any(caller.function == call.function for caller in call.callers):
                self.recursive.add(call.function)

        self.droppable = {name: self._droppable_arguments(name) for name in self.recursive}
        self.needs = [self._need_for_a_step(index) for index in range(len(self.moments))]

    def listing(self):
        numbered = [f"{number:3} {line}" for number, line in enumerate(self.lines)]
        return "\n".join(numbered[1:])

    def exercised(self):
        """Returns the parts of the screen that had something in them."""
        parts = set()
        for scene in self.scenes:
            if scene.board.rows > 1 and any(board_labels(scene.board).values()):
                parts.add("grid")
            if scene.panel and scene.panel.size:
                parts.add("stack" if self.stack else "calls")
            if any(shown.entries for shown in scene.variables):
                parts.add("pane")
        if self.oracle.fatal_raise is not None:
            parts.add("crash")
        return parts

    # Lining the steps up with the moments.

    def first_fault(self):
        """Returns a report of the first step that is false or missing, or "" if there is none."""
        everything = range(len(self.moments))
        opening = (i for i in everything if not any(self._state_faults(self.scenes[0], i)))
        start = next(opening, None)
        if start is None:
            return self._report_untrue(0, everything)

        # A step may fit several moments, so each of them is kept until a later step rules it out.
        places = [start]
        for step in range(1, len(self.scenes)):
            rest = everything[places[0] :]
            reach = rest if step == 1 else self._within_reach(places)
            fitting = [index for index in reach if self._fits(step, index)]
            if fitting:
                places = fitting
            elif self._is_only_early(step, reach, rest):
                return self._report_missing(step, reach[-1])
            else:
                return self._report_untrue(step, reach)

        for index in everything[places[-1] + 1 :]:
            if self.needs[index]:
                return self._report_missing(len(self.scenes), index)
        return ""

    def _within_reach(self, places):
        """Returns the moments that the next step can show without passing over a change."""
        reach = set(places)  # one line can be two steps, as when two names hold one list
        for place in places:
            for index in range(place + 1, len(self.moments)):
                reach.add(index)
                if self.needs[index]:
                    break
        return sorted(reach)

    def _is_only_early(self, step, reach, rest):
        """Returns True if the step is true of a moment that is out of reach."""
        return any(self._fits(step, index) for index in rest if index > reach[-1])

    def _fits(self, step, index):
        return not any(self._faults(step, index))

    # Wholeness.

    def _need_for_a_step(self, index):
        """Returns why this moment must be a step, or "" if it need not be."""
        moment = self.moments[index]
        if moment.event is Event.CRASH:
            return "the crash"
        if index == 0 or self._is_unwinding(index):
            return ""
        if self._is_a_turn_of_the_recursion(index):
            return f"the {moment.event.name} of {call_text(moment.call)}"

        before = self.moments[index - 1]
        if {before.event, moment.event} & {Event.YIELD, Event.RESUME}:
            return ""  # no value changes; a name only comes to mean another call's variable
        for name in filter(None, [self.stack, *self.pane]):
            if contents(before, name) != contents(moment, name):
                return f"the change to {name}"
        for name in self.grids:
            owner = name.partition(".")[0]
            is_same_grid = before.identities.get(owner) == moment.identities.get(owner)
            if is_same_grid and contents(before, name) != contents(moment, name):
                return f"the write to {name}"
        return ""

    def _is_unwinding(self, index):
        """Returns True if a call is left because of a crash, or because a generator is dropped."""
        moment = self.moments[index]
        if self.oracle.fatal_raise is not None and index > self.oracle.fatal_raise:
            return True  # the screen ends at the raise, and leaves out each `finally`
        if moment.event is Event.RESUME:
            passing = Event.LINE, Event.RESUME
            ends = (later for later in self.moments[index + 1 :] if later.event not in passing)
            return next(ends).value is GeneratorExit
        return moment.event is Event.RAISE and moment.value is GeneratorExit

    def _is_a_turn_of_the_recursion(self, index):
        moment = self.moments[index]
        if not moment.call or moment.call.function not in self.recursive:
            return False
        if moment.event in (Event.YIELD, Event.RESUME):
            # A `yield from` only passes a value along.
            return "yield from" not in self.lines[self._own_line(index)]
        return True

    def _own_line(self, index):
        """Returns the line of a generator at which it yields or is resumed."""
        moment = self.moments[index]
        if moment.event is Event.RESUME:
            return self.moments[index + 1].line
        return moment.line

    # Truth. Each of these yields a line for each difference, with both sides of it.

    def _faults(self, step, index):
        scene = self.scenes[step]
        yield from self._line_faults(scene, index)
        yield from self._state_faults(scene, index)
        yield from self._fact_faults(scene, index)
        if self.moments[index].event is not Event.CRASH:
            yield from self._sentence_faults(scene.sentence, index)
        elif step < len(self.scenes) - 1:
            yield "crash: it is not the last step"

    def _line_faults(self, scene, index):
        moment = self.moments[index]
        lines = {moment.line}
        if moment.event is Event.RESUME:
            lines.add(self._own_line(index))
        elif moment.event is Event.RAISE:
            lines.add(moment.call.error_line)
        elif moment.event is Event.RETURN and "return" not in self.lines[moment.line]:
            lines.update(self._lines_of(moment.call.function))  # no one line ends it
        if scene.code.focus + 1 not in lines:
            yield f"line: shown {scene.code.focus + 1}, real {moment.line}"

    def _lines_of(self, function):
        numbers = []
        margin = None
        for number, line in enumerate(self.lines):
            depth = len(line) - len(line.lstrip())
            if f"def {function}(" in line:
                margin = depth
            elif numbers and depth <= margin:
                break
            if margin is not None:
                numbers.append(number)
        return numbers

    def _state_faults(self, scene, index):
        moment = self.moments[index]
        yield from self._panel_faults(scene.panel, moment)
        yield from self._pane_faults(scene.variables, moment)
        yield from self._board_faults(scene.board, moment)
        yield from self._tree_faults(scene.tree, moment)

    def _panel_faults(self, panel, moment):
        if not (self.stack or self.recursive):
            return
        if panel is None:
            yield "panel: there is none"
            return
        rows = [row.label for row in panel.rows()]
        if panel.is_stack:
            rows.reverse()

        if self.stack:
            real = entries_of(value_of(moment, self.stack))
            title = f"{self.stack} ({len(real)})"
            if panel.title != title or not all_fit(rows, real):
                yield f"stack: shown {panel.title} {rows}, real {title} {real}"
            return

        calls = self._recursive_only(moment.stack)
        is_true = len(rows) == len(calls) and all(map(self._is_call, rows, calls))
        if panel.title != f"Calls ({len(calls)})" or not is_true:
            yield f"calls: shown {panel.title} {rows}, real {list(map(call_text, calls))}"

    def _pane_faults(self, variables, moment):
        for name in self.pane - {shown.name for shown in variables}:
            if real := entries_of(value_of(moment, name)):
                yield f"pane: {name} is absent, real {real}"

        for shown in variables:
            value = value_of(moment, shown.name)
            real = entries_of(value)
            count = len(shown.entries)
            if isinstance(value, set):
                is_true = len(set(shown.entries) & set(real)) == count
            else:
                is_true = all_fit(shown.entries, real[shown.skipped : shown.skipped + count])
            is_full = count == min(MOST_ENTRIES, len(real) - shown.skipped)
            if shown.size != len(real) or not is_true or not is_full:
                yield f"pane: shown {shown}, real {real}"

    def _board_faults(self, board, moment):
        if not self.grids:
            return
        shown = {cell: label for cell, label in board_labels(board).items() if label}
        real = [grid_labels(value_of(moment, name), board.rows) for name in self.grids]
        for labels in real:
            if labels is None or shown.keys() != labels.keys():
                continue
            if all(fits(shown[cell], labels[cell]) for cell in shown):
                return
        yield f"board: shown {shown}, real {real}"

    def _tree_faults(self, tree, moment):
        if tree is None:
            if self.recursive:
                yield f"tree: there is none, but {self.recursive} recursed"
            return

        # A node is named by the turns that lead to it, such as (0, 1) for a second grandchild.
        root = tree.current
        while tree.level(root):
            root = tree.parent(root)
        shown = routes(root, tree.children)

        children = {None: []}
        for call in self._recursive_only(self.oracle.calls[: moment.calls_made]):
            children[call] = []
            children[self._innermost(call.callers)].append(call)
        real = routes(None, children.get)

        if list(shown.values()) != list(real.values()):
            yield f"tree: shown {list(shown.values())}, real {list(real.values())}"
        elif shown[tree.current] != (current := real[self._innermost(moment.stack)]):
            yield f"tree's current node: shown {shown[tree.current]}, real {current}"

    def _fact_faults(self, scene, index):
        # At a call they are the caller's, and at a return they are those of the call that ends.
        event = self.moments[index].event
        if event in (Event.CALL, Event.RETURN, Event.RAISE):
            sources = [self.moments[index - 1]]
        elif event is Event.RESUME:
            sources = self.moments[index - 1 : index + 1]
        else:
            sources = [self.moments[index]]

        for fact in scene.facts:
            name, _, shown = fact.partition(" = ")
            real = [value_of(moment, name) for moment in sources]
            if not any(is_value(shown, value) for value in real):
                yield f"fact: shown {fact}, real {text(real[0])}"

    def _sentence_faults(self, sentence, index):
        before = self.moments[index - 1]
        after = self.moments[index]
        checks = {
            r"(?P<call>\S*\(.*\)) (?P<verb>is called|goes on after its yield)": self._is_turn,
            r"(?P<call>\S*\(.*\)) (?P<verb>returns|yields|raises) (?P<value>.+)": self._is_turn,
            r"(?P<place>[\w.]+(\[.+?\]|\.\w+)+) = (?P<new>.+?)(, which was (?P<old>.+))?": is_write,
            r"(?P<values>.+) (is pushed on to|joins the back of) (?P<name>\w[^=]*)": is_push,
            r"(?P<values>.+) is added to (?P<name>\w[^=]*)": is_addition,
            r"(?P<values>.+) is popped from (?P<name>\w[^=]*)": is_pop,
            r"(?P<values>.+) leaves the front of (?P<name>\w[^=]*)": partial(is_pop, is_front=True),
            r"(?P<values>.+) is taken from (?P<name>\w[^=]*)": is_removal,
            r"(?P<name>\w[^=]*) changes, and has (?P<size>\d+) entr(y|ies)": is_new_size,
            r"(?P<name>\w[^=]*) changes in (?P<count>\d+) cells?": is_change_of_cells,
        }
        for clause in sentence.split("; "):
            for pattern, check in checks.items():
                if match := re.fullmatch(pattern, clause):
                    if not check(before, after, **match.groupdict()):
                        yield f"sentence: {clause!r} is false"
                    break
            else:
                yield f"unknown sentence: no pattern in this test reads {clause!r}"

    def _is_turn(self, before, after, call, verb, value=None):
        events = {
            "is called": Event.CALL,
            "goes on after its yield": Event.RESUME,
            "returns": Event.RETURN,
            "yields": Event.YIELD,
            "raises": Event.RAISE,
        }
        if after.event is not events[verb] or not self._is_call(call, after.call):
            return False
        if after.event is Event.RAISE:
            return value.startswith(after.value.__name__)
        return value is None or is_value(value, after.value)

    # Calls.

    def _recursive_only(self, calls):
        return [call for call in calls if call.function in self.recursive]

    def _innermost(self, calls):
        recursive = self._recursive_only(calls)
        return recursive[-1] if recursive else None

    def _droppable_arguments(self, function):
        """Returns, for each parameter, whether it is long or never changes."""
        calls = [call for call in self.oracle.calls if call.function == function]
        droppable = []
        for values in zip(*(call.arguments for call in calls), strict=True):
            texts = set(map(text, values))
            is_long = isinstance(values[0], list | set) or max(map(len, texts)) > LONG_ARGUMENT
            droppable.append(is_long or len(texts) == 1)
        return droppable

    def _is_call(self, shown, call):
        function, _, arguments = shown.removesuffix(")").partition("(")
        if function != call.function or function not in self.recursive:
            return False
        pieces = arguments.split(", ") if arguments else []
        return are_arguments(pieces, call.arguments, self.droppable[function])

    # Reports.

    def _report_missing(self, step, index):
        return (
            f"Not whole: before step {step}, no step shows {self.needs[index]}\n"
            f"{self._describe_step(step - 1)}\n{self._describe_step(step)}\n"
            f"{self._describe_moment(index)}"
        )

    def _report_untrue(self, step, reach):
        def faults(index):
            if step == 0:
                return list(self._state_faults(self.scenes[0], index))
            return list(self._faults(step, index))

        def distance(index):
            is_on_another_line = step > 0 and any(self._line_faults(self.scenes[step], index))
            return is_on_another_line, len(faults(index)), -index

        nearest = min(reach, key=distance)
        differences = "\n".join(faults(nearest))
        return (
            f"Not true: step {step} is no moment of the program. Against the nearest:\n"
            f"{differences}\n{self._describe_step(step)}\n{self._describe_moment(nearest)}"
        )

    def _describe_step(self, step):
        if step == len(self.scenes):
            return "The run ends here."
        scene = self.scenes[step]
        return f"Step {step} ({self.rules}), line {scene.code.focus + 1}: {scene.sentence}"

    def _describe_moment(self, index):
        moment = self.moments[index]
        calls = list(map(call_text, moment.stack[1:]))
        return (
            f"Oracle: {moment.event.name} on line {moment.line}, in {calls}\n"
            f"  before: {text(self.moments[index - 1].variables)}\n"
            f"  after:  {text(moment.variables)}"
        )


# Values, as the screen should write them.


def value_of(moment, place):
    """Returns what a place such as `pila.datos[2].row` holds."""
    variable = re.match(r"\w+", place)[0]
    value = moment.variables.get(variable, UNSET)
    for field, key in re.findall(r"\.(\w+)|\[(.+?)\]", place):
        value = getattr(value, field, UNSET) if field else item_of(value, literal_eval(key))
    return value


def item_of(value, key):
    if isinstance(value, dict):
        return value.get(key, UNSET)  # a subscript would add a key to a defaultdict
    return value[key] if value is not UNSET and key < len(value) else UNSET


def text(value):
    if value is UNSET:
        return "<not set>"
    if isinstance(value, list | deque):
        return "[" + ", ".join(entries_of(value)) + "]"
    if isinstance(value, dict):
        return "{" + ", ".join(entries_of(value)) + "}"
    if is_own_object(value):
        fields = [f"{name}={text(held)}" for name, held in vars(value).items()]
        return f"{type(value).__name__}({', '.join(fields)})"
    return repr(value)


def call_text(call):
    return f"{call.function}({', '.join(map(text, call.arguments))})"


def entries_of(value):
    if value is UNSET:
        return []
    if isinstance(value, dict):
        return [f"{text(key)}: {text(held)}" for key, held in value.items()]
    if isinstance(value, set):
        return sorted(map(text, value))
    return list(map(text, value))


def contents(moment, name):
    return entries_of(value_of(moment, name))


def fits(shown, real):
    """Returns True if `shown` is the text `real`, or is cut from one that is long or deep."""
    if shown == real:
        return True
    if CUT not in shown:
        return False
    depths = accumulate((letter in "([{") - (letter in ")]}") for letter in real)
    if len(real) <= LONGEST_ENTRY and max(depths) <= DEEPEST_ENTRY:
        return False
    pattern = ".*".join(map(re.escape, shown.split(CUT)))
    return bool(re.fullmatch(pattern, real))


def all_fit(shown, real):
    return len(shown) == len(real) and all(map(fits, shown, real))


def is_value(shown, value):
    if isinstance(value, set) and value:
        return sorted(shown.strip("{}").split(", ")) == entries_of(value)
    return fits(shown, text(value))


def are_arguments(pieces, arguments, droppable):
    """Returns True if the pieces between a call's commas spell these arguments."""
    if not arguments:
        return not pieces
    for count in range(len(pieces) + 1):
        shown = ", ".join(pieces[:count])
        is_dropped = droppable[0] and shown in ("", CUT)
        if not is_dropped and not is_value(shown, arguments[0]):
            continue
        if are_arguments(pieces[count:], arguments[1:], droppable[1:]):
            return True
    return False


def board_labels(board):
    cells = product(range(board.rows), range(board.cols))
    return {cell: board.look(cell).label.strip() for cell in cells}


def grid_labels(grid, rows):
    """Returns the labels that are not blank, by cell. A set has none: it only colours cells."""
    if grid is UNSET:
        return {}
    if isinstance(grid, set | dict):
        return None
    labels = {}
    for cell, value in cells_of(grid, is_flat=rows == 1).items():
        if isinstance(value, str):
            label = value.strip()
        else:
            label = SHORT_LABELS.get(text(value), text(value))
        if label:
            labels[cell] = label
    return labels


def cells_of(grid, is_flat):
    cells = {}
    for row, values in enumerate([grid] if is_flat else grid):
        for col, value in enumerate(values):
            cells[row, col] = value
    return cells


def routes(root, children_of):
    """Returns the turns that lead from the root to each node, in the order of a walk."""
    found = {}

    def visit(node, route):
        found[node] = route
        for turn, child in enumerate(children_of(node)):
            visit(child, (*route, turn))

    visit(root, ())
    return found


# What each kind of sentence claims about the moments before and after it.


def is_write(before, after, place, new, old):
    if not is_value(new, value_of(after, place)):
        return False
    return old is None or is_value(old, value_of(before, place))


def is_push(before, after, values, name):
    old = contents(before, name)
    new = contents(after, name)
    return new[: len(old)] == old and all_fit(values.split(", then "), new[len(old) :])


def is_pop(before, after, values, name, is_front=False):
    old = contents(before, name)
    new = contents(after, name)
    named = values.split(", then ")
    if is_front:
        return old[len(named) :] == new and all_fit(named, old[: len(named)])
    gone = old[len(new) :]
    return old[: len(new)] == new and (all_fit(named, gone) or all_fit(named, gone[::-1]))


def is_addition(before, after, values, name):
    old = Counter(contents(before, name))
    new = Counter(contents(after, name))
    added = list((new - old).elements())
    if isinstance(value_of(after, name), dict):
        added += [entry.partition(": ")[0] for entry in added]  # a key may stand for its entry
    return all(any(fits(shown, entry) for entry in added) for shown in values.split(", then "))


def is_removal(before, after, values, name):
    return is_addition(after, before, values, name)


def is_new_size(before, after, name, size):
    return len(contents(after, name)) == int(size)


def is_change_of_cells(before, after, name, count):
    old = value_of(before, name)
    new = value_of(after, name)
    if new is UNSET:
        return False
    is_flat = not all(isinstance(row, list | tuple | str) for row in new)
    old_cells = {} if old is UNSET else cells_of(old, is_flat)
    new_cells = cells_of(new, is_flat)
    cells = old_cells.keys() | new_cells.keys()
    changed = [cell for cell in cells if old_cells.get(cell, UNSET) != new_cells.get(cell, UNSET)]
    return len(changed) == int(count)
