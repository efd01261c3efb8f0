"""A student's own walk, to be watched: the right steps, the first wrong one, and the rest."""

from bisect import bisect_right
from dataclasses import replace
from math import inf

from maze_anim.mazes.moves import NAMES, Cell, cell_name, move_between
from maze_anim.runs.maze.bugs.table import ROUNDS
from maze_anim.runs.maze.narration.board import maze_board, sign_of, widest_label
from maze_anim.runs.maze.run import MazeRun, narration_of
from maze_anim.scene.board import WALL, Board, Look, Pointer, Sight
from maze_anim.scene.panel import Panel
from maze_anim.scene.roles import Role
from maze_anim.scene.run import PSEUDOCODE, Shown
from maze_anim.scene.scene import COUNTER, Header, Scene
from maze_anim.words.language import Phrase, say
from maze_anim.words.wording import STEP_COUNT, sentence

from .check import Verdict
from .reasons import WRONG, first_mistake, headline, repetition

GOES_ON, ENDS = Phrase("Next, the program goes to {cell}."), Phrase("The output ends here.")
ABOUT_TO = Phrase("Step {step} will be wrong: {cause}")
PRAISE = Phrase("Correct, from the start to the end: all {steps}.")
ON_LINE, AS_PRINTED = (
    Phrase("That is line {line} of the output."),
    Phrase("That is line {line} of the output, which calls the cell {cell}."),
)
AT_STEP = Phrase("Step {step} is the first wrong one. {mistake}")
BOTH_MOVES = Phrase("{wrong}. Rule's move: {right}. Program's: {made}")
CUT_SHORT = Phrase("The output goes on, but no more of it was read.")
ENOUGH_ROUNDS = Phrase("That was {rounds} rounds. {repeats}")
ITS_MOVE = Phrase("the program's move", "legend")
RECENT = 12  # cells in the panel


class Review(MazeRun):
    codes = (PSEUDOCODE,)  # our Python is not the student's

    def __init__(self, verdict: Verdict, header: Header) -> None:
        self.verdict, attempt = verdict, verdict.attempt
        super().__init__(verdict.timeline, narration_of(attempt.search), header)
        self.legend = (*self.legend, (Look(Role.OPEN, pointer=Pointer.WRONG, way=(0, 1)), ITS_MOVE))
        # The cells from `_first` on are the output's own. Before that, the timeline has them.
        is_walk, rest = attempt.path is None, attempt.cells_after()
        self._narrated, self._first = (attempt.step, attempt.step) if is_walk else (-1, 0)
        right = attempt.path or [self.timeline.at(attempt.step).cell]
        self._wrong_after = self._first + len(right) - 1
        self.stop = None if attempt.is_right else self._wrong_after
        self._ending = str(ENDS if verdict.answer.output.has_ended else CUT_SHORT)
        if verdict.loop:
            before, round_ = verdict.loop
            rest = rest[: max(0, before - attempt.step) + ROUNDS * len(round_)]
            self._ending = ENOUGH_ROUNDS.format(repeats=repetition(verdict), rounds=ROUNDS)
        self._made = next(iter(rest), None)
        self._cells = [*right, *rest]
        self._last = self._first + len(self._cells) - 1
        self._steps_on: dict[Cell, list[int]] = {}
        for step, cell in enumerate(self._cells[is_walk:], self._first + is_walk):
            self._steps_on.setdefault(cell, []).append(step)
        self.lead = self._lead()

    def _lead(self) -> list[str]:
        verdict, wrong = self.verdict, self.verdict.attempt.wrong
        if verdict.is_right:
            return [PRAISE.format(steps=STEP_COUNT.format(n=self._last))]
        words = [AT_STEP.format(step=verdict.wrong_step, mistake=sentence(first_mistake(verdict)))]
        if wrong and self._made:
            cell = self._as_printed(self._made)
            template = ON_LINE if cell == cell_name(self._made) else AS_PRINTED
            words.append(template.format(line=wrong.line, cell=cell))
        return [*filter(None, (headline(verdict), " ".join(words)))]

    def _as_printed(self, cell: Cell) -> str:
        conventions = self.verdict.attempt.conventions
        row, col = (n + ("one-based" in conventions) for n in cell)
        return cell_name((col, row) if "swapped" in conventions else (row, col))

    def reach(self, step: float, deadline: float = inf, with_tree: bool = False) -> int:
        super().reach(min(step, max(0, self._narrated)), inf, with_tree)
        return int(min(step, self._last))

    def is_last(self, step: int) -> bool:
        return step >= self._last

    def is_dead_end(self, step: int) -> bool:
        return step == self.stop or (step < self._narrated and super().is_dead_end(step))

    def scene(self, step: int, shown: Shown) -> Scene:
        scene = super().scene(step, shown) if step <= self._narrated else self._plain(step)
        if shown.code and not scene.code:
            scene.code = self.narration.pseudocode.at(())
        verdict, wanted = self.verdict, self.verdict.attempt.wanted
        if not verdict.mistake:
            scene.notice = say("Correct"), Role.GOOD
        elif step >= self._wrong_after:
            words = ABOUT_TO if step == self._wrong_after else WRONG
            scene.notice = (
                words.format(step=verdict.wrong_step, cause=verdict.mistake.cause),
                Role.BAD,
            )
        if step != self.stop:
            return scene
        scene.board = self._with_the_wrong_move(scene.board)
        if wanted and wanted != self._made:
            made = cell_name(self._made) if self._made else say("none", "no cell")
            text = BOTH_MOVES.format(wrong=scene.notice[0], right=cell_name(wanted), made=made)
            scene.notice = text, Role.BAD
        return replace(scene, sentence=headline(verdict) or sentence(first_mistake(verdict)))

    def _with_the_wrong_move(self, board: Board) -> Board:
        here, right = self._cells[self._wrong_after - self._first], self.verdict.attempt.wanted
        sights = list(board.sights)
        if right and all(sight.pointer not in (Pointer.PUSH, Pointer.POP) for sight in sights):
            sights.append(Sight(right, Pointer.PUSH, move_between(here, right)))
        if (made := self._made) and made not in (here, right):
            move = move_between(here, made)
            sights.append(Sight(made, Pointer.WRONG, move if move in NAMES else None))
        return board._replace(sights=tuple(sights), finished=False)

    def summary(self) -> str:
        return ""

    def _plain(self, step: int) -> Scene:
        """Only where the program went and how often, since nobody knows why."""
        maze, index = self.verdict.answer.search.maze, step - self._first
        ground, here = maze_board(maze), self._cells[index]
        before = self.timeline.at(self._narrated) if self._narrated >= 0 else None

        def look(cell: Cell) -> Look:
            earlier = before and maze.is_open(cell) and before.visit_to(cell)
            visits = (earlier[0] if earlier else 0) + bisect_right(
                self._steps_on.get(cell, ()), step
            )
            if cell == here:
                return Look(
                    Role.WALKER, visits, sign=sign_of(maze, cell) or "#" * (not maze.is_open(cell))
                )
            under = ground.look(cell)
            if not visits or sign_of(maze, cell):
                return under
            return Look(Role.BAD, visits, sign="#") if under is WALL else Look(Role.DONE, visits)

        focus = min(max(here[0], 0), maze.rows - 1), min(max(here[1], 0), maze.cols - 1)
        sights = () if here in maze else (Sight(here, Pointer.WRONG),)
        text = self._ending
        if not self.is_last(step):
            text = GOES_ON.format(cell=cell_name(self._cells[index + 1]))
        recent = map(self._as_printed, self._cells[max(0, index - RECENT + 1) : index + 1])
        return Scene(
            self.header._replace(counter=COUNTER.format(step=step)),
            ground._replace(look=look, focus=focus, sights=sights, phase="plain"),
            text,
            panel=Panel(say("Printed"), notes=tuple(recent)),
            widest_label=widest_label(maze),
            row_notes=self.narration.row_notes(self.verdict.attempt.search.order),
            panel_notes=self.narration.panel_notes,
        )
