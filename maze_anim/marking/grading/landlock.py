"""Linux's Landlock, with which a process gives up its rights for good. It needs no privilege."""

import ctypes
import os
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import cache
from pathlib import Path
from struct import pack
from typing import NamedTuple, TypeVar

T = TypeVar("T")

# These numbers are from Linux's headers, and are the same on every processor.
CREATE_RULESET = 444
ADD_RULE = 445
RESTRICT_SELF = 446
PATH_BENEATH = 1
PR_SET_DUMPABLE = 4
PR_SET_NO_NEW_PRIVS = 38
CAPABILITY_VERSION = 0x20080522
NO_CAPABILITIES = bytes(24)

EXECUTE = 1 << 0
WRITE_FILE = 1 << 1
READ_FILE = 1 << 2
READ_DIR = 1 << 3
MAKE_DEVICE = 1 << 6 | 1 << 11
TRUNCATE = 1 << 14


class Rights(NamedTuple):
    """Each field is a set of bits."""

    files: int = 0
    network: int = 0
    other_processes: int = 0


@cache
def _libc() -> ctypes.CDLL:
    return ctypes.CDLL(None, use_errno=True)


def _call(number: int, *arguments: int | bytes) -> int:
    words = [ctypes.c_long(each) if isinstance(each, int) else each for each in arguments]
    result: int = _libc().syscall(ctypes.c_long(number), *words)
    if result < 0:
        raise OSError(ctypes.get_errno(), os.strerror(ctypes.get_errno()))
    return result


def _new_ruleset(denied: Rights) -> int:
    data = pack("QQQ", *denied)
    return _call(CREATE_RULESET, data, len(data), 0)


@cache
def known_rights() -> Rights:
    """Returns every right that this kernel can take away. A newer kernel knows more of them."""
    known = dict.fromkeys(Rights._fields, 0)
    for field in known:
        for bit in range(64):
            with suppress(OSError):
                os.close(_new_ruleset(Rights(**{field: 1 << bit})))
                known[field] |= 1 << bit
    return Rights(**known)


def protects_files() -> bool:
    """Before Linux 6.2, a confined program could still empty any file."""
    return bool(known_rights().files & TRUNCATE)


class Ruleset:
    """It denies everything but what is then allowed. A path that is missing is passed over."""

    def __init__(self) -> None:
        self._descriptor = _new_ruleset(known_rights())

    def allow_listing(self, folders: Iterable[Path]) -> None:
        for folder in folders:
            self._allow(folder, READ_DIR)

    def allow_reading(self, paths: Iterable[Path]) -> None:
        for path in paths:
            self._allow(path, EXECUTE | READ_FILE | READ_DIR)

    def allow_writing(self, paths: Iterable[Path]) -> None:
        for path in paths:
            self._allow(path, known_rights().files & ~MAKE_DEVICE)

    def _allow(self, path: Path, rights: int) -> None:
        if not os.path.isdir(path):
            rights &= EXECUTE | READ_FILE | WRITE_FILE | TRUNCATE
        with suppress(OSError):
            descriptor = os.open(path, os.O_PATH)
            try:
                rule = pack("=Qi", rights, descriptor)
                _call(ADD_RULE, self._descriptor, PATH_BENEATH, rule, 0)
            finally:
                os.close(descriptor)

    def call_inside(self, start: Callable[[], T]) -> T:
        """Calls the function in a confined thread, so that the process it starts is confined too.

        Landlock binds only the thread that asks for it. That is far quicker than to fork all of
        Python, and ask in the child.
        """
        with ThreadPoolExecutor(1) as thread:
            thread.submit(self._confine_this_thread).result()
            return thread.submit(start).result()

    def _confine_this_thread(self) -> None:
        libc = _libc()
        # The program is as free as this thread, so it must not be able to look into our memory.
        libc.prctl(PR_SET_DUMPABLE, 0, 0, 0, 0)
        # Root gives up its special powers, and cannot get them back by starting a program.
        libc.prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0)
        if libc.capset(pack("Ii", CAPABILITY_VERSION, 0), NO_CAPABILITIES):
            raise OSError(ctypes.get_errno(), os.strerror(ctypes.get_errno()))
        _call(RESTRICT_SELF, self._descriptor, 0)

    def close(self) -> None:
        os.close(self._descriptor)
