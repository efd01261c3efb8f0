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
CATALOGUE_SUFFIX = ".mo"
LOCALE_VARIABLES = ("LC_ALL", "LC_MESSAGES", "LANG")  # the first that is set counts

_spoken = ENGLISH


class Phrase:
    """A text with named gaps, such as "Step {step}".

    A sentence is always one whole phrase, so that a translator can change the order of its words.
    The context tells two meanings of the same English apart.
    """

    def __init__(self, english: str, context: str = "", /, **gaps: Any) -> None:
        self.english = english
        self.context = context
        self.gaps = gaps

    def filled(self, **gaps: Any) -> Self:
        """Returns a copy with these gaps filled in. It is not translated yet."""
        other = copy(self)
        other.gaps = self.gaps | gaps
        return other

    def format(self, **gaps: Any) -> str:
        """Returns the text in the language now spoken, with its gaps filled in."""
        return _translated(self.english, self.context).format_map(self.gaps | gaps)

    @property
    def template(self) -> str:
        """Returns the text in the language now spoken, with its gaps still open."""
        return _translated(self.english, self.context)

    def __str__(self) -> str:
        return self.format()

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Phrase) and vars(self) == vars(other)

    def __hash__(self) -> int:
        return hash(self.english)


class Plural(Phrase):
    """A phrase whose words depend on the number in the gap `n`."""

    def __init__(self, one: str, many: str, /, **gaps: Any) -> None:
        super().__init__(one, **gaps)
        self.many = many

    def format(self, **gaps: Any) -> str:
        gaps = self.gaps | gaps
        template = catalogue(_spoken).ngettext(self.english, self.many, gaps["n"])
        return template.format_map(gaps)


class Lines(Phrase):
    """The lines of some pseudocode. They are translated together, line for line."""

    def __init__(self, *lines: str) -> None:
        super().__init__("\n".join(lines))


class Worded(Enum):
    """An enum whose values are phrases. A member prints as its phrase."""

    def __str__(self) -> str:
        return str(self.value)


Text = str | Phrase


def say(english: str, context: str = "", /, **gaps: Any) -> str:
    """Returns the text in the language now spoken, with its gaps filled in."""
    return _translated(english, context).format_map(gaps)


def _translated(english: str, context: str) -> str:
    if _spoken == ENGLISH:
        return english
    phrases = catalogue(_spoken)
    if context:
        return phrases.pgettext(context, english)
    return phrases.gettext(english)


def spoken() -> str:
    """Returns the code of the language now spoken, such as "en"."""
    return _spoken


def speak(language: str) -> None:
    global _spoken
    _spoken = language


@contextmanager
def speaking(language: str) -> Iterator[None]:
    """Speaks this language inside a `with` block, and then the one before it again."""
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
    """Returns the code of each language that can be spoken, English first."""
    file_names = [name for name in os.listdir(FOLDER) if name.endswith(CATALOGUE_SUFFIX)]
    codes = sorted(name.removesuffix(CATALOGUE_SUFFIX) for name in file_names)
    return (ENGLISH, *codes)


@cache
def catalogue(language: str) -> NullTranslations:
    """Returns the translations into this language."""
    if language == ENGLISH:
        return NullTranslations()
    with open(os.path.join(FOLDER, language + CATALOGUE_SUFFIX), "rb") as file:
        return GNUTranslations(file)


def system_language() -> str:
    """Returns the first of the user's languages that has a catalogue, or else English."""
    for name in _preferred_locales():
        code = re.split("[-_.@]", name)[0]  # "ru" from "ru_RU.UTF-8"
        if code in languages():
            return code
    return ENGLISH


def _preferred_locales() -> list[str]:
    """Returns the names of the user's locales, best first."""
    locale = _environment_locale() or _windows_locale()
    names = locale.split(":")
    # By GNU's rule, the choices in LANGUAGE go before the locale, unless that is plain C.
    if locale in ("C", "POSIX"):
        return names
    return os.environ.get("LANGUAGE", "").split(":") + names


def _environment_locale() -> str:
    for variable in LOCALE_VARIABLES:
        if os.environ.get(variable):
            return os.environ[variable]
    return ""


def _windows_locale() -> str:
    if sys.platform == "win32":
        from ctypes import windll
        from locale import windows_locale

        return windows_locale.get(windll.kernel32.GetUserDefaultUILanguage(), "")
    return ""
