"""Writes a run as a terminal recording, in the asciicast v2 format."""

import json
from typing import BinaryIO

from maze_anim.terminal.painter import Painter
from maze_anim.words.wording import printable

from .film import HOLD, Film

MOST_STEPS = 20_000
HIDE_CURSOR = "\x1b[?25l"
RESTORE = "\x1b[m\x1b[?25h\r\n"  # plain colours, the cursor, and a new line
OUTPUT = "o"  # the kind of event


def write_cast(film: Film, file: BinaryIO) -> None:
    header = {
        "version": 2,
        "width": film.size.width,
        "height": film.size.height,
        "title": printable(film.run.header.name),
        "env": {"TERM": "xterm-256color"},
    }
    _write_line(file, header)

    painter = Painter.for_recording()
    time = 0.0
    for index, frame in enumerate(film.frames(MOST_STEPS)):
        time = round(index * film.delay, 6)
        output = painter.changes(frame)
        if index == 0:
            output = HIDE_CURSOR + output
        _write_line(file, [time, OUTPUT, output])

    go_to_last_line = f"\x1b[{film.size.height};1H"
    _write_line(file, [time + HOLD, OUTPUT, go_to_last_line + RESTORE])


def _write_line(file: BinaryIO, record: object) -> None:
    file.write(json.dumps(record).encode() + b"\n")
