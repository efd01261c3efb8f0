"""Every screen at 80x24, in a padded pseudo-language and in each real one."""

import re
from gettext import NullTranslations

import pytest

from maze_anim.mazes.catalog import built_in_maps
from maze_anim.scene.code import COMMENT_CONTEXT
from maze_anim.scene.roles import Role
from maze_anim.terminal.screens.playback import Playback
from maze_anim.terminal.view.guides import GOES_BACK
from maze_anim.words import language

from .tour import TOUR, frames

LETTERS = "abcdefghijklmnopqrstuvwxyz"
ACCENTED = "àƀçđéƒĝĥîĵķĺɱñöþǫŕšţûṽŵẋýž"
PSEUDO = str.maketrans(LETTERS + LETTERS.upper() + ".", ACCENTED + ACCENTED.upper() + "°")
KEY_CAPS = {"enter", "backspace", "tab", "ctrl", "esc"}
SYMBOLS = {"true", "false", "python"}
REAL = language.languages()[1:]


def pseudo(line):
    """Over a third longer, in other letters, and between brackets, so that a cut shows."""
    indent, *pieces = re.split(r"(\{.*?\}|^ *)", line)[1:]
    if not re.search("[A-Za-z]", "".join(pieces[::2])):
        return line
    pieces[::2] = (re.sub(r"\w{3}(\w)", r"\g<0>\1", p).translate(PSEUDO) for p in pieces[::2])
    text = "".join(pieces)
    return f"{indent}⟦{text}{'·' * (len(line) // 8)}⟧"


class Pseudo(NullTranslations):
    def gettext(self, message):
        return "\n".join(map(pseudo, message.split("\n")))

    def pgettext(self, context, message):
        """The Python scrolls, and may leave half of a folded comment in view."""
        return self.gettext(message).strip("⟦⟧" * (context == COMMENT_CONTEXT))

    def ngettext(self, one, many, n):
        return self.gettext(many)


def shows_python(screen):
    front = screen.root.front()
    return isinstance(front, Playback) and front.shown.code == 2


def cuts(screen):
    """Dots, apart from a chessboard's and those in the middle of a long stack."""
    drawings = Role.SHADED, Role.CROSS_ON_SHADED
    rows = map(zip, screen.frame.chars, screen.frame.roles)
    text = "\n".join("".join(c for c, role in row if role not in drawings) for row in rows)
    return re.sub(r"│ *\.\.\. *│", "", text).count("...")


@pytest.mark.parametrize("command", TOUR)
def test_no_english_is_left_and_nothing_is_cut_off(desk, monkeypatch, command):
    real = language.catalogue
    monkeypatch.setattr(
        language, "catalogue", lambda name: Pseudo() if name == "ru" else real(name)
    )
    typed = {*re.findall("[a-z]+", command), *built_in_maps(), "txt"}
    is_program = command.startswith("run")
    for screen in frames(desk, command, "ru"):
        text = screen.text
        assert "⟦" in text and text.count("⟦") == text.count("⟧"), text
        if is_program:  # its names and its source are the student's own
            source = "\n".join(file.source for file in screen.root.run.log.files.values())
            typed |= {*re.findall("[a-z]+", source.lower()), "none"}
        assert is_program or not re.search("  # [A-Za-z]", text), text
        if not shows_python(screen):
            # The first of many reasons may give way whole, since the board shows them too.
            assert is_program or cuts(screen) == len(re.findall(r"(?m)(^|│) \.\.\.   ", text)), text
            words = {*re.findall("[a-z]{2,}", text.lower())}
            assert words <= typed | KEY_CAPS | SYMBOLS, text


def what_shows(screen):
    """Figures that are lower if anything has had to give way."""
    front, text = screen.root.front(), "".join(screen.text.split())
    if front.helping:
        return {"one page of help": str(GOES_BACK) in screen.text}
    footer = screen.frame.roles[-1]
    shows = {"no cuts": -cuts(screen), "keys": len(re.findall(b"%c+" % Role.STRONG, footer))}
    if front.dialog:
        shows["question"] = front.dialog.line(80) == front.dialog.line(999)

    def has(*texts):
        return all("".join(str(each).split()) in text for each in texts)

    def has_beside(label, note):
        return any(f"{note}" in line.partition(f"│{label}")[2] for line in screen.text.split("\n"))

    for scene in front.scenes()[:1] if isinstance(front, Playback) else ():
        forms = zip(*(sight.words for sight in scene.board.sights if sight.words), strict=False)
        view, top = front.viewport(), scene.panel and next(scene.panel.rows(), None)
        shows |= {
            "rules": any(map(has, scene.header.rules)),
            "sights": any(has(*form) for form in forms),
            "note on the stack": bool(top) and has_beside(top.label, top.short_note or top.note),
            "size of the cells": (view.whole, view.cell.height, min(view.cell.width, 2)),
        }
    return shows


@pytest.mark.parametrize("command", TOUR)
@pytest.mark.parametrize("spoken", REAL)
def test_a_language_shows_all_that_english_does(desk, spoken, command):
    english = [what_shows(screen) for screen in frames(desk, command, "en")]
    for wanted, screen in zip(english, frames(desk, command, spoken), strict=False):
        shows = what_shows(screen)
        lacks = [part for part in wanted if shows.get(part, wanted[part]) < wanted[part]]
        assert not lacks, f"{lacks}\n{screen.text}"
