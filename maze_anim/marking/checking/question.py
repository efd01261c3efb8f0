"""What to say about an output that was not read, and which options would settle it."""

import re
from collections.abc import Iterator
from itertools import permutations

from maze_anim.system.errors import NotRead
from maze_anim.words.language import Phrase, Plural, say
from maze_anim.words.wording import all_of, quoted

from .boards import as_drawn
from .check import PATIENCE, Verdict, merit, supposing, with_hints
from .conventions import COORDINATES, PATHS, combinations_of
from .lines import Holds
from .output import Kind, Output
from .patterns import Stated
from .reasons import in_one_line, repetition
from .suggestions import pattern_of, patterns_of

MOST_KINDS, SAMPLE = 6, 300  # to show and to try, and the lines to try them on
NO_STEP = Phrase(
    "no line gives a first step on or beside the start; after each move, print the walker's cell, "
    "as in {example}",
    example='print(f"({row},{col})")',
)
NO_PATH = Phrase("no line or board gives a path; print its cells, as in (1,1) -> (1,2) -> (2,2)")
TOO_LONG = Phrase("the output is past the limit of {limit:,} lines without a step", limit=PATIENCE)
WHICH_LINES = Phrase(
    "not read, since it is not clear which lines are steps. The output has these kinds of line:"
)
WHICH_SYMBOL = Phrase(
    "not read, since it is not clear which symbol on the last board draws the path."
)
WHICH_CELL = Phrase(
    "not read: each push may name the cell that it leaves, or else the last step is missing."
)
NOT_UTF8 = Phrase("it is not in UTF-8; if it is a table, save it again as CSV UTF-8.")
SUPPOSING = Phrase("Supposing that {guess}, the verdict would be: {verdict}")
SO_FAR = Plural(
    "Supposing that {guess}, its first {n:,} step is right.",
    "Supposing that {guess}, its first {n:,} steps are right.",
)
LIKE, MORE_KINDS = Phrase("like {line}"), Plural("and {n} more kind", "and {n} more kinds")


def question_about(verdict: Verdict) -> NotRead:
    """It has no options if no reading gives even a first step."""
    answer, output, accepted = verdict.answer, verdict.answer.output, verdict.accepted
    if verdict.attempt.is_sure and verdict.hints and "cell-left" in verdict.hints[0].conventions:
        return NotRead(
            [str(WHICH_CELL), say("If it names the cell that it leaves, the walk is right.")],
            ["--accept", "cell-left"],
        )
    tried = {stated: supposing(answer, stated, accepted, SAMPLE) for stated in _readings(verdict)}
    tried = {stated: supposed for stated, supposed in tried.items() if _sets_out(supposed)}
    if not tried:
        cause = NO_PATH if PATHS & {*accepted} else NO_STEP
        return NotRead([str(cause if output.has_ended else TOO_LONG)], [])
    ranked = sorted(tried, key=lambda stated: merit(tried[stated].attempt), reverse=True)
    if not tried[ranked[0]].is_right:  # a whole walk under other rules is likelier than a few steps
        ranked = [s for s in ranked[:MOST_KINDS] if with_hints(tried[s]).hints] or ranked
    best = ranked[0]
    if best.path_symbol:
        lines = [
            str(WHICH_SYMBOL),
            *(
                f"{len(cells):>8}  {symbol}"
                for symbol, cells in answer.boards[0].items()
                if symbol != " "
            ),
        ]
        guess, options = (
            say("the path is drawn with {symbol}", symbol=best.path_symbol),
            ["--path-symbol", best.path_symbol],
        )
    else:
        kinds = sorted(output.kinds, key=lambda kind: (kind.holds is Holds.NOTHING, -kind.count))
        lines = [str(WHICH_LINES)]
        lines += (
            f"{kind.count:>8}  {LIKE.format(line=quoted(kind.example))}"
            for kind in kinds[:MOST_KINDS]
        )
        lines += [" " * 10 + MORE_KINDS.format(n=len(kinds) - MOST_KINDS)] * (
            len(kinds) > MOST_KINDS
        )
        guess = say(
            "the steps are the lines {patterns}",
            patterns=all_of([*map(quoted, [*best.step_lines, *best.pop_lines])]),
        )
        options = [word for line in best.step_lines for word in ("--step-line", line)]
        options += [word for line in best.pop_lines for word in ("--pop-line", line)]
    supposed = with_hints(supposing(answer, best, accepted))
    if best.path_symbol or supposed.attempt.wrong or (output.has_ended and output.is_all_kept):
        lines.append(SUPPOSING.format(guess=guess, verdict=in_one_line(supposed)))
    else:
        lines.append(SO_FAR.format(guess=guess, n=supposed.attempt.step))
    lines += (
        [repetition(verdict)]
        if verdict.loop and repetition(verdict) != repetition(supposed)
        else []
    )
    return NotRead(lines, options)


def refuse_spoiled_titles(output: Output) -> None:
    """Excel's plain CSV is not UTF-8. No question about its lines would help."""
    if any("\ufffd" in line and len(re.findall("[,;\t]", line)) > 2 for line in output.head[:1]):
        raise NotRead([str(NOT_UTF8)], [])


def _sets_out(verdict: Verdict) -> bool:
    attempt = verdict.attempt
    is_near = any(map(verdict.answer.sets_out, combinations_of(COORDINATES)))
    return bool(attempt.step or attempt.is_drawn or (attempt.has_steps and is_near))


def _readings(verdict: Verdict) -> Iterator[Stated]:
    """The simplest first. A closing line that names only the ends is never offered as a step."""
    answer, trace = verdict.answer, verdict.attempt.trace
    if PATHS & {*verdict.accepted} and answer.boards:
        given = {*map(as_drawn, answer.given)}
        repeated = {symbol for symbol, cells in answer.boards[0].items() if len(cells) > 1} - {" "}
        symbols = sorted(repeated - given or repeated)
        yield from (Stated(path_symbol=symbol) for symbol in symbols[:MOST_KINDS])
    commonest = sorted(answer.output.kinds, key=lambda kind: -kind.count)
    usable = (
        k
        for k in commonest[:50]
        if trace.is_among_steps(k) and (k.count > 1 or k.holds is not Holds.NUMBERS)
    )
    steps: list[Kind] = [kind for kind in usable if patterns_of(kind)][:MOST_KINDS]
    yield from (Stated((pattern,)) for kind in steps for pattern in patterns_of(kind))
    patterns = {kind: pattern_of(kind) for kind in [*steps, *commonest[:MOST_KINDS]]}
    for one, other in permutations(patterns, 2):
        if one in steps and other in steps and one.number < other.number:
            yield Stated((patterns[one], patterns[other]))
        if (
            one in steps
            and other.holds in (Holds.NOTHING, Holds.WAY)
            and len(patterns[other]) < 200
        ):
            yield Stated((patterns[one],), (patterns[other],))
    every = [
        pattern_of(kind)
        for kind in trace.kinds[:20]
        if trace.is_among_steps(kind) and patterns_of(kind)
    ]
    yield from [Stated(tuple(every))] if every else []
