"""Users' text in a CSV file, where a spreadsheet must leave it as text."""

import re

FORMULA = re.compile(r"\s*[=+\-@#'\uff1d\uff0b\uff0d\uff20]|(?i:\s*(true|false)\s*$)")
MONTHS = "jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec"
ENDINGS = "uary|ruary|ch|il|e|y|ust|t|tember|ober|ember"
NUMBER_WORD = re.compile(rf"(?i)({MONTHS})({ENDINGS})?|[ap]m?|[etz年月日]")


def is_safe_in_a_sheet(text: str) -> bool:
    """Whether it is not taken for a formula, a truth value, a date or another number."""
    has_a_word = not all(map(NUMBER_WORD.fullmatch, re.findall(r"[^\W\d]+", text)))
    is_kept = has_a_word or not re.search(r"\d", text) or re.fullmatch(r"0|[1-9][0-9]{0,10}", text)
    return bool(is_kept) and not FORMULA.match(text)


def as_cell(text: str) -> str:
    return text if is_safe_in_a_sheet(text) else f"'{text}"
