"""Grades the submissions on all cores, with a worker process for each."""

import multiprocessing
import os
import shutil
import signal
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor, as_completed
from concurrent.futures.process import BrokenProcessPool
from multiprocessing.synchronize import Event
from pathlib import Path
from threading import Thread
from time import sleep

from maze_anim.system.errors import MazeError
from maze_anim.system.signals import STOPS

from .assignment import Assignment, Report
from .runner import Runner
from .submissions import Submission
from .worker import Worker
from .workshop import private_folder

MOST_WORKERS = 60  # Windows allows no more
UNLISTABLE = 0o711  # so a program that runs as another user finds only the folder that it is given

_worker: Worker  # each worker process has its own


def grade(
    assignment: Assignment, submissions: Sequence[Submission], on_progress: Callable[[int], object]
) -> dict[str, list[Report]]:
    """Returns the reports in each language that is wanted, in the order of the submissions."""
    cancelled = multiprocessing.Event()
    workers = min(_cores(), len(submissions), MOST_WORKERS)
    with private_folder(None, UNLISTABLE) as root:
        pool = ProcessPoolExecutor(
            workers, initializer=_start_worker, initargs=(assignment, root, cancelled)
        )
        try:
            jobs = [pool.submit(_graded, submission) for submission in submissions]
            for job in as_completed(jobs):
                job.result()  # an error in a worker is raised here
                on_progress(1)
        except BrokenProcessPool:
            raise MazeError("a program ended the process that was grading it") from None
        finally:
            cancelled.set()
            pool.shutdown(cancel_futures=True)
    return {each: [job.result()[each] for job in jobs] for each in assignment.languages}


def _cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def _start_worker(assignment: Assignment, root: Path, cancelled: Event) -> None:
    """A worker obeys only its parent. So after Ctrl-Z it goes on keeping the limits."""
    global _worker
    for number in *STOPS, signal.SIGINT, getattr(signal, "SIGTSTP", signal.SIGINT):
        signal.signal(number, lambda *_: None)
    _worker = Worker(assignment, root, Runner(cancelled.is_set))
    Thread(target=_end_with_the_parent, args=(root, cancelled), daemon=True).start()


def _end_with_the_parent(root: Path, cancelled: Event) -> None:
    parent = multiprocessing.parent_process()
    assert parent
    parent.join()
    cancelled.set()
    sleep(1)  # for the run under way to be ended
    shutil.rmtree(root, ignore_errors=True)
    os._exit(1)


def _graded(submission: Submission) -> dict[str, Report]:
    return _worker.reports_on(submission)
