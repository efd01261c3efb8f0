"""What `check` prints."""

import json

from maze_anim.words.language import ENGLISH, Phrase, Plural, say, speaking
from maze_anim.words.wording import all_of, quoted

from .check import Verdict
from .conventions import PATHS
from .paths import result_of
from .reasons import allowing, headline, reason, wrong_at

IGNORED = Plural("Ignored {n} line like {examples}.", "Ignored {n} lines like {examples}.")
CUT_SHORT = Phrase("The rest of the output was not read.")
ENDS_WELL, ENDS_BADLY = (
    Phrase("It ends in a legal path."),
    Phrase("It does not end in a legal path."),
)


def verdict_text(verdict: Verdict) -> str:
    if verdict.is_right:
        return say("Correct: {reason}.", reason=reason(verdict)) + f"\n{what_was_read(verdict)}"
    step = wrong_at(verdict)
    lines = headline(verdict), step, allowing(verdict) or _ending(verdict), what_was_read(verdict)
    return "\n".join(filter(None, lines))


@speaking(ENGLISH)
def verdict_json(verdict: Verdict) -> str:
    attempt, steps = verdict.attempt, verdict.attempt.step
    right = verdict.answer.attempt(verdict.hints[0]) if verdict.hints else attempt
    if not attempt.is_right:
        is_any = {"any-path", "any-shortest"} & {*attempt.conventions}
        result = result_of(attempt.search.as_bfs() if is_any else attempt.search)
        steps = result.steps if attempt.path is None else len(result.path or [None]) - 1
    is_implied = verdict.answer.has_pops() and "cell-left" not in verdict.accepted
    fields = {
        "correct": verdict.is_right,
        "first_wrong_step": verdict.wrong_step,
        "reason": reason(verdict),
        "cause": verdict.mistake and str(verdict.mistake.cause),
        "bug": verdict.bug,
        "conventions": [
            name
            for name in right.conventions
            if right.is_right and not (is_implied and name == "cell-left")
        ],
        "solver": right.search.name if right.is_right else None,
        "ends_in_legal_path": verdict.ends_in_a_path(),
        "steps": steps,
        "steps_right": attempt.step,
        "ignored_lines": _ignored(verdict),
        "read": what_was_read(verdict),
    }
    return json.dumps(fields)


def what_was_read(verdict: Verdict) -> str:
    output, attempt = verdict.answer.output, verdict.attempt
    if output.moved:
        return say("It was read as a worksheet.")
    kinds = [] if attempt.is_drawn else attempt.trace.kinds
    steps = [quoted(kind.example) for kind in kinds[:3]]
    others = sorted((k for k in output.kinds if k not in kinds), key=lambda kind: -kind.count)
    read = (
        say("Steps are the lines like {examples}.", examples=all_of(steps))
        if steps
        else say("No line gives a step.")
    )
    if attempt.is_drawn:
        read, others = say("The path is drawn on the last board."), []
    if others:
        examples = all_of([quoted(kind.example) for kind in others[:2]])
        read += " " + IGNORED.format(n=_ignored(verdict), examples=examples)
    return read if output.has_ended else f"{read} {CUT_SHORT}"


def _ignored(verdict: Verdict) -> int:
    output, attempt = verdict.answer.output, verdict.attempt
    read = output.maze.rows if attempt.is_drawn else sum(k.count for k in attempt.trace.kinds)
    return max(0, sum(kind.count for kind in output.kinds) - read)


def _ending(verdict: Verdict) -> str:
    if (
        verdict.hints
        or not verdict.answer.output.has_ended
        or PATHS & {*verdict.attempt.conventions}
    ):
        return ""
    return str(ENDS_WELL if verdict.ends_in_a_path() else ENDS_BADLY)
