"""A student's own walk, to be watched: the right steps, the first wrong one, and the rest."""

from bisect import bisect_right
from dataclasses import replace
from math import inf

from ..moves import NAMES, Cell, cell_name, move_between
from ..scene.board import Board, maze_board, sign_of
from ..scene.decision import Finding, Sight
from ..scene.panel import Panel
from ..scene.roles import WALL, Look, Role
from ..scene.run import Run, Shown
from ..scene.scene import Header, Scene
from ..wording import sentence
from .check import Verdict
from .courses import WalkCourse
from .reasons import hint

GOES_ON, ENDS = "Next, the program goes to {cell}.", "The output ends here."
RULE_ASKS = "Wrong at step {step}: {kind}. The rule asks for {cell}"
CUT_SHORT = "The output goes on, but no more of it was read."
RECENT = 12  # cells in the panel


class Review(Run):
    def __init__(self, verdict: Verdict, header: Header) -> None:
        self.verdict, course = verdict, verdict.graded.reading.course
        search = verdict.graded.search
        is_walk = isinstance(course, WalkCourse)
        timeline = course.timeline if isinstance(course, WalkCourse) else search.timeline()
        super().__init__(timeline, search.narration, header)
        self.course, self._narrated = course, course.step if is_walk else -1
        self.stop = None if verdict.graded.is_right else course.step
        # The cells from `_first` on are the output's own. Before that, the timeline has them.
        self._first = course.step if is_walk else 0
        self._cells = [*(course.trail()[-1:] if is_walk else course.trail()), *verdict.cells()]
        self._last = self._first + len(self._cells) - 1
        self._steps_on: dict[Cell, list[int]] = {}
        for step, cell in enumerate(self._cells[is_walk:], self._first + is_walk):
            self._steps_on.setdefault(cell, []).append(step)

    def reach(self, step: float, deadline: float = inf, with_tree: bool = False) -> int:
        super().reach(min(step, max(0, self._narrated)), inf, with_tree)
        return int(min(step, self._last))

    def is_last(self, step: int) -> bool:
        return step >= self._last

    def is_dead_end(self, step: int) -> bool:
        return step == self.stop or (step < self._narrated and super().is_dead_end(step))

    def scene(self, step: int, shown: Shown) -> Scene:
        scene = super().scene(step, shown) if step <= self._narrated else self._plain(step)
        mistake = self.verdict.graded.reading.mistake
        if mistake and step >= self.course.step:
            scene.notice = f"Wrong at step {self.course.step + 1}: {mistake.kind}", Role.BAD
        elif not mistake:
            scene.notice = "Correct", Role.GOOD
        if not mistake or step != self.stop:
            return scene
        right = self.course.here_and_next[1]
        if right and right != self._made:
            text = RULE_ASKS.format(step=step + 1, kind=mistake.kind, cell=cell_name(right))
            scene.notice = text, Role.BAD
        scene.board = self._with_the_wrong_move(scene.board)
        return replace(scene, sentence=f"{sentence(mistake.detail)} {hint(self.verdict)}".strip())

    @property
    def _made(self) -> Cell | None:
        """The cell that the wrong step gives."""
        return next(iter(self._cells[self.course.step - self._first + 1 :]), None)

    def _with_the_wrong_move(self, board: Board) -> Board:
        (here, right), sights = self.course.here_and_next, list(board.sights)
        if right and all(sight.finding is not Finding.CHOSEN for sight in sights):
            sights.append(Sight(right, Finding.CHOSEN, move_between(here, right)))
        if (made := self._made) and made not in (here, right):
            move = move_between(here, made)
            sights.append(Sight(made, Finding.WRONG, move if move in NAMES else None))
        marks = {sight.cell: sight for sight in sights}

        def look(cell: Cell) -> Look:
            under = board.look(cell)
            return under._replace(sight=marks[cell]) if cell in marks else under

        return board._replace(look=look, sights=tuple(sights), finished=False)

    def _plain(self, step: int) -> Scene:
        """Only where the program went and how often, since nobody knows why."""
        maze, index = self.course.maze, step - self._first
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
            return (
                Look(Role.RULED_OUT, visits, sign="#") if under is WALL else Look(Role.DONE, visits)
            )

        focus = min(max(here[0], 0), maze.rows - 1), min(max(here[1], 0), maze.cols - 1)
        sights = () if here in maze else (Sight(here, Finding.WRONG),)
        text = ENDS if self.verdict.output.has_ended else CUT_SHORT
        if not self.is_last(step):
            text = GOES_ON.format(cell=cell_name(self._cells[index + 1]))
        recent = map(cell_name, self._cells[max(0, index - RECENT + 1) : index + 1])
        return Scene(
            self.header._replace(counter=f"Step {step}"),
            ground._replace(look=look, focus=focus, sights=sights),
            text,
            panel=Panel("Printed", notes=tuple(recent)),
            note_width=self.narration.note_width,
        )
