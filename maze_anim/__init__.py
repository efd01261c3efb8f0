"""Watch a stack backtrack through a maze, or loop over the steps yourself.

>>> from maze_anim import backtrack, parse
>>> [state.cell for state in backtrack(parse("S.$"))]
[(0, 0), (0, 1), (0, 2)]
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from maze_anim.public import *  # noqa: F403
else:
    # The names are imported when one is first used, so that the command starts sooner.

    def __getattr__(name: str) -> object:
        public = import_module("maze_anim.public")
        if name != "__all__" and name not in public.__all__:
            raise AttributeError(f"module 'maze_anim' has no attribute '{name}'")
        return getattr(public, name)

    def __dir__() -> list[str]:
        return [*globals(), *import_module("maze_anim.public").__all__]
