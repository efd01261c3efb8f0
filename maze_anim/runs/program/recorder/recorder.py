"""Turns what the hooks report into moments in the journal, within the limits."""

from __future__ import annotations

import os
from threading import RLock
from types import FrameType
from typing import Any, Callable, NamedTuple

from .calls import Calls
from .heap import Heap
from .journal import MOST_STEPS, Journal
from .values import facts_of

# We cannot know here what will be drawn, so there is room for changes that will not be.
MOST_SEARCH_CHANGES = MOST_STEPS * 11 // 10
MOST_MOMENTS = 600_000
MOST_ENTRIES = 5_000_000
MOMENTS_WITH_CELLS = 4000  # after the search has begun; they show which numbers are a cell
CELLS_AT_EACH_END = 6  # of those that were subscripted between two moments
REST_OF_THE_LINE = 1000  # as a target: the names that are set at the statement's end


class MomentPlace(NamedTuple):
    frame_id: int
    line: int
    target: int  # in `a[i], a[j] = ...`, the second is 1


class Recorder:
    def __init__(self, journal: Journal) -> None:
        self.journal = journal
        self.heap = Heap(journal)
        self.calls = Calls(self.heap, journal)
        self.files: dict[str, int] = {}  # the number of each of the program's own
        self.is_on = True
        self.has_overflowed = False  # Python's stack had no room for us
        self.time = 0
        self.has_fresh_moment = False  # its line may not have ended yet
        self.wants_cells = True
        self.cells: list[tuple[int, int]] = []  # subscripted since the last moment
        self._last_place = MomentPlace(0, 0, 0)
        self._lock = RLock()
        self._is_busy = False

    def record(
        self,
        frame: FrameType,
        work: Callable[..., object],
        *arguments: Any,
        target: int = 0,
        shown_frame: FrameType | None = None,
        line: int = 0,
    ) -> None:
        """Does the work, which adds to the journal, and makes that a moment.

        The moment is on the frame's present line, unless another frame or line is to be shown.
        """
        with self._lock:
            if self._is_busy or not self.is_on:  # a `__del__` can run in the middle of our work
                return
            self._is_busy = True
            try:
                if self.calls.generators:
                    self.calls.follow(frame)
                if self.heap.suspects:
                    self.heap.check_suspects()
                work(*arguments)
                shown_frame = shown_frame or frame
                place = MomentPlace(id(shown_frame), line or shown_frame.f_lineno, target)
                if self.journal.waiting or target == REST_OF_THE_LINE:
                    self._end_moment(shown_frame, place)
                elif target:  # this line's moment is over, though its last part changed nothing
                    self._last_place = self._last_place._replace(target=REST_OF_THE_LINE)
            except Exception as error:  # our own fault must never become the program's
                self._give_up(error)
            finally:
                self._is_busy = False

    def is_in_last_moment(self, frame: FrameType, lines: range) -> bool:
        """Says whether the statement that has just ended is the one that made the last moment."""
        self.has_fresh_moment = False
        return self._last_place.frame_id == id(frame) and self._last_place.line in lines

    def note(self, *record: Any) -> None:
        """Writes a record that is no moment."""
        with self._lock:
            self.journal.add(*record)
            self.journal.write()

    def stop(self, *record: Any) -> None:
        self.is_on = False
        self.wants_cells = False
        self.journal.waiting.clear()
        self.note(*record)

    def leave_to_the_parent(self) -> None:
        """A process that the program forks has its own copy of everything, and is not recorded."""
        self.is_on = False
        self._lock = RLock()

    def _give_up(self, error: Exception) -> None:
        if isinstance(error, RecursionError):
            self.is_on = False
            self.has_overflowed = True  # there is no room even to say so, and `main` will
            return
        self.stop("failed", type(error).__name__)

    def _end_moment(self, frame: FrameType, place: MomentPlace) -> None:
        target = place.target
        last = self._last_place
        # The two halves of a swap are one moment, and so are those of `cell = stack.pop()`.
        is_later_target = target > last.target and place == last._replace(target=target)
        goes_on = is_later_target or target == REST_OF_THE_LINE
        if not goes_on:
            self.time += 1
            file = self.files.get(frame.f_code.co_filename, 1)
            printed = os.fstat(1).st_size
            moment = "moment", file, place.line, printed, facts_of(frame), self._take_cells()
            self.journal.waiting.insert(0, moment)
        else:
            self.journal.add("facts", facts_of(frame))
        self.journal.write()
        self._last_place = place
        self.has_fresh_moment = target != REST_OF_THE_LINE

        search_changes = self.heap.search_edits + 2 * self.calls.made
        self.wants_cells = search_changes < MOMENTS_WITH_CELLS
        is_too_much = self.time > MOST_MOMENTS or self.heap.entries_written > MOST_ENTRIES
        if is_too_much or search_changes > MOST_SEARCH_CHANGES:
            self.stop("limit")

    def note_cell(self, row: int, col: int) -> None:
        self.cells.append((row, col))
        if len(self.cells) > 2 * CELLS_AT_EACH_END:
            del self.cells[CELLS_AT_EACH_END]

    def _take_cells(self) -> list[tuple[int, int]]:
        cells = self.cells
        self.cells = []
        return cells
