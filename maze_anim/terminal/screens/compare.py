"""The screen that plays several runs side by side, on one clock."""

from maze_anim.runs.subject import Lineup
from maze_anim.scene.board import Legend, Look
from maze_anim.scene.run import Shown
from maze_anim.scene.scene import COUNTER, Header
from maze_anim.terminal.view.compare import draw_comparison, panes
from maze_anim.terminal.view.frame import Frame
from maze_anim.terminal.view.page import draw_header
from maze_anim.terminal.view.viewport import Viewport
from maze_anim.words.wording import one_of

from .playback import Playback


class Compare(Playback):
    def __init__(self, lineup: Lineup, opening: str, delay: float, stepping: bool) -> None:
        """`opening` takes the header's place at step 0."""
        super().__init__(lineup.runs, delay, stepping)
        self.lineup = lineup
        self.opening = opening
        self.shown = Shown(figures=True)

    def draw(self, frame: Frame) -> None:
        header = self.lineup.header
        if self.step == 0 and self.opening:
            header = Header(self.opening)
        elif self.lineup.advice and self._is_waiting_for_the_rest():
            header = header._replace(rules=self.lineup.advice)
        counter = COUNTER.format(step=self.step)
        draw_header(frame, header._replace(counter=counter, status=self.status_text()))
        view = draw_comparison(frame, self.scenes(), self.camera)
        self.is_board_whole = view.whole

    def _is_waiting_for_the_rest(self) -> bool:
        has_a_winner = any(run.is_last(self.step) for run in self.runs)
        return has_a_winner and not self.finished

    def legend(self) -> Legend:
        """Returns one legend for all the runs, in which a look may have several meanings."""
        meanings_of: dict[Look, list[str]] = {}
        for run in self.runs:
            for look, meaning in run.legend:
                meanings = meanings_of.setdefault(look, [])
                if str(meaning) not in meanings:
                    meanings.append(str(meaning))
        return tuple((look, one_of(meanings)) for look, meanings in meanings_of.items())

    def viewport(self) -> Viewport:
        return panes(self.size, self.scenes(), self.camera)[0].view

    def exit_message(self) -> str:
        have_all_ended = all(run.summary() for run in self.runs)
        return self.lineup.table() if have_all_ended else ""
