"""After a change to a phrase or to a .po file, run `python -m tests.catalogues`."""

from string import Formatter
from unicodedata import east_asian_width

import pytest

from maze_anim.mazes.directions import FORMS
from maze_anim.terminal.view.frame import ASCII
from maze_anim.words.language import catalogue
from maze_anim.words.locale.build import SOURCES
from tests.catalogues import read, template

pytestmark = pytest.mark.parametrize("language", sorted(po.stem for po in SOURCES.glob("*.po")))


def entries(messages):
    return {(message.context, message.id) for message in messages if message.id}


def pairs(language):
    """Each English template with its translation, or with each plural form of that."""
    for message in filter(lambda message: message.id, read(language)):
        if message.pluralizable:
            yield from ((message.id[1], form) for form in message.string)
        else:
            yield message.id, message.string


def gaps(text):
    return {(name, form) for _, name, form, _ in Formatter().parse(text) if name is not None}


def test_no_entry_is_missing_or_stale(language):
    assert entries(read(language)) ^ entries(template()) == set()
    assert [message.id for message in read(language) if message.id and message.fuzzy] == []
    assert [english for english, text in pairs(language) if not text.strip()] == []


def test_a_translation_has_the_gaps_of_its_english(language):
    for english, text in pairs(language):
        assert {name for name, _ in gaps(text)} == {name for name, _ in gaps(english)}, text
        for name, form in gaps(text) - gaps(english):
            assert form in (FORMS if name.endswith("way") else [""]), text


def test_pseudocode_keeps_its_lines_and_their_indents(language):
    def indents(text):
        return [len(line) - len(line.lstrip(" ")) for line in text.split("\n")]

    for english, text in pairs(language):
        assert indents(text) == indents(english), text


def test_wide_text_has_no_sign_whose_width_is_in_doubt(language):
    """A Chinese terminal may draw curly quotes or a long dash either way."""
    for _, text in pairs(language):
        widths = {*map(east_asian_width, text.translate(ASCII))}
        assert not {"W", "A"} <= widths, text


def test_the_compiled_catalogue_is_up_to_date(language):
    compiled = {*catalogue(language)._catalog.values()}
    assert [text for _, text in pairs(language) if text and text not in compiled] == []
