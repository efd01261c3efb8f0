"""Opens whatever is named: a file, a pipe, a built-in map or a puzzle."""

from collections.abc import Callable, Collection

from maze_anim.mazes.catalog import is_puzzle
from maze_anim.mazes.formats.meaning.guess import Choices
from maze_anim.mazes.formats.question import Unclear
from maze_anim.mazes.formats.reader import Reading, read_source
from maze_anim.mazes.source import Source
from maze_anim.system.errors import MazeError

from .maze.subject import MazeSubject
from .subject import SearchOptions, Subject

PUZZLE_OPTIONS = {"wants_all", "fewest_first", "no_pruning"}
SHARED_OPTIONS = {"board"}  # for a maze, and for a Sudoku

# A function that asks the user about an unclear file, given the question and the file's name.
Ask = Callable[[Unclear, str], Choices]


class OptionsOfNoUse(MazeError):
    """Options for a maze were given with a puzzle, or the other way round."""

    def __init__(self, names: Collection[str], are_for_a_puzzle: bool) -> None:
        listed_names = ", ".join(sorted(names))
        super().__init__(f"{listed_names} would do nothing")
        self.names = names
        self.are_for_a_puzzle = are_for_a_puzzle


def open_subject(
    name: str, options: SearchOptions, given: Collection[str] = (), ask: Ask | None = None
) -> Subject:
    """Returns what the name stands for. `given` names the options that the user set."""
    if not is_puzzle(name):
        refuse_puzzle_options(given)
        return MazeSubject(read_maze(name, options, ask), options)

    for_a_maze = set(given) - PUZZLE_OPTIONS - SHARED_OPTIONS
    if for_a_maze:
        raise OptionsOfNoUse(for_a_maze, are_for_a_puzzle=False)

    from .puzzle.subject import PuzzleSubject  # only now, so that a maze opens sooner

    return PuzzleSubject(name, options)


def refuse_puzzle_options(given: Collection[str]) -> None:
    """Raises OptionsOfNoUse if any of these options is for a puzzle."""
    for_a_puzzle = PUZZLE_OPTIONS.intersection(given)
    if for_a_puzzle:
        raise OptionsOfNoUse(for_a_puzzle, are_for_a_puzzle=True)


def read_maze(name: str, options: SearchOptions, ask: Ask | None = None) -> Reading:
    """Returns the maze of that name. Without `ask`, a file that is unclear raises `Unclear`."""
    source = Source.fetch(name)
    try:
        return read_source(source, options.choices, options.board)
    except Unclear as question:
        if not ask:
            raise
        answer = ask(question, source.name)
    return read_source(source, answer, options.board)
