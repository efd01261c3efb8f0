"""The processes that a user's program starts: what they use, and ending them all."""

import os
import signal
import subprocess
import sys
from collections.abc import Callable
from contextlib import suppress

import psutil

TICK = 0.05  # seconds between two looks at a process
PR_SET_CHILD_SUBREAPER = 36


class Family:
    """Every descendant of this process from now on. So it runs one program at a time."""

    def __init__(self) -> None:
        self._own = psutil.Process()
        self._seen: set[psutil.Process] = set()
        self._others = {*self._own.children(True)} if _has_children() else set()
        if sys.platform == "linux":  # a child whose parent has gone then becomes ours
            import ctypes

            ctypes.CDLL(None).prctl(PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)

    def usage(self) -> tuple[float, int, bool]:
        """Seconds on a core, bytes, and whether any wants a core."""
        seconds, memory, is_ready = 0.0, 0, False
        for member in self._members():
            with suppress(psutil.Error), member.oneshot():
                seconds += sum(member.cpu_times()[:4])
                memory += member.memory_info().rss
                is_ready |= member.status() == psutil.STATUS_RUNNING
        return seconds, memory, is_ready

    def _members(self) -> set[psutil.Process]:
        """With those seen before, for a system on which an orphan does not become ours."""
        self._seen = {*filter(psutil.Process.is_running, self._seen), *self._own.children(True)}
        self._seen -= self._others
        return self._seen

    def end(self, process: "subprocess.Popen[bytes]", wait: Callable[[], object]) -> None:
        if sys.platform != "win32":
            with suppress(OSError):
                os.killpg(process.pid, signal.SIGKILL)
        else:
            process.kill()
        wait()
        for _ in range(100):  # they may be starting others as fast as they are ended
            if not (self._seen or _has_children()) or not (family := self._members()):
                break
            for member in family:
                with suppress(psutil.Error):
                    member.kill()
            self._seen = {*psutil.wait_procs(family, TICK)[1]}


def _has_children() -> bool:
    """Far quicker than listing them."""
    if sys.platform == "linux":
        try:
            os.waitid(os.P_ALL, 0, os.WEXITED | os.WNOHANG | os.WNOWAIT)
        except ChildProcessError:
            return False
    return True
