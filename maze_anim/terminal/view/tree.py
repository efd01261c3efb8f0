"""Draws the search tree. Each tip has a column, and a first child goes straight down."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from maze_anim.scene.roles import Role
from maze_anim.scene.tree import WALKER, SearchTree
from maze_anim.words.language import Phrase
from maze_anim.words.wording import width, wrap

from .frame import Frame, Rect, in_lines

WHOLE, PART, GROWING = Phrase("Tree"), Phrase("Tree (a part)"), Phrase("Tree (growing...)")
MOST_TIPS, MOST_LEVELS = 40, 30  # drawing must stay quick


class Slot(NamedTuple):
    column: int
    level: int


class Window:
    """The nodes round the walker that fit in so many columns and levels."""

    def __init__(self, tree: SearchTree, columns: int, levels: int) -> None:
        self._tree, self._levels = tree, levels
        self.parents: dict[int, int] = {}
        self.children: dict[int, list[int]] = {}
        # It scrolls a few levels at a time, and keeps a level free below the walker.
        level, stride = tree.level(tree.current), max(1, levels // 3)
        hidden = max(0, -((levels - 2 - level) // stride) * stride)
        self.lit = [tree.current]
        while len(self.lit) <= level - min(hidden, level):
            self.lit.append(tree.parent(self.lit[-1]))
        self.is_whole = not hidden

        before: list[tuple[int, int]] = []
        after = [(tree.current, len(self.lit) - 1)]
        for up, (child, parent) in enumerate(zip(self.lit, self.lit[1:], strict=False)):
            siblings = [(node, len(self.lit) - 1 - up) for node in self._open(parent)]
            index = self.children[parent].index(child)
            before += reversed(siblings[:index])
            after += siblings[index + 1 :]
        leftward, rightward = self._tips(before, backwards=True), self._tips(after, backwards=False)
        right = list(islice(rightward, (columns + 1) // 2))
        left = list(islice(leftward, columns - len(right)))
        right += islice(rightward, columns - len(right) - len(left))
        self.is_whole &= not (next(leftward, None) or next(rightward, None))
        self.columns = len(left) + len(right)
        self.places = self._place([*reversed(left), *right])

    def _open(self, node: int) -> list[int]:
        self.children[node] = children = self._tree.children(node)
        for child in children:
            self.parents[child] = node
        return children

    def _tips(self, nodes: list[tuple[int, int]], backwards: bool) -> Iterator[tuple[int, int]]:
        stack = nodes[::-1]
        while stack:
            node, level = stack.pop()
            children = self._open(node)
            if children and level + 1 < self._levels:
                stack += [(child, level + 1) for child in children[:: 1 if backwards else -1]]
            else:
                self.is_whole &= not children
                yield node, level

    def _place(self, tips: list[tuple[int, int]]) -> dict[int, Slot]:
        places: dict[int, Slot] = {}
        for column, (node, level) in enumerate(tips):
            while node not in places:
                places[node] = Slot(column, level)
                node, level = self.parents.get(node, node), level - 1
        return places


def draw_tree(frame: Frame, area: Rect, tree: SearchTree) -> None:
    name_width = width(tree.widest) + 1
    if area.height < 3:
        return
    if not tree.is_ready:
        frame.write(area.x, area.y, GROWING, Role.STRONG, area.width)
        return
    phrases = [line for words in tree.key for line in wrap(words, max(1, area.width))]
    key = in_lines(phrases, area.width) if area.height >= 8 else []
    lines = area.height - 1 - len(key)
    window = Window(tree, min(max(1, area.width // 2), MOST_TIPS), min(lines, MOST_LEVELS))
    frame.write(area.x, area.y, WHOLE if window.is_whole else PART, Role.STRONG, area.width)
    for y, line in enumerate(key, area.y + 1 + lines):
        frame.write(area.x, y, line, Role.FAINT, area.width)

    # A small tree has room for edges and for names. A larger one is only its shape.
    levels = max(place.level for place in window.places.values()) + 1
    down = min(3, (lines - 1) // max(1, levels - 1)) if window.is_whole else 1
    down = max(1, min(down, 2 + area.height // 20))
    has_names = window.columns * name_width <= area.width + 1
    spread = 2 if down == 1 else min(4 + area.height // 20 * 2, area.width // window.columns)
    across = max(name_width * has_names, spread)

    def spot(node: int) -> tuple[int, int]:
        column, level = window.places[node]
        return area.x + column * across, area.y + 1 + level * down

    lit = set(window.lit)
    # From the right, so that each branch makes a T in the line of the one after it.
    edges = sorted(set(window.places) & set(window.parents), key=window.places.__getitem__)[::-1]
    for node in sorted(edges, key=lit.__contains__):
        parent = window.parents[node]
        glyphs, role = ("━┓┳┃", tree.lit_role) if node in lit else ("─┐┬│", Role.TEXT)
        (left, top), (x, _) = spot(parent), spot(node)
        if x > left:
            is_last = node == window.children[parent][-1]
            frame.draw(
                left + 1, top, glyphs[0] * (x - left - 1) + glyphs[1 if is_last else 2], role
            )
        for y in range(top + 1, top + down):
            frame.draw(x, y, glyphs[3], role)
    for node in window.places:
        (x, y), look = spot(node), tree.look(node, node in lit, bool(window.children[node]))
        frame.write(x, y, look.name if has_names else look.sign, look.role)
        if down > 1 and node in window.parents and width(look.edge) <= across - 2:
            frame.write(x + 1, y - 1, look.edge)
        if node == tree.current and look.role is not Role.WALKER:  # it is on the way back
            beside = x + (width(look.name) if has_names else 1), y
            frame.draw(*((x, y - 1) if down > 1 else beside), WALKER, Role.WALKER)
