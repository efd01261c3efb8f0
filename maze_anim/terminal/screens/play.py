"""Walk the maze yourself."""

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

from .replay import Replay
from .screen import Key, Screen

WON = Phrase("Press 1 to replay the backtracker, or 2 for the shortest path.")
NEXT_LEVEL, SAME_LEVEL = (
    Phrase("Press n for the next level, {name}."),
    Phrase("Press n for another {name} level."),
)
SOLVED = Phrase("Solved in {moves}: the backtracker takes {steps}, the shortest path {fewest}")
A_WALL, A_PUSH = Phrase("The way {way} is a wall."), Phrase("Push {here}, move to {there}.")
A_POP = Phrase("Going back is a pop: {there} comes off the stack.")
SEED, TREASURE = Phrase("seed {seed}"), Phrase("treasure {found}/{total}")
MOVES_MADE, CLOCK = Phrase("Moves {moves}"), Phrase("Time {minutes}:{seconds:02}")
REPLAY_DELAY = 0.1
STEERING: dict[str, Move] = {
    key: MOVES[name]
    for name, letters in (("right", "dl"), ("up", "wk"), ("left", "ah"), ("down", "sj"))
    for key in (name, *letters, *letters.upper())
}


class Play(Screen):
    def __init__(self, order: Order, reading: Reading | None, difficulty: str, seed: int) -> None:
        """With a reading it is just that maze. Without one, levels follow one another."""
        super().__init__()
        self.order, self.reading = order, reading
        self._last_win = ""
        self._load(difficulty, seed)

    def keys(self) -> list[Key]:
        if self.game.won:
            more = (
                []
                if self.reading
                else [
                    Key(
                        "n enter", self._next_level, say("next level"), ("n", say("next", "footer"))
                    )
                ]
            )
            return [
                *more,
                Key(
                    "1",
                    lambda _: self._replay("backtrack"),
                    say("replay the backtracker"),
                    ("1", say("backtracker", "footer")),
                ),
                Key(
                    "2",
                    lambda _: self._replay(ROUTE),
                    say("replay the shortest path"),
                    ("2", say("shortest", "footer")),
                ),
                Key(
                    "r",
                    lambda _: self._begin(),
                    say("play this maze again"),
                    ("r", say("again", "footer")),
                ),
            ]
        wait = [
            Key(
                "space .",
                self._move,
                say("wait while the enemies move"),
                ("space", say("wait", "footer")),
            )
        ]
        return [
            Key(
                " ".join(STEERING),
                self._move,
                say("move"),
                ("arrows", say("move", "footer")),
                say("Arrows, WASD, hjkl"),
            ),
            *(wait if self.level.patrols else []),
            Key(
                "t",
                self._give_hint,
                say("a hint: the next move of a good way"),
                ("t", say("hint", "footer")),
            ),
            Key("r", lambda _: self._begin(), say("start again"), ("r", say("restart", "footer"))),
        ]

    def legend(self) -> Legend:
        return LEGEND

    def tick(self, now: float) -> float:
        if self._began is None or self.game.over:
            return inf
        self._seconds = int(now - self._began)
        return self._began + self._seconds + 1

    def draw(self, frame: Frame) -> None:
        game, treasure = self.game, len(self.level.treasure)
        facts = [] if self.reading else [SEED.format(seed=self.seed)]
        facts += [TREASURE.format(found=len(game.collected), total=treasure)] if treasure else []
        clock = CLOCK.format(minutes=self._seconds // 60, seconds=self._seconds % 60)
        scene = Scene(
            Header(
                self.name, (str(PAUSE).join(facts),), MOVES_MADE.format(moves=game.moves), clock
            ),
            game_board(game, self._trodden, self._hint),
            self._message,
            panel=panel_of(cells_of(game.trail)),
            widest_label=widest_label(self.level.maze),
        )
        if game.won:
            scene.notice = self._last_win, Role.GOOD
            scene.sentence = str(WON) if self.reading else f"{WON} {self._following()}"
        elif game.caught:
            scene.notice = say("Caught by an enemy"), Role.BAD
            scene.sentence = say("Press r to start this level again.")
        elif self.reading and not game.moves:
            scene.notice = self.reading.opening, Role.TEXT
        draw_scene(frame, scene)

    def exit_message(self) -> str:
        return self._last_win and sentence(self._last_win)

    def _load(self, difficulty: str, seed: int) -> None:
        self.difficulty, self.seed = difficulty, seed
        self.name = self.reading.name if self.reading else str(LEVELS[difficulty].title)
        self.level = Level(self.reading.maze) if self.reading else make_level(difficulty, seed)
        self._begin()

    def _begin(self) -> None:
        self._trodden: set[Cell] = set()
        self._began: float | None = None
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
        self._trodden.add(game.cell)
        if game.won:
            backtracker, shortest = (self._search(name).result() for name in ("backtrack", "bfs"))
            self._last_win = SOLVED.format(
                moves=MOVE_COUNT.format(n=game.moves),
                steps=backtracker.steps,
                fewest=len(shortest.path or ()) - 1,
            )

    def _move(self, key: str) -> None:
        move, before = STEERING.get(key, WAIT), self.game
        game = before.after(move)
        if game is before:
            self._message = A_WALL.format(way=DIRECTIONS.get(move))
            return
        if game.depth > before.depth:
            self._message = A_PUSH.format(here=cell_name(before.cell), there=cell_name(game.cell))
        elif game.depth < before.depth:
            self._message = A_POP.format(there=cell_name(game.cell))
        else:
            self._message = say("You wait, and the enemies move.")
        if game.collected != before.collected:
            self._message += " " + say("Treasure!")
        self._began = self._began or monotonic()
        self._arrive(game)

    def _give_hint(self, _: str) -> None:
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

    def _following(self) -> str:
        name = level_after(self.difficulty)
        return (SAME_LEVEL if name == self.difficulty else NEXT_LEVEL).format(
            name=LEVELS[name].title
        )

    def _next_level(self, _: str) -> None:
        self._load(level_after(self.difficulty), self.seed + 1)

    def _search(self, solver: str) -> Search:
        return Search(self.level.maze, solver, self.order)

    def _replay(self, solver: str) -> None:
        self.child = Replay(run_of(self._search(solver), self.name), REPLAY_DELAY, False)
