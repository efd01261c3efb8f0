"""The table that `compare` prints, with a row for each search."""

from collections.abc import Iterable, Sequence

from maze_anim.words.wording import padded, width

WORD_WIDTHS = (10, 14)  # the least for the first two columns, which hold words and are aligned left
NUMBER_WIDTH = 9  # the least for each other column


def table(headings: Sequence[object], rows: Iterable[Sequence[object]]) -> str:
    texts = [[str(field) for field in row] for row in (headings, *rows)]
    widths = []
    for column in range(len(headings)):
        least_width = WORD_WIDTHS[column] if column < len(WORD_WIDTHS) else NUMBER_WIDTH
        widest = max(width(row[column]) for row in texts)
        widths.append(max(least_width, widest))
    return "\n".join(_aligned(row, widths) for row in texts)


def _aligned(row: Sequence[str], widths: Sequence[int]) -> str:
    fields = []
    for column, (text, room) in enumerate(zip(row, widths, strict=True)):
        if column < len(WORD_WIDTHS):
            fields.append(padded(text, room))
        else:
            fields.append(" " * (room - width(text)) + text)
    return " ".join(fields)
