"""Writes a verdict as `check` prints it: as text, or as JSON."""

import json

from maze_anim.words.language import ENGLISH, Phrase, Plural, say, speaking
from maze_anim.words.wording import all_of, quoted

from .attempt import Attempt
from .check import Verdict
from .conventions import is_path_only
from .output import Kind, commonest_first
from .path_rules import result_of
from .reasons import headline, how_to_allow, reason, wrong_at

STEP_EXAMPLES = 3
IGNORED_EXAMPLES = 2

IGNORED = Plural("Ignored {n} line like {examples}.", "Ignored {n} lines like {examples}.")
CUT_SHORT = Phrase("The rest of the output was not read.")
ENDS_WELL = Phrase("It ends in a legal path.")
ENDS_BADLY = Phrase("It does not end in a legal path.")


def verdict_text(verdict: Verdict) -> str:
    if verdict.is_right:
        lines = [say("Correct: {reason}.", reason=reason(verdict))]
    else:
        lines = [headline(verdict), wrong_at(verdict), how_to_allow(verdict) or _ending(verdict)]
    lines.append(what_was_read(verdict))
    return "\n".join(line for line in lines if line)


@speaking(ENGLISH)
def verdict_json(verdict: Verdict) -> str:
    # This is the attempt under the program's own rules, which may not be the allowed ones.
    own = verdict.answer.attempt(verdict.hints[0]) if verdict.hints else verdict.attempt
    fields = {
        "correct": verdict.is_right,
        "first_wrong_step": verdict.wrong_step,
        "reason": reason(verdict),
        "cause": str(verdict.mistake.cause) if verdict.mistake else None,
        "bug": verdict.bug,
        "conventions": _conventions_to_name(verdict, own) if own.is_right else [],
        "solver": own.search.name if own.is_right else None,
        "ends_in_legal_path": verdict.ends_in_a_path(),
        "steps": _steps_of_right_answer(verdict.attempt),
        "steps_right": verdict.attempt.step,
        "ignored_lines": _count_ignored(verdict),
        "read": what_was_read(verdict),
    }
    return json.dumps(fields)


def _conventions_to_name(verdict: Verdict, own: Attempt) -> list[str]:
    if verdict.answer.has_pops() and "cell-left" not in verdict.accepted:
        # An output with pops may use it without an option.
        return [name for name in own.conventions if name != "cell-left"]
    return list(own.conventions)


def _steps_of_right_answer(attempt: Attempt) -> int:
    if attempt.is_right:
        return attempt.step
    search = attempt.search
    if "any-path" in attempt.conventions or "any-shortest" in attempt.conventions:
        search = search.as_bfs()
    result = result_of(search)
    if not attempt.is_path:
        return result.steps
    return len(result.path) - 1 if result.path else 0


def what_was_read(verdict: Verdict) -> str:
    output = verdict.answer.output
    if output.action_cells:
        return say("It was read as a worksheet.")
    if verdict.attempt.is_drawn:
        sentences = [say("The path is drawn on the last board.")]
    else:
        sentences = _lines_read_and_ignored(verdict)
    if not output.has_ended:
        sentences.append(str(CUT_SHORT))
    return " ".join(sentences)


def _lines_read_and_ignored(verdict: Verdict) -> list[str]:
    step_kinds = verdict.attempt.printed.step_kinds
    if step_kinds:
        examples = _examples(step_kinds[:STEP_EXAMPLES])
        sentences = [say("Steps are the lines like {examples}.", examples=examples)]
    else:
        sentences = [say("No line gives a step.")]

    all_kinds = verdict.answer.output.kinds
    ignored = commonest_first(kind for kind in all_kinds if kind not in step_kinds)
    if ignored:
        examples = _examples(ignored[:IGNORED_EXAMPLES])
        sentences.append(IGNORED.format(n=_count_ignored(verdict), examples=examples))
    return sentences


def _examples(kinds: list[Kind]) -> str:
    return all_of([quoted(kind.example) for kind in kinds])


def _count_ignored(verdict: Verdict) -> int:
    output = verdict.answer.output
    if verdict.attempt.is_drawn:
        lines_read = output.maze.rows
    else:
        lines_read = sum(kind.count for kind in verdict.attempt.printed.step_kinds)
    all_lines = sum(kind.count for kind in output.kinds)
    return max(0, all_lines - lines_read)


def _ending(verdict: Verdict) -> str:
    """Returns whether a wrong walk still finds a path, where nothing better can be said of it."""
    if verdict.hints or is_path_only(verdict.attempt.conventions):
        return ""
    if not verdict.answer.output.has_ended:
        return ""
    return str(ENDS_WELL if verdict.ends_in_a_path() else ENDS_BADLY)
