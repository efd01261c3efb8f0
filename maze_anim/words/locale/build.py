"""Compiles the catalogues whenever the package is built. It is not itself installed."""

from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po
from hatchling.builders.hooks.plugin.interface import BuildHookInterface

SOURCES = Path(__file__).parent


def compile_into(folder: Path) -> None:
    for source in SOURCES.glob("*.po"):
        with source.open("rb") as po, (folder / f"{source.stem}.mo").open("wb") as mo:
            write_mo(mo, read_po(po, abort_invalid=True))


class Catalogues(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            compile_into(SOURCES)
        else:
            self._folder = TemporaryDirectory()
            compile_into(Path(self._folder.name))
            build_data["force_include"][self._folder.name] = "maze_anim/words/locale"
