"""Records a run as plain data for the web page. Each step is a change to the one before.

The page only applies, undoes and draws these changes, so it needs to know no algorithm.
Its scripts read each tuple by position, so the order of the fields matters.
"""

from collections.abc import Hashable, Iterator, Sequence
from functools import cache
from itertools import islice, product
from typing import Any

from maze_anim.mazes.moves import MOVES, Cell, move_between, moved
from maze_anim.scene.board import Board, Look, Pointer, Sight
from maze_anim.scene.code import YES, Code, Span
from maze_anim.scene.panel import Panel, Pointing, Row
from maze_anim.scene.question import Question
from maze_anim.scene.roles import Role
from maze_anim.scene.run import PSEUDOCODE, PYTHON, Run, Shown
from maze_anim.scene.scene import Scene
from maze_anim.terminal.view.tiles import SIGNS
from maze_anim.words.language import Text
from maze_anim.words.wording import width

from .tree_recording import TreeRecorder

# These are more than any page has room for.
MOST_PANEL_ROWS = 48
MOST_SOLUTIONS = 24
MOST_ENDS = 100
CODE_KEYS = {PSEUDOCODE: "pseudocode", PYTHON: "python"}

Values = dict[int | str, Hashable]  # a cell's key is its index, and the others are words


def record(run: Run, numbers: Sequence[int], in_lesson: bool = False) -> dict[str, Any]:
    """Returns the steps with these numbers, which rise from 0. Only a lesson skips any.

    Each different value is stored once, in "values". A step lists what it changes: a key, the
    place of its new value, the next key, and so on.
    """
    scene = run.scene(0, Shown())
    board = scene.board
    looks = {cell: board.look(cell) for cell in product(range(board.rows), range(board.cols))}
    places: dict[Hashable, int] = {None: 0}
    ground = [places.setdefault(cell_value(look), len(places)) for look in looks.values()]

    cells = _CellWatcher(looks, board.phase)
    first_tree = run.scene(0, Shown(tree=True)).tree
    trees = TreeRecorder(first_tree, has_quiz=bool(run.options)) if first_tree else None
    shown: Values = {}
    steps = []
    for step in numbers:
        values = _step_values(run, step, cells, trees)
        if in_lesson:
            values |= _lesson_values(run, step)
        changes: list[int | str] = []
        for key, value in values.items():
            if shown.get(key) != value:
                shown[key] = value
                changes.append(key)
                changes.append(places.setdefault(value, len(places)))
        steps.append(changes)

    ends = [cell for cell, look in looks.items() if _is_an_end(look)]
    return {
        "values": list(places),
        "ground": ground,
        "steps": steps,
        "tree": trees.tables() if trees else None,
        "rows": board.rows,
        "cols": board.cols,
        "cellWidth": board.cell_width,
        "labelWidth": width(scene.widest_label),
        "noteWidth": max(width(word) for note in scene.row_notes for word in str(note).split()),
        "hasWalls": board.has_walls,
        "ends": [f"{row},{col}" for row, col in ends[:MOST_ENDS]],
        "deadEnds": [step for step in numbers if run.is_dead_end(step)],
        "solutions": [step for step in numbers if run.is_solution(step)],
    }


def _is_an_end(look: Look) -> bool:
    return bool(look.sign) or look.role in (Role.START, Role.GOAL)


def role_name(role: Role) -> str:
    return role.name.lower()


def cell_value(look: Look) -> Hashable:
    sign = SIGNS.get(look.role, "") + look.sign
    return role_name(look.role), sign, look.number, look.links, look.borders, look.label, look.piece


def legend_value(look: Look, words: Text) -> Hashable:
    pointer = None
    if look.pointer:
        pointer = _pointer_value(Sight((0, 0), look.pointer, look.way), look)
    elif look.attacks:
        down, across = look.attacks[0]
        pointer = _pointer_value(Sight((down, across), Pointer.CROSS, source=(0, 0)), look)
    return cell_value(look), pointer, str(words)


def _pointer_value(sight: Sight, under: Look) -> tuple[Hashable, ...]:
    to_source = move_between(sight.cell, sight.source) if sight.source else None
    label = sight.label or under.label
    paint = role_name(sight.paint) if sight.paint else None
    return str(sight.pointer), sight.way, label, to_source, sight.piece, paint


def _step_values(run: Run, step: int, cells: "_CellWatcher", trees: TreeRecorder | None) -> Values:
    """Returns all that the page shows at this step, except the cells that have not changed."""
    # Each kind of code needs a scene of its own. The first scene also gives everything else.
    scenes = [run.scene(step, Shown(code, tree=code == run.codes[0])) for code in run.codes]
    scene = scenes[0]
    values = cells.changes(step, scene.board) | _panel_values(scene.panel or Panel(""))
    for kind, scene_with_code in zip(run.codes, scenes, strict=True):
        values |= _code_values(CODE_KEYS[kind], scene_with_code.code)
    if trees and scene.tree:
        values |= trees.step_values(scene.tree)
    return values | _scene_values(scene) | _quiz_values(run, step)


def _scene_values(scene: Scene) -> Values:
    notice, notice_role = scene.notice
    if notice in scene.header.rules:  # the page's heading says it already
        notice = ""
    printed = scene.code.printed if scene.code else ()
    solutions = None if scene.solutions is None else scene.solutions[-MOST_SOLUTIONS:]
    return {
        "focus": scene.board.focus,
        "sights": tuple(_sight_values(scene.board)),
        "reasons": tuple((str(reason.pointer or ""), *reason.words) for reason in scene.reasons),
        "sentence": scene.sentence,
        "notice": (notice, role_name(notice_role)),
        "printed": printed or None,
        "variables": scene.variables or None,
        "tally": scene.header.tally or None,
        "solutions": solutions,
    }


def _sight_values(board: Board) -> Iterator[Hashable]:
    """Yields each sight, placed from the focus, so that the same values serve many steps."""
    focus_row, focus_col = board.focus
    latest = {sight.cell: sight for sight in board.sights}  # a later one covers an earlier one
    for cell, sight in latest.items():
        row, col = cell
        under = board.look(cell) if board.holds(cell) else Look(Role.WALL)
        yield row - focus_row, col - focus_col, *_pointer_value(sight, under)


def _code_values(key: str, code: Code | None) -> Values:
    if not code:
        return {key: None, f"{key} marks": None}
    lines = [
        _line_value(line, tuple(code.colours.get(number, ())))
        for number, line in enumerate(code.lines)
    ]
    return {key: (code.file, *lines), f"{key} marks": _marks_value(code)}


def _marks_value(code: Code) -> Hashable:
    answers = tuple(
        (number, str(answer), answer == YES) for number, answer in sorted(code.marked.items())
    )
    return answers, tuple(code.faulty), code.focus


@cache
def _line_value(line: str, spans: tuple[Span, ...]) -> Hashable:
    """Returns the line's indent, and then its pieces, each with the name of its colour."""
    indent = len(line) - len(line.lstrip())
    pieces = []
    done = indent
    for left, right, role in spans:
        pieces.append(("", line[done:left]))
        pieces.append((role_name(role), line[max(left, done) : right]))
        done = right
    pieces.append(("", line[done:]))
    return indent, *[(colour, text) for colour, text in pieces if text]


class _CellWatcher:
    """Finds the cells that each step changes, without looking at the whole board."""

    def __init__(self, looks: dict[Cell, Look], phase: Hashable) -> None:
        self._looks = dict(looks)
        self._phase = phase
        self._step = 0
        self._active_before: list[Cell] = []

    def changes(self, step: int, board: Board) -> Values:
        active = [board.focus, *(sight.cell for sight in board.sights), *board.changed]
        waiting = active + self._active_before
        has_skipped = step > self._step + 1
        if has_skipped or board.phase != self._phase:  # any cell may have changed
            waiting.extend(self._looks)
        self._active_before = active
        self._phase = board.phase
        self._step = step

        # Changes spread, so the neighbours of a changed cell are looked at too.
        changes: Values = {}
        while waiting:
            cell = waiting.pop()
            if not board.holds(cell):
                continue
            look = board.look(cell)
            if look != self._looks[cell]:
                self._looks[cell] = look
                row, col = cell
                changes[row * board.cols + col] = cell_value(look)
                waiting.extend(moved(cell, move) for move in MOVES.values())
        return changes


def _panel_values(panel: Panel) -> Values:
    rows = [_row_value(row) for row in islice(panel.rows(), MOST_PANEL_ROWS)]
    places = range(panel.size)
    if panel.is_stack:
        places = places[::-1]  # counted from the bottom, so that a push or a pop changes few rows
    values: Values = {f"row{place}": row for place, row in zip(places, rows, strict=False)}
    values["panel"] = (panel.title, panel.is_stack, panel.notes, panel.size, len(rows))
    values["gone"] = _row_value(panel.gone)
    values["farEnd"] = _row_value(panel.last)
    return values


def _row_value(row: Row | None) -> Hashable:
    if row is None:
        return None
    note = row.note.words if isinstance(row.note, Pointing) else row.note
    return row.label, role_name(row.role), str(note)


def _quiz_values(run: Run, step: int) -> Values:
    """Returns the question, and the panel's top row in a form that does not give the answer."""
    question = run.question(step)
    if not question:
        return {"question": None, "plainTop": None}
    panel = run.scene(step, Shown(next_step=False)).panel
    return {"question": _question_value(question), "plainTop": _top_value(panel)}


def _lesson_values(run: Run, step: int) -> Values:
    """Returns what a race shows, and what a prediction needs, which may be at any step."""
    scene = run.scene(step, Shown(next_step=False, figures=True))
    values: Values = {
        "figures": scene.figures,
        "verdict": scene.verdict,
        "plainTop": _top_value(scene.panel),
    }
    for kind in run.codes:
        code = run.scene(step, Shown(kind, next_step=False)).code
        values[f"{CODE_KEYS[kind]} plain marks"] = _marks_value(code) if code else None
    return values


def _top_value(panel: Panel | None) -> Hashable:
    top = next(panel.rows(), None) if panel else None
    return _row_value(top)


def _question_value(question: Question) -> Hashable:
    """Returns its words, and then the reply to each answer, which is None for the right one."""
    replies = [reply.text if reply else None for reply in question.replies.values()]
    return question.prompt, *replies
