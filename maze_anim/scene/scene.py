"""Everything on one page, and how a step of a walk fills it in."""

from dataclasses import dataclass
from typing import NamedTuple

from ..moves import Order, order_initials, order_name
from ..steps import SOLVED
from ..timeline.moment import Moment
from ..timeline.result import Result
from .board import Board
from .code import Code
from .decision import Decision
from .narration import Narration
from .panel import START_PUSHED, Panel
from .roles import Role
from .tree import SearchTree


class Header(NamedTuple):
    name: str
    rules: tuple[str, ...] = ()  # ever shorter ways to say the same
    counter: str = ""
    status: str = ""


@dataclass
class Scene:
    header: Header
    board: Board
    sentence: str = ""
    notice: tuple[str, Role] = ("", Role.TEXT)
    panel: Panel | None = None
    note_width: int = len(START_PUSHED)
    code: Code | None = None
    tree: SearchTree | None = None


def rules_of(title: str, order: Order) -> tuple[str, ...]:
    return f"{title}: {order_name(order)}", f"{title}: {order_initials(order)}", title


def step_scene(
    narration: Narration, moment: Moment, decision: Decision, header: Header, opening: str = ""
) -> Scene:
    """`opening` stands above the board at step 0."""
    scene = Scene(
        header._replace(counter=f"Step {moment.step}"),
        narration.board(moment, decision.sights),
        decision.sentence,
        panel=narration.panel(moment),
        note_width=narration.note_width,
    )
    if moment.result:
        scene.notice = moment.result.headline, verdict_role(moment.result)
    elif moment.step == 0:
        scene.notice = opening, Role.TEXT
    return scene


def verdict_role(result: Result) -> Role:
    return Role.GOOD if result.outcome is SOLVED else Role.BAD
