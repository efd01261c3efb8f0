"""A puzzle's result and its trace as text, for a shell or a script."""

import csv
import json
from collections.abc import Iterator, Sequence
from typing import TextIO

from maze_anim.algorithms.puzzles.search import Stack
from maze_anim.algorithms.steps import FOUND, PUSH
from maze_anim.words.sheets import as_cell
from maze_anim.words.wording import padded, sentence, width

from .problem import Problem, Totals

COLUMNS = "step", "action", "choice", "depth", "solutions"
TABLE_ROW = "{:>7}  {:<6}  {} {:>5} {:>9}\n"


def solution_text(problem: Problem, totals: Totals, solutions: Sequence[Stack]) -> Iterator[str]:
    """The first solution as a board, each solution on a line, and then the outcome."""
    if solutions and (board := problem.narration.printed(solutions[0])):
        yield f"{board}\n\n"
    for stack in solutions:
        yield problem.narration.in_a_line(stack) + "\n"
    yield sentence(totals.headline) + "\n"


def solution_json(problem: Problem, totals: Totals, solutions: Sequence[Stack]) -> Iterator[str]:
    first = problem.narration.as_json(solutions[0]) if solutions else None
    figures = {"outcome": totals.outcome, "steps": totals.steps, "solutions": totals.solutions}
    yield json.dumps({"puzzle": problem.name, **figures, "solution": first}) + "\n"


def write_trace(problem: Problem, trace_format: str, file: TextIO) -> None:
    table, room = csv.writer(file, lineterminator="\n"), max(6, width(problem.narration.widest))

    is_users = problem.narration.lists_solutions  # its choices are the items that were typed

    def write(step: object, action: str, choice: str, *counts: object) -> None:
        if trace_format == "csv":
            table.writerow([step, action, as_cell(choice) if is_users else choice, *counts])
        elif trace_format == "table":
            file.write(TABLE_ROW.format(step, action, padded(choice, room), *counts))
        else:
            values = step, action, choice, *counts
            file.write(json.dumps(dict(zip(COLUMNS, values, strict=True))) + "\n")

    if trace_format != "jsonl":
        write(*COLUMNS)
    labels, step, solutions = list[str](), 0, 0
    for action, stack in problem.steps():
        if action is FOUND:
            continue
        if action is PUSH:
            labels.append(problem.narration.label(stack[:-1], stack[-1]))
            solutions += problem.puzzle.is_solved(stack)
        step += 1
        write(
            step, str(action), labels[-1] if action is PUSH else labels.pop(), len(stack), solutions
        )
