"""A walk with its words, as a scene for each step. Screens and exports both play one."""

from math import inf
from typing import NamedTuple

from ..steps import POP
from ..timeline.timeline import Timeline
from .code import pseudocode_at, python_at
from .narration import Narration
from .scene import Header, Scene, step_scene
from .tree import SearchTree

NO_CODE, PSEUDOCODE, PYTHON = range(3)


class Shown(NamedTuple):
    code: int = NO_CODE
    tree: bool = False


class Run:
    stop: int | None = None  # a step at which playing pauses

    def __init__(
        self, timeline: Timeline, narration: Narration, header: Header, opening: str = ""
    ) -> None:
        self.timeline, self.narration, self.header, self.opening = (
            timeline,
            narration,
            header,
            opening,
        )

    def reach(self, step: float, deadline: float = inf, with_tree: bool = False) -> int:
        """Get ready up to `step`, or until the deadline, and return the nearest step that is."""
        ready = self.timeline.reach(step, deadline)
        return self.timeline.tree.grow(ready, deadline) if with_tree else ready

    def is_last(self, step: int) -> bool:
        return self.timeline.at(step).is_last

    def is_dead_end(self, step: int) -> bool:
        """One that the walker has just walked into, and not one that it is backing out of."""
        now = self.timeline.at(step)
        return now.action is not POP and self.narration.decide(now).is_dead_end

    def scene(self, step: int, shown: Shown) -> Scene:
        """A walk that has ended stays at its last step."""
        now, narration = self.timeline.at(step), self.narration
        decision = narration.decide(now)
        scene = step_scene(narration, now, decision, self.header, self.opening)
        if shown.code == PSEUDOCODE:
            scene.code = pseudocode_at(narration.pseudocode, decision.event, narration.faulty)
        elif shown.code == PYTHON:
            scene.code = python_at(narration.python, decision.event)
        scene.tree = SearchTree(self.timeline.tree, now) if shown.tree else None
        return scene
