"""The footer, the help page and the legend."""

from collections.abc import Sequence

from ..roles import Legend, Role
from .board import draw_cells
from .frame import Frame, Size

SWATCH = Size(4, 1)


def draw_footer(frame: Frame, hints: Sequence[tuple[str, str]]) -> None:
    """Keys and their jobs. A narrow window keeps the last two, help and quit, longest."""
    shown = list(hints)
    while shown and sum(len(key) + len(job) + 3 for key, job in shown) > frame.size.width:
        del shown[-3 if len(shown) > 2 else 0]
    x, y = 1, frame.size.height - 1
    for key, job in shown:
        x = frame.write(x, y, key, Role.STRONG) + 1
        x = frame.write(x, y, job, Role.FAINT) + 2


def draw_help(frame: Frame, keys: Sequence[tuple[str, str]], legend: Legend) -> None:
    width, height = frame.size
    left = max(1, (width - 78) // 2)
    indent = max(len(names) for names, _ in keys) + 2
    top = max(0, (height - len(keys) - len(legend) // 2 - 5) // 2)
    frame.write(left, top, "Keys", Role.STRONG)
    for y, (names, job) in enumerate(keys, top + 1):
        frame.write(left + 1, y, names, Role.STRONG)
        frame.write(left + 1 + indent, y, job)

    top += len(keys) + 2
    frame.write(left, top, "Legend", Role.STRONG)
    half = -(-len(legend) // 2)
    for index, (look, meaning) in enumerate(legend):
        x, y = left + 1 + index // half * 32, top + 1 + index % half
        draw_cells(frame, x, y, [look], SWATCH)
        frame.write(x + SWATCH.width + 1, y, meaning)
    frame.clear_row(height - 1)
    draw_footer(frame, [("any key", "goes back")])


def draw_legend_line(frame: Frame, legend: Legend) -> None:
    """For a picture, which has no keys: the marks that need explaining, in the footer's place."""
    x, y = 1, frame.size.height - 1
    for look, meaning in legend:
        if look.role in (Role.TRAIL, Role.WAITING, Role.DONE, Role.PATH):
            draw_cells(frame, x, y, [look], SWATCH)
            x = frame.write(x + SWATCH.width + 1, y, meaning.partition(",")[0]) + 3
