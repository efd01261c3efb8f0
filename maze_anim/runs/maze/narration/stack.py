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
    if moment.result and moment.result.path:
        return Decision(filled(sentences.solved, moment), (SOLVED,))
    chosen = moment.after.move if not moment.is_last and moment.after.action is PUSH else None
    sights = look_round(moment, moment.order, lambda cell: judge(moment, cell), chosen)
    if chosen:
        return Decision(filled(sentences.push, moment), (PUSH,), sights)
    if moment.is_last:
        return Decision(filled(sentences.no_way, moment), (NO_WAY,), sights)
    return Decision(filled(sentences.pop, moment), (POP,), (*sights, way_back(moment)), True)


def panel(moment: Moment) -> Panel:
    return stack_panel(
        moment.length,
        lambda: (cell_name(below.cell) for below in moment.trail()),
        cell_name(moment.at(0).cell),
        is_pushed=moment.action is PUSH and not moment.on_goal,
        popped=cell_name(moment.cell) if moment.action is POP else "",
    )


def unvisited(now: Moment, fork: Moment) -> list[Cell]:
    """The branches that are still to try there, where marks stay."""
    ways = () if fork.on_goal else now.maze.neighbours(fork.cell, now.order)
    return [cell for cell in ways if not now.last_visit(cell)]


def not_yet_taken(now: Moment, fork: Moment) -> list[Cell]:
    """The same where marks do not stay: those after the one last taken, and not on the stack."""
    taken = fork.after if fork != now else fork.before if fork.action is POP else None
    cells = [moved(fork.cell, move) for move in now.order]
    later = cells[cells.index(taken.cell) + 1 :] if taken else cells
    return [c for c in later if now.maze.is_open(c) and not (fork.on_goal or fork.is_stacked(c))]
