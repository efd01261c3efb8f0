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
# It has a value for each of the COLUMNS. A plain tuple is quicker, and there can be millions.
TraceRow = tuple[int, str, str, int, int]


def solution_text(problem: Problem, totals: Totals, solutions: Sequence[Stack]) -> Iterator[str]:
    """Yields the first solution as a board, each solution on a line, and then the outcome."""
    if solutions:
        board = problem.narration.board_as_text(solutions[0])
        if board:
            yield f"{board}\n\n"
    for stack in solutions:
        yield problem.narration.in_a_line(stack) + "\n"
    yield sentence(totals.headline) + "\n"
    advice = problem.advice(totals)
    if advice:
        yield advice + "\n"


def solution_json(problem: Problem, totals: Totals, solutions: Sequence[Stack]) -> Iterator[str]:
    yield json.dumps(solution_fields(problem, totals, solutions)) + "\n"


def solution_fields(
    problem: Problem, totals: Totals, solutions: Sequence[Stack]
) -> dict[str, object]:
    """Returns the totals and the first solution, as data that JSON can hold."""
    return {
        "puzzle": problem.name,
        "outcome": totals.outcome,
        "steps": totals.steps,
        "solutions": totals.solutions,
        "solution": problem.narration.as_json(solutions[0]) if solutions else None,
    }


def write_trace(problem: Problem, trace_format: str, file: TextIO) -> None:
    """Writes a line for each push and each pop."""
    if trace_format == "csv":
        _write_csv(problem, file)
    elif trace_format == "table":
        _write_table(problem, file)
    else:
        _write_json_lines(problem, file)


def _write_csv(problem: Problem, file: TextIO) -> None:
    # A spreadsheet must not take an item that the user typed for a formula.
    has_typed_items = not problem.narration.names_cells
    table = csv.writer(file, lineterminator="\n")
    table.writerow(COLUMNS)
    for step, action, choice, depth, solutions in _trace(problem):
        cell = as_cell(choice) if has_typed_items else choice
        table.writerow([step, action, cell, depth, solutions])


def _write_table(problem: Problem, file: TextIO) -> None:
    room = max(len("choice"), width(problem.narration.widest_label))

    def write_row(step: object, action: str, choice: str, depth: object, solutions: object) -> None:
        file.write(TABLE_ROW.format(step, action, padded(choice, room), depth, solutions))

    write_row(*COLUMNS)
    for row in _trace(problem):
        write_row(*row)


def _write_json_lines(problem: Problem, file: TextIO) -> None:
    for row in _trace(problem):
        fields = dict(zip(COLUMNS, row, strict=True))
        file.write(json.dumps(fields) + "\n")


def _trace(problem: Problem) -> Iterator[TraceRow]:
    labels = []  # of the choices on the stack, so that a pop can name the one that has gone
    step = 0
    solutions = 0
    for action, stack in problem.steps():
        if action is FOUND:
            if not stack:  # any other solution is counted in the row of its push
                solutions += 1
            continue
        step += 1
        if action is PUSH:
            label = problem.narration.whole_label(stack[:-1], stack[-1])
            labels.append(label)
            if problem.puzzle.is_solved(stack):
                solutions += 1
        else:
            label = labels.pop()
        yield step, str(action), label, len(stack), solutions
