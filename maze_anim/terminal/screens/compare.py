"""The screen that plays several runs side by side, on one clock."""

from collections.abc import Callable, Sequence

from maze_anim.scene.board import Legend, Look
from maze_anim.scene.run import Run, Shown
from maze_anim.scene.scene import COUNTER, Header
from maze_anim.terminal.view.compare import draw_comparison, panes
from maze_anim.terminal.view.frame import Frame
from maze_anim.terminal.view.page import draw_header
from maze_anim.terminal.view.viewport import Viewport
from maze_anim.words.wording import one_of

from .playback import Playback


class Compare(Playback):
    def __init__(
        self,
        runs: Sequence[Run],
        header: Header,
        opening: str,
        table: Callable[[], str],
        delay: float,
        stepping: bool,
    ) -> None:
        """`opening` takes the header's place at step 0. `table` sums up runs that have ended."""
        super().__init__(runs, delay, stepping)
        self.header = header
        self.opening = opening
        self.table = table
        self.shown = Shown(figures=True)

    def draw(self, frame: Frame) -> None:
        header = self.header
        if self.step == 0 and self.opening:
            header = Header(self.opening)
        counter = COUNTER.format(step=self.step)
        draw_header(frame, header._replace(counter=counter, status=self.status_text()))
        draw_comparison(frame, self.scenes(), self.camera)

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
        return self.table() if have_all_ended else ""
