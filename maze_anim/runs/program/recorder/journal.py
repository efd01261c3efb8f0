"""The file to which the recorder writes. `log.py` reads it, and names the fields of each record."""

from __future__ import annotations

import json
import os
from typing import Any

MOST_STEPS = 200_000


class Journal:
    def __init__(self, descriptor: int) -> None:
        self._descriptor = descriptor
        self._encoder = json.JSONEncoder(
            separators=(",", ":"), check_circular=False, default=_as_reference
        )
        self.waiting: list[tuple[Any, ...]] = []

    def add(self, *record: Any) -> None:
        self.waiting.append(record)

    def write(self) -> None:
        """Writes the waiting records as one line. However the program ends, that will play."""
        if self.waiting:
            line = self._encoder.encode(self.waiting) + "\n"
            self.waiting = []
            os.write(self._descriptor, line.encode())


def _as_reference(container: Any) -> dict[str, int]:
    return {"container": container.number}
