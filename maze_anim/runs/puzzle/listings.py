"""The code that is shown beside a puzzle, and which of its lines the next step runs."""

from collections.abc import Hashable

from maze_anim.algorithms.puzzles import no_pruning
from maze_anim.algorithms.puzzles.search import search
from maze_anim.algorithms.steps import FOUND, NO_WAY, POP, PUSH
from maze_anim.scene.code import Listing
from maze_anim.scene.run import PSEUDOCODE, PYTHON
from maze_anim.words.language import Lines, Phrase

from .narration.narration import RULED_OUT
from .position import Position
from .problem import Problem

SEARCH_IN_WORDS = Lines(
    "stack = empty; repeat:",
    "  if it is solved: {then}",
    "  if a choice is untried,",
    "  and is not ruled out:",
    "    push the first such choice",
    "  else if the stack has choices:",
    "    pop",
    "  else: stop",
    "",
    "{rule}",
)
COUNT_IT = Phrase("count it", "after: if it is solved")
STOP = Phrase("stop", "after: if it is solved")

# These are the lines that each event runs, counted from 0. A y or an n answers a condition.
PSEUDOCODE_LINES: dict[Hashable, str] = {
    PUSH: "1n 2 3y 4",
    POP: "1n 2 3n 5y 6",
    NO_WAY: "1n 2 3n 5n 7",
    FOUND: "1y",
}
PYTHON_LINES: dict[Hashable, str] = {
    PUSH: "4 5n 7 8y 9-12",
    POP: "4 5n 7 8n 13y 14-17",
    NO_WAY: "4 5n 7 8n 13n 18 19",
    FOUND: "4 5y 6",
}


def listings_for(problem: Problem) -> dict[int, Listing]:
    """Returns the pseudocode and the Python, each with the puzzle's own rule under the search."""
    then = COUNT_IT if problem.wants_all else STOP
    rule = "\n".join(str(line) for line in problem.narration.words.rule_lines)
    functions = [search, problem.narration.clash]
    if not problem.narration.prunes:
        functions = [search, no_pruning.clash, no_pruning.is_solved]
    return {
        PSEUDOCODE: Listing(SEARCH_IN_WORDS.filled(then=then, rule=rule), PSEUDOCODE_LINES),
        PYTHON: Listing(tuple(functions), PYTHON_LINES),
    }


def deciding_rule(now: Position) -> str:
    """Returns the name of the function whose answer explains the next step."""
    if now.is_solution:
        return "is_solved"
    if any(each.standing is RULED_OUT for each in now.considered):
        return "clash"
    return "choices"


def next_events(problem: Problem, now: Position) -> list[Hashable]:
    """Returns the events whose lines are marked at this position."""
    if now.is_solution and not problem.wants_all:
        return [FOUND]
    events: list[Hashable] = []
    if now.chosen:
        events.append(PUSH)
    elif now.pop_is_next:
        events.append(POP)
    elif not now.stack:
        events.append(NO_WAY)
    if now.is_solution:
        events.append(FOUND)  # it comes last, so that its "yes" replaces the other event's "no"
    return events
