"""A walk through a maze, with its words, as a `Run`."""

from collections.abc import Callable, Sequence
from functools import cached_property
from importlib import import_module
from itertools import islice
from math import inf
from typing import NamedTuple

from maze_anim.algorithms.steps import POP, PUSH, SOLVED
from maze_anim.mazes.directions import order_initials, order_words
from maze_anim.mazes.moves import Cell, Order, cell_name
from maze_anim.runs.actions import ACTION_WORDS
from maze_anim.scene.board import Pointer
from maze_anim.scene.panel import Panel
from maze_anim.scene.question import Question
from maze_anim.scene.roles import Role
from maze_anim.scene.run import PSEUDOCODE, PYTHON, Run, Shown, Worksheet
from maze_anim.scene.scene import COUNTER, Header, Scene
from maze_anim.scene.tree import SearchTree
from maze_anim.words.language import Phrase, Plural, Text
from maze_anim.words.wording import AND_MORE

from .bugs.table import BUGS
from .narration import quiz
from .narration.board import maze_board, widest_label
from .narration.decision import Decision
from .narration.narration import Narration
from .search import Search
from .timeline.moment import Moment
from .timeline.result import VERDICTS
from .timeline.timeline import Timeline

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

# For a worksheet:
LONGEST_STACK = 40  # cells that a worksheet writes out in full
LONGEST_WALK = 20  # steps; a longer worksheet asks for the top and the depth, not the whole stack

CELLS = Phrase("Cells are (row,col). Black cells are walls, S is the start and $ is a goal.")
RULE = Phrase("{rule} The order of the neighbours is {order}.")
WALKERS_CELL = Phrase("Walker's cell", "heading")
COLUMNS = (Phrase("Step", "heading"), Phrase("Action", "heading"), WALKERS_CELL)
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
    """Returns three ways to name a search and its order of moves, longest first."""
    in_words = RULES.format(title=title, order=order_words(order))
    in_initials = RULES.format(title=title, order=order_initials(order))
    return in_words, in_initials, title


class MazeRun(Run):
    """The timeline says what happened at each step, and the narration puts it into words."""

    def __init__(
        self, timeline: Timeline, narration: Narration, header: Header, opening: str = ""
    ) -> None:
        """`opening` stands above the board at step 0."""
        self.timeline = timeline
        self.narration = narration
        self.header = header
        self.opening = opening
        self.legend = narration.legend
        self.has_dead_ends = narration.has_dead_ends
        self.further_rules: Sequence[Text] = ()  # for a worksheet
        self._furthest_step = 0  # the tree looks further ahead, and must not tell how it ends

    def reach(self, step: float, deadline: float = inf, with_tree: bool = False) -> int:
        ready = self.timeline.reach(step, deadline)
        self._furthest_step = max(self._furthest_step, ready)
        if with_tree:
            return self.timeline.tree.grow(ready, deadline)
        return ready

    def is_last(self, step: int) -> bool:
        return self.timeline.at(step).is_last

    def is_dead_end(self, step: int) -> bool:
        now = self.timeline.at(step)
        return now.action is not POP and self.narration.decide(now).is_dead_end

    def scene(self, step: int, shown: Shown) -> Scene:
        now = self.timeline.at(step)
        narration = self.narration
        decision = narration.decide(now) if shown.next_step else Decision("")
        scene = Scene(
            header=self.header._replace(counter=COUNTER.format(step=now.step)),
            board=narration.board(now)._replace(sights=decision.sights),
            sentence=decision.sentence,
            notice=self._notice(now),
            panel=self._panel(now, decision),
            widest_label=widest_label(now.maze),
            row_notes=narration.row_notes(now.order),
            panel_notes=narration.panel_notes,
        )
        if now.result:
            scene.verdict = str(VERDICTS[now.result.outcome])
        if shown.code == PSEUDOCODE:
            scene.code = narration.pseudocode.at(decision.cues)
        elif shown.code == PYTHON:
            scene.code = narration.python.at(decision.cues)
        if shown.tree:
            scene.tree = self._tree_at(now.step)
        if shown.figures:
            scene.figures = _figures(now)
        return scene

    @cached_property
    def _tree_at(self) -> Callable[[int], SearchTree]:
        from .narration.tree import MazeTrees  # only now, so that the first frame comes sooner

        return MazeTrees(self.timeline, self.narration.untried).at

    def _notice(self, now: Moment) -> tuple[str, Role]:
        """Returns the line above the board: the opening at the start, and the result at the end."""
        result = now.result
        if result:
            role = Role.GOOD if result.outcome is SOLVED else Role.BAD
            return result.headline, role
        if now.step == 0:
            return self.opening, Role.TEXT
        return "", Role.TEXT

    def _panel(self, now: Moment, decision: Decision) -> Panel:
        panel = self.narration.panel(now)
        pops_next = any(sight.pointer is Pointer.POP for sight in decision.sights)
        return panel.about_to_pop() if pops_next else panel

    def summary(self) -> str:
        result = self.timeline.result
        if result and self._furthest_step >= result.steps:
            return result.summary
        return ""

    def question(self, step: int, is_forced: bool = False) -> Question | None:
        now = self.timeline.at(step)
        if not self.options or now.is_last:
            return None
        if is_forced or quiz.teaches(now):
            return quiz.question_at(now)
        return None

    def worksheet(self, last: int) -> Worksheet:
        return _worksheet(self.timeline.at(last), self.narration, self.further_rules)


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
    """Returns the words for this search."""
    # Only its own words are imported, so that the first frame comes sooner.
    if search.bug:
        from .bugs.narration import NARRATIONS

        return NARRATIONS[search.bug]
    function_name = search.solver.walk.__name__
    module = import_module(f".narration.{function_name}", __package__)
    narration: Narration = module.NARRATION
    return narration


def _figures(now: Moment) -> tuple[str, ...]:
    """Returns the totals so far, for a comparison of searches."""
    path: int | str
    if now.result and now.result.path:
        path = len(now.result.path) - 1
    elif now.arrival:
        path = now.arrival.length
    else:
        path = "-"
    gaps = {"steps": now.step, "visited": now.visited, "peak": now.peak, "path": path}
    return tuple(figure.format(**gaps) for figure in FIGURES)


def _worksheet(end: Moment, narration: Narration, further_rules: Sequence[Text]) -> Worksheet:
    """Returns a worksheet for the steps from 0 to `end`."""
    rules: list[Text] = [CELLS, RULE.format(rule=narration.rule, order=order_words(end.order))]
    rules += further_rules
    if end.action in (PUSH, POP):
        rules.append(ACTIONS)

    # A solver with an answer of its own keeps no stack, so its rows are all short already.
    if end.step > LONGEST_WALK and not narration.answer:
        short = OF_A_STACK if narration.panel(end).is_stack else OF_A_QUEUE
        rules.append(short.rule)
        columns = [*COLUMNS, short.top, short.depth]
        last_fields = _top_and_depth
    else:
        columns = [*COLUMNS, narration.column]
        last_fields = _all_that_is_kept

    rows = []
    for step in range(end.step + 1):
        moment = end.at(step)
        rows.append(_step_fields(moment, narration) + last_fields(moment, narration))

    path: Sequence[Cell] = ()
    if end.result and end.result.path:
        path = end.result.path
    board = maze_board(end.maze)
    return Worksheet(board=board, answer=board, path=path, rules=rules, columns=columns, rows=rows)


def _step_fields(moment: Moment, narration: Narration) -> list[str]:
    """Returns the answers for the three COLUMNS that every worksheet has."""
    action = str(ACTION_WORDS[moment.action])
    if moment.action in (PUSH, POP):
        action = f"{action} {cell_name(narration.entry(moment))}"
    return [str(moment.step), action, cell_name(moment.cell)]


def _top_and_depth(moment: Moment, narration: Narration) -> list[str]:
    top = next(narration.panel(moment).rows(), None)
    label = top.label if top else str(EMPTY)
    return [label, str(moment.depth)]


def _all_that_is_kept(moment: Moment, narration: Narration) -> list[str]:
    """Returns one field, with the whole stack or queue, or whatever else the solver keeps."""
    if narration.answer:
        return [narration.answer(moment)]
    panel = narration.panel(moment)
    labels = [row.label for row in islice(panel.rows(), LONGEST_STACK)]
    if panel.size > len(labels):
        labels.append(AND_MORE.format(n=panel.size - len(labels)))
    if not labels:
        return [str(EMPTY)]
    return [" ".join(labels)]
