"""Shows a puzzle's file in the code pane, with the function that decides the next step marked."""

import os

from maze_anim.scene.code import Code, coloured
from maze_anim.words.wording import printable

from .file import PuzzleFile

TAB_WIDTH = 4


def source_code(file: PuzzleFile, function: str | None) -> Code:
    lines = tuple(
        printable(line.expandtabs(TAB_WIDTH)) for line in file.source.rstrip().split("\n")
    )
    numbers = [number - 1 for number in file.lines_of(function or "choices")]  # counted from 0
    return Code(
        lines,
        marked=dict.fromkeys(numbers, "") if function else {},
        colours=coloured(lines),
        file=printable(os.path.basename(file.name)),
        focus=numbers[len(numbers) // 2],
    )
