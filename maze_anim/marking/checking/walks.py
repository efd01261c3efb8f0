"""A trace against a solver's walk, step by step."""

from itertools import islice
from typing import NamedTuple

from maze_anim.algorithms.steps import POP, PUSH, Action
from maze_anim.mazes.moves import Cell, cell_name
from maze_anim.runs.actions import ACTION_WORDS
from maze_anim.runs.maze.bugs.table import ROUNDS
from maze_anim.runs.maze.narration.mistakes import Cause, Mistake, diagnose
from maze_anim.runs.maze.run import LONGEST_STACK, narration_of, timeline_of
from maze_anim.runs.maze.search import Search
from maze_anim.runs.maze.timeline.moment import Moment
from maze_anim.runs.maze.timeline.timeline import Timeline
from maze_anim.words.language import Phrase, Text

from .attempt import MOST_CELLS, Attempt
from .conventions import Conventions
from .doubts import is_afterword, is_sure
from .output import NONE
from .trace import UNSEEN, Claim, Trace

ENDS_EARLY = {
    PUSH: Phrase("the output ends, but the walk goes on with a push to {cell}"),
    POP: Phrase("the output ends, but the walk goes on with a pop to {cell}"),
}
GOES_ON = Phrase("the output ends, but the walk goes on to {cell}")
LEAVES = Phrase("it leaves {cell}, but the walker is on {here}")
NO_PUSH = Phrase("the step from {here} is a {action}, not a push")
OTHER_ACTION = Phrase("the move to {there} is a {action}, not a {said}")
OTHER_ENTRY = {
    PUSH: Phrase("this step pushes {cell}, not {said}"),
    POP: Phrase("this step pops {cell}, not {said}"),
}
NO_ACTION = Phrase('the action of this step is "{action}", and that word is not in its row')
OTHER_VISITS = Phrase("{there} has visit count {visits}, not {said}")
OTHER_DEPTH = Phrase("on {there} the depth is {depth}, not {said}")
OTHER_STACK = Phrase("on {there} it holds {cells}, from the top")
UNNAMED, NOTHING = Phrase("a cell that it does not name"), Phrase("nothing", "on the stack")
PAST_GOAL = Phrase(
    "the walk ends on the goal {end}, but the output has a further step, to {further}"
)
PAST_END = Phrase("the walk ends on {end}, but the output has a further step, to {further}")


class ShortMistakes(NamedTuple):
    """What can be wrong in the last two columns of a long worksheet."""

    other_top: Phrase
    no_top: Phrase
    is_empty: Phrase
    other_depth: Phrase
    no_depth: Phrase


IN_A_STACK = ShortMistakes(
    other_top=Phrase("on {there} the top of the stack is {cell}, not {said}"),
    no_top=Phrase("on {there} the top of the stack is {cell}, but its row does not give one cell"),
    is_empty=Phrase("on {there} the stack is empty, so it has no top"),
    other_depth=OTHER_DEPTH,
    no_depth=Phrase("on {there} the depth is {depth}, but its row gives no number"),
)
IN_A_QUEUE = ShortMistakes(
    other_top=Phrase("on {there} the front of the queue is {cell}, not {said}"),
    no_top=Phrase(
        "on {there} the front of the queue is {cell}, but its row does not give one cell"
    ),
    is_empty=Phrase("on {there} the queue is empty, so it has no front"),
    other_depth=Phrase("on {there} the length of the queue is {depth}, not {said}"),
    no_depth=Phrase("on {there} the length of the queue is {depth}, but its row gives no number"),
)


def follow_walk(search: Search, conventions: Conventions, trace: Trace) -> Attempt:
    attempt = Attempt(search, conventions, trace)
    steps, cell_of = trace.steps(), search.graph.cell
    skips_returns, more_depth = "first-visits" in conventions, _more_depth(search, conventions)
    output = trace.output
    has_columns = output.stacks or output.moved or output.tops or output.needs_depth
    timeline = timeline_of(search) if has_columns else None
    number, here, last = 0, search.maze.start, None
    records = islice(search.records(), 1, None)
    for number, (action, to, visits, depth, behind, _) in enumerate(records, 1):
        if skips_returns and action is not PUSH and (action is POP or visits > 1):
            continue
        cell, said = cell_of(to), next(steps, None)
        then = timeline and timeline.at(number)
        if (
            said is None
            or (said.cell != cell and not (said.cell == UNSEEN and action is PUSH))
            or (said.action not in (None, action) and action in (PUSH, POP) and not skips_returns)
            or said.visits not in (NONE, visits)
            or said.depth not in (NONE, depth + more_depth)
            or (
                said.origin
                and said.origin != here
                and (action is POP or said.origin != cell_of(behind))
            )
            or (then and (_wrong_entry(attempt, said, then) or _wrong_stack(attempt, said, then)))
            or (then and (_wrong_top(attempt, said, then) or _wrong_size(attempt, said, then)))
        ):
            attempt.step, attempt.wrong, wanted = number - 1, said, cell
            break
        here, last = cell, said
    else:
        attempt.step, attempt.wrong, attempt.is_over, wanted = number, next(steps, None), True, None
        if search.bug == "no-marks" and attempt.wrong:
            attempt.is_right = (loop_in(trace) or (number, []))[0] < number
        elif attempt.wrong and attempt.wrong.action is POP and here != search.maze.start:
            attempt.is_right = False
        elif attempt.wrong:
            has_found = not search.bug or search.maze.is_goal(here)
            attempt.is_right = is_afterword(
                trace, trace.kinds, attempt.wrong.entry, here, has_found
            )
        else:
            attempt.is_right = True
        attempt.wrong = None if attempt.is_right else attempt.wrong
    attempt.last, attempt.wanted = last, wanted
    attempt.is_sure = is_sure(attempt, here)
    return attempt


def loop_in(trace: Trace) -> tuple[int, list[Cell]] | None:
    """If the steps end by repeating themselves: how many come before that, and one round."""
    cells = [*islice(trace.cells(), 10 * MOST_CELLS)]
    for length in range(1, min(len(cells) // ROUNDS, MOST_CELLS) + 1):
        begin = len(cells) - length
        while begin and cells[begin - 1] == cells[begin - 1 + length]:
            begin -= 1
        if len(cells) - begin >= ROUNDS * length:
            return begin, cells[begin : begin + length]
    return None


def mistake_in(attempt: Attempt, timeline: Timeline, meant: Action | None) -> Mistake:
    """`meant` is what the wrong step is known to be, if the output does not say."""
    now, said = timeline.at(attempt.step), attempt.wrong
    if not said:
        detail = ENDS_EARLY.get(now.after.action, GOES_ON).filled(cell=cell_name(now.after.cell))
        return Mistake(Cause.STOPPED, detail)
    here = cell_name(now.cell)
    if now.is_last:
        ends = {"end": here, "further": UNNAMED if said.cell == UNSEEN else cell_name(said.cell)}
        cause, detail = (Cause.PAST_GOAL, PAST_GOAL) if now.on_goal else (Cause.PAST_END, PAST_END)
        return Mistake(cause, detail.filled(**ends))
    then, is_plain = now.after, "first-visits" not in attempt.conventions
    there, depth = (
        cell_name(then.cell),
        then.depth + _more_depth(attempt.search, attempt.conventions),
    )
    if said.origin not in (None, now.cell, None if then.action is POP else then.top):
        return Mistake(
            Cause.JUMP, LEAVES.filled(cell=cell_name(said.origin or now.cell), here=here)
        )
    if said.cell == UNSEEN:
        return Mistake(Cause.ACTION, NO_PUSH.filled(here=here, action=ACTION_WORDS[then.action]))
    if said.cell != then.cell:
        action = (said.action or meant) if is_plain else PUSH
        return diagnose(now, said.cell, action, attempt.search.solver.is_backtracker)
    if said.action and said.action != then.action and then.action in (PUSH, POP) and is_plain:
        right, wrong = ACTION_WORDS[then.action], ACTION_WORDS[said.action]
        return Mistake(Cause.ACTION, OTHER_ACTION.filled(there=there, action=right, said=wrong))
    if other := _wrong_entry(attempt, said, then):
        return Mistake(Cause.ACTION, other)
    if said.visits not in (NONE, then.visits):
        return Mistake(
            Cause.VISITS, OTHER_VISITS.filled(there=there, visits=then.visits, said=said.visits)
        )
    wrong_top = _wrong_top(attempt, said, then)
    if wrong_top:
        return Mistake(Cause.STACK, wrong_top)
    wrong_size = _wrong_size(attempt, said, then)
    if wrong_size:
        return Mistake(Cause.DEPTH, wrong_size)
    if said.depth not in (NONE, depth):
        return Mistake(Cause.DEPTH, OTHER_DEPTH.filled(there=there, depth=depth, said=said.depth))
    return Mistake(
        Cause.STACK, OTHER_STACK.filled(there=there, cells=_wrong_stack(attempt, said, then))
    )


def _more_depth(search: Search, conventions: Conventions) -> int:
    """The recursive solver counts the walker already, so its other convention leaves it out."""
    return (-1 if search.name == "recursive" else 1) * ("depth" in conventions)


def _wrong_entry(attempt: Attempt, step: Claim, then: Moment) -> Phrase | None:
    """On a worksheet, an action must be written, and may name its cell."""
    printed = attempt.trace.output.moved.get(step.line)
    if printed is None or then.action not in OTHER_ENTRY:
        return None
    if not step.action:
        return NO_ACTION.filled(action=ACTION_WORDS[then.action])
    right = narration_of(attempt.search).entry(then)
    if printed and attempt.trace.ours(printed[0]) != right:
        return OTHER_ENTRY[then.action].filled(cell=cell_name(right), said=cell_name(printed[0]))
    return None


def _wrong_top(attempt: Attempt, step: Claim, then: Moment) -> Phrase | None:
    """Return what is wrong with a long worksheet's top. Only an empty stack's may be blank."""
    numbers = attempt.trace.output.tops.get(step.line)
    if numbers is None:
        return None
    panel = narration_of(attempt.search).panel(then)
    mistakes = IN_A_STACK if panel.is_stack else IN_A_QUEUE
    there = cell_name(then.cell)
    held = [row.label for row in islice(panel.rows(), 2)]
    # Whoever counts the walker the other way may mean the stack so too, or only the depth.
    more = _more_depth(attempt.search, attempt.conventions)
    right_answers = [held[:1]]
    if more > 0:
        right_answers.append([there])
    elif more < 0:
        right_answers.append(held[1:])

    if not numbers and [] in right_answers:
        return None
    if len(numbers) == 2:
        printed = (numbers[0], numbers[1])
        if [cell_name(attempt.trace.ours(printed))] in right_answers:
            return None
        if held:
            return mistakes.other_top.filled(there=there, cell=held[0], said=cell_name(printed))
    if held:
        return mistakes.no_top.filled(there=there, cell=held[0])
    return mistakes.is_empty.filled(there=there)


def _wrong_size(attempt: Attempt, step: Claim, then: Moment) -> Phrase | None:
    """Return what is wrong with a long worksheet's depth, or with the length of its queue."""
    depth = then.depth + _more_depth(attempt.search, attempt.conventions)
    if step.line not in attempt.trace.output.needs_depth or step.depth == depth:
        return None
    mistakes = IN_A_STACK if narration_of(attempt.search).panel(then).is_stack else IN_A_QUEUE
    there = cell_name(then.cell)
    if step.depth == NONE:
        return mistakes.no_depth.filled(there=there, depth=depth)
    return mistakes.other_depth.filled(there=there, depth=depth, said=step.depth)


def _wrong_stack(attempt: Attempt, step: Claim, then: Moment) -> Text:
    """What it should hold. It may be written from either end, and a long one may be cut short."""
    if (printed := attempt.trace.output.stacks.get(step.line)) is None:
        return ""
    said, more = (
        [cell_name(attempt.trace.ours(cell)) for cell in printed],
        _more_depth(attempt.search, attempt.conventions),
    )
    held = [
        row.label for row in islice(narration_of(attempt.search).panel(then).rows(), len(said) + 2)
    ]
    held = held[1:] if more < 0 else [cell_name(then.cell)] * more + held
    if held in (said, said[::-1]) or (len(said) >= LONGEST_STACK and held[: len(said)] == said):
        return ""
    return " ".join(held[:6]) + " ..." * (len(held) > 6) or NOTHING
