"""The language that students read, and the phrases that are put into it.

`say` gives the words now. A `Phrase` gives them whenever it is turned into a string, so it suits a
constant, and a result that is wanted in two languages. The catalogues are in `locale/`.
"""

import os
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from copy import copy
from enum import Enum
from functools import cache
from gettext import GNUTranslations, NullTranslations
from typing import Any, Self

ENGLISH = "en"
FOLDER = os.path.join(os.path.dirname(__file__), "locale")

_spoken = ENGLISH


class Phrase:
    """A whole template, with named gaps. The context tells two meanings of a word apart."""

    def __init__(self, english: str, context: str = "", /, **gaps: Any) -> None:
        self.english, self.context, self.gaps = english, context, gaps

    def filled(self, **gaps: Any) -> Self:
        other = copy(self)
        other.gaps = self.gaps | gaps
        return other

    def format(self, **gaps: Any) -> str:
        return _translated(self.english, self.context).format_map(self.gaps | gaps)

    @property
    def template(self) -> str:
        return _translated(self.english, self.context)

    def __str__(self) -> str:
        return self.format()

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Phrase) and vars(self) == vars(other)

    def __hash__(self) -> int:
        return hash(self.english)


class Plural(Phrase):
    """Its form follows the gap `n`."""

    def __init__(self, one: str, many: str, /, **gaps: Any) -> None:
        super().__init__(one, **gaps)
        self.many = many

    def format(self, **gaps: Any) -> str:
        gaps = self.gaps | gaps
        return catalogue(_spoken).ngettext(self.english, self.many, gaps["n"]).format_map(gaps)


class Lines(Phrase):
    """Pseudocode. It is translated as a whole, line for line."""

    def __init__(self, *lines: str) -> None:
        super().__init__("\n".join(lines))


class Worded(Enum):
    """Its values are phrases."""

    def __str__(self) -> str:
        return str(self.value)


Text = str | Phrase


def say(english: str, context: str = "", /, **gaps: Any) -> str:
    return _translated(english, context).format_map(gaps)


def _translated(english: str, context: str) -> str:
    if _spoken == ENGLISH:
        return english
    phrases = catalogue(_spoken)
    return phrases.pgettext(context, english) if context else phrases.gettext(english)


def spoken() -> str:
    return _spoken


def speak(language: str) -> None:
    global _spoken
    _spoken = language


@contextmanager
def speaking(language: str) -> Iterator[None]:
    before = spoken()
    speak(language)
    try:
        yield
    finally:
        speak(before)


def in_every_language(phrase: Phrase) -> Iterator[str]:
    for language in languages():
        with speaking(language):
            words = str(phrase)
        yield words


@cache
def languages() -> tuple[str, ...]:
    return ENGLISH, *sorted(name[:-3] for name in os.listdir(FOLDER) if name.endswith(".mo"))


@cache
def catalogue(language: str) -> NullTranslations:
    if language == ENGLISH:
        return NullTranslations()
    with open(os.path.join(FOLDER, f"{language}.mo"), "rb") as file:
        return GNUTranslations(file)


def system_language() -> str:
    """By GNU's rule: LANGUAGE lists choices that go before the locale, unless that is plain C."""
    locale = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), "")
    choices = "" if locale in ("C", "POSIX") else os.environ.get("LANGUAGE", "")
    names = f"{choices}:{locale or _windows_locale()}".split(":")
    codes = (re.split("[-_.@]", name)[0] for name in names)
    return next((code for code in codes if code in languages()), ENGLISH)


def _windows_locale() -> str:
    if sys.platform == "win32":
        from ctypes import windll
        from locale import windows_locale

        return windows_locale.get(windll.kernel32.GetUserDefaultUILanguage(), "")
    return ""
