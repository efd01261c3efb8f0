"""Asks the user about an output that was not read, and offers the options that would settle it.

The right walk may put the suggestions in order, but only the user can choose one.
"""

import re
from collections.abc import Iterator
from itertools import permutations

from maze_anim.system.errors import NotRead
from maze_anim.words.language import Phrase, Plural, say
from maze_anim.words.wording import all_of, quoted

from .boards import Drawing, as_drawn
from .check import LINES_TO_GIVE_UP, Verdict, score_of, supposing, with_hints
from .conventions import COORDINATES, combinations_of, is_path_only
from .lines import Content
from .output import Kind, Output, commonest_first
from .patterns import Stated
from .reasons import in_one_line, repetition
from .suggestions import LONGEST_PATTERN, pattern_of, patterns_of

# These limits keep a question short, and quick to work out.
MOST_SHOWN = 6  # kinds of line
MOST_TRIED = 6  # kinds of line, or symbols
MOST_LOOKED_AT = 50  # kinds of line, from which those are chosen
MOST_STEP_LINES = 20  # in one suggestion
LINES_TO_TRY_ON = 300
FEWEST_SEPARATORS = 3  # in a line that is taken for the titles of a table

NO_STEP = Phrase(
    "no line gives a first step on or beside the start; after each move, print the walker's cell, "
    "as in {example}",
    example='print(f"({row},{col})")',
)
NO_PATH = Phrase("no line or board gives a path; print its cells, as in (1,1) -> (1,2) -> (2,2)")
TOO_LONG = Phrase(
    "the output is past the limit of {limit:,} lines without a step", limit=LINES_TO_GIVE_UP
)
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
LIKE = Phrase("like {line}")
MORE_KINDS = Plural("and {n} more kind", "and {n} more kinds")


def question_about(verdict: Verdict) -> NotRead:
    """Returns the question. It offers no options if no reading gives even a first step."""
    output = verdict.answer.output
    if verdict.attempt.is_sure and "cell-left" in verdict.hinted_conventions:
        lines = [str(WHICH_CELL), say("If it names the cell that it leaves, the walk is right.")]
        return NotRead(lines, ["--accept", "cell-left"])

    reading = _likeliest_reading(verdict)
    if reading is None:
        if not output.has_ended:
            return NotRead([str(TOO_LONG)], [])
        cause = NO_PATH if is_path_only(verdict.accepted) else NO_STEP
        return NotRead([str(cause)], [])

    if reading.path_symbol:
        lines = _list_of_symbols(verdict.answer.boards[0])
    else:
        lines = _list_of_kinds(output)
    lines += _what_would_follow(verdict, reading)
    return NotRead(lines, _as_options(reading))


def refuse_spoiled_titles(output: Output) -> None:
    """Raises NotRead for Excel's plain CSV, which is not UTF-8. No other question would help."""
    if not output.head:
        return
    titles = output.head[0]
    is_a_table = len(re.findall("[,;\t]", titles)) >= FEWEST_SEPARATORS
    if is_a_table and "\N{REPLACEMENT CHARACTER}" in titles:
        raise NotRead([str(NOT_UTF8)], [])


def _list_of_symbols(board: Drawing) -> list[str]:
    lines = [str(WHICH_SYMBOL)]
    for symbol, cells in board.items():
        if symbol != " ":
            lines.append(_counted(len(cells), symbol))
    return lines


def _list_of_kinds(output: Output) -> list[str]:
    kinds = commonest_first(output.kinds)
    kinds.sort(key=lambda kind: kind.content is Content.NOTHING)  # remarks go last
    lines = [str(WHICH_LINES)]
    for kind in kinds[:MOST_SHOWN]:
        lines.append(_counted(kind.count, LIKE.format(line=quoted(kind.example))))
    if len(kinds) > MOST_SHOWN:
        lines.append(_counted("", MORE_KINDS.format(n=len(kinds) - MOST_SHOWN)))
    return lines


def _counted(count: int | str, text: str) -> str:
    return f"{count:>8}  {text}"


def _what_would_follow(verdict: Verdict, reading: Stated) -> list[str]:
    """Returns the lines that give the verdict under that reading."""
    if reading.path_symbol:
        guess = say("the path is drawn with {symbol}", symbol=reading.path_symbol)
    else:
        patterns = [quoted(pattern) for pattern in (*reading.step_lines, *reading.pop_lines)]
        guess = say("the steps are the lines {patterns}", patterns=all_of(patterns))

    output = verdict.answer.output
    supposed = with_hints(supposing(verdict.answer, reading, verdict.accepted))
    has_seen_all = output.has_ended and output.is_all_kept
    if has_seen_all or reading.path_symbol or supposed.attempt.wrong:
        lines = [SUPPOSING.format(guess=guess, verdict=in_one_line(supposed))]
    else:
        lines = [SO_FAR.format(guess=guess, n=supposed.attempt.step)]
    if verdict.loop and repetition(verdict) != repetition(supposed):
        lines.append(repetition(verdict))
    return lines


def _as_options(reading: Stated) -> list[str]:
    if reading.path_symbol:
        return ["--path-symbol", reading.path_symbol]
    options = []
    for pattern in reading.step_lines:
        options += ["--step-line", pattern]
    for pattern in reading.pop_lines:
        options += ["--pop-line", pattern]
    return options


def _likeliest_reading(verdict: Verdict) -> Stated | None:
    verdicts = {}
    for reading in (*_readings_of_board(verdict), *_readings_of_lines(verdict)):
        supposed = supposing(verdict.answer, reading, verdict.accepted, LINES_TO_TRY_ON)
        if _has_a_first_step(supposed):
            verdicts[reading] = supposed
    if not verdicts:
        return None

    ranked = sorted(verdicts, key=lambda reading: score_of(verdicts[reading].attempt), reverse=True)
    best = ranked[0]
    if not verdicts[best].is_right:
        # A whole walk under other rules is likelier than a few right steps.
        for reading in ranked[:MOST_TRIED]:
            if with_hints(verdicts[reading]).hints:
                return reading
    return best


def _has_a_first_step(verdict: Verdict) -> bool:
    attempt = verdict.attempt
    if attempt.step > 0 or attempt.is_drawn:
        return True
    ways_to_write_cells = combinations_of(COORDINATES)
    return attempt.has_steps and any(map(verdict.answer.begins_at_start, ways_to_write_cells))


def _readings_of_board(verdict: Verdict) -> list[Stated]:
    """Returns a reading for each symbol that could draw the path."""
    answer = verdict.answer
    if not is_path_only(verdict.accepted) or not answer.boards:
        return []
    repeated = {symbol for symbol, cells in answer.boards[0].items() if len(cells) > 1} - {" "}
    new = repeated - {as_drawn(symbol) for symbol in answer.maze_symbols}
    symbols = sorted(new or repeated)
    return [Stated(path_symbol=symbol) for symbol in symbols[:MOST_TRIED]]


def _readings_of_lines(verdict: Verdict) -> Iterator[Stated]:
    """Yields readings with one kind of step, then with two, and then with all."""
    printed = verdict.attempt.printed

    def could_be_steps(kind: Kind) -> bool:
        # A closing line that names only the start or the goal is never offered as a step.
        return printed.is_among_steps(kind) and bool(patterns_of(kind))

    commonest = commonest_first(verdict.answer.output.kinds)
    step_kinds = []
    for kind in commonest[:MOST_LOOKED_AT]:
        may_be_a_title = kind.content is Content.NUMBERS and kind.count <= 1
        if not may_be_a_title and could_be_steps(kind):
            step_kinds.append(kind)
    step_kinds = step_kinds[:MOST_TRIED]

    for kind in step_kinds:
        for pattern in patterns_of(kind):
            yield Stated(step_lines=(pattern,))

    patterns = {kind: pattern_of(kind) for kind in step_kinds + commonest[:MOST_TRIED]}
    for kind, other in permutations(patterns, 2):
        if kind not in step_kinds:
            continue
        if other in step_kinds and kind.number < other.number:
            yield Stated(step_lines=(patterns[kind], patterns[other]))
        names_no_cell = other.content in (Content.NOTHING, Content.DIRECTION)
        if names_no_cell and len(patterns[other]) < LONGEST_PATTERN:
            yield Stated(step_lines=(patterns[kind],), pop_lines=(patterns[other],))

    as_read = [kind for kind in printed.step_kinds[:MOST_STEP_LINES] if could_be_steps(kind)]
    if as_read:
        yield Stated(step_lines=tuple(pattern_of(kind) for kind in as_read))
