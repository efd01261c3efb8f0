"""A student's own lines round the first wrong step, marked to show how each was read."""

from typing import NamedTuple

from maze_anim.marking.checking.check import Verdict
from maze_anim.marking.checking.output import Output
from maze_anim.marking.checking.stream import lines_of
from maze_anim.words.language import Phrase
from maze_anim.words.wording import clipped, printable

LINES_BEFORE = 3
LINES_AFTER = 2
WIDEST = 60  # columns of a line
HEADING = Phrase("Your output, with > before each line that was read as a step:")
WRONG = Phrase("{line}   <- step {step} is wrong")
ENDS = Phrase("(the output ends here)")


class Printed(NamedTuple):
    text: str
    entries: range  # the numbers of the cells and moves that were read in it


def quotation(verdict: Verdict, data: bytes) -> list[str]:
    """Returns a heading and the lines, or nothing if the output is empty or is only a drawing."""
    attempt = verdict.attempt
    step = attempt.wrong or attempt.last
    if attempt.is_drawn or not data.strip():
        return []
    lines, has_ended = _lines_up_to(verdict, data, step.entry if step else -1)

    def line_of(entry: int) -> int:
        return next((index for index, line in enumerate(lines) if entry in line.entries), 0)

    middle = line_of(step.entry) if step else 0
    shown = set(range(max(0, middle - LINES_BEFORE), min(len(lines), middle + LINES_AFTER + 1)))
    if attempt.last:  # it may be far back, behind a board
        shown.add(line_of(attempt.last.entry))
    step_entries = _step_entries(verdict, lines[-1].entries.stop)

    quoted: list[str] = []
    for index in sorted(shown):
        if quoted and index - 1 not in shown:
            quoted.append("     ...")
        line = lines[index]
        sign = " " if step_entries.isdisjoint(line.entries) else ">"
        text = f"{index + 1:>4} {sign} {clipped(printable(line.text[: 2 * WIDEST]), WIDEST)}"
        if attempt.wrong and index == middle:
            text = WRONG.format(line=text, step=verdict.wrong_step)
        quoted.append(text.rstrip())
    if has_ended and len(lines) - 1 in shown:
        quoted.append(f"       {ENDS}")
    return [str(HEADING), *(f"| {line}" for line in quoted)]


def _lines_up_to(verdict: Verdict, data: bytes, entry: int) -> tuple[list[Printed], bool]:
    """Returns the lines to a little past that entry, and whether the output ends with them."""
    first_reading = verdict.answer.output
    output = Output(lines_of([data.rstrip()]), first_reading.maze, first_reading.stated)
    lines = []
    lines_past = 0
    while lines_past <= LINES_AFTER + 1:
        entries_before = len(output)
        output.read(0)  # this reads one line
        if output.has_ended:
            break
        lines.append(Printed(output.tail[-1].expandtabs(4), range(entries_before, len(output))))
        if len(output) > entry:
            lines_past += 1
    if output.has_ended and len(lines) > 1 and not lines[-1].text:
        lines.pop()  # the reader ends every output with an empty line
    return lines, output.has_ended


def _step_entries(verdict: Verdict, end: int) -> set[int]:
    entries = set()
    for step in verdict.attempt.printed.steps():
        if step.entry >= end:
            break
        entries.add(step.entry)
    return entries
