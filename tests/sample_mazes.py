"""Mazes for property tests."""

from hypothesis import strategies as st

from maze_anim import Maze, parse
from maze_anim.mazes.moves import MOVES, STRAIGHT
from maze_anim.runs.maze.recipe import GENERATORS, Recipe
from maze_anim.runs.maze.search import SOLVERS, Search
from maze_anim.runs.maze.timeline.state import states


def drawn(rows):
    """A maze whose rows are parted by `/`."""
    return parse(rows.replace("/", "\n"))


def room(rows, cols):
    return Maze(b"\1" * cols * rows, cols, (0, 0)).with_goals([(rows - 1, cols - 1)])


def walk(search):
    return list(states(search.graph, search.records()))


@st.composite
def scattered(draw, smallest=1, largest=8, most_goals=3):
    """Open, looped or unsolvable, with no outer wall."""
    rows, cols = draw(st.integers(smallest, largest)), draw(st.integers(max(2, smallest), largest))
    rng, walls = draw(st.randoms(use_true_random=True)), draw(st.sampled_from([0, 0.2, 0.3, 0.45]))
    cells = [(row, col) for row in range(rows) for col in range(cols)]
    start, *goals = rng.sample(cells, min(len(cells), 1 + draw(st.integers(1, most_goals))))
    floor = tuple(
        bytes((row, col) in (start, *goals) or rng.random() >= walls for col in range(cols))
        for row in range(rows)
    )
    return Maze(b"".join(floor), cols, start).with_goals(goals)


@st.composite
def carved(draw, largest=5):
    """Perfect, or with loops."""
    down, across = draw(st.integers(2, largest)), draw(st.integers(2, largest))
    algorithm, seed = draw(st.sampled_from(list(GENERATORS))), draw(st.integers(0, 10**6))
    loops = draw(st.integers(0, (down - 1) * (across - 1)))
    return Recipe(down, across, seed, algorithm, loops).maze()


any_maze = scattered() | carved()
straight_orders = st.permutations(STRAIGHT).map(tuple)
any_order = straight_orders | st.lists(
    st.sampled_from(list(MOVES.values())), min_size=1, unique=True
).map(tuple)


@st.composite
def searches(draw, solver):
    """Unmarking takes exponential time, so it gets small mazes."""
    row = SOLVERS[solver]
    maze = draw(scattered(largest=3) | carved(largest=3) if row.is_exponential else any_maze)
    return Search(maze, solver, draw(straight_orders if row.straight_only else any_order))
