"""The keys with which a quiz picks one of some items that the user has named."""

from collections.abc import Iterable, Sequence

FREE_KEYS = set("0123456789abcdefghijklmnoprstuvwxyz()")  # q is missing, because it quits
DIGITS = "123456789"
LETTERS = "abcdefghij"


def are_keys(names: Sequence[str]) -> bool:
    """Returns whether each name is a key of its own."""
    return len(FREE_KEYS.intersection(names)) == len(names)


def keys_unlike(names: Iterable[str], count: int) -> list[str]:
    """Returns so many keys: letters if a name is a number or digits are too few, or else digits."""
    has_a_number = any(name.isdigit() for name in names)
    keys = LETTERS if has_a_number or count > len(DIGITS) else DIGITS
    return list(keys[:count])
