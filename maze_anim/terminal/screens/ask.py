"""The screen that asks how to read an unclear file. Its board changes with each key."""

from collections.abc import Sequence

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

from .keys import MOVE_KEYS, MOVE_KEYS_LABEL, Key, move_of
from .screen import Screen

ASKING = Phrase("Which symbols are wall, and where are the ends?")
HOW = Phrase("Tab goes to the next symbol, and the arrows to any cell.")
NO_START = Phrase("There is no start yet: put it somewhere with s.")
NO_GOAL = Phrase("There is no goal yet: add one with g.")
SKIP = Phrase("Next time, skip the question with {options}")
IS_START = Phrase("start", "a symbol's role")
IS_GOAL = Phrase("goal", "a symbol's role")
IS_OPEN = Phrase("open", "a symbol's role")
IS_WALL = Phrase("wall", "a symbol's role")
ROLES = (IS_START, IS_GOAL, IS_OPEN, IS_WALL)
NOWHERE = Phrase("none", "no cell")

SIGN_UNDER_CURSOR = {Role.WALL: "#", Role.START: START_SIGN, Role.GOAL: GOAL_SIGN}
# These keep the panel small enough for a window of 80x24.
SYMBOLS_ON_A_PAGE = 12
GOALS_LISTED = 2
NAME_WIDTH = 6
WIDTH_BESIDE_ROLE = 20  # for the pointer, the name and the count


class Ask(Screen):
    def __init__(self, unclear: Unclear, name: str) -> None:
        super().__init__()
        self.grid = unclear.guess.grid
        self.answer: Choices | None = None
        self._name = name
        self._symbols = list(self.grid.counts)
        self._message: Text = f"{sentence(unclear.cause)} {HOW}"
        self._guess = unclear.guess
        walls = best_choices(self._guess).walls or ""
        self._chosen = self._guess.choices._replace(walls=walls)  # by the user
        self._guess_again()
        self.cursor = self.grid.first(self._symbols[0])

    def keys(self) -> list[Key]:
        return [
            Key(
                "tab n",
                self._next_symbol,
                say("go to the next symbol"),
                hint=("tab", say("symbol", "footer")),
            ),
            Key(MOVE_KEYS, self._move, say("go to any cell"), label=MOVE_KEYS_LABEL),
            Key(
                "w space",
                self._toggle_wall,
                say("make this symbol wall, or open"),
                hint=("w", say("wall", "footer")),
            ),
            Key(
                "s", self._put_start, say("put the start here"), hint=("s", say("start", "footer"))
            ),
            Key(
                "g",
                lambda _: self._put_goal(other_goals=()),
                say("put the goal here, or on every mark like this"),
                hint=("g", say("goal", "footer")),
            ),
            Key("G", lambda _: self._put_goal(self._shown.goals), say("add a further goal")),
            Key(
                "enter",
                self._accept,
                say("go on with the board as it is shown"),
                hint=("enter", say("go on", "footer")),
            ),
        ]

    def legend(self) -> Legend:
        cursor = (Look(Role.CURSOR, sign=" "), say("the cursor"))
        unknown = (Look(Role.DONE, sign="'k'"), say("a symbol with no role: open"))
        _walker, *fixtures = FIXTURES
        return (cursor, *fixtures, unknown)

    def exit_message(self) -> str:
        if not self.answer:
            return ""
        return SKIP.format(options=" ".join(options_for(self.answer)))

    # Drawing

    def draw(self, frame: Frame) -> None:
        size = f"{self.grid.rows}x{self.grid.cols}"
        # A blank line as wide as any other, so that the panel's width never changes.
        widest_line = " " * (WIDTH_BESIDE_ROLE + max(map(width, ROLES)))
        scene = Scene(
            Header(self._name, rules=(size,), counter=cell_name(self.cursor)),
            maze_board(self._maze)._replace(look=self._look, focus=self.cursor),
            sentence=str(self._message),
            notice=(str(ASKING), Role.MARKED),
            panel=self._panel(),
            panel_notes=[widest_line],
        )
        draw_scene(frame, scene)

    def _panel(self) -> Panel:
        page = self._symbols.index(self._symbol_here()) // SYMBOLS_ON_A_PAGE
        first = page * SYMBOLS_ON_A_PAGE
        symbols = self._symbols[first : first + SYMBOLS_ON_A_PAGE]
        starts = [self._shown.start] if self._shown.start else []
        goals = self._shown.goals[:GOALS_LISTED]

        lines = [self._line_about(symbol) for symbol in symbols]
        lines.append("")
        lines.append(say("start: {cell}", cell=self._cell_names(starts)))
        lines.append(say("goal: {cells}", cells=self._cell_names(goals)))
        return Panel(say("Symbols"), notes=tuple(lines))

    def _cell_names(self, ends: Sequence[End]) -> Text:
        if not ends:
            return NOWHERE
        return " ".join(cell_name(self._guess.cell_of(end)) for end in ends)

    def _line_about(self, symbol: str) -> str:
        pointer = ">" if symbol == self._symbol_here() else " "
        name = repr(self.grid.name(symbol)[:NAME_WIDTH]).ljust(NAME_WIDTH)
        return f"{pointer} {name} {self.grid.counts[symbol]:>5}  {self._role_of(symbol)}"

    def _role_of(self, symbol: str) -> Phrase:
        name = self.grid.name(symbol)
        if symbol in self._guess.walls:
            return IS_WALL
        if name == self._shown.start:
            return IS_START
        if name in self._shown.goals:
            return IS_GOAL
        return IS_OPEN

    def _look(self, cell: Cell) -> Look:
        look = GROUND[self._maze.tile(cell)]
        if self._shown.start and cell == self._maze.start:
            look = Look(Role.START)

        symbol = self.grid.at(cell)
        letter = self.grid.name(symbol)[:1]
        if not (letter.isascii() and letter.isprintable()):
            letter = "?"

        if cell == self.cursor:
            return Look(Role.CURSOR, sign=SIGN_UNDER_CURSOR.get(look.role, letter))
        if look.role is Role.OPEN and symbol != self._floor:
            return Look(Role.DONE, sign=f"'{letter}'")
        return look

    # Following the user's choices

    def _choose(self, choices: Choices) -> None:
        self._chosen = choices
        self._message = HOW
        self._guess_again()

    def _guess_again(self) -> None:
        """Guesses all that the user has not chosen, so that no old guess is left standing."""
        self._guess = Guess(self._guess.notes, self._chosen)
        self._shown = best_choices(self._guess)
        start = self._shown.start or (0, 0)  # a maze needs a start, even if none is drawn
        self._maze = self._guess.maze(start, self._shown.goals)
        open_symbols = [symbol for symbol in self._symbols if symbol not in self._guess.walls]
        self._floor = open_symbols[0] if open_symbols else ""

    # What the keys do

    def _next_symbol(self, _key: str) -> None:
        index = self._symbols.index(self._symbol_here())
        following = self._symbols[(index + 1) % len(self._symbols)]
        self.cursor = self.grid.first(following)

    def _move(self, key: str) -> None:
        move = move_of(key)
        if move and moved(self.cursor, move) in self._maze:
            self.cursor = moved(self.cursor, move)

    def _toggle_wall(self, _key: str) -> None:
        wall_symbols = set(self._guess.walls)
        if self._symbol_here() in wall_symbols:
            wall_symbols.remove(self._symbol_here())
        else:
            wall_symbols.add(self._symbol_here())
        walls = "".join(sorted(wall_symbols))

        # The start and the goals cannot be in a wall.
        start = self._chosen.start
        if not start or self._guess.symbol_of(start) in walls:
            start = None
        goals = [
            goal for goal in self._chosen.goals if goal and self._guess.symbol_of(goal) not in walls
        ]
        self._choose(Choices(self.grid.listed(walls), start, goals))

    def _put_start(self, _key: str) -> None:
        here = self._end_here(most_copies=1)
        if not here:
            return
        goals = [goal for goal in self._chosen.goals if self._guess.cell_of(goal) != self.cursor]
        self._choose(self._chosen._replace(start=here, goals=goals))

    def _put_goal(self, other_goals: Sequence[End]) -> None:
        here = self._end_here(most_copies=RARE)
        if not here:
            return
        start = self._chosen.start
        if start and self._guess.cell_of(start) == self.cursor:
            start = None
        goals = [goal for goal in other_goals if goal != here]
        goals.append(here)
        self._choose(self._chosen._replace(start=start, goals=goals))

    def _end_here(self, most_copies: int) -> End | None:
        """Returns the symbol under the cursor if it is a rare mark, and otherwise the cell.

        On a wall, it says why that will not do, and returns None.
        """
        symbol = self._symbol_here()
        if symbol in self._guess.walls:
            self._message = say("This symbol is wall. Open it with w, or move to an open cell.")
            return None
        is_mark = self.grid.counts[symbol] <= most_copies and symbol != self._floor
        return self.grid.name(symbol) if is_mark else self.cursor

    def _symbol_here(self) -> str:
        return self.grid.at(self.cursor)

    def _accept(self, _key: str) -> None:
        if not self._shown.start:
            self._message = NO_START
        elif not self._shown.goals:
            self._message = NO_GOAL
        else:
            self.answer = self._shown
            self.closed = True


def best_choices(guess: Guess) -> Choices:
    """Returns what to show. The walls may be a guess, but an end that is in doubt is left out."""
    grid = guess.grid
    in_doubt = unsure(guess)
    if WALLS in in_doubt:
        walls = outer_wall(grid) or guess.walls
        choices = guess.choices._replace(walls=grid.listed(walls))
        return best_choices(Guess(guess.notes, choices))

    start = None
    if START not in in_doubt and guess.starts:
        start = guess.starts[0]
    goals = () if GOAL in in_doubt else guess.goals
    return Choices(grid.listed(guess.walls), start, goals)
