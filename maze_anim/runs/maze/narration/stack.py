"""What the solvers that push and pop have in common."""

from collections.abc import Callable
from typing import NamedTuple

from maze_anim.algorithms.steps import NO_WAY, POP, PUSH, SOLVED
from maze_anim.mazes.moves import LEFT, RIGHT, Cell, cell_name, moved
from maze_anim.runs.maze.timeline.moment import Moment
from maze_anim.scene.board import Legend, Look, Pointer
from maze_anim.scene.panel import Panel, stack_panel
from maze_anim.scene.roles import Role
from maze_anim.words.language import Phrase

from .board import ACROSS, FIXTURES, PATH, RULED_OUT
from .decision import Decision, Finding, filled, look_round, way_back

ON_THE_STACK: Legend = (
    *FIXTURES,
    (Look(Role.TRAIL, None, ACROSS), Phrase("on the stack", "legend")),
    *RULED_OUT,
    (Look(Role.OPEN, pointer=Pointer.PUSH, way=RIGHT), Phrase("a push is next", "legend")),
    (Look(Role.TRAIL, pointer=Pointer.POP, way=LEFT), Phrase("a pop is next", "legend")),
    *PATH,
)
POPPED: Legend = ((Look(Role.DONE), Phrase("popped", "legend")),)
VISIT_COUNT: Legend = ((Look(Role.TEXT, 2), Phrase("a cell's visit count", "legend")),)


class StackSentences(NamedTuple):
    push: Phrase
    pop: Phrase
    solved: Phrase
    no_way: Phrase


def explain(
    sentences: StackSentences,
    moment: Moment,
    judge: Callable[[Moment, Cell], Finding] = lambda moment, cell: Finding.VISITED,
) -> Decision:
    """Returns what the walker does next. `judge` says why it passes over an open neighbour."""
    if moment.result and moment.result.path:
        return Decision(filled(sentences.solved, moment), (SOLVED,))

    pushes_next = not moment.is_last and moment.after.action is PUSH
    chosen = moment.after.move if pushes_next else None
    sights = look_round(moment, moment.order, lambda cell: judge(moment, cell), chosen)
    if chosen:
        return Decision(filled(sentences.push, moment), (PUSH,), sights)
    if moment.is_last:
        return Decision(filled(sentences.no_way, moment), (NO_WAY,), sights)
    sights = (*sights, way_back(moment))
    return Decision(filled(sentences.pop, moment), (POP,), sights, is_dead_end=True)


def panel(moment: Moment) -> Panel:
    return stack_panel(
        moment.length,
        lambda: (cell_name(below.cell) for below in moment.trail()),
        cell_name(moment.at(0).cell),
        is_pushed=moment.action is PUSH and not moment.on_goal,
        popped=cell_name(moment.cell) if moment.action is POP else "",
    )


def unvisited(now: Moment, fork: Moment) -> list[Cell]:
    """Returns the branches of a fork that are still to try, for a solver whose marks stay."""
    if fork.on_goal:
        return []
    neighbours = now.maze.neighbours(fork.cell, now.order)
    return [cell for cell in neighbours if not now.last_visit(cell)]


def not_yet_taken(now: Moment, fork: Moment) -> list[Cell]:
    """Returns the branches of a fork that are still to try, for a solver that revisits cells.

    They are the ones that come after the branch last taken, and are not on the stack.
    """
    if fork.on_goal:
        return []
    cells = [moved(fork.cell, move) for move in now.order]
    last_taken = _last_branch_taken(now, fork)
    if last_taken:
        cells = cells[cells.index(last_taken) + 1 :]
    return [cell for cell in cells if now.maze.is_open(cell) and not fork.is_stacked(cell)]


def _last_branch_taken(now: Moment, fork: Moment) -> Cell | None:
    if fork != now:  # the walker is still down that branch
        return fork.after.cell
    if fork.action is POP:  # it has just come back
        return fork.before.cell
    return None
