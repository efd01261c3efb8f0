"""The options that commands share."""

import os
import re
from collections.abc import Callable, Iterable
from contextlib import suppress
from shlex import quote
from typing import TYPE_CHECKING, Any, TypeVar
from unicodedata import normalize

import click

from maze_anim.mazes.catalog import DEFAULT_MAP, PUZZLE_NAMES, built_in_maps, own_puzzle_names
from maze_anim.mazes.formats.meaning.guess import End
from maze_anim.mazes.moves import order_name, parse_order
from maze_anim.runs.maze.bugs.table import BUGS
from maze_anim.runs.maze.search import SOLVERS
from maze_anim.scene.timing import USUAL_DELAY
from maze_anim.words.language import ENGLISH, languages, speaking, system_language
from maze_anim.words.wording import listed

from .shell import choose_language

if TYPE_CHECKING:
    from click.shell_completion import CompletionItem

F = TypeVar("F", bound=Callable[..., Any])

CELL = r"[ (]*(?P<row>-?[0-9]{1,18}) *[, ] *(?P<col>-?[0-9]{1,18})[ )]*"  # such as 3,5 or (3, 5)
LONGEST_DELAY = 600  # seconds
FRESH_SEEDS = 1_000_000  # few enough that a seed is easy to type again


class Parsed(click.ParamType):  # type: ignore[type-arg]  # older clicks take no argument
    """A value read by one of our own functions, whose ValueError becomes a usage error."""

    def __init__(self, name: str, parse: Callable[[str], object]) -> None:
        self.name = name
        self._parse = parse

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        try:
            return self._parse(value)
        except ValueError as error:
            with speaking(ENGLISH):
                self.fail(str(error), param, ctx)

    def get_metavar(self, param: click.Parameter, ctx: click.Context | None = None) -> str:
        return self.name


class UserPath(click.Path):
    """Expands ~, which no shell does in --output=~/a.gif, and those of Windows never do."""

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        return os.path.expanduser(value)


PATH = UserPath()


def parse_end(text: str) -> End:
    """Returns a start or a goal: the cell that the text names, or else a symbol's name."""
    match = re.fullmatch(CELL, text)
    if match:
        return int(match["row"]), int(match["col"])
    return text


def parse_delay(text: str) -> float:
    with suppress(ValueError):
        seconds = float(text)
        if 0 <= seconds <= LONGEST_DELAY:
            return seconds
    raise ValueError(f"'{text}' is not a number of seconds from 0 to {LONGEST_DELAY}")


def complete_maze(_ctx: click.Context, _param: object, typed: str) -> "list[CompletionItem]":
    return complete_name(typed, (*built_in_maps(), *PUZZLE_NAMES, *own_puzzle_names()))


def complete_name(typed: str, built_in: Iterable[str]) -> "list[CompletionItem]":
    """Returns the built-in names and the files that begin with what is typed."""
    from click.shell_completion import CompletionItem

    maps = [name for name in built_in if name.startswith(typed)]
    if not maps:
        return [CompletionItem(typed, type="file")]
    # An item of the type "file" makes the shell drop all the others, so list files here.
    files = [
        quote(name)
        for name in sorted(os.listdir())
        if name.startswith(typed) and not name.startswith(".")
    ]
    return [CompletionItem(name) for name in maps + files]


def complete_list(names: Iterable[str]) -> Callable[[object, object, str], list[str]]:
    """Returns a function that completes the last name of a list such as `dfs,bfs,as`."""

    def complete(_ctx: object, _param: object, typed: str) -> list[str]:
        head, comma, last = typed.rpartition(",")
        return [head + comma + name for name in names if name.startswith(last)]

    return complete


def together(*decorators: Callable[[Any], Any]) -> Callable[[F], F]:
    """Returns one decorator that adds all of these options, in this order."""

    def apply(command: F) -> F:
        for decorator in reversed(decorators):
            command = decorator(command)
        return command

    return apply


def maze_argument(name: str = "MAZE", **settings: Any) -> Callable[[F], F]:
    metavar = name if settings.get("required") else f"[{name}]"
    return click.argument(
        "source", type=PATH, metavar=metavar, shell_complete=complete_maze, **settings
    )


def delay_option(default: float = USUAL_DELAY) -> Callable[[F], F]:
    return click.option(
        "--delay",
        type=Parsed("SECONDS", parse_delay),
        default=str(default),
        help=f"The time from one step to the next ({default}). 0 runs flat out.",
    )


END = Parsed("R,C|SYMBOL", parse_end)
READING = ("start", "goals", "walls", "board")  # the options that say how to read a maze's file

optional_maze = maze_argument(default=DEFAULT_MAP)
reading_options = together(
    click.option("--start", type=END, help="Start here, whatever the file says."),
    click.option("--goal", "goals", type=END, multiple=True, help="A goal. May be repeated."),
    click.option("--walls", metavar="SYMBOLS", help="The symbols that are wall."),
    click.option(
        "--board",
        type=click.IntRange(1),
        default=1,
        metavar="N",
        help="Which of the file's boards.",
    ),
    click.option(
        "--order",
        type=Parsed("MOVES", parse_order),
        default="right,up,left,down",
        help="The moves, in the order tried: right,up,left,down, or letters such as udlr or NESW. "
        "Diagonals are up-right, up-left, down-left and down-right, or NE, NW, SW and SE.",
    ),
)
rule_options = together(
    reading_options,
    click.option(
        "--die-on-return", is_flag=True, help="backtrack: die on any return to the start."
    ),
    click.option("--stack-limit", type=int, metavar="N", help="recursive: overflow past N frames."),
)
search_options = together(
    click.option(
        "--solver",
        type=click.Choice(list(SOLVERS)),
        default="backtrack",
        metavar="NAME",
        help=f"{', '.join(SOLVERS)}. The first is the default.",
    ),
    rule_options,
)
bug_option = click.option(
    "--bug",
    type=click.Choice(list(BUGS)),
    metavar="NAME",
    help=f"backtrack: walk with a classic bug: {listed(list(BUGS), 'or')}.",
)
puzzle_options = together(
    click.option("--all", "wants_all", is_flag=True, help="A puzzle: find every solution."),
    click.option(
        "--fewest-first",
        is_flag=True,
        help="sudoku, knight: go first where the fewest choices are left.",
    ),
    click.option(
        "--no-pruning",
        is_flag=True,
        help="A puzzle: push every choice, and test only a full stack.",
    ),
)
language_option = click.option(
    "--lang",
    type=click.Choice(languages()),
    default=system_language,
    expose_value=False,
    callback=lambda _ctx, _param, language: choose_language(language),
    help="The language that students read. The default is the system's.",
)
step_option = click.option("--step", "stepping", is_flag=True, help="Wait for a key at each step.")
show_option = click.option(
    "--show",
    "panes",
    type=click.Choice(["code", "python", "tree"]),
    multiple=True,
    help="Open this pane, as the keys c and t do. May be repeated.",
)
json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON.")
at_option = click.option(
    "--at",
    type=click.IntRange(0),
    metavar="STEP",
    help="The step of a .png, or the last of a .pdf.",
)
force_option = click.option("--force", is_flag=True, help="Replace the file if it exists.")


def seed_number(text: str | None) -> int:
    """Returns the number in the text, or one made from other text such as a student's id.

    Without any text, it returns a random number.
    """
    if text is None:
        return int.from_bytes(os.urandom(4)) % FRESH_SEEDS
    with suppress(ValueError):
        if int(text) >= 0:
            return int(text)
    from hashlib import sha256

    name = normalize("NFC", text.strip())  # an accent can be typed in two ways
    digest = sha256(name.encode(errors="replace")).digest()
    return int.from_bytes(digest[:8])


def as_typed(*names: str) -> list[str]:
    """Returns those of these options that the user gave, as arguments for another command."""
    ctx = click.get_current_context()
    arguments = []
    for param in ctx.command.params:
        if param.name not in names or not given(str(param.name)):
            continue
        value = ctx.params[param.name]
        if param.name == "order":
            value = order_name(value)
        values = value if param.multiple else [value]
        for each in values:
            arguments.append(_argument(_long_name(param), each))
    return arguments


def _argument(option: str, value: object) -> str:
    if value is True:  # a flag
        return option
    if isinstance(value, tuple):  # a cell
        value = ",".join(map(str, value))
    return f"{option}={value}"


def _long_name(param: click.Parameter) -> str:
    return max(param.opts, key=len)


def given(*names: str) -> list[str]:
    """Returns those of these options that the user typed, spelled as in `--step`."""
    ctx = click.get_current_context()
    typed = click.core.ParameterSource.COMMANDLINE
    return [
        _long_name(param)
        for param in ctx.command.params
        if param.name in names and ctx.get_parameter_source(param.name) is typed
    ]


def refuse(reason: str, *names: str) -> None:
    """Raises an error if any of these options was typed, since it would do nothing."""
    typed = given(*names)
    if typed:
        raise click.UsageError(f"{typed[0]} {reason}")
