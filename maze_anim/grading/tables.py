"""Rows under a line that names their columns, as `trace` or a spreadsheet writes them."""

import re
from itertools import chain
from typing import NamedTuple

from .shapes import Form, Place, action_in

NAMES = re.compile(r"\b(step|action|row|col|cell|visits|depth|stack|queue|x|y)(?:umn)?\b")


class Table(NamedTuple):
    field: re.Pattern[str]
    names: tuple[str, ...]

    @classmethod
    def under(cls, text: str) -> "Table | None":
        """If this line, which has no numbers, names columns that give a cell."""
        mark = re.escape(max(",;\t|", key=text.count)) if re.search(r"[,;\t|]", text) else " "
        between = rf"(?:^|{mark})" if mark != " " else " *"
        field = re.compile(
            rf'{between}( *"[^"]*" *|(?:\([^()]*\)|[^{mark}]){"+" if mark == " " else "*"})'
        )
        # The last name in a title counts, as in "Walker's cell", unless it is the stack's.
        found = [NAMES.findall(title.lower()) or [""] for title in field.findall(text)]
        names = ["stack" if words[0] in ("stack", "queue") else words[-1] for words in found]
        gives_cell = {"row", "col"} <= set(names) or {"x", "y"} <= set(names) or "cell" in names
        return cls(field, tuple(names)) if gives_cell and len(set(names) - {""}) > 1 else None

    def form_of(self, texts: tuple[str, ...]) -> Form | None:
        """Of a row. With each number's index put in its place, the columns say which is which."""
        fields = self.field.findall(
            "".join(f"{text}{n}" for n, text in enumerate(texts[:-1])) + texts[-1]
        )
        # A data frame's index has no title.
        values = dict(zip(self.names, fields[len(fields) == len(self.names) + 1 :], strict=False))
        places = {name: [*map(int, re.findall(r"\d+", value))] for name, value in values.items()}
        first, second = ("row", "col") if "row" in values else ("x", "y")
        cell = places.get("cell") or places.get(first, []) + places.get(second, [])
        if len(cell) != 2 or max(chain(*places.values())) >= len(texts) - 1:
            return None
        labels = {name[:3]: places[name][0] for name in ("visits", "depth") if places.get(name)}
        place = Place(cell[0], cell[1], action_in(values.get("action", "").lower()))
        form, stack = (
            Form("table", {"named": (place,)}, (), None, labels, 1, True),
            places.get("stack", []),
        )
        if values.get("stack", "").strip(' "') and len(stack) != 1:  # one number is its size
            form.stack = list(zip(stack[::2], stack[1::2], strict=False))
        return form
