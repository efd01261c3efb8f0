"""Makes a puzzle's search a `Run`, which has a scene for each step."""

from functools import lru_cache
from math import inf

from maze_anim.algorithms.steps import GAVE_UP, NO_WAY, SOLVED
from maze_anim.scene.board import Pointer, Sight
from maze_anim.scene.code import Code
from maze_anim.scene.panel import BOTTOM, Panel, stack_panel
from maze_anim.scene.question import POP_OPTION, Question
from maze_anim.scene.roles import Role
from maze_anim.scene.run import PYTHON, Run, Shown, Worksheet
from maze_anim.scene.scene import COUNTER, Emphasis, Header, Scene
from maze_anim.words.language import Phrase
from maze_anim.words.wording import sentence

from .listings import deciding_rule, listings_for, next_events
from .position import Position, position_at
from .problem import Problem
from .quiz import question_at
from .tape import PuzzleTape
from .tree import PuzzleTrees
from .unpruned import failure_of
from .worksheet import worksheet_for

SOLUTIONS = Phrase("Solutions {number}")
SOLUTION = Phrase("Solution {number}")
GOES_ON = Phrase("Next, pop {top}, to look for more.")
STEPS_FIGURE = Phrase("steps {steps}")
SOLUTIONS_FIGURE = Phrase("solutions {solutions}")
VERDICTS = {SOLVED: Phrase("Solved"), NO_WAY: Phrase("No solution"), GAVE_UP: Phrase("Gave up")}
MOST_LISTED = 48  # of the latest solutions


class PuzzleRun(Run):
    has_dead_ends = True
    has_solutions = True

    def __init__(self, problem: Problem) -> None:
        narration = problem.narration
        self.problem = problem
        self.narration = narration
        self.tape = PuzzleTape(problem)
        self.header = Header(problem.name, tuple(map(str, narration.words.header_rules)))
        self.legend = narration.legend
        self.options = (narration.options, POP_OPTION) if narration.options else ()
        self.opens_with = Shown(tree=narration.lists_solutions)
        self._trees = PuzzleTrees(self.tape, problem)
        self._listings = listings_for(problem)
        # One frame lists nearly the same solutions as the next, so their text is kept.
        self._listed_solution = lru_cache(2 * MOST_LISTED)(self._solution_at)

    def reach(self, step: float, deadline: float = inf, with_tree: bool = False) -> int:
        return self.tape.reach(step, deadline)

    def is_last(self, step: int) -> bool:
        return self.tape.is_last(self.tape.reach(step))

    def is_solution(self, step: int) -> bool:
        return self.tape.is_solution(step)

    def is_dead_end(self, step: int) -> bool:
        if step <= 0 or self.is_last(step):
            return False
        turns_back = self.tape.is_push(step) and not self.tape.is_push(step + 1)
        if not turns_back:
            return False
        # Where solutions are listed, the search may turn back at nothing else, so they count.
        return self.narration.lists_solutions or not self.tape.is_solution(step)

    def scene(self, step: int, shown: Shown) -> Scene:
        now = self._position(step)
        found = self.tape.solutions(now.step)
        header = self.header._replace(
            counter=COUNTER.format(step=now.step), tally=SOLUTIONS.format(number=found)
        )
        board = self.narration.board(now.stack, Role.PATH if now.is_solution else Role.TRAIL)
        board = board._replace(finished=now.is_last, phase=now.step)
        panel = self._panel(now)
        if shown.next_step:
            board = board._replace(sights=self._sights(now))
            if now.pop_is_next:
                panel = panel.about_to_pop()

        scene = Scene(header, board, panel=panel, widest_label=self.narration.widest_label)
        scene.notice = self.narration.description, Role.TEXT
        if shown.next_step:
            scene.sentence = self._sentence(now)
        if shown.code in self._listings:
            scene.code = self._code(now, shown)
        if shown.tree:
            visible = now if shown.next_step else now._replace(considered=[])
            scene.tree = self._trees.at(visible)
        if self.narration.lists_solutions:
            scene.emphasis = Emphasis.TREE
            scene.solutions = self._latest_solutions(found)
        if shown.figures:
            steps = STEPS_FIGURE.format(steps=now.step)
            scene.figures = (steps, SOLUTIONS_FIGURE.format(solutions=found))
            scene.score = str(now.step)
        self._add_notice(scene, now, found)
        return scene

    def summary(self) -> str:
        return sentence(self.tape.totals.headline) if self.tape.totals else ""

    def question(self, step: int, is_forced: bool = False) -> Question | None:
        now = self._position(step)
        if not self.options or now.is_last:
            return None
        choices = list(self.problem.puzzle.choices(now.stack))
        has_a_choice = len(choices) > 1 and not now.is_solution
        can_pop = bool(now.stack)
        if not has_a_choice and not (is_forced and can_pop):
            return None
        keys = [key for group in self.options for key in group.labels]
        answers = {self.narration.answer(now.stack, choice) for choice in choices}
        each_has_a_key = len(answers.intersection(keys)) == len(choices)
        return question_at(self.problem, now, keys) if each_has_a_key else None

    def worksheet(self, last: int) -> Worksheet:
        return worksheet_for(self.problem, self.tape, last)

    def _position(self, step: int) -> Position:
        return position_at(self.tape, self.problem.puzzle, self.tape.reach(step))

    def _code(self, now: Position, shown: Shown) -> Code:
        if shown.code == PYTHON:
            own_code = self.narration.own_code(deciding_rule(now) if shown.next_step else None)
            if own_code:
                return own_code
        events = next_events(self.problem, now) if shown.next_step else []
        return self._listings[shown.code].at(events)

    def _sights(self, now: Position) -> tuple[Sight, ...]:
        """Returns a mark for each choice that the next step looks at, and one for a pop."""
        narration = self.narration
        sights = []
        if now.considered and not now.chosen:
            # A Sudoku's other sights point at the clashes, so the dead end needs its own cross.
            dead_end = narration.cell(now.stack, now.considered[-1].choice)
            sights.append(Sight(dead_end, Pointer.CROSS))
        sights.extend(narration.sights(now.stack, now.considered))
        if now.pop_is_next:
            sights.extend(narration.pop_sights(now.stack))
            failure = failure_of(self.problem, now.stack)
            if failure:
                sights.extend(failure.sights(narration))
        return tuple(sights)

    def _sentence(self, now: Position) -> str:
        """Returns the words that say what happens next, and why."""
        failure = failure_of(self.problem, now.stack)
        if failure and now.pop_is_next:
            return failure.sentence(self.narration)
        words = self.narration.words
        if now.is_solution and now.pop_is_next:
            templates = [words.solved, GOES_ON]
        elif now.is_solution and now.chosen:
            templates = [words.solved, words.push]
        elif now.is_solution:
            templates = [words.solved]
        elif now.chosen:
            templates = [words.push]
        elif now.pop_is_next:
            templates = [self.narration.pop_template(now.stack)]
        elif not now.stack:
            templates = [words.no_way]
        else:
            totals = self.tape.totals  # it gave up, and the notice says so
            return self.problem.advice(totals) if totals else ""
        return " ".join(self.narration.filled(each, now.stack, now.chosen) for each in templates)

    def _panel(self, now: Position) -> Panel:
        labels = self.narration.labels(now.stack)
        bottom = labels[0] if labels else ""
        was_a_push = now.step > 0 and self.tape.is_push(now.step)
        popped = ""
        if now.step > 0 and not was_a_push:
            popped = self.narration.label(now.stack, self.tape.top_at(now.step - 1))
        return stack_panel(
            len(labels), lambda: reversed(labels), bottom, was_a_push, popped, BOTTOM
        )

    def _solution_at(self, step: int) -> str:
        return self.narration.in_a_line(self.tape.stack_at(step))

    def _latest_solutions(self, found: int) -> tuple[str, ...]:
        """Returns the last of the solutions found so far, after "..." if some are left out."""
        left_out = max(0, found - MOST_LISTED)
        latest = tuple(map(self._listed_solution, self.tape.found_at[left_out:found]))
        if left_out:
            return ("...", *latest)
        return latest

    def _add_notice(self, scene: Scene, now: Position, found: int) -> None:
        totals = self.tape.totals
        if now.is_last and totals:
            role = Role.GOOD if totals.outcome is SOLVED else Role.BAD
            scene.notice = totals.headline, role
            scene.verdict = str(VERDICTS[totals.outcome])
        elif now.is_solution:
            scene.notice = SOLUTION.format(number=found), Role.GOOD
        elif now.step == 0 and self.narration.opening:
            scene.notice = self.narration.opening, Role.TEXT
