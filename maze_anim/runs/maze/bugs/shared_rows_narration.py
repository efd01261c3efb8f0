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
    skipped = [cell for cell in crossed if _is_unvisited(moment, cell)]
    if not skipped:
        return decision
    first_skipped = skipped[0]
    _, col = first_skipped
    what_follows = NO_WAY if moment.is_last else moment.after.action
    sentence = filled(
        SKIPS[what_follows],
        moment,
        skipped=cell_name(first_skipped),
        marked=cell_name(_marked_columns(moment)[col]),
    )
    return decision._replace(sentence=sentence)


def board(moment: Moment) -> Board:
    plain = BACKTRACK.board(moment)
    columns = _marked_columns(moment)

    def look(cell: Cell) -> Look:
        _, col = cell
        found = plain.look(cell)
        if found == OPEN and col in columns:
            return MARKED_BY_MISTAKE
        return found

    _, walker_col = moment.cell
    walker_column = [(row, walker_col) for row in range(plain.rows)]
    return plain._replace(look=look, changed=walker_column)


def untried(now: Moment, fork: Moment) -> list[Cell]:
    columns = _marked_columns(now)
    return [(row, col) for row, col in stack.unvisited(now, fork) if col not in columns]


def _judge(moment: Moment, cell: Cell) -> Finding:
    return Finding.MARKED if _is_unvisited(moment, cell) else Finding.VISITED


def _is_unvisited(moment: Moment, cell: Cell) -> bool:
    return moment.maze.is_open(cell) and not moment.last_visit(cell)


def _marked_columns(moment: Moment) -> dict[int, Cell]:
    """Returns, for each marked column, the cell whose visit marked it."""
    return {col: (row, col) for row, col in moment.visited_cells()}
