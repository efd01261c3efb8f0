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

GOES_ON = Phrase("Next, the program goes to {cell}.")
ENDS = Phrase("The output ends here.")
ABOUT_TO = Phrase("Step {step} will be wrong: {cause}")
PRAISE = Phrase("Correct, from the start to the end: all {steps}.")
ON_LINE = Phrase("That is line {line} of the output.")
AS_PRINTED = Phrase("That is line {line} of the output, which calls the cell {cell}.")
AT_STEP = Phrase("Step {step} is the first wrong one. {mistake}")
BOTH_MOVES = Phrase("{wrong}. Rule's move: {right}. Program's: {made}")
CUT_SHORT = Phrase("The output goes on, but no more of it was read.")
ENOUGH_ROUNDS = Phrase("That was {rounds} rounds. {repeats}")
ITS_MOVE = Phrase("the program's move", "legend")
WRONG_MOVE_LOOK = Look(Role.OPEN, pointer=Pointer.WRONG, way=(0, 1))
CELLS_IN_PANEL = 12
WALL_SIGN = "#"


class Review(MazeRun):
    """A walk's right steps are narrated as the solver's. All other steps are only shown."""

    codes = (PSEUDOCODE,)  # the solver's Python is not the student's

    def __init__(self, verdict: Verdict, header: Header) -> None:
        attempt = verdict.attempt
        self.verdict = verdict
        super().__init__(verdict.timeline, narration_of(attempt.search), header)
        self.legend = (*self.legend, (WRONG_MOVE_LOOK, ITS_MOVE))

        # `_cells` has the cell of each step from `_first_step` on. The timeline has those before.
        if attempt.path is None:
            self._last_narrated = attempt.step
            self._first_step = attempt.step
            right_cells = [self.timeline.at(attempt.step).cell]
        else:
            self._last_narrated = -1
            self._first_step = 0
            right_cells = attempt.path
        wrong_cells = self._wrong_cells()
        self._cells = right_cells + wrong_cells
        self._wrong_cell = wrong_cells[0] if wrong_cells else None
        self._last_right = self._first_step + len(right_cells) - 1
        self._last_step = self._first_step + len(self._cells) - 1

        self._steps_on: dict[Cell, list[int]] = {}
        for step, cell in enumerate(self._cells, self._first_step):
            if step > self._last_narrated:
                self._steps_on.setdefault(cell, []).append(step)

        self.stop = None if attempt.is_right else self._last_right
        self._ending = self._closing_words()
        self.lead = self._opening_words()

    def _wrong_cells(self) -> list[Cell]:
        """Returns the cells from the first wrong step on, with only a few rounds of a loop."""
        attempt = self.verdict.attempt
        loop = self.verdict.loop
        cells = attempt.cells_after()
        if not loop:
            return cells
        before_the_loop = max(0, loop.steps_before - attempt.step)
        return cells[: before_the_loop + ROUNDS * len(loop.cells)]

    def _opening_words(self) -> list[str]:
        verdict = self.verdict
        if verdict.is_right:
            return [PRAISE.format(steps=STEP_COUNT.format(n=self._last_step))]
        mistake = AT_STEP.format(step=verdict.wrong_step, mistake=sentence(first_mistake(verdict)))
        claim = verdict.attempt.wrong
        if claim and self._wrong_cell:
            printed = self._as_printed(self._wrong_cell)
            where = ON_LINE if printed == cell_name(self._wrong_cell) else AS_PRINTED
            mistake += " " + where.format(line=claim.line, cell=printed)
        return [words for words in (headline(verdict), mistake) if words]

    def _closing_words(self) -> str:
        if self.verdict.loop:
            return ENOUGH_ROUNDS.format(repeats=repetition(self.verdict), rounds=ROUNDS)
        return str(ENDS if self.verdict.answer.output.has_ended else CUT_SHORT)

    def _cell_at(self, step: int) -> Cell:
        return self._cells[step - self._first_step]

    def _as_printed(self, cell: Cell) -> str:
        conventions = self.verdict.attempt.conventions
        row, col = cell
        if "one-based" in conventions:
            row += 1
            col += 1
        if "swapped" in conventions:
            row, col = col, row
        return cell_name((row, col))

    def reach(self, step: float, deadline: float = inf, with_tree: bool = False) -> int:
        super().reach(min(step, max(0, self._last_narrated)), inf, with_tree)
        return int(min(step, self._last_step))

    def is_last(self, step: int) -> bool:
        return step >= self._last_step

    def is_dead_end(self, step: int) -> bool:
        if step == self.stop:
            return True
        return step < self._last_narrated and super().is_dead_end(step)

    def summary(self) -> str:
        return ""

    def scene(self, step: int, shown: Shown) -> Scene:
        is_narrated = step <= self._last_narrated
        scene = super().scene(step, shown) if is_narrated else self._plain_scene(step)
        if shown.code and not scene.code:
            scene.code = self.narration.pseudocode.at(())

        verdict = self.verdict
        if not verdict.mistake:
            scene.notice = (say("Correct"), Role.GOOD)
        elif step > self._last_right:
            notice = WRONG.format(step=verdict.wrong_step, cause=verdict.mistake.cause)
            scene.notice = (notice, Role.BAD)
        elif step == self._last_right:
            notice = ABOUT_TO.format(step=verdict.wrong_step, cause=verdict.mistake.cause)
            scene.notice = (self._with_both_moves(notice), Role.BAD)
            scene.board = self._with_both_arrows(scene.board)
            return replace(scene, sentence=headline(verdict) or sentence(first_mistake(verdict)))
        return scene

    def _with_both_moves(self, notice: str) -> str:
        wanted = self.verdict.attempt.wanted
        if not wanted or wanted == self._wrong_cell:
            return notice
        made = cell_name(self._wrong_cell) if self._wrong_cell else say("none", "no cell")
        return BOTH_MOVES.format(wrong=notice, right=cell_name(wanted), made=made)

    def _with_both_arrows(self, board: Board) -> Board:
        """Returns the board with arrows for the right move and for the program's move."""
        here = self._cell_at(self._last_right)
        wanted = self.verdict.attempt.wanted
        made = self._wrong_cell
        sights = list(board.sights)
        shows_right_move = any(sight.pointer in (Pointer.PUSH, Pointer.POP) for sight in sights)
        if wanted and not shows_right_move:
            sights.append(Sight(wanted, Pointer.PUSH, move_between(here, wanted)))
        if made and made not in (here, wanted):
            move = move_between(here, made)
            sights.append(Sight(made, Pointer.WRONG, move if move in NAMES else None))
        return board._replace(sights=tuple(sights), finished=False)

    def _plain_scene(self, step: int) -> Scene:
        """Returns a scene that shows only where the program went, since nobody knows why."""
        if self.is_last(step):
            text = self._ending
        else:
            text = GOES_ON.format(cell=cell_name(self._cell_at(step + 1)))
        oldest = max(self._first_step, step - CELLS_IN_PANEL + 1)
        recent = [self._as_printed(self._cell_at(each)) for each in range(oldest, step + 1)]
        return Scene(
            self.header._replace(counter=COUNTER.format(step=step)),
            self._plain_board(step),
            text,
            panel=Panel(say("Printed"), notes=tuple(recent)),
            widest_label=widest_label(self.verdict.answer.search.maze),
            row_notes=self.narration.row_notes(self.verdict.attempt.search.order),
            panel_notes=self.narration.panel_notes,
        )

    def _plain_board(self, step: int) -> Board:
        """Returns the maze with the walker, and with how often it has been on each cell."""
        maze = self.verdict.answer.search.maze
        bare_board = maze_board(maze)
        here = self._cell_at(step)
        narrated = self.timeline.at(self._last_narrated) if self._last_narrated >= 0 else None

        def look(cell: Cell) -> Look:
            visits = bisect_right(self._steps_on.get(cell, ()), step)
            if narrated and maze.is_open(cell):
                visit = narrated.visit_to(cell)
                if visit:
                    earlier_visits, *_ = visit
                    visits += earlier_visits

            if cell == here:
                wall_sign = "" if maze.is_open(cell) else WALL_SIGN
                return Look(Role.WALKER, visits, sign=sign_of(maze, cell) or wall_sign)
            bare_look = bare_board.look(cell)
            if not visits or sign_of(maze, cell):
                return bare_look
            if bare_look is WALL:
                return Look(Role.BAD, visits, sign=WALL_SIGN)
            return Look(Role.DONE, visits)

        # The program may have walked off the board. Then the view stays on the nearest cell.
        row, col = here
        focus = (min(max(row, 0), maze.rows - 1), min(max(col, 0), maze.cols - 1))
        sights = () if here in maze else (Sight(here, Pointer.WRONG),)
        return bare_board._replace(look=look, focus=focus, sights=sights, phase="plain")
