"""Steps that a program printed, in forms that the --step-line does not foresee."""

import re
import shlex
from collections.abc import Sequence

from maze_anim.marking.checking.check import Verdict, supposing
from maze_anim.marking.checking.lines import NUMBER, Content
from maze_anim.marking.checking.patterns import Stated
from maze_anim.marking.checking.suggestions import patterns_of
from maze_anim.system.errors import MazeError, NotRead
from maze_anim.words.language import Phrase
from maze_anim.words.wording import quoted

from .marks import Read

MOST_KINDS = 8  # of line that are tried
MOST_FORMS = 4  # that are added, such as those of a prompt, a push and a pop
BY_CHANCE = 1  # a line that is no step may still name the next cell, but hardly the next two
LINES_FOR_FORMS = 200  # in which each form of a step is sure to have come up
SHOWN = 200  # characters of a line

NOT_READ = Phrase(
    "not read, since the line {line} does not match --step-line {pattern}. "
    "With such lines read, the walk is right."
)
TWO_FORMS = Phrase(
    "it prints cells in two forms, and the walk is right if only lines like {line} are steps. "
    "To read it so, make the --step-line {pattern}"
)


def read_in_other_forms(runs: Sequence[Read]) -> list[Read]:
    """Returns the runs, each with any line that hides a step. If that costs a point, it asks."""
    noted = []
    for run in runs:
        verdict = run.verdict
        stated = verdict.answer.output.stated
        if verdict.is_right or not stated.step_lines:
            noted.append(run)
            continue
        _refuse_if_right_in_one_form(verdict)
        better, line = _with_more_forms(verdict)
        if line and better.is_right:
            added = better.answer.output.stated.step_lines[len(stated.step_lines) :]
            options = [word for pattern in added for word in ("--step-line", pattern)]
            pattern = quoted(stated.step_lines[0])
            raise NotRead([NOT_READ.format(line=quoted(line, SHOWN), pattern=pattern)], options)
        is_further = better.attempt.step > verdict.attempt.step + BY_CHANCE
        noted.append(run._replace(unread_step=line) if is_further else run)
    return noted


def _refuse_if_right_in_one_form(verdict: Verdict) -> None:
    """{cell} takes both "1 2" and "(1, 2)", but one of those may be only for debugging."""
    output = verdict.answer.output
    lines_by_pattern = {}
    for line in output.head[:LINES_FOR_FORMS]:
        if output.stated.form_of(line) and len(NUMBER.findall(line)) == 2:
            before, between, after = NUMBER.split(line.strip())
            lines_by_pattern[f"{before}{{row}}{between}{{col}}{after}"] = line
    if len(lines_by_pattern) < 2:
        return
    for pattern, line in list(lines_by_pattern.items())[:MOST_KINDS]:
        narrower = output.stated._replace(step_lines=[pattern])
        if supposing(verdict.answer, narrower, verdict.accepted).is_right:
            raise MazeError(TWO_FORMS.filled(line=quoted(line), pattern=shlex.quote(pattern)))


def _with_more_forms(verdict: Verdict) -> tuple[Verdict, str]:
    """Reads more kinds of line while that helps. Returns the verdict, and the first such line."""
    best = verdict
    lines: list[str] = []
    while not best.is_right and len(lines) < MOST_FORMS:
        stated = best.answer.output.stated
        tried = []
        for pattern, line in _unread_patterns(best).items():
            wider = stated._replace(step_lines=(*stated.step_lines, pattern))
            tried.append((supposing(verdict.answer, wider, verdict.accepted), line))
        helpful = [(each, line) for each, line in tried if _progress(each) > _progress(best)]
        if not helpful:
            break
        best, line = max(helpful, key=lambda pair: _progress(pair[0]))
        lines.append(line)
    return best, next(iter(lines), "")


def _progress(verdict: Verdict) -> tuple[bool, int]:
    return verdict.is_right, verdict.attempt.step


def _unread_patterns(verdict: Verdict) -> dict[str, str]:
    """Returns patterns that would read lines that are not yet read, each with such a line."""
    output = verdict.answer.output
    patterns = {}
    unread = [kind for kind in output.kinds if kind.content is Content.NOTHING]
    with_cells = [kind for kind in unread if patterns_of(kind)]
    for kind in with_cells[:MOST_KINDS]:
        for pattern in patterns_of(kind):
            patterns[_for_any_maze(pattern, kind.example)] = kind.example
    return patterns


def _for_any_maze(pattern: str, line: str) -> str:
    """A prompt for each row comes more often on a taller maze, so only the last one is kept."""
    shorter = re.sub(r"^([^{]{2,}?)\1+", r"{}\1", pattern)
    return shorter if Stated([shorter]).form_of(line) else pattern
