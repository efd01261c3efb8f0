"""Why an output is right or wrong, in words that tell a student what to change."""

from collections.abc import Sequence
from itertools import combinations

from maze_anim.mazes.directions import DIRECTIONS, order_words
from maze_anim.runs.maze.bugs.table import looping
from maze_anim.runs.maze.search import SOLVERS, Search
from maze_anim.words.language import Phrase, Text, say
from maze_anim.words.wording import all_of, quoted, sentence

from .answer import Rules
from .check import Verdict
from .conventions import CONVENTIONS, COORDINATES, PATHS
from .patterns import example_of

BUG_ADVICE = {
    "no-marks": Phrase(
        "You never mark a cell as visited, so {loop}. "
        "Mark each cell as you enter it, and move only to cells without a mark."
    ),
    "start-unmarked": Phrase(
        "You do not mark the start as visited, so the walker enters it again. "
        "Mark it before the loop."
    ),
    "no-pop": Phrase(
        "You never pop, so the walker stops at its first dead end. "
        "When no neighbour is open and unvisited, pop the stack and go back to that cell."
    ),
    "past-goal": Phrase(
        "You do not stop on the goal. Test for it after every move, and stop there."
    ),
    "die-on-return": Phrase(
        "You stop as soon as the walker is back on the start. "
        "Stop only when the stack is empty and the start has no unvisited neighbour."
    ),
    "push-new": Phrase(
        "You push the cell that you move to, so the first pop gives the cell that you are on. "
        "Push the cell that you leave, and then move."
    ),
    "pop-front": Phrase(
        "You pop the oldest cell, as a queue does. "
        "Pop the cell that you pushed last: in Python, pop() and not pop(0)."
    ),
    "shared-rows": Phrase(
        "All rows of your visited table are one list, so marking a cell marks its whole column. "
        "Make a new list for each row: in Python, [[False] * cols for _ in range(rows)]."
    ),
}
ADVICE = {
    "swapped": Phrase("You print the column first. Print the row first."),
    "one-based": Phrase("You count rows and columns from 1. Count them from 0."),
    "first-visits": Phrase(
        "You print a cell only when you first enter it. "
        "Print the walker's cell after every pop too."
    ),
    "path": Phrase(
        "You print only the final path. Print the walker's cell after every push and pop."
    ),
    "depth": Phrase("Your depth is off by one. It is the number of entries on the stack."),
    "cell-left": Phrase("Each push names the cell that it leaves. Name the cell that it moves to."),
}
ANOTHER_PATH = Phrase("You print a legal path, but not the one that is asked for.")
TOO_LONG = Phrase("You print a legal path, but not a shortest one.")
WITH_DEAD_ENDS = Phrase("You print every cell that you enter. Leave the dead ends out of the path.")
OTHER_ORDER = Phrase("You try the moves in the order {theirs}. Try them in the order {ours}.")
SOME_ORDER = Phrase("You try {pairs}. Try the moves in the order {ours}.")
ANY_ORDER = Phrase("You try the moves in another order. Try them in the order {ours}.")
OTHER_SOLVER = Phrase("This is the walk of the {theirs} solver, but {ours} is asked for.")
OR_ELSE = Phrase("Or else {advice}")
NO_MATCH = Phrase(
    "no line matches --step-line {pattern}; the first is {line}, but a step is like {example}"
)
AS_PRINTED = Phrase("Until then, each of your cells is taken for another one.")
REPEATS = Phrase("The output repeats itself: {loop}.")
WRONG = Phrase("Wrong at step {step}: {cause}")


def headline(verdict: Verdict) -> str:
    """What the whole output shows, where that is more than its first wrong step."""
    named = advice(verdict)
    return named if verdict.bug == "no-marks" else f"{named} {repetition(verdict)}".strip()


def repetition(verdict: Verdict) -> str:
    return REPEATS.format(loop=looping(verdict.loop[1])) if verdict.loop else ""


def advice(verdict: Verdict) -> str:
    """One maze may not tell two causes apart, and then both are given."""
    first, *others = [_advice(verdict, rules) for rules in _distinct(verdict.hints)] or [[]]
    other = next((text for texts in others for text in texts if text not in first), "")
    return " ".join([*first, *[OR_ELSE.format(advice=other[:1].lower() + other[1:])] * bool(other)])


def _distinct(hints: Sequence[Rules]) -> Sequence[Rules]:
    """Another solver is no news where a bug, a convention or an order explains it."""
    return [rules for rules in hints if rules.solver == hints[0].solver]


def _advice(verdict: Verdict, rules: Rules) -> list[str]:
    asked, texts = verdict.answer.search, list[Text]()
    if rules.bug and rules.bug != asked.bug:
        loop = looping(verdict.loop[1]) if verdict.loop else say("the walker never ends")
        texts.append(BUG_ADVICE[rules.bug].format(loop=loop))
    elif (rules.solver, rules.bug) != (asked.name, asked.bug):
        texts.append(OTHER_SOLVER.format(theirs=SOLVERS[rules.solver].title, ours=asked.title))
    for name in new_conventions(verdict, rules):
        if name == "any-order":
            texts.append(
                _order(
                    [r for r in verdict.hints if r._replace(order=()) == rules._replace(order=())],
                    asked,
                )
            )
        elif name in PATHS and PATHS & {*verdict.accepted}:
            texts.append(TOO_LONG if "any-shortest" in verdict.accepted else ANOTHER_PATH)
        elif name == "first-visits" and PATHS & {*verdict.accepted}:
            texts.append(WITH_DEAD_ENDS)
        else:
            texts.append(ADVICE["path" if name in PATHS else name])
    texts += [AS_PRINTED] if {*COORDINATES} & {*new_conventions(verdict, rules)} else []
    return [*map(str, texts)]


def _order(fitting: Sequence[Rules], asked: Search) -> str:
    """Only what holds for every order that gives these steps."""
    ours, orders = order_words(asked.order), [rules.order for rules in fitting]
    if len(orders) == 1 and len(asked.order) <= 4:
        return OTHER_ORDER.format(theirs=order_words(orders[0]), ours=ours)
    pairs = [
        say("{way} before {other_way}", way=DIRECTIONS[later], other_way=DIRECTIONS[first])
        for first, later in combinations(asked.order, 2)
        if orders[1:] and all(order.index(later) < order.index(first) for order in orders)
    ]
    return (SOME_ORDER if pairs else ANY_ORDER).format(pairs=all_of(pairs), ours=ours)


def new_conventions(verdict: Verdict, rules: Rules) -> list[str]:
    taken = {*verdict.accepted, *["cell-left"] * verdict.answer.has_pops()}
    return [name for name in rules.conventions if name not in taken]


def allowing(verdict: Verdict) -> str:
    """For the teacher: the options under which it is right. None allows a bug."""
    if not verdict.hints or verdict.bug:
        return ""
    rules = verdict.hints[0]
    options = [f"--solver {rules.solver}"] * (rules.solver != verdict.answer.search.name)
    options += (f"--accept {name}" for name in new_conventions(verdict, rules))
    return say("It is correct with {options}.", options=" ".join(options)) if options else ""


def first_mistake(verdict: Verdict) -> str:
    output = verdict.answer.output
    if output.stated.step_lines and not len(output):
        if not output.kinds:
            return say("the output is empty")
        pattern, line = output.stated.step_lines[0], quoted(output.kinds[0].example)
        return NO_MATCH.format(
            example=quoted(example_of(pattern)), pattern=quoted(pattern), line=line
        )
    if output.stated.path_symbol and not verdict.attempt.has_steps:
        return say("no board holds the --path-symbol {symbol}", symbol=output.stated.path_symbol)
    return str(verdict.mistake)


def reason(verdict: Verdict) -> str:
    attempt = verdict.attempt
    if not attempt.is_right:
        return " ".join(
            filter(None, (headline(verdict), sentence(first_mistake(verdict)), allowing(verdict)))
        )
    if (
        attempt.path is not None
        and not attempt.step
        and not attempt.search.maze.is_goal(attempt.path[0])
    ):
        return say("the maze has no path, and the output gives none")
    order = {
        "any-order": Phrase(
            "another order of moves ({order})", order=order_words(attempt.search.order)
        )
    }
    used = all_of([(CONVENTIONS | order)[name] for name in attempt.conventions])
    if attempt.path is not None:
        return say("the path is right, under --accept {names}", names=",".join(attempt.conventions))
    return (
        say("the trace matches the walk, with {conventions}", conventions=used)
        if used
        else say("the trace matches the walk")
    )


def in_one_line(verdict: Verdict) -> str:
    if verdict.is_right:
        return say("correct.")
    why = headline(verdict) or sentence(first_mistake(verdict))
    return say("wrong at step {step}. {why}", step=verdict.wrong_step, why=why)


def wrong_at(verdict: Verdict) -> str:
    return sentence(WRONG.filled(step=verdict.wrong_step, cause=first_mistake(verdict)))
