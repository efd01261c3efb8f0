"""The screen on which the user walks through a maze."""

from math import inf
from time import monotonic

from maze_anim.mazes.directions import DIRECTIONS
from maze_anim.mazes.formats.reader import Reading
from maze_anim.mazes.game.planning import next_leg, route
from maze_anim.mazes.game.rules import WAIT, Game, Level
from maze_anim.mazes.moves import MOVES, Cell, Move, Order, cell_name, moved
from maze_anim.mazes.trail import cells_of
from maze_anim.runs.maze.game.board import LEGEND, game_board
from maze_anim.runs.maze.game.levels import LEVELS, level_after, make_level
from maze_anim.runs.maze.narration.board import panel_of, widest_label
from maze_anim.runs.maze.run import run_of
from maze_anim.runs.maze.search import ROUTE, Search
from maze_anim.scene.board import Legend
from maze_anim.scene.roles import Role
from maze_anim.scene.scene import Header, Scene
from maze_anim.terminal.view.frame import Frame
from maze_anim.terminal.view.page import draw_scene
from maze_anim.words.language import Phrase, say
from maze_anim.words.wording import MOVE_COUNT, PAUSE, sentence

from .keys import Key
from .replay import Replay
from .screen import Screen

WON = Phrase("Press 1 to replay the backtracker, or 2 for the shortest path.")
NEXT_LEVEL = Phrase("Press n for the next level, {name}.")
SAME_LEVEL = Phrase("Press n for another {name} level.")
SOLVED = Phrase("Solved in {moves}: the backtracker takes {steps}, the shortest path {fewest}")
HIT_A_WALL = Phrase("The way {way} is a wall.")
PUSHED = Phrase("Push {here}, move to {there}.")
POPPED = Phrase("Going back is a pop: {there} comes off the stack.")
SEED = Phrase("seed {seed}")
TREASURE = Phrase("treasure {found}/{total}")
MOVES_MADE = Phrase("Moves {moves}")
CLOCK = Phrase("Time {minutes}:{seconds:02}")

REPLAY_DELAY = 0.1  # seconds
KEYS_OF_DIRECTION = {
    "right": "right d l D L",
    "up": "up w k W K",
    "left": "left a h A H",
    "down": "down s j S J",
}
MOVE_OF_KEY: dict[str, Move] = {
    key: MOVES[direction] for direction, keys in KEYS_OF_DIRECTION.items() for key in keys.split()
}


class Play(Screen):
    def __init__(self, order: Order, reading: Reading | None, difficulty: str, seed: int) -> None:
        """Plays just the maze that was read. Without one, levels follow one another."""
        super().__init__()
        self.order = order
        self.reading = reading
        self._last_win = ""
        self._load_level(difficulty, seed)

    def keys(self) -> list[Key]:
        return self._keys_after_a_win() if self.game.won else self._walking_keys()

    def _walking_keys(self) -> list[Key]:
        move = Key(
            " ".join(MOVE_OF_KEY),
            self._move,
            say("move"),
            hint=("arrows", say("move", "footer")),
            label=say("Arrows, WASD, hjkl"),
        )
        wait = Key(
            "space .",
            self._move,
            say("wait while the enemies move"),
            hint=("space", say("wait", "footer")),
        )
        give_hint = Key(
            "t",
            self._give_hint,
            say("a hint: the next move of a good way"),
            hint=("t", say("hint", "footer")),
        )
        restart = Key(
            "r", lambda _: self._begin(), say("start again"), hint=("r", say("restart", "footer"))
        )
        if self.level.patrols:
            return [move, wait, give_hint, restart]
        return [move, give_hint, restart]

    def _keys_after_a_win(self) -> list[Key]:
        next_level = Key(
            "n enter", self._next_level, say("next level"), hint=("n", say("next", "footer"))
        )
        backtracker = Key(
            "1",
            lambda _: self._replay("backtrack"),
            say("replay the backtracker"),
            hint=("1", say("backtracker", "footer")),
        )
        shortest = Key(
            "2",
            lambda _: self._replay(ROUTE),
            say("replay the shortest path"),
            hint=("2", say("shortest", "footer")),
        )
        again = Key(
            "r",
            lambda _: self._begin(),
            say("play this maze again"),
            hint=("r", say("again", "footer")),
        )
        if self.reading:
            return [backtracker, shortest, again]
        return [next_level, backtracker, shortest, again]

    def legend(self) -> Legend:
        return LEGEND

    def tick(self, now: float) -> float:
        if self._first_move_at is None or self.game.over:
            return inf
        self._seconds = int(now - self._first_move_at)
        return self._first_move_at + self._seconds + 1

    def draw(self, frame: Frame) -> None:
        game = self.game
        scene = Scene(
            self._header(),
            game_board(game, self._visited, self._hint),
            self._message,
            panel=panel_of(cells_of(game.trail)),
            widest_label=widest_label(self.level.maze),
        )
        if game.won:
            scene.notice = (self._last_win, Role.GOOD)
            scene.sentence = str(WON) if self.reading else f"{WON} {self._next_level_offer()}"
        elif game.caught:
            scene.notice = (say("Caught by an enemy"), Role.BAD)
            scene.sentence = say("Press r to start this level again.")
        elif self.reading and not game.moves:
            scene.notice = (self.reading.opening, Role.TEXT)
        draw_scene(frame, scene)

    def exit_message(self) -> str:
        return sentence(self._last_win) if self._last_win else ""

    def _header(self) -> Header:
        facts = []
        if not self.reading:
            facts.append(SEED.format(seed=self.seed))
        if self.level.treasure:
            found = len(self.game.collected)
            facts.append(TREASURE.format(found=found, total=len(self.level.treasure)))
        minutes, seconds = divmod(self._seconds, 60)
        return Header(
            self.name,
            rules=(str(PAUSE).join(facts),),
            counter=MOVES_MADE.format(moves=self.game.moves),
            status=CLOCK.format(minutes=minutes, seconds=seconds),
        )

    def _load_level(self, difficulty: str, seed: int) -> None:
        self.difficulty = difficulty
        self.seed = seed
        if self.reading:
            self.name = self.reading.name
            self.level = Level(self.reading.maze)
        else:
            self.name = str(LEVELS[difficulty].title)
            self.level = make_level(difficulty, seed)
        self._begin()

    def _begin(self) -> None:
        self._visited: set[Cell] = set()
        self._first_move_at: float | None = None
        self._seconds = 0
        self._message = say("You are @. Find the way to $.")
        if self.level.treasure:
            self._message = say("You are @. Collect the treasure, %, and then find the way to $.")
        if self.level.patrols:
            self._message += " " + say("Each enemy, X, moves when you do.")
        self._arrive(Game.begin(self.level))

    def _arrive(self, game: Game) -> None:
        self.game = game
        self._hint: Cell | None = None
        self._visited.add(game.cell)
        if game.won:
            backtracker = self._search("backtrack").result()
            shortest_path = self._search("bfs").result().path or ()
            self._last_win = SOLVED.format(
                moves=MOVE_COUNT.format(n=game.moves),
                steps=backtracker.steps,
                fewest=len(shortest_path) - 1,
            )

    def _move(self, key: str) -> None:
        move = MOVE_OF_KEY.get(key, WAIT)
        after = self.game.after(move)
        if after is self.game:
            self._message = HIT_A_WALL.format(way=DIRECTIONS.get(move))
            return
        self._message = _describe_move(self.game, after)
        if self._first_move_at is None:
            self._first_move_at = monotonic()
        self._arrive(after)

    def _give_hint(self, _key: str) -> None:
        if self.game.over:
            return
        moves = next_leg(self.game) or route(self.game, self.level.maze.is_goal)
        if not moves:
            self._message = say("Hint: no goal can be reached from here.")
        elif moves[0] == WAIT:
            self._message = say("Hint: wait, with Space.")
        else:
            self._hint = moved(self.game.cell, moves[0])
            self._message = say("Hint: go {way}.", way=DIRECTIONS[moves[0]])

    def _next_level_offer(self) -> str:
        difficulty = level_after(self.difficulty)
        offer = SAME_LEVEL if difficulty == self.difficulty else NEXT_LEVEL
        return offer.format(name=LEVELS[difficulty].title)

    def _next_level(self, _key: str) -> None:
        self._load_level(level_after(self.difficulty), self.seed + 1)

    def _search(self, solver: str) -> Search:
        return Search(self.level.maze, solver, self.order)

    def _replay(self, solver: str) -> None:
        run = run_of(self._search(solver), self.name)
        self.child = Replay(run, REPLAY_DELAY, stepping=False)


def _describe_move(before: Game, after: Game) -> str:
    """Returns a sentence that says what the move did to the stack."""
    if after.depth > before.depth:
        message = PUSHED.format(here=cell_name(before.cell), there=cell_name(after.cell))
    elif after.depth < before.depth:
        message = POPPED.format(there=cell_name(after.cell))
    else:
        message = say("You wait, and the enemies move.")
    if after.collected != before.collected:
        message += " " + say("Treasure!")
    return message
