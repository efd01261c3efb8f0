"""The words and board of the bug under which a mark on a cell is a mark on its whole column."""

from maze_anim.algorithms.steps import NO_WAY, POP, PUSH
from maze_anim.mazes.moves import Cell, cell_name
from maze_anim.runs.maze.narration import stack
from maze_anim.runs.maze.narration.backtrack import NARRATION as BACKTRACK
from maze_anim.runs.maze.narration.backtrack import SENTENCES
from maze_anim.runs.maze.narration.decision import Decision, Finding, filled
from maze_anim.runs.maze.timeline.moment import Moment
from maze_anim.scene.board import OPEN, Board, Legend, Look, Pointer
from maze_anim.scene.roles import Role
from maze_anim.words.language import Phrase

SKIPS = {
    PUSH: Phrase("{skipped} shares its mark with {marked}. Next, push {here} and move to {there}."),
    POP: Phrase("{skipped} shares its mark with {marked}, so it looks visited. Next, pop {there}."),
    NO_WAY: Phrase("{skipped} shares its mark with {marked}, and the stack is empty."),
}
MARKED_BY_MISTAKE = Look(Role.CLASH, sign="!")
LEGEND: Legend = (
    *BACKTRACK.legend,
    (MARKED_BY_MISTAKE, Phrase("marked, but never visited", "legend")),
)


def explain(moment: Moment) -> Decision:
    decision = stack.explain(SENTENCES, moment, _judge)
    crossed = [sight.cell for sight in decision.sights if sight.pointer is Pointer.CROSS]
    skipped = [cell for cell in crossed if _is_new(moment, cell)]
    if not skipped:
        return decision
    _, col = skipped[0]
    sentence = filled(
        SKIPS[NO_WAY if moment.is_last else moment.after.action],
        moment,
        skipped=cell_name(skipped[0]),
        marked=cell_name(_marked_columns(moment)[col]),
    )
    return decision._replace(sentence=sentence)


def board(moment: Moment) -> Board:
    plain = BACKTRACK.board(moment)
    columns = _marked_columns(moment)

    def look(cell: Cell) -> Look:
        found = plain.look(cell)
        return MARKED_BY_MISTAKE if found == OPEN and cell[1] in columns else found

    _, col = moment.cell
    return plain._replace(look=look, changed=[(row, col) for row in range(plain.rows)])


def untried(now: Moment, fork: Moment) -> list[Cell]:
    columns = _marked_columns(now)
    return [cell for cell in stack.unvisited(now, fork) if cell[1] not in columns]


def _judge(moment: Moment, cell: Cell) -> Finding:
    return Finding.MARKED if _is_new(moment, cell) else Finding.VISITED


def _is_new(moment: Moment, cell: Cell) -> bool:
    return moment.maze.is_open(cell) and not moment.last_visit(cell)


def _marked_columns(moment: Moment) -> dict[int, Cell]:
    """Return, for each marked column, the cell whose visit marked it."""
    return {cell[1]: cell for cell in moment.visited_cells()}
