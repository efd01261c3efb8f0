"""A puzzle's search, with its words, as a `Run`."""

from collections.abc import Hashable
from functools import lru_cache
from math import inf

from maze_anim.algorithms.puzzles.search import search
from maze_anim.algorithms.steps import FOUND, NO_WAY, POP, PUSH, SOLVED, START
from maze_anim.runs.actions import ACTION_WORDS
from maze_anim.scene.board import Pointer, Sight
from maze_anim.scene.code import Listing
from maze_anim.scene.panel import BOTTOM, Panel, stack_panel
from maze_anim.scene.question import POP_OPTION, Question
from maze_anim.scene.roles import Role
from maze_anim.scene.run import PSEUDOCODE, PYTHON, Run, Shown, Worksheet
from maze_anim.scene.scene import COUNTER, Emphasis, Header, Scene
from maze_anim.words.language import Lines, Phrase, Text
from maze_anim.words.wording import sentence

from .narration.narration import CHOSEN
from .position import Position, position_at
from .problem import Problem
from .quiz import question_at
from .tape import PuzzleTape
from .tree import PuzzleTree

SOLUTIONS, SOLUTION = Phrase("Solutions {number}"), Phrase("Solution {number}")
GOES_ON = Phrase("Next, pop {top}, to look for more.")
LISTED = 48  # of the latest solutions
STEPS = Lines(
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
COUNT_IT, STOP = (
    Phrase("count it", "after: if it is solved"),
    Phrase("stop", "after: if it is solved"),
)
STEPS_RUN: dict[Hashable, str] = {
    PUSH: "1n 2 3y 4",
    POP: "1n 2 3n 5y 6",
    NO_WAY: "1n 2 3n 5n 7",
    FOUND: "1y",
}
SEARCH_RUN: dict[Hashable, str] = {
    PUSH: "3 4n 6 7y 8-10",
    POP: "3 4n 6 7n 11y 12-14",
    NO_WAY: "3 4n 6 7n 11n 15 16",
    FOUND: "3 4y 5",
}
COLUMNS = (
    Phrase("Step", "heading"),
    Phrase("Push or pop", "heading"),
    Phrase("Choice", "heading"),
    Phrase("Choices passed over first: ruled out, or tried", "heading"),
)
CELLS = Phrase("Cells are (row,col).")
RULE = Phrase(
    "A step pushes the first untried choice that is not ruled out. If there is none, it pops."
)
TO_THE_FIRST, TO_THE_END = Phrase("Stop at a solution."), Phrase("After a solution, pop and go on.")


class PuzzleRun(Run):
    has_dead_ends = has_solutions = True

    def __init__(self, problem: Problem) -> None:
        self.problem, self.tape, self.narration = problem, PuzzleTape(problem), problem.narration
        narration, then = problem.narration, COUNT_IT if problem.wants_all else STOP
        self.header, self.legend = (
            Header(problem.name, (*map(str, narration.words.rules),)),
            narration.legend,
        )
        self.options = (narration.options, POP_OPTION) if narration.options else ()
        self.opens_with = Shown(tree=narration.lists_solutions)
        pseudocode = STEPS.filled(then=then, rule="\n".join(map(str, narration.words.rule)))
        self._listings = {
            PSEUDOCODE: Listing(pseudocode, STEPS_RUN),
            PYTHON: Listing((search, narration.clash), SEARCH_RUN),
        }
        self._solution = lru_cache(2 * LISTED)(
            lambda step: narration.in_a_line(self.tape.stack(self.tape.node_at[step]))
        )

    def reach(self, step: float, deadline: float = inf, with_tree: bool = False) -> int:
        return self.tape.reach(step, deadline)

    def is_last(self, step: int) -> bool:
        return self.tape.is_last(self.tape.reach(step))

    def is_solution(self, step: int) -> bool:
        return self.tape.is_solution(step)

    def is_dead_end(self, step: int) -> bool:
        tape = self.tape
        turns = step > 0 and not self.is_last(step) and tape.is_push(step) > tape.is_push(step + 1)
        return turns and (self.narration.lists_solutions or not tape.is_solution(step))

    def scene(self, step: int, shown: Shown) -> Scene:
        now, narration = self._position(step), self.narration
        found = self.tape.solutions(step := now.step)
        board = narration.board(now.stack, Role.PATH if now.is_solution else Role.TRAIL)
        counter, tally = COUNTER.format(step=step), SOLUTIONS.format(number=found)
        scene = Scene(
            self.header._replace(counter=counter, tally=tally),
            board._replace(finished=now.is_last, phase=step),
            panel=self._panel(now, shown.next_step and now.pops),
            widest_label=narration.widest,
        )
        if shown.next_step:
            scene.board = scene.board._replace(sights=self._sights(now))
            scene.sentence = self._sentence(now)
        if listing := self._listings.get(shown.code):
            cue = PUSH if now.chosen else POP if now.pops else None if now.stack else NO_WAY
            is_over = now.is_solution and not self.problem.wants_all
            cues = [*[cue] * (not is_over), *[FOUND] * now.is_solution]
            scene.code = listing.at(cues if shown.next_step else ())
        if shown.tree:
            seen = now if shown.next_step else now._replace(considered=[])
            scene.tree = PuzzleTree(self.tape, self.problem, seen)
        if narration.lists_solutions:
            scene.emphasis = Emphasis.TREE
            latest = self.tape.found_at[max(0, found - LISTED) : found]
            scene.solutions = ("...",) * (found > LISTED) + tuple(map(self._solution, latest))
        if now.is_last and (totals := self.tape.totals):
            scene.notice = totals.headline, Role.GOOD if totals.outcome is SOLVED else Role.BAD
        elif now.is_solution:
            scene.notice = SOLUTION.format(number=found), Role.GOOD
        return scene

    def summary(self) -> str:
        return sentence(self.tape.totals.headline) if self.tape.totals else ""

    def question(self, step: int, is_forced: bool = False) -> Question | None:
        now = self._position(step)
        has_a_choice = len([*self.problem.puzzle.choices(now.stack)]) > 1 and not now.is_solution
        if not self.options or now.is_last or not (has_a_choice or (is_forced and now.stack)):
            return None
        return question_at(self.problem, now, [k for group in self.options for k in group.labels])

    def worksheet(self, last: int) -> Worksheet:
        narration, tape, rows = self.narration, self.tape, [["0", str(ACTION_WORDS[START]), "", ""]]
        for step in range(last):
            now = self._position(step)
            passed = [seen for seen in now.considered if seen.standing is not CHOSEN]
            action, label = (PUSH, "{choice}") if now.chosen else (POP, "{top}")
            over = ", ".join(narration.label(now.stack, seen.choice) for seen in passed)
            rows.append(
                [
                    str(step + 1),
                    str(ACTION_WORDS[action]),
                    narration.filled(label, now.stack, now.chosen),
                    over,
                ]
            )
        rules: list[Text] = [narration.filled(narration.words.worksheet, []), RULE]
        rules += [TO_THE_END if self.problem.wants_all else TO_THE_FIRST]
        rules += [CELLS] * (not narration.lists_solutions)
        shown = tape.found_at[0] if tape.solutions(last) else last
        answer = narration.board(tape.stack(tape.node_at[shown]), Role.PATH)
        return Worksheet(narration.board([], Role.TRAIL), answer, (), rules, COLUMNS, rows)

    def _position(self, step: int) -> Position:
        return position_at(self.tape, self.problem.puzzle, self.tape.reach(step))

    def _sights(self, now: Position) -> tuple[Sight, ...]:
        narration, stack = self.narration, now.stack
        sights = [narration.sight(stack, seen) for seen in now.considered]
        if sights and not now.chosen:  # in a Sudoku, the others point at the clashes
            sights.insert(0, Sight(narration.cell(stack, now.considered[-1].choice), Pointer.CROSS))
        if now.pops:
            sights.append(Sight(narration.cell(stack[:-1], stack[-1]), Pointer.POP))
        return tuple(sights)

    def _sentence(self, now: Position) -> str:
        narration, words = self.narration, self.narration.words
        if now.is_solution:
            templates = [words.solved, *[GOES_ON] * now.pops]
        elif now.is_last:
            templates = [] if now.stack else [words.no_way]
        else:
            templates = [words.push if now.chosen else narration.pop(now.stack)]
        return " ".join(narration.filled(each, now.stack, now.chosen) for each in templates)

    def _panel(self, now: Position, pops: bool) -> Panel:
        tape, step, labels = self.tape, now.step, self.narration.labels(now.stack)
        is_pushed, popped = step > 0 and tape.is_push(step), ""
        if step > 0 and not is_pushed:
            popped = self.narration.label(now.stack, tape.choice[tape.node_at[step - 1]])
        panel = stack_panel(
            len(labels), lambda: reversed(labels), "".join(labels[:1]), is_pushed, popped, BOTTOM
        )
        return panel.about_to_pop() if pops else panel
