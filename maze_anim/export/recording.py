"""A run as plain data for the web page. Each step is a change to the one before."""

from collections.abc import Hashable, Iterator
from itertools import product
from typing import Any

from ..moves import MOVES, Cell, move_between, moved
from ..scene.board import Board, Look, Sight
from ..scene.code import Code
from ..scene.panel import Panel
from ..scene.question import Question
from ..scene.roles import Role
from ..scene.run import PSEUDOCODE, PYTHON, Run, Shown
from ..scene.tree import WALKER, SearchTree
from ..view.panel import MORE, shown_rows
from ..view.tiles import CROSSES, SIGNS, role_of
from ..view.tree import PART, WHOLE, Window
from ..wording import width

PANEL_LINES, LISTED = 14, 24
TREE_WIDTH, TREE_LEVELS = 48, 9  # in characters of names

SMALL = 1000  # cells; such a board is looked over whole when its phase changes

# A cell's key is its index. Other keys are words, and a tree's node is "node" and its place.
Values = dict[int | str, Hashable]


def record(run: Run, last: int) -> dict[str, Any]:
    """`steps` has, for each step, keys in turn with their new values' places in `values`."""
    places: dict[Hashable, int] = {None: 0}
    shown: Values = {}
    steps = []
    board = run.scene(0, Shown()).board
    first = {cell: board.look(cell) for cell in product(range(board.rows), range(board.cols))}
    ground = [places.setdefault(cell_value(look), len(places)) for look in first.values()]
    edge = (
        look
        for (row, col), look in first.items()
        if row in (0, board.rows - 1) or col in (0, board.cols - 1)
    )
    has_open_edge = any(look.role is not Role.WALL for look in edge)
    for values in _steps(run, last, _Cells(first)):
        changes = {key: value for key, value in values.items() if shown.get(key) != value}
        shown |= changes
        steps.append(
            [
                n
                for key, value in changes.items()
                for n in (key, places.setdefault(value, len(places)))
            ]
        )
    sizes = {"rows": board.rows, "cols": board.cols, "cellWidth": board.cell_width}
    sizes["hasOpenEdge"] = has_open_edge and not run.has_solutions
    return {"values": list(places), "ground": ground, "steps": steps, **sizes}


def cell_value(look: Look) -> Hashable:
    sign = look.label or SIGNS.get(look.role, "") + look.sign
    return name(look.role), sign, look.number, look.links, look.borders


def legend_value(look: Look, words: str) -> Hashable:
    return (
        cell_value(look),
        look.pointer and _pointer(Sight((0, 0), look.pointer, look.way), look),
        words,
    )


def _pointer(sight: Sight, under: Look) -> tuple[Hashable, ...]:
    role = role_of(Look(CROSSES.get(under.role, Role.BAD), pointer=sight.pointer))
    source = sight.source and move_between(sight.cell, sight.source)
    return str(sight.pointer), sight.way, name(role), sight.label or under.label, source


def name(role: Role) -> str:
    return role.name.lower()


def _steps(run: Run, last: int, cells: "_Cells") -> Iterator[Values]:
    nodes = Values()
    for step in range(last + 1):
        scene, python = run.scene(step, Shown(PSEUDOCODE, True)), run.scene(step, Shown(PYTHON))
        nodes = dict.fromkeys(nodes) | (dict(_tree(scene.tree)) if scene.tree else {})
        board, hidden = scene.board, run.question(step) and run.scene(step, Shown(next_step=False))
        yield {
            **cells.changes(board),
            **nodes,
            "focus": board.focus,
            "sights": tuple(_sights(board)),
            "reasons": scene.facts or tuple(s.words[0] for s in board.sights if s.words),
            "sentence": scene.sentence,
            "notice": (scene.notice[0], name(scene.notice[1])),
            "panel": scene.panel and (scene.panel.title, scene.panel.is_stack, scene.panel.notes),
            **_rows(scene.panel or Panel("")),
            "pseudocode": scene.code and (scene.code.lines, tuple(scene.code.faulty)),
            "python": python.code and (python.code.lines, tuple(python.code.faulty)),
            "marked": (_marked(scene.code), _marked(python.code)),
            "isDeadEnd": "yes" if run.is_dead_end(step) else None,
            "isSolution": "yes" if run.is_solution(step) else None,
            "tally": scene.header.tally or None,
            "solutions": scene.solutions and scene.solutions[-LISTED:],
            "question": _question(run.question(step)),
            "plainTop": _top(hidden.panel) if hidden and hidden.panel else None,
        }


def _sights(board: Board) -> Iterator[Hashable]:
    """From the focus, so that the same ones serve many steps. A later one covers an earlier."""
    for cell, sight in {sight.cell: sight for sight in board.sights}.items():
        under = board.look(cell) if board.holds(cell) else Look(Role.WALL)
        yield cell[0] - board.focus[0], cell[1] - board.focus[1], *_pointer(sight, under)


def _marked(code: Code | None) -> Hashable:
    return tuple(sorted(code.marked.items())) if code else ()


def _top(panel: Panel) -> Hashable:
    """As it looks while a question hides the next step."""
    return next(((row.label, name(row.role), row.note) for row in panel.rows()), None)


class _Cells:
    """Changes spread from the focus, so a step need not look at the whole board."""

    def __init__(self, first: dict[Cell, Look]) -> None:
        self._looks, self._touched = dict(first), dict[Cell, None]()
        self._near: list[Cell] = []
        self._phase: Hashable = None

    def changes(self, board: Board) -> Values:
        changes, near = Values(), [board.focus, *(sight.cell for sight in board.sights)]
        self._touched |= dict.fromkeys(near)
        waiting = [*near, *self._near, *(self._touched if board.phase != self._phase else ())]
        waiting += self._looks if board.phase != self._phase and len(self._looks) <= SMALL else ()
        self._near, self._phase = near, board.phase
        while waiting:
            if (
                board.holds(cell := waiting.pop())
                and (look := board.look(cell)) != self._looks[cell]
            ):
                self._looks[cell], self._touched[cell] = look, None
                changes[cell[0] * board.cols + cell[1]] = cell_value(look)
                waiting += (moved(cell, move) for move in MOVES.values())
        return changes


def _rows(panel: Panel) -> Values:
    """From the end that stays still, so that few of them change."""
    lines = PANEL_LINES
    if panel.is_stack and panel.size > lines:  # it folds in strides, to keep the page small
        lines -= (lines - panel.size) % (lines // 2)
    rows = shown_rows(panel._replace(gone=None), lines)
    listed = [
        ("...", "", MORE.format(number=row))
        if isinstance(row, int)
        else (row.label, name(row.role), row.note)
        for row in (rows[::-1] if panel.is_stack else rows)
    ]
    gone = panel.gone and (panel.gone.label, name(panel.gone.role), panel.gone.note)
    values: Values = {f"row{n}": listed[n] if n < len(listed) else None for n in range(PANEL_LINES)}
    values["gone"] = gone
    return values


def _tree(tree: SearchTree) -> Iterator[tuple[str, Hashable]]:
    room = max(2, width(tree.widest))
    window = Window(tree, TREE_WIDTH // room, TREE_LEVELS)
    yield "tree", (WHOLE if window.is_whole else PART, tree.key, room)
    for node, (column, level) in window.places.items():
        look = tree.look(node, is_lit := node in window.lit, bool(window.children[node]))
        parent = window.places.get(window.parents.get(node, -1))
        label = look.edge + f" {WALKER}" * (node == tree.current and look.role is not Role.WALKER)
        edge = parent and (column - parent.column, name(tree.lit_role) * is_lit, label)
        yield f"node{column},{level}", (look.name, name(look.role), edge)


def _question(question: Question | None) -> Hashable:
    """Its words, and the reply to each of the answers, which is None for the right one."""
    return question and (question.prompt, *(r and r.text for r in question.replies.values()))
