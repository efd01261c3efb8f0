"""One step of a search, as a scene."""

from functools import partial

from ..lessons.lesson import Lesson
from ..roles import Role
from ..search.result import Result
from ..search.state import Outcome
from ..timeline.moment import Moment
from ..wording import sentence
from .board import Board
from .scene import Header, Scene

NO_WAY = "Nothing is left to try."


def run_board(lesson: Lesson, moment: Moment) -> Board:
    trails = [(moment.arrival, Role.PATH)] if moment.arrival else []
    if lesson.shows_trail and not moment.result:
        trails.append((moment, Role.TRAIL))
    look = lesson.look(moment)
    return Board(moment.maze, look, moment.cell, bool(moment.result), tuple(trails))


def run_scene(lesson: Lesson, moment: Moment, name: str, rule: str, opening: str = "") -> Scene:
    """`opening` stands above the board at step 0."""
    scene = Scene(
        Header(name, rule, f"Step {moment.step}"),
        run_board(lesson, moment),
        narration(lesson, moment),
        panel=partial(lesson.panel, moment),
        panel_width=lesson.panel_width,
    )
    if moment.result:
        scene.notice = moment.result.headline, verdict_role(moment.result)
    elif moment.step == 0:
        scene.notice = opening, Role.TEXT
    return scene


def narration(lesson: Lesson, moment: Moment) -> str:
    result = moment.result
    if result and result.reason:
        return sentence(result.reason)
    ending = f" {NO_WAY}" if result and result.outcome is Outcome.NO_WAY else ""
    return lesson.explain(moment) + ending


def verdict_role(result: Result) -> Role:
    return Role.GOOD if result.outcome is Outcome.SOLVED else Role.BAD
