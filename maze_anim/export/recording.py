"""A run as plain data for the web page. Each step is a change to the one before."""

from collections.abc import Hashable, Iterator
from functools import cache
from itertools import islice, product
from typing import Any

from maze_anim.mazes.moves import MOVES, Cell, move_between, moved
from maze_anim.scene.board import Board, Look, Sight
from maze_anim.scene.code import YES, Code, Span
from maze_anim.scene.panel import Panel, Pointing, Row
from maze_anim.scene.question import Question
from maze_anim.scene.roles import Role
from maze_anim.scene.run import PSEUDOCODE, PYTHON, Run, Shown
from maze_anim.scene.tree import WALKER, SearchTree
from maze_anim.terminal.view.tiles import SIGNS
from maze_anim.terminal.view.tree import PART, Window
from maze_anim.words.language import Text
from maze_anim.words.wording import width

PANEL_ROWS, LISTED = 48, 24  # more than any page has room for
TREE_WIDTH, TREE_LEVELS = 54, 9  # in characters of names
CODE_KEYS = {PSEUDOCODE: "pseudocode", PYTHON: "python"}

Values = dict[int | str, Hashable]  # a cell's key is its index, and the others are words


def record(run: Run, last: int) -> dict[str, Any]:
    """`steps` has, for each step, keys in turn with their new values' places in `values`."""
    places: dict[Hashable, int] = {None: 0}
    shown: Values = {}
    steps: list[list[int | str]] = []
    board = (scene := run.scene(0, Shown())).board
    first = {cell: board.look(cell) for cell in product(range(board.rows), range(board.cols))}
    ground = [places.setdefault(cell_value(look), len(places)) for look in first.values()]
    for values in _steps(run, last, _Cells(first, board.phase)):
        steps.append([])
        for key, value in values.items():
            if shown.get(key) != value:
                shown[key] = value
                steps[-1] += key, places.setdefault(value, len(places))
    ends = (
        cell for cell, look in first.items() if look.sign or look.role in (Role.START, Role.GOAL)
    )
    return {
        "values": list(places),
        "ground": ground,
        "steps": steps,
        "rows": board.rows,
        "cols": board.cols,
        "cellWidth": board.cell_width,
        "labelWidth": width(scene.widest_label),
        "noteWidth": max(width(word) for note in scene.row_notes for word in str(note).split()),
        "hasWalls": board.has_walls,
        "ends": [f"{row},{col}" for row, col in islice(ends, 100)],
        "deadEnds": [step for step in range(last + 1) if run.is_dead_end(step)],
        "solutions": [step for step in range(last + 1) if run.is_solution(step)],
    }


def cell_value(look: Look) -> Hashable:
    sign = SIGNS.get(look.role, "") + look.sign
    return name(look.role), sign, look.number, look.links, look.borders, look.label


def legend_value(look: Look, words: Text) -> Hashable:
    sight = look.pointer and _pointer(Sight((0, 0), look.pointer, look.way), look)
    return cell_value(look), sight, str(words)


def _pointer(sight: Sight, under: Look) -> tuple[Hashable, ...]:
    source = sight.source and move_between(sight.cell, sight.source)
    return str(sight.pointer), sight.way, sight.label or under.label, source


def name(role: Role) -> str:
    return role.name.lower()


def _steps(run: Run, last: int, cells: "_Cells") -> Iterator[Values]:
    for step in range(last + 1):
        scene, *others = (run.scene(step, Shown(code, code == run.codes[0])) for code in run.codes)
        board, question = scene.board, run.question(step)
        hidden = question and run.scene(step, Shown(next_step=False)).panel
        values = cells.changes(board) | _rows(scene.panel or Panel(""))
        for key, code in zip(run.codes, (each.code for each in (scene, *others)), strict=True):
            values[CODE_KEYS[key]] = code and _listing(code)
            values[f"{CODE_KEYS[key]} marks"] = code and _marks(code)
        yield values | {
            "focus": board.focus,
            "sights": tuple(_sights(board)),
            "reasons": tuple((str(each.pointer or ""), *each.words) for each in scene.reasons),
            "sentence": scene.sentence,
            "notice": (scene.notice[0], name(scene.notice[1])),
            "tree": tuple(_tree(scene.tree)) if scene.tree else None,
            "printed": (scene.code and scene.code.printed) or None,
            "tally": scene.header.tally or None,
            "solutions": scene.solutions and scene.solutions[-LISTED:],
            "question": _question(question),
            "plainTop": next(map(_row, hidden.rows()), None) if hidden else None,
        }


def _sights(board: Board) -> Iterator[Hashable]:
    """From the focus, so that the same ones serve many steps. A later one covers an earlier."""
    for cell, sight in {sight.cell: sight for sight in board.sights}.items():
        under = board.look(cell) if board.holds(cell) else Look(Role.WALL)
        yield cell[0] - board.focus[0], cell[1] - board.focus[1], *_pointer(sight, under)


def _listing(code: Code) -> Hashable:
    """Its file, and then each line: the indent, and the pieces in their colours."""
    return code.file, *(
        _pieces(line, (*code.colours.get(n, ()),)) for n, line in enumerate(code.lines)
    )


@cache
def _pieces(line: str, spans: tuple[Span, ...]) -> Hashable:
    pieces, done = [], len(line) - len(line.lstrip())
    indent = done
    for left, right, role in spans:
        pieces += [("", line[done:left]), (name(role), line[max(left, done) : right])]
        done = right
    return indent, *(piece for piece in (*pieces, ("", line[done:])) if piece[1])


def _marks(code: Code) -> Hashable:
    return (
        tuple((n, str(said), said == YES) for n, said in sorted(code.marked.items())),
        tuple(code.faulty),
        code.focus,
    )


class _Cells:
    """Changes spread from the focus, so a step need not look at the whole board."""

    def __init__(self, first: dict[Cell, Look], phase: Hashable) -> None:
        self._looks, self._phase = dict(first), phase
        self._near: list[Cell] = []

    def changes(self, board: Board) -> Values:
        changes, near = Values(), [board.focus, *(s.cell for s in board.sights), *board.changed]
        waiting = [*near, *self._near, *(self._looks if board.phase != self._phase else ())]
        self._near, self._phase = near, board.phase
        while waiting:
            cell = waiting.pop()
            if board.holds(cell) and (look := board.look(cell)) != self._looks[cell]:
                self._looks[cell] = look
                changes[cell[0] * board.cols + cell[1]] = cell_value(look)
                waiting += (moved(cell, move) for move in MOVES.values())
        return changes


def _rows(panel: Panel) -> Values:
    """A stack's are numbered from its bottom, so that a step changes few of them."""
    rows = [*map(_row, islice(panel.rows(), PANEL_ROWS))]
    places = range(panel.size)[:: -1 if panel.is_stack else 1]
    values: Values = {f"row{place}": row for place, row in zip(places, rows, strict=False)}
    values["panel"] = panel.title, panel.is_stack, panel.notes, panel.size, len(rows)
    values["gone"], values["farEnd"] = (row and _row(row) for row in (panel.gone, panel.last))
    return values


def _row(row: Row) -> Hashable:
    note = row.note.words if isinstance(row.note, Pointing) else row.note
    return row.label, name(row.role), str(note)


def _tree(tree: SearchTree) -> Iterator[Hashable]:
    """Its key and the room that a name needs, and then each node."""
    window = Window(tree, TREE_WIDTH // max(2, room := width(tree.widest)), TREE_LEVELS)
    yield from ((*map(str, tree.key), *[str(PART)] * (not window.is_whole)), room)
    for node, (column, level) in window.places.items():
        look = tree.look(node, is_lit := node in window.lit, bool(window.children[node]))
        parent = window.places.get(window.parents.get(node, -1))
        label = look.edge + WALKER * (node == tree.current and look.role is not Role.WALKER)
        edge = parent and (column - parent.column, name(tree.lit_role) * is_lit, label)
        yield column, level, look.name, name(look.role), edge


def _question(question: Question | None) -> Hashable:
    """Its words, and the reply to each of the answers, which is None for the right one."""
    return question and (question.prompt, *(r and r.text for r in question.replies.values()))
