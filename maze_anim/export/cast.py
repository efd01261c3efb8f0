"""Frames as an asciicast v2 recording."""

import json
from typing import BinaryIO

from maze_anim.terminal.painter import Painter
from maze_anim.words.wording import printable

from .film import HOLD, Film

MOST_STEPS = 20_000
HIDE_CURSOR, RESTORE = "\x1b[?25l", "\x1b[m\x1b[?25h\r\n"


def write_cast(film: Film, file: BinaryIO) -> None:
    def write(record: object) -> None:
        file.write(json.dumps(record).encode() + b"\n")

    (width, height), painter = film.size, Painter.for_recording()
    title, env = printable(film.run.header.name), {"TERM": "xterm-256color"}
    write({"version": 2, "width": width, "height": height, "title": title, "env": env})
    time = 0.0
    for index, frame in enumerate(film.frames(MOST_STEPS)):
        time = round(index * film.delay, 6)
        write([time, "o", HIDE_CURSOR * (index == 0) + painter.changes(frame)])
    write([time + HOLD, "o", f"\x1b[{height};1H{RESTORE}"])
