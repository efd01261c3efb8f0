"""The processes that a user's program starts: what they use, and ending them all."""

import os
import signal
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import NamedTuple

import psutil

TICK = 0.05  # seconds between two looks at a process
PR_SET_CHILD_SUBREAPER = 36  # Linux's number for the request to adopt orphans
MOST_ROUNDS = 100  # of ending processes, which may start others as fast as they are ended
# On macOS and Windows, psutil calls a sleeping process "running" too.
IS_STATUS_RELIABLE = sys.platform == "linux"


class Usage(NamedTuple):
    """What a family of processes uses, in all."""

    seconds: float  # on a core
    memory: int  # bytes
    wants_a_core: bool  # some process is running, or is ready to run


class Family:
    """All the descendants that this process gets from now on.

    They all count as one program, so this process must run only one program at a time.
    """

    def __init__(self) -> None:
        self._own = psutil.Process()
        self._seen: set[psutil.Process] = set()
        self._others: set[psutil.Process] = set()  # these were there before the program
        if _may_have_children():
            self._others = set(self._own.children(recursive=True))
        if sys.platform == "linux":  # a child whose parent has gone then becomes ours
            import ctypes

            ctypes.CDLL(None).prctl(PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)

    def usage(self) -> Usage:
        seconds = 0.0
        memory = 0
        wants_a_core = False
        for member in self._members():
            with suppress(psutil.Error), member.oneshot():
                times = member.cpu_times()
                seconds += times.user + times.system + times.children_user + times.children_system
                memory += member.memory_info().rss
                if IS_STATUS_RELIABLE and member.status() == psutil.STATUS_RUNNING:
                    wants_a_core = True
        return Usage(seconds, memory, wants_a_core)

    def _members(self) -> set[psutil.Process]:
        """Returns the processes of the family that still exist."""
        # Those seen before still count, since only on Linux does an orphan become our child.
        self._seen = {member for member in self._seen if member.is_running()}
        self._seen |= set(self._own.children(recursive=True))
        self._seen -= self._others
        return self._seen

    @contextmanager
    def pausing_with_us(self) -> Iterator[None]:
        """Makes Ctrl-Z stop these processes too, though they have a session of their own."""
        if sys.platform == "win32":
            yield
            return

        def pause(_number: int, _frame: object) -> None:
            self._signal_all(signal.SIGSTOP)
            signal.signal(signal.SIGTSTP, signal.SIG_DFL)
            os.kill(os.getpid(), signal.SIGTSTP)  # we stop here, until `fg`
            signal.signal(signal.SIGTSTP, pause)
            self._signal_all(signal.SIGCONT)

        before = signal.signal(signal.SIGTSTP, pause)
        try:
            yield
        finally:
            signal.signal(signal.SIGTSTP, before)

    def _signal_all(self, number: int) -> None:
        for member in self._members():
            with suppress(psutil.Error):
                member.send_signal(number)

    def end(self, process: "subprocess.Popen[bytes]", wait: Callable[[], object]) -> None:
        """Ends the program and all that it started. `wait` waits for the program itself."""
        if sys.platform == "win32":
            process.kill()
        else:
            with suppress(OSError):
                os.killpg(process.pid, signal.SIGKILL)
        wait()
        self._end_descendants()

    def _end_descendants(self) -> None:
        for _ in range(MOST_ROUNDS):
            if not self._seen and not _may_have_children():
                break
            members = self._members()
            if not members:
                break
            for member in members:
                with suppress(psutil.Error):
                    member.kill()
            _, alive = psutil.wait_procs(members, TICK)
            self._seen = set(alive)


def _may_have_children() -> bool:
    """Returns False if this process surely has no child. That is far quicker than listing them."""
    if sys.platform == "linux":
        try:
            os.waitid(os.P_ALL, 0, os.WEXITED | os.WNOHANG | os.WNOWAIT)
        except ChildProcessError:
            return False
    return True
