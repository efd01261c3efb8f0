"""Runs a command, and prints its exit code, seconds and peak memory.

A process starts with its parent's peak, so the parent has to be a small one like this.
"""

import os
import sys
from time import perf_counter

silence = [(os.POSIX_SPAWN_OPEN, stream, os.devnull, os.O_WRONLY, 0) for stream in (1, 2)]
began = perf_counter()
child = os.posix_spawnp(sys.argv[1], sys.argv[1:], os.environ, file_actions=silence)
_, status, usage = os.wait4(child, 0)
print(os.waitstatus_to_exitcode(status), perf_counter() - began, usage.ru_maxrss / 1024)
