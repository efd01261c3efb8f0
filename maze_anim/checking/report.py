"""What `check` prints."""

import json

from ..wording import count, listed, quoted
from .check import Verdict
from .conventions import PATHS
from .paths import result_of
from .reasons import allowing, headline, reason, wrong_at


def verdict_text(verdict: Verdict) -> str:
    if verdict.is_right:
        return f"Correct: {reason(verdict)}.\n{what_was_read(verdict)}"
    step = wrong_at(verdict)
    lines = headline(verdict), step, allowing(verdict) or _ending(verdict), what_was_read(verdict)
    return "\n".join(filter(None, lines))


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
        "cause": verdict.mistake and verdict.mistake.cause,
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
    kinds = [] if attempt.is_drawn else attempt.trace.kinds
    steps = [quoted(kind.example) for kind in kinds[:3]]
    others = sorted((k for k in output.kinds if k not in kinds), key=lambda kind: -kind.count)
    read = f"Steps are the lines like {listed(steps)}." if steps else "No line gives a step."
    if attempt.is_drawn:
        read, others = "The path is drawn on the last board.", []
    if others:
        examples = listed([quoted(kind.example) for kind in others[:2]])
        read += f" Ignored {count(_ignored(verdict), 'line')} like {examples}."
    return read if output.has_ended else f"{read} The rest of the output was not read."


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
    return f"It {'ends' if verdict.ends_in_a_path() else 'does not end'} in a legal path."
