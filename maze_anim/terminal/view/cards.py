"""Draws a lesson's own words: a card of text, and the question under a board."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from maze_anim.lessons.lesson import Block, BlockKind, Card
from maze_anim.scene.roles import Role
from maze_anim.words.wording import padded, printable, width, wrap

from .frame import Frame, Rect, Size

WIDEST_CARD = 70  # columns; longer lines are hard to read from the back of a room
WIDEST_CAPTION = 100  # columns
MARGIN = 2  # columns on each side


class TextLine(NamedTuple):
    text: str
    role: Role = Role.TEXT
    is_centred: bool = False  # the others share one left edge


def card_lines(card: Card, room: Size) -> list[TextLine]:
    """Returns every line of the card. Its lists are airy, unless that would take another page."""
    lines = _spaced_lines(card, room.width, spaces_items=True)
    if len(lines) > room.height:
        return _spaced_lines(card, room.width, spaces_items=False)
    return lines


def _spaced_lines(card: Card, screen_width: int, spaces_items: bool) -> list[TextLine]:
    lines: list[TextLine] = []
    before = None
    for block in card.blocks:
        is_same_list = before is BlockKind.ITEM and block.kind is BlockKind.ITEM
        if lines and (spaces_items or not is_same_list):
            lines.append(TextLine(""))
        lines += _block_lines(block, screen_width - 2 * MARGIN)
        before = block.kind
    return lines


def _block_lines(block: Block, room: int) -> list[TextLine]:
    text_width = min(room, WIDEST_CARD)
    if block.kind is BlockKind.HEADING:
        texts = wrap(block.text, text_width - 2 * MARGIN)
        bar_width = max(map(width, texts), default=0) + 2 * MARGIN
        return [TextLine(_centred(text, bar_width), Role.MARKED, True) for text in texts]
    if block.kind is BlockKind.CODE:
        return [TextLine(text, Role.STRONG) for text in _folded(block.text, room)]

    bullet = f"{block.bullet} "[: text_width // 2] if block.bullet else ""
    lines = []
    for text in wrap(block.text, text_width - len(bullet)):
        lines.append(TextLine(bullet + text))
        bullet = " " * len(bullet)
    return lines


def _folded(code: str, room: int) -> list[str]:
    """Returns the code's lines. One that is too wide goes on in the next."""
    lines = []
    for line in code.split("\n"):
        lines.append("")
        for char in printable(line):
            if width(lines[-1] + char) > room:
                lines.append("")
            lines[-1] += char
    return lines


def _centred(text: str, room: int) -> str:
    indent = " " * ((room - width(text)) // 2)
    return padded(indent + text, room)


@lru_cache(maxsize=256)
def caption_lines(question: str, answer: str, screen_width: int) -> tuple[TextLine, ...]:
    """Returns the question as a coloured bar, and the answer below it."""
    room = min(screen_width - 2, WIDEST_CAPTION)
    lines = []
    for text in wrap(question, room):
        lines.append(TextLine(_centred(text, screen_width), Role.MARKED, is_centred=True))
    for text in wrap(answer, room):
        lines.append(TextLine(text, Role.STRONG, is_centred=True))
    return tuple(lines)


def draw_lines(frame: Frame, area: Rect, lines: Sequence[TextLine]) -> None:
    """Clears the area, and draws the lines from its top, half way between its sides."""
    for y in range(area.y, area.y + area.height):
        frame.clear_row(y)
    block_width = max((width(line.text) for line in lines if not line.is_centred), default=0)
    for y, line in enumerate(lines, area.y):
        line_width = width(line.text) if line.is_centred else block_width
        frame.write(area.x + (area.width - line_width) // 2, y, line.text, line.role)


def draw_card(frame: Frame, area: Rect, lines: Sequence[TextLine]) -> None:
    """Draws the lines in the middle of the area."""
    draw_lines(frame, area.below((area.height - len(lines)) // 2), lines)
