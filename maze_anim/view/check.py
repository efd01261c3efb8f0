"""What `check` prints."""

import json

from ..grading.check import Attempt, Fault, Verdict
from ..grading.conventions import CONVENTIONS
from ..moves import cell_name, order_name
from ..scene.narration import Narration
from ..wording import listed
from .board import draw_board
from .frame import Frame, Rect, Size
from .panel import draw_panel
from .viewport import fit

BOARD = Rect(0, 0, 58, 22)


def verdict_text(verdict: Verdict, narration: Narration) -> str:
    fault = verdict.graded.fault
    if not fault:
        return f"Correct: {_reason(verdict)}."
    lines = [f"Wrong at step {fault.step}: {fault.mistake}."]
    if verdict.alternative:
        lines.append(_alternative(verdict.alternative))
    return "\n".join([*lines, "", _picture(fault, narration)])


def verdict_json(verdict: Verdict) -> str:
    fault, right = verdict.graded.fault, verdict.alternative or verdict.graded
    fields = {
        "correct": not fault,
        "first_wrong_step": fault.step if fault else None,
        "reason": _reason(verdict),
        "cause": fault.mistake.kind if fault else None,
        "conventions": [] if right.fault else right.conventions,
    }
    return json.dumps(fields)


def _reason(verdict: Verdict) -> str:
    graded = verdict.graded
    if graded.fault:
        also = f". {_alternative(verdict.alternative)}" if verdict.alternative else ""
        return f"{graded.fault.mistake}{also}"
    how = f", with {_described(graded)}" if graded.conventions else ""
    return f"the trace matches the walk{how}"


def _described(attempt: Attempt) -> str:
    order = {"any-order": f"another order of moves ({order_name(attempt.order)})"}
    return listed([(CONVENTIONS | order)[name] for name in attempt.conventions])


def _alternative(attempt: Attempt) -> str:
    options = [
        f"--order {order_name(attempt.order, ',')}" if name == "any-order" else f"--accept {name}"
        for name in attempt.conventions
    ]
    return f"The whole trace is right with {_described(attempt)}; {' '.join(options)} allows that."


def _picture(fault: Fault, narration: Narration) -> str:
    """The board and the stack just before the wrong step."""
    moment = fault.before
    area = BOARD._replace(height=min(BOARD.height, 2 * moment.maze.rows + 1))
    view = fit(moment.maze, area, moment.cell)
    frame = Frame(Size(view.area.width + 28, max(view.area.height, 6)), is_ascii=True)
    draw_board(frame, view, narration.board(moment, ()))
    side = Rect(view.area.width + 2, 0, 26, frame.size.height)
    draw_panel(frame, side, narration.panel(moment), 7)
    caption = f"After step {moment.step}, the walker (@) is on {cell_name(moment.cell)}:"
    return f"{caption}\n\n{str(frame).rstrip()}"
