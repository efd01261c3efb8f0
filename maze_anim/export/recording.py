"""A run as plain data for the web page. Each step is a change to the one before."""

from collections.abc import Hashable, Iterator
from typing import Any

from ..checking.quiz import ASKING, WRONG, judge, teaches
from ..moves import MOVES, Cell, cell_name, moved
from ..scene.board import Board, maze_board
from ..scene.decision import Sight
from ..scene.panel import Panel
from ..scene.roles import ARROWS, Look, Role
from ..scene.run import PSEUDOCODE, PYTHON, Run, Shown
from ..scene.tree import WALKER, SearchTree
from ..timeline.moment import Moment
from ..view.panel import MORE, shown_rows
from ..view.tiles import FINDINGS, ORDINALS, SIGNS
from ..view.tree import PART, WHOLE, Window

PANEL_LINES = 14
TREE_COLUMNS, TREE_LEVELS = 8, 9
ANSWERS = "right", "up", "left", "down", "pop"

# A cell's key is its index. Other keys are words, and a tree's node is "node" and its place.
Values = dict[int | str, Hashable]


def record(run: Run, last: int, asks: bool) -> dict[str, Any]:
    """`steps` has, for each step, keys in turn with their new values' places in `values`."""
    places: dict[Hashable, int] = {None: 0}
    shown: Values = {}
    steps = []
    for values in _steps(run, last, asks):
        changes = {key: value for key, value in values.items() if shown.get(key) != value}
        shown |= changes
        steps.append(
            [
                n
                for key, value in changes.items()
                for n in (key, places.setdefault(value, len(places)))
            ]
        )
    return {"values": list(places), "steps": steps}


def cell_value(look: Look) -> Hashable:
    sign = SIGNS.get(look.role, "") + look.sign
    return name(look.role), sign, look.number, look.links


def sight_value(sight: Sight) -> Hashable:
    role, sign, words = FINDINGS[sight.finding]
    sign = ARROWS[sight.move] if role is Role.CHOSEN and sight.move else sign
    return *sight.cell, name(role), sign, words[0], ORDINALS[sight.turn]


def name(role: Role) -> str:
    return role.name.lower()


def _steps(run: Run, last: int, asks: bool) -> Iterator[Values]:
    cells, nodes = _Cells(), Values()
    for step in range(last + 1):
        scene, python = run.scene(step, Shown(PSEUDOCODE, True)), run.scene(step, Shown(PYTHON))
        nodes = dict.fromkeys(nodes) | (dict(_tree(scene.tree)) if scene.tree else {})
        yield {
            **cells.changes(scene.board),
            **nodes,
            "focus": scene.board.focus,
            "sights": tuple(map(sight_value, scene.board.sights)),
            "sentence": scene.sentence,
            "notice": (scene.notice[0], name(scene.notice[1])),
            "panel": scene.panel and (scene.panel.title, scene.panel.is_stack, scene.panel.notes),
            **_rows(scene.panel or Panel("")),
            "pseudocode": scene.code and scene.code.lines,
            "python": python.code and python.code.lines,
            "marked": (scene.code and scene.code.current, python.code and python.code.current),
            "isDeadEnd": "yes" if run.is_dead_end(step) else None,
            "question": _question(run.timeline.at(step)) if asks and step < last else None,
        }


class _Cells:
    """Changes spread from the walker, so a step need not look at the whole board."""

    def __init__(self) -> None:
        self._looks: dict[Cell, Look] = {}
        self._near: list[Cell] = []
        self._layers: object = None

    def changes(self, board: Board) -> Values:
        maze, looks, changes = board.maze, self._looks, Values()
        ground = maze_board(maze).look
        near = [board.focus, *(sight.cell for sight in board.sights)]
        layers = board.finished, [role is Role.PATH and end.step for end, role in board.trails]
        # A path that is found, or a walk that ends, can change any cell that has been touched.
        waiting = [*near, *self._near, *(looks if layers != self._layers else ())]
        self._near, self._layers = near, layers
        while waiting:
            if (cell := waiting.pop()) in maze:
                look = board.look(cell)._replace(sight=None)
                if look != (looks.get(cell) or ground(cell)):
                    looks[cell], changes[cell[0] * maze.cols + cell[1]] = look, cell_value(look)
                    waiting += (moved(cell, move) for move in MOVES.values())
        return changes


def _rows(panel: Panel) -> Values:
    """From the end that stays still, so that few of them change."""
    rows = shown_rows(panel._replace(gone=None), PANEL_LINES)
    listed = [
        ("...", "", MORE.format(number=row))
        if isinstance(row, int)
        else (cell_name(row.cell), name(row.role), row.note)
        for row in (rows[::-1] if panel.is_stack else rows)
    ]
    gone = panel.gone and (cell_name(panel.gone.cell), name(panel.gone.role), panel.gone.note)
    values: Values = {f"row{n}": listed[n] if n < len(listed) else None for n in range(PANEL_LINES)}
    values["gone"] = gone
    return values


def _tree(tree: SearchTree) -> Iterator[tuple[str, Hashable]]:
    window = Window(tree, TREE_COLUMNS, TREE_LEVELS)
    yield "tree", WHOLE if window.is_whole else PART
    for node, (column, level) in window.places.items():
        look = tree.look(node, is_lit := node in window.lit, bool(window.children[node]))
        parent = window.places.get(window.parents.get(node, -1))
        label = str(look.moves) if look.moves > 1 else ""
        label += f" {WALKER}" * (node == tree.current and look.sign != WALKER)
        edge = parent and (column - parent.column, name(tree.lit_role) * is_lit, label)
        yield f"node{column},{level}", (look.sign + cell_name(look.cell), name(look.role), edge)


def _question(now: Moment) -> Hashable:
    """Its words, and the reply to each of the answers, which is None for the right one."""
    if not teaches(now):
        return None
    mistakes = (judge(now, MOVES.get(answer)) for answer in ANSWERS)
    replies = (mistake and WRONG.format(why=mistake.detail) for mistake in mistakes)
    return ASKING.format(here=cell_name(now.cell)), *replies
