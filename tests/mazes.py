"""Mazes for property tests."""

from hypothesis import strategies as st

from maze_anim import Maze, parse
from maze_anim.generators import GENERATORS, Recipe
from maze_anim.moves import MOVES, STRAIGHT


def drawn(rows):
    """A maze whose rows are parted by `/`."""
    return parse(rows.replace("/", "\n"))


@st.composite
def scattered(draw, smallest=1, largest=8, most_goals=3):
    """Open, looped or unsolvable, with no outer wall."""
    rows, cols = draw(st.integers(smallest, largest)), draw(st.integers(max(2, smallest), largest))
    dice, walls = draw(st.randoms(use_true_random=True)), draw(st.sampled_from([0, 0.2, 0.3, 0.45]))
    cells = [(row, col) for row in range(rows) for col in range(cols)]
    start, *goals = dice.sample(cells, min(len(cells), 1 + draw(st.integers(1, most_goals))))
    floor = tuple(
        bytes((row, col) in (start, *goals) or dice.random() >= walls for col in range(cols))
        for row in range(rows)
    )
    return Maze(floor, start, frozenset(goals))


@st.composite
def carved(draw):
    """Perfect, or with loops."""
    down, across = draw(st.integers(2, 5)), draw(st.integers(2, 5))
    algorithm, seed = draw(st.sampled_from(list(GENERATORS))), draw(st.integers(0, 10**6))
    loops = draw(st.integers(0, (down - 1) * (across - 1)))
    return Recipe(down, across, seed, algorithm, loops).maze()


any_maze = scattered() | carved()
straight_orders = st.permutations(STRAIGHT).map(tuple)
any_order = straight_orders | st.lists(
    st.sampled_from(list(MOVES.values())), min_size=1, unique=True
).map(tuple)
