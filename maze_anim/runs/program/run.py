"""A recorded program as a `Run`. A step is one change to anything that is drawn."""

from bisect import bisect_right
from collections.abc import Sequence
from math import inf

from maze_anim.runs.program.recorder.values import DICT, LIST, SET
from maze_anim.scene.board import NO_BOARD, Look
from maze_anim.scene.code import Code
from maze_anim.scene.panel import BACK, BOTTOM, FRONT, JUST_PUSHED, TOP, Panel
from maze_anim.scene.roles import Role
from maze_anim.scene.run import PYTHON, Run, Shown
from maze_anim.scene.scene import COUNTER, Emphasis, Header, Scene
from maze_anim.scene.variables import ShownVariable
from maze_anim.words.language import Phrase
from maze_anim.words.wording import PAUSE, STEP_COUNT, clipped, sentence, width

from . import panes, sentences
from .board import Cells, GridPicture
from .choice import Candidates, Drawn
from .history.calls import CALLED, RAISES, RETURNS, CallHistory
from .history.containers import text_of
from .history.variables import QUEUE, STACK, VariableHistory
from .lights import reading_for
from .log import LIMIT, Log
from .recorder.journal import MOST_STEPS
from .steps import step_times
from .tree import CallTrees

MEASURED = 5000  # entries or calls, to find the widest
LOOK_AHEAD = 50  # steps, for the pop that shows a push to be a dead end

LIST_TITLES = {STACK: Phrase("stack: {name}"), QUEUE: Phrase("queue: {name}")}
GRID = Phrase("grid: {name}")
OTHER_LIST = Phrase("list: {name}")
FUNCTION = Phrase("calls: {name}")
OPENING = Phrase("Nothing has changed yet.")
FINISHED = Phrase("Finished after {steps}")
TOO_LONG = Phrase("Stopped at the limit of {steps:,} steps")
ERROR = Phrase("Line {line}: {message}")
CALLED_FROM = Phrase("Called from {file}, line {line}: {code}")


class ProgramRun(Run):
    codes = (PYTHON,)

    def __init__(
        self, name: str, log: Log, candidates: Candidates, drawn: Drawn, is_swapped: bool = False
    ) -> None:
        """`is_swapped` says that the user has swapped the row and the column of each entry."""
        self.log = log
        self.candidates = candidates
        self.drawn = drawn
        self.is_swapped = is_swapped
        self.grids = [grid for grid in (drawn.grid, candidates.beside(drawn)) if grid]
        self.variables = candidates.for_the_pane(drawn, self.grids)
        lit = self._first_with_cells(drawn.walkers)
        marks = self._first_with_cells([v for v in self.variables if v.kind in (SET, DICT)])

        self.ending = log.ending
        self.message = log.message
        self._crash = log.crash
        self._times = step_times(drawn, self.grids, self.variables, is_walked=bool(lit or marks))
        if self._crash:  # the last frame shows the calls that led to it, and not their ending
            del self._times[bisect_right(self._times, self._crash.time) :]
        if len(self._times) > MOST_STEPS:
            del self._times[MOST_STEPS:]
            self.ending = LIMIT
            self.message = TOO_LONG.filled(steps=MOST_STEPS)
            self._crash = None
        self.last = len(self._times) + (1 if self._crash else 0)

        self._picture = GridPicture(self.grids, lit, marks, self._times) if self.grids else None
        self._changes = {each: self._steps_that_change(each) for each in self.variables}
        self._trees = CallTrees(drawn.function, lit, self.step_at) if drawn.function else None
        self._describe(name)

    def _first_with_cells(self, holders: Sequence[VariableHistory | CallHistory]) -> Cells | None:
        for holder in holders:
            reading = self.drawn.grid and reading_for(holder, self.drawn.grid, self.log)
            if reading:
                return Cells(holder, reading.swapped() if self.is_swapped else reading)
        return None

    def _steps_that_change(self, variable: VariableHistory) -> list[int]:
        """Returns their times."""
        times = {change.time for change in variable.changes}
        times.update(binding.time for binding in variable.bindings)
        return sorted(times.intersection(self._times))

    def _describe(self, name: str) -> None:
        grid, stack, function = self.drawn
        parts = []
        if grid:
            parts.append(GRID.format(name=" + ".join(each.name for each in self.grids)))
        if stack:
            parts.append(LIST_TITLES.get(stack.use, OTHER_LIST).format(name=stack.name))
        if function:
            parts.append(FUNCTION.format(name=function.name))
        parts = parts or [variable.name for variable in self.variables]
        self.header = Header(name, (str(PAUSE).join(parts), *parts[:1]))
        self.has_tree = bool(function)
        self.has_dead_ends = bool(function or (grid and stack))
        self.opens_with = Shown(PYTHON, tree=bool(function) and (not grid or grid.is_flat))
        legend = self._picture.legend() if self._picture else ()
        self.legend = legend or ((Look(Role.OPEN), self.header.rules[0]),)

        calls = function.calls[:MEASURED] if function else []
        labels = []
        if stack:
            labels = [text_of(entry, time) for time, entry in stack.arrivals()[:MEASURED]]
        if function and not stack:
            labels = [panes.call_label(function, node) for node in calls]
        self._widest_label = clipped(max(labels, key=width, default=""), panes.WIDEST_ENTRY)

    def reach(self, step: float, deadline: float = inf, with_tree: bool = False) -> int:
        return int(min(step, self.last))

    def is_last(self, step: int) -> bool:
        return step >= self.last

    def is_dead_end(self, step: int) -> bool:
        """Says whether something has just gone on to the stack, and comes off with no result."""
        if not self.has_dead_ends or not 0 < step <= len(self._times):
            return False
        if self._growth(self._times[step - 1]) <= 0:
            return False
        later = self._times[step : step + LOOK_AHEAD]
        turn = next((time for time in later if self._growth(time)), None)
        if turn is None or self._growth(turn) > 0:
            return False
        return not self._has_found_something(self._times[step - 1], turn)

    def _has_found_something(self, pushed_at: int, popped_at: int) -> bool:
        """Says whether the program meanwhile printed, saved a result, or returned True."""
        moments = self.log.moments
        if moments[popped_at].printed > moments[pushed_at].printed:
            return True
        event = self.drawn.function.event_at(popped_at) if self.drawn.function else None
        if event and event.value is True:
            return True
        results = [each for each in self.variables if each.kind == LIST and not each.pops]
        results = [each for each in results if not each.growths]
        return any(len(each.at(popped_at)) > len(each.at(pushed_at)) for each in results)

    def _growth(self, time: int) -> int:
        """Returns how many entries the stack gains at that time. A pop gives -1."""
        stack = self.drawn.stack
        if stack and stack.is_rebound_at(time):
            return len(stack.at(time)) - len(stack.at(time - 1))
        if stack:
            return sum(change.edit.growth for change in stack.changes_at(time) if not change.depth)
        event = self.drawn.function.event_at(time) if self.drawn.function else None
        return {CALLED: 1, RETURNS: -1, RAISES: -1}.get(event.kind, 0) if event else 0

    def time_of(self, step: int) -> int:
        if self._crash and step > len(self._times):
            return self._crash.time
        if not self._times:
            return self.log.time
        if step == 0:
            return self._times[0] - 1
        return self._times[min(step, len(self._times)) - 1]

    def step_at(self, time: int) -> int:
        return bisect_right(self._times, time)

    def scene(self, step: int, shown: Shown) -> Scene:
        step = self.reach(step)
        time = self.time_of(step)
        is_a_change = 0 < step <= len(self._times)
        board = self._picture.board(time, is_a_change) if self._picture else NO_BOARD
        scene = Scene(
            self.header._replace(counter=COUNTER.format(step=step)),
            board,
            panel=self._panel(time, is_pushed=is_a_change and self._growth(time) > 0),
            widest_label=self._widest_label,
            row_notes=(JUST_PUSHED, TOP, BOTTOM, FRONT, BACK),
            shows_popped=False,
            emphasis=Emphasis.BOARD_AND_SOURCE if board.rows > 1 else Emphasis.SOURCE,
            variables=self._shown_variables(time),
        )
        if is_a_change:
            scene.sentence = self._sentence(time)
            scene.facts = self._facts(self.log.moments[time].facts)
        elif step == 0:
            scene.sentence = str(OPENING)
        elif self._crash:
            scene.sentence = self._caller_elsewhere() or self.summary()
            scene.facts = self._facts(self._crash.facts)
        if shown.tree and self._trees:
            scene.tree = self._trees.at(time)
        if shown.code:
            scene.code = self._code(step)
        if self.is_last(step):
            scene.notice = self._headline().rstrip("."), Role.BAD if self.message else Role.GOOD
        return scene

    def summary(self) -> str:
        return self._headline() if self._crash else sentence(self._headline())

    def _headline(self) -> str:
        if self._crash:
            return ERROR.format(line=self._crash.lines[-1].number, message=self.message)
        return str(self.message or FINISHED.filled(steps=STEP_COUNT.filled(n=self.last)))

    def _caller_elsewhere(self) -> str:
        """A crash in a helper's file is often the fault of the line that called it."""
        assert self._crash
        *callers, innermost = self._crash.lines
        for line in reversed(callers):
            if line.file != innermost.file:
                file = self.log.files[line.file]
                code = file.source.split("\n")[line.number - 1].strip()
                return CALLED_FROM.format(file=file.name, line=line.number, code=code)
        return ""

    def _sentence(self, time: int) -> str:
        _, stack, function = self.drawn
        event = function.event_at(time) if function else None
        if function and event:
            return sentences.of_a_call(function, event)
        texts = [sentences.of_a_grid(grid, time) for grid in self.grids]
        if stack:
            texts.append(sentences.of_a_variable(stack, time))
        texts += [sentences.of_a_variable(variable, time) for variable in self.variables]
        return next((text for text in texts if text), "")

    def _facts(self, facts: str) -> tuple[str, ...]:
        """A list that is drawn need not be said too."""
        drawn = [*self.grids, *self.variables, self.drawn.stack]
        starts = tuple(f"{each.name} = [" for each in drawn if each)
        return tuple(fact for fact in facts.split("\n") if fact and not fact.startswith(starts))

    def _panel(self, time: int, is_pushed: bool) -> Panel | None:
        if self.drawn.stack:
            return panes.list_panel(self.drawn.stack, time, is_pushed)
        if self.drawn.function:
            return panes.calls_panel(self.drawn.function, time, is_pushed)
        return None

    def _shown_variables(self, time: int) -> tuple[ShownVariable, ...]:
        last_changes = {}
        for variable, times in self._changes.items():
            done = bisect_right(times, time)
            last_changes[variable] = times[done - 1] if done else 0
        latest = max(last_changes.values(), default=0)

        shown = []
        for variable, changed_at in last_changes.items():
            is_latest = changed_at == latest > 0 and variable.at(changed_at) is variable.at(time)
            shown.append(panes.shown_variable(variable, time, changed_at if is_latest else None))
        return tuple(shown)

    def _code(self, step: int) -> Code:
        moment = self.log.moments[self.time_of(max(step, 1))]
        printed = moment.printed if step else self.log.moments[self.time_of(0)].printed
        if self.is_last(step):
            printed = len(self.log.output)
        if self._crash and step > len(self._times):
            code = panes.source(self.log, self._crash.lines[-1], printed)
            return code._replace(marked={code.focus: ""}, faulty=[code.focus])
        code = panes.source(self.log, moment.line, printed)
        return code._replace(marked={code.focus: ""}) if step else code
