"""Makes levels, and keeps only those that are proved to be winnable with all their treasure."""

from random import Random
from typing import NamedTuple

from maze_anim.algorithms.generators.rooms import draw, pick
from maze_anim.mazes.game.planning import winning_moves
from maze_anim.mazes.game.rules import BEAT, PERIOD, Game, Level, Patrol
from maze_anim.mazes.maze import Maze
from maze_anim.mazes.moves import STRAIGHT, Cell
from maze_anim.runs.maze.recipe import Recipe
from maze_anim.runs.maze.search import Search
from maze_anim.words.language import Phrase


class Difficulty(NamedTuple):
    """What the levels of one kind are made of."""

    title: Phrase
    down: int  # in rooms; every level fits a terminal of 80x24
    across: int
    loops: int = 0
    treasure: int = 0
    enemies: int = 0
    sight: int | None = None  # how many cells the player sees through the fog; None for no fog


LEVELS = {
    "easy": Difficulty(Phrase("easy", "level"), down=4, across=6),
    "normal": Difficulty(Phrase("normal", "level"), down=8, across=12, loops=6, treasure=4),
    "hard": Difficulty(
        Phrase("hard", "level"), down=8, across=13, loops=18, treasure=4, enemies=3, sight=3
    ),
}
SEEDS = range(2**32)

# No enemy is placed on so many cells at each end of the shortest path.
CLEAR_AFTER_START = 3 * BEAT
CLEAR_BEFORE_GOAL = BEAT


def level_after(name: str) -> str:
    """Returns the name of the next level. After the hardest comes another like it."""
    names = list(LEVELS)
    if name == names[-1]:
        return name
    return names[names.index(name) + 1]


def make_level(name: str, seed: int) -> Level:
    """Returns a level that can be won. The same seed always gives the same level."""
    difficulty = LEVELS[name]
    rng = Random(seed)
    while True:
        level = _random_level(difficulty, rng)
        if _patrols_are_clear(level) and winning_moves(Game.begin(level)) is not None:
            return level


def _random_level(difficulty: Difficulty, rng: Random) -> Level:
    seed = pick(rng, SEEDS)
    recipe = Recipe(difficulty.down, difficulty.across, seed, loops=difficulty.loops)
    maze = recipe.maze()

    rooms = [room for room in recipe.rooms.every() if room != maze.start and room not in maze.goals]
    treasure = frozenset(draw(rng, rooms) for _ in range(difficulty.treasure))

    # Enemies stand in the way of the shortest path.
    shortest_path = list(Search(maze, "bfs").result().path or [])
    posts = shortest_path[CLEAR_AFTER_START:-CLEAR_BEFORE_GOAL]
    patrols = []
    for _ in range(difficulty.enemies):
        post = draw(rng, posts)
        patrols.append(_patrol(maze, post, rng))
    return Level(maze, treasure, tuple(patrols), difficulty.sight)


def _patrols_are_clear(level: Level) -> bool:
    """Returns True if each enemy has BEAT cells of its own, with nothing else on them."""
    patrolled = {cell for patrol in level.patrols for cell in patrol}
    occupied = level.treasure | level.maze.goals | {level.maze.start}
    return len(patrolled - occupied) >= BEAT * len(level.patrols)


def _patrol(maze: Maze, post: Cell, rng: Random) -> Patrol:
    """Returns the cells of a walk from the post and back, begun at a random place."""
    way_out = [post]
    while len(way_out) < BEAT:
        onward = [cell for cell in maze.neighbours(way_out[-1], STRAIGHT) if cell not in way_out]
        # At a dead end a cell is used twice, and the level is then thrown away.
        way_out.append(pick(rng, onward or way_out))

    way_back = list(reversed(way_out[1:-1]))  # an enemy does not wait at either end
    round_trip = way_out + way_back
    head_start = pick(rng, range(PERIOD))
    return tuple(round_trip[head_start:] + round_trip[:head_start])
