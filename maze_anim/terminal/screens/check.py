"""The screen that plays a student's own walk, with a key that goes to the mistake."""

from maze_anim.words.language import say

from .keys import Key
from .replay import Replay


class Check(Replay):
    def keys(self) -> list[Key]:
        mistake = self.runs[0].stop
        if mistake is None:
            return super().keys()
        to_mistake = Key(
            "m",
            lambda _: self.go_to(mistake),
            say("back to the mistake"),
            hint=("m", say("mistake", "footer")),
        )
        forward, back, *rest = super().keys()
        return [forward, back, to_mistake, *rest]
