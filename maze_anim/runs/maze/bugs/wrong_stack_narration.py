"""The words, board and panel of the bugs whose stack is not the walker's way back."""

from collections.abc import Sequence

from maze_anim.algorithms.steps import POP, PUSH
from maze_anim.mazes.moves import NAMES, Cell, cell_name
from maze_anim.runs.maze.narration import stack
from maze_anim.runs.maze.narration.backtrack import NARRATION as BACKTRACK
from maze_anim.runs.maze.narration.backtrack import SENTENCES
from maze_anim.runs.maze.narration.board import Marks, search_board
from maze_anim.runs.maze.narration.decision import Decision, filled
from maze_anim.runs.maze.narration.overview import overview_of
from maze_anim.runs.maze.timeline.moment import Moment
from maze_anim.scene.board import Board, Legend, Look, Pointer
from maze_anim.scene.panel import BOTTOM, Panel, stack_panel
from maze_anim.scene.roles import Role
from maze_anim.words.language import Phrase

PUSH_NEW_SENTENCES = SENTENCES._replace(
    push=Phrase("The first unvisited way is {way}. Next, push {there} and move to it.")
)
POP_FRONT_SENTENCES = SENTENCES._replace(
    pop=Phrase("Dead end. Next, pop {there} from the bottom of the stack, and go there.")
)
STAYS = Phrase("Dead end. Next, pop {here}. That is the walker's own cell, so it stays.")
SKIPS = Phrase("Dead end. Next, pop {there}. The way back, {behind}, is not on the stack.")
LEGEND: Legend = (
    *BACKTRACK.legend,
    (Look(Role.TRAIL, pointer=Pointer.POP), Phrase("a pop jumps here", "legend")),
)


def explain_push_new(moment: Moment) -> Decision:
    decision = _with_jumps(stack.explain(PUSH_NEW_SENTENCES, moment))
    if not decision.is_dead_end:
        return decision
    if _stays(moment):
        # The pop's pointer would hide the walker.
        crosses = tuple(sight for sight in decision.sights if sight.pointer is not Pointer.POP)
        return decision._replace(sentence=filled(STAYS, moment), sights=crosses)
    behind = moment.top
    if behind and behind != moment.after.cell:
        return decision._replace(sentence=filled(SKIPS, moment, behind=cell_name(behind)))
    return decision


def explain_pop_front(moment: Moment) -> Decision:
    return _with_jumps(stack.explain(POP_FRONT_SENTENCES, moment))


def push_new_panel(moment: Moment) -> Panel:
    shown = _panel(moment)
    return shown.about_to_pop() if _stays(moment) else shown


def pop_front_panel(moment: Moment) -> Panel:
    # A popped entry is drawn above the top, which is not where this one was.
    return _panel(moment)._replace(gone=None, pops_bottom=True)


def board(moment: Moment) -> Board:
    """Returns a board on which only the cells that the stack really holds have its colour."""
    plain = search_board(Marks(path=_arrival_by_the_stack), moment)
    if _arrival_by_the_stack(moment):
        return plain
    behind = moment.top
    is_behind_stacked = behind is not None and moment.is_stacked(behind)
    is_joined = moment.action is PUSH or is_behind_stacked

    def look(cell: Cell) -> Look:
        found = plain.look(cell)
        if found.role is Role.TRAIL and not moment.is_stacked(cell):
            return Look(Role.DONE, found.number)
        if found.role is Role.WALKER and not is_joined:
            return found._replace(links=())
        return found

    def role(cell: Cell) -> Role:
        if moment.is_stacked(cell):
            return Role.TRAIL
        return Role.DONE if moment.last_visit(cell) else Role.OPEN

    def roles(cells: Sequence[Cell]) -> bytes:
        return bytes(map(role, cells))

    return plain._replace(look=look, overview=overview_of(moment.maze, moment.cell, roles))


def _panel(moment: Moment) -> Panel:
    bottom = next(moment.stack(top_first=False), None)
    return stack_panel(
        moment.depth,
        lambda: map(cell_name, moment.stack()),
        cell_name(bottom) if bottom else "",
        is_pushed=moment.action is PUSH and not moment.on_goal,
        popped=cell_name(moment.cell) if moment.action is POP else "",
        first=BOTTOM,
    )


def _stays(moment: Moment) -> bool:
    return not moment.is_last and moment.after.cell == moment.cell


def _with_jumps(decision: Decision) -> Decision:
    """Returns the decision without an arrow for a pop that jumps, since that has no direction."""
    sights = []
    for sight in decision.sights:
        if sight.way in NAMES:
            sights.append(sight)
        else:
            sights.append(sight._replace(way=None))
    return decision._replace(sights=tuple(sights))


def _arrival_by_the_stack(moment: Moment) -> Moment | None:
    """Returns the moment itself if the walk is solved, and the stack is the way that it came."""
    if not (moment.result and moment.result.path):
        return None
    trail = [below.cell for below in moment.trail()]
    return moment if trail == list(moment.stack()) else None
