"""A student's own walk on the watch screen."""

from ..scene.decision import Finding, Sight
from ..scene.roles import Legend, Look, Role
from .replay import Replay


class Check(Replay):
    def legend(self) -> Legend:
        wrong = Look(Role.OPEN, sight=Sight((0, 0), Finding.WRONG)), "the wrong move"
        return (*super().legend(), wrong)

    def exit_message(self) -> str:
        return ""
