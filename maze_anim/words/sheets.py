"""Keeps users' text as text in a CSV file.

A spreadsheet changes whatever looks like a formula, a truth value, a date or another number.
An apostrophe in front stops it.
"""

import re

# The last four signs are the full-width forms of = + - and @.
FORMULA = re.compile(r"\s*[=+\-@#'\uff1d\uff0b\uff0d\uff20]")
TRUTH_VALUE = re.compile(r"(?i)\s*(true|false)\s*$")

# A spreadsheet shows this as it is written: it has no leading zero, and 11 digits at most.
PLAIN_INTEGER = re.compile(r"0|[1-9][0-9]{0,10}")
DIGIT = re.compile(r"\d")
WORD = re.compile(r"[^\W\d]+")

# These words can be part of a date, a time or a number, as in "3 May", "5 pm" and "1e6".
MONTHS = "jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec"
MONTH_ENDINGS = "uary|ruary|ch|il|e|y|ust|t|tember|ober|ember"
NUMBER_WORD = re.compile(rf"(?i)({MONTHS})({MONTH_ENDINGS})?|[ap]m?|[etz年月日]")


def is_safe_in_a_sheet(text: str) -> bool:
    """Returns True if a spreadsheet would show the text unchanged."""
    if FORMULA.match(text) or TRUTH_VALUE.match(text):
        return False
    if PLAIN_INTEGER.fullmatch(text):
        return True
    return not _looks_like_a_number(text)


def _looks_like_a_number(text: str) -> bool:
    """Returns True if the text has a digit, and no word that rules out a number or a date."""
    if not DIGIT.search(text):
        return False
    return all(NUMBER_WORD.fullmatch(word) for word in WORD.findall(text))


def as_cell(text: str) -> str:
    """Returns the text as it should be written in a CSV file."""
    return text if is_safe_in_a_sheet(text) else f"'{text}"
