"""`backtrack` under --die-on-return."""

from dataclasses import replace

from ...scene.code import Python
from ...steps import GAVE_UP
from ..backtrack import backtrack
from ..limits import die_on_return
from .backtrack import LINES, PSEUDOCODE
from .backtrack import NARRATION as BACKTRACK

NARRATION = replace(
    BACKTRACK,
    pseudocode=(*PSEUDOCODE[:8], ("    if cell is the start: die", GAVE_UP), *PSEUDOCODE[8:]),
    python=Python((backtrack, die_on_return), {**LINES, GAVE_UP: "raise Stopped"}),
    rule=f"{BACKTRACK.rule} Any return to the start ends the walk.",
)
