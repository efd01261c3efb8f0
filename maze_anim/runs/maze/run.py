"""A walk through a maze, with its words, as a `Run`."""

from collections.abc import Sequence
from importlib import import_module
from itertools import islice
from math import inf
from typing import NamedTuple

from maze_anim.algorithms.steps import POP, PUSH, SOLVED
from maze_anim.mazes.directions import order_initials, order_words
from maze_anim.mazes.moves import Order, cell_name
from maze_anim.runs.actions import ACTION_WORDS
from maze_anim.scene.board import Pointer
from maze_anim.scene.question import Question
from maze_anim.scene.roles import Role
from maze_anim.scene.run import PSEUDOCODE, PYTHON, Run, Shown, Worksheet
from maze_anim.scene.scene import COUNTER, Header, Scene
from maze_anim.words.language import Phrase, Plural, Text
from maze_anim.words.wording import AND_MORE

from .bugs.table import BUGS
from .narration import quiz
from .narration.board import maze_board, widest_label
from .narration.decision import Decision
from .narration.narration import Narration
from .narration.tree import MazeTree
from .search import Search
from .timeline.moment import Moment
from .timeline.result import VERDICTS
from .timeline.timeline import Timeline

LONGEST_STACK = 40  # cells that a worksheet writes out in full
LONGEST_WALK = 20  # steps; a longer worksheet asks for the top and the depth, not the whole stack
RULES = Phrase("{title}: {order}")
LIMITED = Plural(
    "The call stack holds {n} frame at most.", "The call stack holds {n} frames at most."
)
FIGURES = (
    Phrase("steps {steps}"),
    Phrase("visited {visited}"),
    Phrase("peak {peak}"),
    Phrase("path {path}"),
)
CELLS = Phrase("Cells are (row,col). Black cells are walls, S is the start and $ is a goal.")
RULE = Phrase("{rule} The order of the neighbours is {order}.")
WALKERS_CELL = Phrase("Walker's cell", "heading")
COLUMNS = Phrase("Step", "heading"), Phrase("Action", "heading"), WALKERS_CELL
EMPTY = Phrase("empty", "of a stack")
ACTIONS = Phrase(
    'Write each action as "{push}" or "{pop}", with its cell.',
    push=ACTION_WORDS[PUSH],
    pop=ACTION_WORDS[POP],
)


class ShortColumns(NamedTuple):
    """What a long worksheet asks for, so that every row is the same amount of work."""

    top: Phrase
    depth: Phrase
    rule: Phrase


OF_A_STACK = ShortColumns(
    top=Phrase("Top of the stack", "heading"),
    depth=Phrase("Depth", "heading"),
    rule=Phrase(
        'After each step, write the cell on top of the stack, or "{empty}". '
        "The depth is the number of cells on the stack.",
        empty=EMPTY,
    ),
)
OF_A_QUEUE = ShortColumns(
    top=Phrase("Front of the queue", "heading"),
    depth=Phrase("Length", "heading"),
    rule=Phrase(
        'After each step, write the cell at the front of the queue, or "{empty}". '
        "The length is the number of cells in the queue.",
        empty=EMPTY,
    ),
)


def rules_of(title: str, order: Order) -> tuple[str, ...]:
    forms = (RULES.format(title=title, order=name(order)) for name in (order_words, order_initials))
    return *forms, title


class MazeRun(Run):
    def __init__(
        self, timeline: Timeline, narration: Narration, header: Header, opening: str = ""
    ) -> None:
        """`opening` stands above the board at step 0."""
        self.timeline, self.narration = timeline, narration
        self.header, self.opening = header, opening
        self.legend, self.has_dead_ends = narration.legend, narration.has_dead_ends
        self.further_rules: Sequence[Text] = ()  # for a worksheet

    def reach(self, step: float, deadline: float = inf, with_tree: bool = False) -> int:
        ready = self.timeline.reach(step, deadline)
        return self.timeline.tree.grow(ready, deadline) if with_tree else ready

    def is_last(self, step: int) -> bool:
        return self.timeline.at(step).is_last

    def is_dead_end(self, step: int) -> bool:
        now = self.timeline.at(step)
        return now.action is not POP and self.narration.decide(now).is_dead_end

    def scene(self, step: int, shown: Shown) -> Scene:
        now, narration = self.timeline.at(step), self.narration
        decision = narration.decide(now) if shown.next_step else Decision("")
        panel = narration.panel(now)
        pops = any(sight.pointer is Pointer.POP for sight in decision.sights)
        scene = Scene(
            self.header._replace(counter=COUNTER.format(step=now.step)),
            narration.board(now)._replace(sights=decision.sights),
            decision.sentence,
            (self.opening * (now.step == 0), Role.TEXT),
            panel.about_to_pop() if pops else panel,
            widest_label(now.maze),
            narration.row_notes(now.order),
            narration.panel_notes,
        )
        if listing := {PSEUDOCODE: narration.pseudocode, PYTHON: narration.python}.get(shown.code):
            scene.code = listing.at(decision.cues)
        if result := now.result:
            scene.notice = result.headline, Role.GOOD if result.outcome is SOLVED else Role.BAD
            scene.verdict = str(VERDICTS[result.outcome])
        scene.tree = MazeTree(self.timeline.tree, now, narration.untried) if shown.tree else None
        scene.figures = _figures(now) if shown.figures else ()
        return scene

    def summary(self) -> str:
        return self.timeline.result.summary if self.timeline.result else ""

    def question(self, step: int, is_forced: bool = False) -> Question | None:
        now = self.timeline.at(step)
        is_asked = self.options and not now.is_last and (is_forced or quiz.teaches(now))
        return quiz.question_at(now) if is_asked else None

    def worksheet(self, last: int) -> Worksheet:
        end = self.timeline.at(last)
        narration = self.narration
        rules: list[Text] = [CELLS, RULE.format(rule=narration.rule, order=order_words(end.order))]
        rules += self.further_rules
        if end.action in (PUSH, POP):
            rules.append(ACTIONS)

        # A solver with an answer of its own keeps no stack, so its rows are all short already.
        if end.step > LONGEST_WALK and not narration.answer:
            short = OF_A_STACK if narration.panel(end).is_stack else OF_A_QUEUE
            rules.append(short.rule)
            columns = [*COLUMNS, short.top, short.depth]
            kept = self._top_and_depth
        else:
            columns = [*COLUMNS, narration.column]
            kept = self._all_that_is_kept

        moments = [end.at(step) for step in range(end.step + 1)]
        rows = [self._step_fields(moment) + kept(moment) for moment in moments]
        path = (end.result and end.result.path) or ()
        board = maze_board(end.maze)
        return Worksheet(board, board, path, rules, columns, rows)

    def _step_fields(self, moment: Moment) -> list[str]:
        action = str(ACTION_WORDS[moment.action])
        if moment.action in (PUSH, POP):
            action = f"{action} {cell_name(self.narration.entry(moment))}"
        return [str(moment.step), action, cell_name(moment.cell)]

    def _top_and_depth(self, moment: Moment) -> list[str]:
        top = next(self.narration.panel(moment).rows(), None)
        return [top.label if top else str(EMPTY), str(moment.depth)]

    def _all_that_is_kept(self, moment: Moment) -> list[str]:
        if self.narration.answer:
            return [self.narration.answer(moment)]
        panel = self.narration.panel(moment)
        held = [row.label for row in islice(panel.rows(), LONGEST_STACK)]
        if panel.size > len(held):
            held.append(AND_MORE.format(n=panel.size - len(held)))
        return [" ".join(held) or str(EMPTY)]


def run_of(search: Search, name: str, opening: str = "") -> MazeRun:
    """Returns the search as a run, to be watched or exported under the maze's name."""
    header = Header(name, rules_of(search.title, search.order))
    run = MazeRun(timeline_of(search), narration_of(search), header, opening)
    if search.can_quiz:
        run.options = quiz.OPTIONS
    if search.stack_limit:
        run.further_rules = [LIMITED.filled(n=search.stack_limit)]
    return run


def timeline_of(search: Search) -> Timeline:
    pushed = BUGS[search.bug].pushed if search.bug else None
    return Timeline(search.graph, search.records(), search.solver.counts_paths, pushed)


def narration_of(search: Search) -> Narration:
    """Only this search's words are imported, so that the first frame comes sooner."""
    if search.bug:
        from .bugs.narration import NARRATIONS

        return NARRATIONS[search.bug]
    module = import_module(f".narration.{search.solver.walk.__name__}", __package__)
    narration: Narration = module.NARRATION
    return narration


def _figures(now: Moment) -> tuple[str, ...]:
    path = now.arrival.length if now.arrival else "-"
    if now.result and now.result.path:
        path = len(now.result.path) - 1
    gaps = {"steps": now.step, "visited": now.visited, "peak": now.peak, "path": path}
    return tuple(figure.format(**gaps) for figure in FIGURES)
