"""A recorded program as a `Run`. A step is one change to its grid, its stack or its calls."""

from bisect import bisect_right
from heapq import merge
from itertools import islice
from math import inf
from operator import itemgetter

from maze_anim.mazes.moves import Cell
from maze_anim.scene.board import NO_BOARD, Look
from maze_anim.scene.code import Code
from maze_anim.scene.panel import BACK, BOTTOM, FRONT, JUST_PUSHED, TOP, Panel
from maze_anim.scene.roles import Role
from maze_anim.scene.run import PYTHON, Run, Shown
from maze_anim.scene.scene import COUNTER, Emphasis, Header, Scene
from maze_anim.words.language import Phrase
from maze_anim.words.wording import PAUSE, STEP_COUNT, clipped, sentence, width

from . import sentences
from .board import GridPicture
from .choice import Candidates, Drawn
from .histories import QUEUE, STACK
from .lights import lights_for
from .log import Change, Log
from .panes import WIDEST_ENTRY, calls_panel, entry, list_panel, source
from .recorder.tracer import MOST_STEPS
from .tree import CallTree, node_name

CALL_STACK = Phrase("the calls of {name}")
KINDS = {STACK: Phrase("stack: {name}"), QUEUE: Phrase("queue: {name}")}
GRID, LIST, FUNCTION = Phrase("grid: {name}"), Phrase("list: {name}"), Phrase("calls: {name}")
OPENING, FINISHED = Phrase("Nothing has changed yet."), Phrase("Finished after {steps}")
TOO_LONG = Phrase("Stopped at the limit of {steps:,} steps")
ERROR = Phrase("Line {line}: {message}")


class ProgramRun(Run):
    codes = (PYTHON,)

    def __init__(
        self, name: str, log: Log, candidates: Candidates, drawn: Drawn, is_swapped: bool = False
    ) -> None:
        self.log, self.candidates, self.drawn, self.is_swapped = log, candidates, drawn, is_swapped
        grid, stack, function = drawn
        self.grids = [*filter(None, (grid, grid and candidates.beside(grid)))]
        histories = (each.candidate.changes for each in (*self.grids, stack, function) if each)
        self.steps = [*islice(merge(*histories), MOST_STEPS + 1)]
        self.ending, self.message = log.ending, log.message
        if len(self.steps) > MOST_STEPS:
            self.steps.pop()
            self.ending, self.message = "limit", TOO_LONG.filled(steps=MOST_STEPS)
        self.last = len(self.steps) + (self.ending == "error")
        self._error_place = log.error_place if self.ending == "error" else None

        self.picture, self._walker = None, stack or function
        for walker in (stack, function) if grid else ():
            if walker and (lights := lights_for(entries := walker.entered(), self.grids)):
                lights = lights._replace(is_swapped=lights.is_swapped != is_swapped)
                self.picture, self._walker = GridPicture(self.grids, lights, entries), walker
                break
        if grid and not self.picture:
            self.picture = GridPicture(self.grids, None, ())
        self._describe(name)

    def reach(self, step: float, deadline: float = inf, with_tree: bool = False) -> int:
        return int(min(step, self.last))

    def is_last(self, step: int) -> bool:
        return step >= self.last

    def is_dead_end(self, step: int) -> bool:
        """Something has gone on to the stack, and comes off next."""
        turns = (self._turn(change) for change in self.steps[step : step + 50])
        return (
            self.has_dead_ends
            and 0 < step <= len(self.steps)
            and self._turn(self.steps[step - 1]) > 0 > next(filter(None, turns), 0)
        )

    def time_of(self, step: int) -> int:
        if not self.steps:
            return 2**62
        return self.steps[min(step, len(self.steps)) - 1].time if step else self.steps[0].time - 1

    def step_at(self, time: int) -> int:
        return bisect_right(self.steps, time, key=itemgetter(0))

    def scene(self, step: int, shown: Shown) -> Scene:
        step = self.reach(step)
        time, function = self.time_of(step), self.drawn.function
        change = self.steps[step - 1] if 0 < step <= len(self.steps) else None
        scene = Scene(self.header._replace(counter=COUNTER.format(step=step)), NO_BOARD)
        scene.sentence = self._sentence(change) if change else str(OPENING) * (step == 0)
        scene.facts = tuple(change.variables.splitlines()) if change else ()
        if self.picture:
            written: list[Cell] = (
                [w[:2] for w in change.what[0]] if change and change.kind == "grid" else []
            )
            scene.board = self.picture.board(time, self._walked(time), written[:2])
        scene.emphasis = Emphasis.BOARD_AND_SOURCE if scene.board.rows > 1 else Emphasis.SOURCE
        scene.panel, scene.widest_label = self._panel(time, change), self._widest
        scene.row_notes, scene.shows_popped = (JUST_PUSHED, TOP, BOTTOM, FRONT, BACK), False
        if shown.tree and function:
            scene.tree = CallTree(function, time, self._widest_node)
        is_error = step > len(self.steps)
        place = self._error_place if is_error else None
        if shown.code:
            scene.code = self._marked(step, change, place)
        if self.is_last(step):
            scene.notice = self._headline().rstrip("."), Role.BAD if self.message else Role.GOOD
            scene.sentence = self.summary() if is_error else scene.sentence
        return scene

    def summary(self) -> str:
        return self._headline() if self._error_place else sentence(self._headline())

    def _headline(self) -> str:
        if self._error_place:
            return ERROR.format(line=self._error_place[1], message=self.message)
        return str(self.message or FINISHED.filled(steps=STEP_COUNT.filled(n=self.last)))

    def _describe(self, name: str) -> None:
        grid, stack, function = self.drawn
        parts = [GRID.format(name=" + ".join(each.name for each in self.grids))] * bool(grid)
        parts += [KINDS.get(stack.kind, LIST).format(name=stack.name)] if stack else []
        parts += [FUNCTION.format(name=function.name)] if function else []
        self.header = Header(name, (str(PAUSE).join(parts), parts[0]))
        self.has_tree, self.has_dead_ends = bool(function), bool(grid or function)
        self.opens_with = Shown(PYTHON, tree=bool(function) and not (grid and grid.rows > 1))
        walker = (
            stack.name
            if stack and self._walker is stack
            else CALL_STACK.format(name=function and function.name)
        )
        self.legend = (self.picture and self.picture.legend(walker)) or (
            (Look(Role.OPEN), parts[0]),
        )
        labels = [text for _, text in stack.entered()[:5000]] if stack else []
        self._widest_node = ""
        if function:
            nodes = range(1, 1 + min(5000, len(function.calls)))
            labels += [] if stack else [entry(function, node) for node in nodes]
            self._widest_node = max(
                (node_name(function, node, 2**30)[0] for node in nodes), key=width
            )
        self._widest = clipped(max(labels, key=width, default=""), WIDEST_ENTRY)

    def _turn(self, change: Change) -> int:
        """Above 0 for a push or a call, and below it for a pop or a return."""
        if self.drawn.stack:
            return int(len(change.what[2]) - change.what[1]) if change.kind == "list" else 0
        return {"call": 1, "return": -1}.get(change.kind, 0)

    def _walked(self, time: int) -> list[str]:
        _, stack, function = self.drawn
        if stack and self._walker is stack:
            return stack.at(time)
        if not (function and self.picture and self.picture.lights):
            return []
        return [function.short(function.calls[node - 1]) for node in function.running(time)]

    def _sentence(self, change: Change) -> str:
        _, stack, function = self.drawn
        if change.kind == "grid":
            grid = next(g for g in self.grids if g.has(change))
            return sentences.of_a_grid(grid, change)
        if change.kind == "list" and stack:
            return sentences.of_a_list(stack, change)
        return sentences.of_a_call(function, change) if function else ""

    def _panel(self, time: int, change: Change | None) -> Panel | None:
        (_, stack, function), is_pushed = self.drawn, bool(change and self._turn(change) > 0)
        if stack:
            return list_panel(stack, time, is_pushed)
        return calls_panel(function, time, is_pushed) if function else None

    def _marked(self, step: int, change: Change | None, error: tuple[int, int] | None) -> Code:
        near = change or (self.steps[-1 if step else 0] if self.steps else None)
        printed = len(self.log.output) if self.is_last(step) else near.printed if near else 0
        code = source(
            self.log, error or (near.place if near else (min(self.log.files), 1)), printed
        )
        marked = {code.focus: ""} if change or error else {}
        return code._replace(marked=marked, faulty=[code.focus] if error else ())
