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
    "Teach": ("lesson",),
    "Practise": ("quiz", "play"),
    "Prepare a lesson": ("export", "generate", "edit"),
    "Mark students' work": ("check", "grade"),
    "Print a search": ("solve", "trace"),
}
OWN_OPTIONS = ("-h", "--help", "--version")
COMMANDS = tuple(name for names in JOBS.values() for name in names)
LONGEST_SUMMARY = 99  # characters; with click's own limit, a command's summary would be cut
MISSPELLING_LIKENESS = 0.75  # a word less like a command than this is taken for a file's name


class Program(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, name: str) -> click.Command | None:
        if name not in COMMANDS:
            return None
        return command_named(name)

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        for job, names in JOBS.items():
            rows = [
                (f"{name:<8}", command_named(name).get_short_help_str(LONGEST_SUMMARY))
                for name in names
            ]
            with formatter.section(job):
                formatter.write_dl(rows)

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        """Puts `watch` first if no command is named."""
        args = _command_first(args)
        first = args[0] if args else ""
        is_completing = ctx.resilient_parsing  # the shell asks what may follow
        names_a_command = first in COMMANDS or first in OWN_OPTIONS
        if names_a_command or (is_completing and not args):
            return super().parse_args(ctx, args)

        if not is_completing:
            _refuse_misspelled_command(first)
        if first.startswith("-"):
            last = args[-1]
            if last in COMMANDS and not os.path.exists(last):
                raise MazeError(f"the command goes first: maze-anim {last} {first} ...")
        return super().parse_args(ctx, ["watch", *args])

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except BrokenPipeError:  # click would exit with 1, which here means "not solved"
            return 0

    def shell_complete(self, ctx: click.Context, incomplete: str) -> "list[CompletionItem]":
        if incomplete.startswith("-"):
            from .watch import watch

            return watch.shell_complete(click.Context(watch), incomplete)
        commands = super().shell_complete(ctx, incomplete)
        mazes = complete_maze(ctx, None, incomplete)
        if commands:  # an item of the type "file" would make the shell drop them
            mazes = [item for item in mazes if item.type == "plain"]
        return commands + mazes


def _refuse_misspelled_command(word: str) -> None:
    if not word.isalpha() or os.path.exists(word) or word in built_in_maps():
        return
    from difflib import get_close_matches

    close = get_close_matches(word, COMMANDS, n=1, cutoff=MISSPELLING_LIKENESS)
    if close:
        raise MazeError(f"{word}: no such command, file or map; did you mean '{close[0]}'?")


@cache
def command_named(name: str) -> click.Command:
    """Imports the command, and returns it with the option --lang added."""
    module = import_module(f".{name}", __package__)
    command: click.Command = getattr(module, name)
    return language_option(command)


def _command_first(args: list[str]) -> list[str]:
    """Returns the arguments with the command first, if --lang was typed before it."""
    if args and args[0] == "--lang":
        language = args[:2]
    elif args and args[0].startswith("--lang="):
        language = args[:1]
    else:
        return args

    rest = args[len(language) :]
    if rest and rest[0] in COMMANDS:
        command, *arguments = rest
        return [command, *language, *arguments]
    if rest and rest[0] in OWN_OPTIONS:
        return rest
    return args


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
      maze-anim lesson maze         a whole lecture, with one button
      maze-anim loop --step         step through a map, key by key
      maze-anim queens:6            the same stack solves N-Queens
      maze-anim compare room        a stack against a queue
      maze-anim solve week3.txt     print the path through your own maze
    """
