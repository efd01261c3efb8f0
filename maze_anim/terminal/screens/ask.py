"""The one question about an unclear file, with the board following each key."""

from collections.abc import Sequence
from dataclasses import replace

from maze_anim.mazes.formats.meaning.doubts import GOAL, START, WALLS
from maze_anim.mazes.formats.meaning.guess import Choices, End, Guess
from maze_anim.mazes.formats.meaning.symbols import RARE, outer_wall
from maze_anim.mazes.formats.question import Unclear, options_for, unsure
from maze_anim.mazes.moves import Cell, cell_name, moved
from maze_anim.runs.maze.narration.board import FIXTURES, GROUND, maze_board
from maze_anim.scene.board import GOAL_SIGN, START_SIGN, Legend, Look
from maze_anim.scene.panel import Panel
from maze_anim.scene.roles import Role
from maze_anim.scene.scene import Header, Scene
from maze_anim.terminal.view.frame import Frame
from maze_anim.terminal.view.page import draw_scene
from maze_anim.words.language import Phrase, Text, say
from maze_anim.words.wording import sentence, width

from .screen import ARROW_KEYS, ARROWS_LABEL, Key, Screen, move_of

ASKING = Phrase("Which symbols are wall, and where are the ends?")
HOW = Phrase("Tab goes to the next symbol, and the arrows to any cell.")
NO_START, NO_GOAL = (
    Phrase("There is no start yet: put it somewhere with s."),
    Phrase("There is no goal yet: add one with g."),
)
SKIP = Phrase("Next time, skip the question with {options}")
IS_START, IS_GOAL, IS_OPEN, IS_WALL = ROLES = (
    Phrase("start", "a symbol's role"),
    Phrase("goal", "a symbol's role"),
    Phrase("open", "a symbol's role"),
    Phrase("wall", "a symbol's role"),
)
NOWHERE = Phrase("none", "no cell")
LISTED = 12  # symbols


class Ask(Screen):
    def __init__(self, unclear: Unclear, name: str) -> None:
        super().__init__()
        self._guess, self._name, self.grid = unclear.guess, name, unclear.guess.grid
        self.answer: Choices | None = None
        self._said = Choices(best_choices(self._guess).walls or "", *self._guess.choices[1:])
        self._message: Text = f"{sentence(unclear.cause)} {HOW}"
        self._follow()
        self.cursor = self.grid.first(next(iter(self.grid.counts)))

    def keys(self) -> list[Key]:
        return [
            Key(
                "tab n",
                self._next_symbol,
                say("go to the next symbol"),
                ("tab", say("symbol", "footer")),
            ),
            Key(f"{ARROW_KEYS} h j k l", self._move, say("go to any cell"), label=ARROWS_LABEL),
            Key(
                "w space",
                self._toggle_wall,
                say("make this symbol wall, or open"),
                ("w", say("wall", "footer")),
            ),
            Key("s", self._put_start, say("put the start here"), ("s", say("start", "footer"))),
            Key(
                "g",
                self._put_goal,
                say("put the goal here, or on every mark like this"),
                ("g", say("goal", "footer")),
            ),
            Key("G", self._put_goal, say("add a further goal")),
            Key(
                "enter",
                self._accept,
                say("go on with the board as it is shown"),
                ("enter", say("go on", "footer")),
            ),
        ]

    def legend(self) -> Legend:
        unknown = Look(Role.DONE, sign="'k'"), say("a symbol with no role: open")
        return ((Look(Role.CURSOR, sign=" "), say("the cursor")), *FIXTURES[1:], unknown)

    def exit_message(self) -> str:
        return SKIP.format(options=" ".join(options_for(self.answer))) if self.answer else ""

    def draw(self, frame: Frame) -> None:
        grid, size = self.grid, f"{self.grid.rows}x{self.grid.cols}"
        board = maze_board(self._maze)._replace(look=self._look, focus=self.cursor)
        symbols = list(grid.counts)
        first = symbols.index(grid.at(self.cursor)) // LISTED * LISTED
        start, goals = self._choices.start, self._choices.goals
        ends = (
            say("start: {cell}", cell=self._cells([start] if start else [])),
            say("goal: {cells}", cells=self._cells(goals[:2])),
        )
        lines = *map(self._line, symbols[first : first + LISTED]), "", *ends
        header = Header(self._name, (size,), cell_name(self.cursor))
        scene = Scene(
            header,
            board,
            str(self._message),
            (str(ASKING), Role.MARKED),
            Panel(say("Symbols"), notes=lines),
        )
        draw_scene(frame, replace(scene, panel_notes=[" " * (20 + max(map(width, ROLES)))]))

    def _cells(self, ends: Sequence[End]) -> Text:
        return " ".join(cell_name(self._guess.cell_of(end)) for end in ends) or NOWHERE

    def _line(self, symbol: str) -> str:
        name, start, goals = self.grid.name(symbol), self._choices.start, self._choices.goals
        role = IS_START if name == start else IS_GOAL if name in goals else IS_OPEN
        pointer = ">" if symbol == self.grid.at(self.cursor) else " "
        role = IS_WALL if symbol in self._guess.walls else role
        return f"{pointer} {name[:6]!r:<6} {self.grid.counts[symbol]:>5}  {role}"

    def _look(self, cell: Cell) -> Look:
        symbol, start = self.grid.at(cell), self._choices.start
        look = GROUND[self._maze.tile(cell)]
        if start and cell == self._maze.start:
            look = Look(Role.START)
        name = self.grid.name(symbol)[:1]
        letter = name if name.isascii() and name.isprintable() else "?"
        if cell == self.cursor:
            signs = {Role.WALL: "#", Role.START: START_SIGN, Role.GOAL: GOAL_SIGN}
            return Look(Role.CURSOR, sign=signs.get(look.role, letter))
        is_plain = look.role is not Role.OPEN or symbol == self._plain
        return look if is_plain else Look(Role.DONE, sign=f"'{letter}'")

    def _follow(self) -> None:
        """What the user has not said is guessed again, so that no old guess is left standing."""
        self._guess = guess = Guess(self._guess.notes, self._said)
        self._choices = best_choices(guess)
        self._maze = guess.maze(self._choices.start or (0, 0), self._choices.goals)
        self._plain = next((s for s in self.grid.counts if s not in guess.walls), "")

    def _say(self, choices: Choices) -> None:
        self._said, self._message = choices, HOW
        self._follow()

    def _next_symbol(self, _: str) -> None:
        symbols = list(self.grid.counts)
        following = symbols[(symbols.index(self.grid.at(self.cursor)) + 1) % len(symbols)]
        self.cursor = self.grid.first(following)

    def _move(self, key: str) -> None:
        if (move := move_of(key)) and (target := moved(self.cursor, move)) in self._maze:
            self.cursor = target

    def _toggle_wall(self, _: str) -> None:
        walls = "".join(sorted(set(self._guess.walls) ^ {self.grid.at(self.cursor)}))
        start, goals = self._said.start, self._said.goals
        kept = [end for end in (start, *goals) if end and self._guess.symbol_of(end) not in walls]
        goals = [goal for goal in goals if goal in kept]
        self._say(Choices(self.grid.listed(walls), start if start in kept else None, goals))

    def _put_start(self, _: str) -> None:
        if here := self._end_here(most=1):
            goals = [goal for goal in self._said.goals if self._guess.cell_of(goal) != self.cursor]
            self._say(self._said._replace(start=here, goals=goals))

    def _put_goal(self, key: str) -> None:
        if here := self._end_here(most=RARE):
            start = self._said.start
            start = None if start and self._guess.cell_of(start) == self.cursor else start
            others = [goal for goal in self._choices.goals if key == "G" and goal != here]
            self._say(self._said._replace(start=start, goals=[*others, here]))

    def _end_here(self, most: int) -> End | None:
        """By its symbol, if that is a mark."""
        symbol = self.grid.at(self.cursor)
        if symbol in self._guess.walls:
            self._message = say("This symbol is wall. Open it with w, or move to an open cell.")
            return None
        is_mark = self.grid.counts[symbol] <= most and symbol != self._plain
        return self.grid.name(symbol) if is_mark else self.cursor

    def _accept(self, _: str) -> None:
        if self._choices.start and self._choices.goals:
            self.answer, self.closed = self._choices, True
        else:
            self._message = NO_GOAL if self._choices.start else NO_START


def best_choices(guess: Guess) -> Choices:
    """The board is shown, so here the walls may be a guess. An end that is in doubt is left out."""
    grid, spoiled = guess.grid, unsure(guess)
    if WALLS in spoiled:
        choices = guess.choices._replace(walls=grid.listed(outer_wall(grid) or guess.walls))
        return best_choices(Guess(guess.notes, choices))
    start = None if START in spoiled or not guess.starts else guess.starts[0]
    return Choices(grid.listed(guess.walls), start, () if GOAL in spoiled else guess.goals)
