"""A student's own walk on the watch screen."""

from maze_anim.words.language import say

from .replay import Replay
from .screen import Key


class Check(Replay):
    def keys(self) -> list[Key]:
        if (stop := self.runs[0].stop) is None:
            return super().keys()
        back = Key(
            "m",
            lambda _: self.go_to(stop),
            say("back to the mistake"),
            ("m", say("mistake", "footer")),
        )
        step, previous, *rest = super().keys()
        return [step, previous, back, *rest]
