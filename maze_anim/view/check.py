"""What `check` prints."""

import json

from ..grading.check import Verdict
from ..grading.conventions import PATHS
from ..grading.courses import PathCourse
from ..grading.reasons import alternative, reason
from ..grading.review import Review
from ..moves import cell_name
from ..scene.run import Shown
from ..scene.scene import Header
from ..wording import count, listed, printable
from .board import draw_board
from .frame import Frame, Rect, Size
from .panel import draw_panel, name_width
from .viewport import fit

BOARD = Rect(0, 0, 54, 22)
EXAMPLE = 40  # characters


def verdict_text(verdict: Verdict) -> str:
    if verdict.graded.is_right:
        return f"Correct: {reason(verdict)}.\n{what_was_read(verdict)}"
    lines = [f"Wrong at step {verdict.wrong_step}: {verdict.graded.reading.mistake}."]
    lines += filter(None, (alternative(verdict), _ending(verdict), what_was_read(verdict)))
    return "\n".join([*lines, "", _picture(verdict)])


def verdict_json(verdict: Verdict) -> str:
    graded, right = verdict.graded, verdict.alternative or verdict.graded
    mistake, course = graded.reading.mistake, graded.reading.course
    steps = course.step
    if mistake and isinstance(course, PathCourse):
        steps = len(course.path or graded.search.as_bfs().result().path or [None]) - 1
    elif not isinstance(course, PathCourse):
        steps = graded.search.result().steps
    fields = {
        "correct": not mistake,
        "first_wrong_step": verdict.wrong_step,
        "reason": reason(verdict),
        "cause": mistake.kind if mistake else None,
        "conventions": right.conventions if right.is_right else [],
        "solver": right.search.name if right.is_right else None,
        "ends_in_legal_path": verdict.ends_in_a_path(),
        "steps": steps,
        "steps_right": course.step if mistake else steps,
        "ignored_lines": _ignored(verdict),
        "read": what_was_read(verdict),
    }
    return json.dumps(fields)


def what_was_read(verdict: Verdict) -> str:
    output, graded = verdict.output, verdict.graded
    steps = [_quoted(shape.example) for shape in graded.reading.uses][:3]
    others = sorted(
        (s for s in output.shapes.values() if s not in graded.reading.uses), key=lambda s: -s.count
    )
    examples = [_quoted(shape.example) for shape in others[:2]]
    examples += ["the boards"] if output.board_lines > graded.is_drawn * output.maze.rows else []
    read = f"Steps are the lines like {listed(steps)}." if steps else "No line gives a step."
    read = "The path is drawn on the last board." if graded.is_drawn else read
    ignored = f"Ignored {count(_ignored(verdict), 'line')} like {listed(examples)}."
    unread = "" if output.has_ended else " The rest of the output was not read."
    return f"{read} {ignored if examples else 'No line was ignored.'}{unread}"


def _ignored(verdict: Verdict) -> int:
    output, graded = verdict.output, verdict.graded
    return (
        output.count
        + output.board_lines
        - graded.reading.lines
        - graded.is_drawn * output.maze.rows
    )


def _quoted(text: str) -> str:
    text = text.strip()
    return f'"{printable(text[:EXAMPLE])}{"..." * (len(text) > EXAMPLE)}"'


def _ending(verdict: Verdict) -> str:
    is_said = verdict.alternative and PATHS & {*verdict.alternative.conventions}
    if is_said or not verdict.output.has_ended:
        return ""
    return (
        "It ends in a legal path."
        if verdict.ends_in_a_path()
        else "It does not end in a legal path."
    )


def _picture(verdict: Verdict) -> str:
    """The board and the stack just before the wrong step."""
    course = verdict.graded.reading.course
    scene = Review(verdict, Header("")).scene(course.step, Shown())
    area = BOARD._replace(height=min(BOARD.height, course.maze.rows + 1))
    view = fit(course.maze, area, scene.board.focus)
    frame = Frame(Size(view.area.width + 26, max(view.area.height + 1, 8)), is_ascii=True)
    draw_board(frame, view, scene.board)
    if scene.panel:
        side = Rect(view.area.width + 2, 0, 24, frame.size.height)
        draw_panel(frame, side, scene.panel, name_width(scene))
    caption = f"After step {course.step}, the walker (@) is on {cell_name(scene.board.focus)}:"
    return f"{caption}\n\n{str(frame).rstrip()}"
