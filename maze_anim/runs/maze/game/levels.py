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
    title: Phrase
    down: int  # in rooms; each fits 80x24
    across: int
    loops: int = 0
    treasure: int = 0
    enemies: int = 0
    sight: int | None = None


LEVELS = {
    "easy": Difficulty(Phrase("easy", "level"), 4, 6),
    "normal": Difficulty(Phrase("normal", "level"), 8, 12, loops=6, treasure=4),
    "hard": Difficulty(Phrase("hard", "level"), 8, 13, loops=18, treasure=4, enemies=3, sight=3),
}


def level_after(name: str) -> str:
    """After the hardest comes another like it."""
    names = list(LEVELS)
    return names[min(names.index(name) + 1, len(names) - 1)]


def make_level(name: str, seed: int) -> Level:
    difficulty, rng = LEVELS[name], Random(seed)
    while True:
        level = _candidate(difficulty, rng)
        if level and winning_moves(Game.begin(level)) is not None:
            return level


def _candidate(difficulty: Difficulty, rng: Random) -> Level | None:
    recipe = Recipe(
        difficulty.down, difficulty.across, pick(rng, range(2**32)), loops=difficulty.loops
    )
    maze = recipe.maze()
    rooms = [room for room in recipe.rooms.every() if room != maze.start and room not in maze.goals]
    treasure = frozenset(draw(rng, rooms) for _ in range(difficulty.treasure))
    # Enemies stand in the way of the shortest path, but never near the start.
    posts = list(Search(maze, "bfs").result().path or [])[3 * BEAT : -BEAT]
    patrols = [_patrol(maze, draw(rng, posts), rng) for _ in range(difficulty.enemies)]
    beats = [cell for patrol in patrols for cell in set(patrol)]
    if len(set(beats) - treasure - maze.goals - {maze.start}) < BEAT * difficulty.enemies:
        return None
    return Level(maze, treasure, tuple(patrols), difficulty.sight)


def _patrol(maze: Maze, post: Cell, rng: Random) -> Patrol:
    beat = [post]
    while len(beat) < BEAT:
        onward = [cell for cell in maze.neighbours(beat[-1], STRAIGHT) if cell not in beat]
        beat.append(pick(rng, onward or beat))
    round_trip, head_start = beat + beat[-2:0:-1], pick(rng, range(PERIOD))
    return tuple(round_trip[head_start:] + round_trip[:head_start])
