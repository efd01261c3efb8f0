"""Says why an output is right or wrong, in words that tell a student what to change."""

from itertools import combinations

from maze_anim.mazes.directions import DIRECTIONS, order_words
from maze_anim.mazes.moves import STRAIGHT
from maze_anim.runs.maze.bugs.table import looping
from maze_anim.runs.maze.search import SOLVERS
from maze_anim.words.language import Phrase, say
from maze_anim.words.wording import all_of, quoted, sentence

from .answer import Rules
from .attempt import Attempt
from .check import Verdict
from .conventions import CONVENTIONS, PATHS, coordinates_in, is_path_only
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
    """Returns what the whole output shows, or "" if it shows only its first wrong step."""
    if verdict.bug == "no-marks":  # its advice names the loop already
        return _advice(verdict)
    return f"{_advice(verdict)} {repetition(verdict)}".strip()


def repetition(verdict: Verdict) -> str:
    if not verdict.loop:
        return ""
    return REPEATS.format(loop=looping(verdict.loop.cells))


def _advice(verdict: Verdict) -> str:
    """Returns what to change. One maze may not tell two causes apart, and then both are given."""
    if not verdict.hints:
        return ""
    likeliest, *others = verdict.hints
    sentences = _advice_under(verdict, likeliest)
    for rules in others:
        if rules.solver != likeliest.solver:
            continue  # a bug, a convention or an order explains it better than another solver
        for text in _advice_under(verdict, rules):
            if text not in sentences:
                or_else = OR_ELSE.format(advice=text[0].lower() + text[1:])
                return " ".join([*sentences, or_else])
    return " ".join(sentences)


def _advice_under(verdict: Verdict, rules: Rules) -> list[str]:
    """Returns a piece of advice for each way in which the rules differ from those asked for."""
    asked = verdict.answer.search
    sentences = []
    if rules.bug and rules.bug != asked.bug:
        loop = looping(verdict.loop.cells) if verdict.loop else say("the walker never ends")
        sentences.append(BUG_ADVICE[rules.bug].format(loop=loop))
    elif rules.solver != asked.name or rules.bug != asked.bug:
        sentences.append(OTHER_SOLVER.format(theirs=SOLVERS[rules.solver].title, ours=asked.title))

    names = _new_conventions(verdict, rules)
    for name in names:
        if name == "any-order":
            sentences.append(_advice_on_order(verdict, rules))
        else:
            sentences.append(str(_advice_on_convention(verdict, name)))
    if coordinates_in(names):
        sentences.append(str(AS_PRINTED))
    return sentences


def _advice_on_convention(verdict: Verdict, name: str) -> Phrase:
    if is_path_only(verdict.accepted):
        if name in PATHS:
            return TOO_LONG if "any-shortest" in verdict.accepted else ANOTHER_PATH
        if name == "first-visits":
            return WITH_DEAD_ENDS
    if name in PATHS:
        return ADVICE["path"]
    return ADVICE[name]


def _advice_on_order(verdict: Verdict, rules: Rules) -> str:
    """Returns only what is true of every order that gives these steps."""
    asked = verdict.answer.search.order
    asked_words = order_words(asked)
    orders = [hint.order for hint in verdict.hints if hint._replace(order=rules.order) == rules]
    if len(orders) == 1:
        if len(asked) <= len(STRAIGHT):  # every order was tried, so this one is the program's
            return OTHER_ORDER.format(theirs=order_words(orders[0]), ours=asked_words)
        return ANY_ORDER.format(ours=asked_words)

    swapped = [
        say("{way} before {other_way}", way=DIRECTIONS[later], other_way=DIRECTIONS[first])
        for first, later in combinations(asked, 2)
        if all(order.index(later) < order.index(first) for order in orders)
    ]
    if swapped:
        return SOME_ORDER.format(pairs=all_of(swapped), ours=asked_words)
    return ANY_ORDER.format(ours=asked_words)


def _new_conventions(verdict: Verdict, rules: Rules) -> list[str]:
    """Returns those of the rules' conventions that are not allowed."""
    allowed = set(verdict.accepted)
    if verdict.answer.has_pops():
        allowed.add("cell-left")
    return [name for name in rules.conventions if name not in allowed]


def how_to_allow(verdict: Verdict) -> str:
    """Returns, for the teacher, the options under which it is right. No option allows a bug."""
    if not verdict.hints or verdict.bug:
        return ""
    rules = verdict.hints[0]
    options = []
    if rules.solver != verdict.answer.search.name:
        options.append(f"--solver {rules.solver}")
    for name in _new_conventions(verdict, rules):
        options.append(f"--accept {name}")
    if not options:
        return ""
    return say("It is correct with {options}.", options=" ".join(options))


def first_mistake(verdict: Verdict) -> str:
    output = verdict.answer.output
    stated = output.stated
    if stated.step_lines and len(output) == 0:
        if not output.kinds:
            return say("the output is empty")
        pattern = stated.step_lines[0]
        return NO_MATCH.format(
            pattern=quoted(pattern),
            line=quoted(output.kinds[0].example),
            example=quoted(example_of(pattern)),
        )
    if stated.path_symbol and not verdict.attempt.has_steps:
        return say("no board holds the --path-symbol {symbol}", symbol=stated.path_symbol)
    return str(verdict.mistake)


def reason(verdict: Verdict) -> str:
    """Returns why the output is right, or why it is wrong."""
    attempt = verdict.attempt
    if not attempt.is_right:
        parts = [headline(verdict), sentence(first_mistake(verdict)), how_to_allow(verdict)]
        return " ".join(part for part in parts if part)
    if attempt.path is None:
        return _why_the_walk_is_right(attempt)
    if attempt.step == 0 and not attempt.search.maze.is_goal(attempt.path[0]):
        return say("the maze has no path, and the output gives none")
    return say("the path is right, under --accept {names}", names=",".join(attempt.conventions))


def _why_the_walk_is_right(attempt: Attempt) -> str:
    if not attempt.conventions:
        return say("the trace matches the walk")
    own_order = Phrase("another order of moves ({order})", order=order_words(attempt.search.order))
    meanings = CONVENTIONS | {"any-order": own_order}
    used = all_of([meanings[name] for name in attempt.conventions])
    return say("the trace matches the walk, with {conventions}", conventions=used)


def in_one_line(verdict: Verdict) -> str:
    if verdict.is_right:
        return say("correct.")
    why = headline(verdict) or sentence(first_mistake(verdict))
    return say("wrong at step {step}. {why}", step=verdict.wrong_step, why=why)


def wrong_at(verdict: Verdict) -> str:
    return sentence(WRONG.filled(step=verdict.wrong_step, cause=first_mistake(verdict)))
