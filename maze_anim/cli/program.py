"""The table of commands, with `watch` as the one that needs no name."""

import os
from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING, Any

import click

from maze_anim.mazes.catalog import built_in_maps
from maze_anim.system.errors import MazeError

from .options import complete_maze, language_option

if TYPE_CHECKING:
    from click.shell_completion import CompletionItem

# Each command's module is imported only when it is asked for, so that the first frame comes sooner.
JOBS = {
    "Watch": ("watch", "compare", "run", "maps"),
    "Practise": ("quiz", "play"),
    "Prepare a lesson": ("export", "generate", "edit"),
    "Mark students' work": ("check", "grade"),
    "Print a search": ("solve", "trace"),
}
OWN_OPTIONS = "-h", "--help", "--version"
COMMANDS = tuple(name for names in JOBS.values() for name in names)


class Program(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, name: str) -> click.Command | None:
        if name not in COMMANDS:
            return None
        return _command(name)

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        for job, names in JOBS.items():
            with formatter.section(job):
                formatter.write_dl([(f"{n:<8}", _command(n).get_short_help_str(99)) for n in names])

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        args = _command_first(args)
        first = args[0] if args else ""
        named = first in COMMANDS or first in OWN_OPTIONS
        if not named and (args or not ctx.resilient_parsing):
            self._refuse_misspelling(ctx, first)
            if first.startswith("-") and args[-1] in COMMANDS and not os.path.exists(args[-1]):
                raise MazeError(f"the command goes first: maze-anim {args[-1]} {first} ...")
            args = ["watch", *args]
        return super().parse_args(ctx, args)

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except BrokenPipeError:  # click would exit with 1, which here means "not solved"
            return 0

    def shell_complete(self, ctx: click.Context, incomplete: str) -> "list[CompletionItem]":
        if incomplete.startswith("-"):
            from .watch import watch

            return watch.shell_complete(click.Context(watch), incomplete)
        commands, mazes = (
            super().shell_complete(ctx, incomplete),
            complete_maze(ctx, None, incomplete),
        )
        return commands + [item for item in mazes if item.type == "plain" or not commands]

    def _refuse_misspelling(self, ctx: click.Context, word: str) -> None:
        if word.isalpha() and not (
            ctx.resilient_parsing or os.path.exists(word) or word in built_in_maps()
        ):
            from difflib import get_close_matches

            if close := get_close_matches(word, COMMANDS, n=1, cutoff=0.75):
                raise MazeError(f"{word}: no such command, file or map; did you mean '{close[0]}'?")


@cache
def _command(name: str) -> click.Command:
    command: click.Command = getattr(import_module(f".{name}", __package__), name)
    return language_option(command)


def _command_first(args: list[str]) -> list[str]:
    """Every command takes --lang, so it may as well stand before the command."""
    size = 2 if args[:1] == ["--lang"] else int(bool(args) and args[0].startswith("--lang="))
    if args[size:] and args[size] in COMMANDS:
        return [args[size], *args[:size], *args[size + 1 :]]
    return args[size:] if args[size:] and args[size] in OWN_OPTIONS else args


@click.group(
    cls=Program,
    subcommand_metavar="[COMMAND] [MAZE]",
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(package_name="maze-anim", prog_name="maze-anim")
def program() -> None:
    """Watch a stack backtrack through a maze.

    MAZE is a file, - for standard input, a built-in map, or a puzzle such as queens:6.
    Without a command, it is watched: see 'maze-anim watch --help' for the options.
    Every command takes --lang, for the language that students read.

    \b
    Examples:
      maze-anim                     watch the classroom maze
      maze-anim loop --step         step through a map, key by key
      maze-anim queens:6            the same stack solves N-Queens
      maze-anim compare room        a stack against a queue
      maze-anim solve week3.txt     print the path through your own maze
    """
