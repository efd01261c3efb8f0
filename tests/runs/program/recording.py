"""A program, recorded as `maze-anim run` would record it."""

import sys

from maze_anim.runs.program import launch
from maze_anim.runs.program.choice import Candidates
from maze_anim.runs.program.run import ProgramRun


def recorded(path, grid=None, stack=None):
    audience = launch.Audience(lambda changes: None, print)
    log = launch.record([sys.executable], [str(path)], None, audience)
    candidates = Candidates(log)
    return ProgramRun("", log, candidates, candidates.choose(grid, stack))
