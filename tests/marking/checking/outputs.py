"""Right and wrong walks, printed as students print them, each with its true verdict.

`python -m tests.marking.checking.outputs 20000` judges that many, and prints the counts.
"""

import sys
from collections import Counter
from itertools import pairwise
from random import Random
from typing import NamedTuple

from maze_anim import Maze
from maze_anim.marking.checking.check import check
from maze_anim.marking.checking.output import Output
from maze_anim.marking.checking.patterns import Stated
from maze_anim.marking.checking.question import question_about
from maze_anim.marking.checking.stream import lines_of
from maze_anim.mazes.formats.own import board_text
from maze_anim.mazes.moves import NAMES, STRAIGHT, Cell, move_between, moved
from maze_anim.runs.maze.bugs.table import BUGS
from maze_anim.runs.maze.recipe import Recipe
from maze_anim.runs.maze.search import Search
from tests.sample_mazes import walk

CELLS = [
    "({},{})",
    "({}, {})",
    "{} {}",
    "{},{}",
    "[{}, {}]",
    "\uff08{}\uff0c{}\uff09",
    "row={} col={}",
]
# The lines for a push and for a pop. {left} is the cell that the step leaves.
WORDINGS = [
    ("{cell}", "{cell}"),
    ("{cell}", "{cell}"),
    ("at {cell}", "at {cell}"),
    ("Step {n}: {cell}", "Step {n}: {cell}"),
    ("push {cell}", "pop {cell}"),
    ("push {cell}", "pop {left}"),
    ("Move to {cell}", "Backing up to {cell}"),
    ("Visit {cell}", "Backtrack from {left}"),
    ("前进到 {cell}", "回退到 {cell}"),
    ("Иду в {cell}", "Назад в {cell}"),
    ("Going {way} to {cell}", "Back {way} to {cell}"),
    ("Moving {way}: {cell}", "Moving {way}: {cell}"),
    ("{left} -> {cell}", "{left} -> {cell}"),
    ("enter {cell}", "went back"),
    ("went {way}", "went back"),
    ("{way}", "{way}"),
]
# These name the cell that each step goes to, so they can show any wrong walk.
WORDINGS_WITH_CELLS = [*WORDINGS[:5], ("Move to {cell}", "Backing up to {cell}")]
TITLES = ["Maze solver", "Homework 3", "Lab 2, part 1", "Name: Ruud", "=== DFS ===", "v1.2 (2026)"]
DEBUGGING = [
    "look {near}",
    "  {near} is blocked",
    "Dead end at {here}",
    "thinking...",
    "stack size {n}",
]
CLOSINGS = [
    "Done",
    "Done: {n} steps, 3 turns",
    "Goal: {goal}!",
    "Could not reach {goal}",
    "Time 0.02 s",
]
MISTAKES = ["wall", "stop", "stop short", "skip", "stay", "further", "order", "no pops", "bug"]


class Step(NamedTuple):
    action: str
    cell: Cell


class Case(NamedTuple):
    search: Search
    text: str
    stated: Stated
    wrong_step: int | None


def any_maze(rng):
    if rng.random() < 0.5:
        rows = rng.randint(2, 4)
        cols = rng.randint(2, 4)
        return Recipe(rows, cols, rng.randrange(10**6), "kruskal", rng.randint(0, 1)).maze()
    rows = rng.randint(3, 7)
    cols = rng.randint(3, 7)
    cells = [(row, col) for row in range(rows) for col in range(cols)]
    start, goal = rng.sample(cells, 2)
    tiles = bytes(cell == start or rng.random() > 0.3 for cell in cells)
    return Maze(tiles, cols, start).with_goals([goal])


def any_search(rng):
    """Returns a search of two steps or more."""
    while True:
        search = Search(any_maze(rng))
        if len(steps_of(search)) >= 2:
            return search


def steps_of(search):
    return [Step(state.action, state.cell) for state in walk(search)[1:]]


def spoiled(right, maze, rng):
    """Returns the right steps, with one mistake in them."""
    at = rng.randrange(len(right))
    here = right[at - 1].cell if at > 0 else maze.start
    around = [moved(here, move) for move in STRAIGHT]
    walls = [cell for cell in around if not maze.is_open(cell)]
    match rng.choice(MISTAKES):
        case "wall" if walls:
            return [*right[:at], Step("push", rng.choice(walls)), Step("pop", here), *right[at:]]
        case "stop" if at:
            return right[:at]
        case "skip" if at:
            return right[:at] + right[at + 1 :]
        case "stay" if at:
            return [*right[:at], right[at - 1], *right[at:]]
        case "further":
            return [*right, Step("push", moved(right[-1].cell, rng.choice(STRAIGHT)))]
        case "order":
            return steps_of(Search(maze, order=tuple(rng.sample(STRAIGHT, 4))))
        case "no pops":
            return [step for step in right if step.action == "push"]
        case "bug":
            return steps_of(Search(maze, bug=rng.choice(list(BUGS))))
    return right[:-1]


def keeps_a_true_stack(steps, maze):
    """Returns whether each step is one move, and exactly the moves back are pops.

    Only then can a line that names no cell, or the cell that is left, describe the step.
    """
    trail = [maze.start]
    for step in steps:
        if move_between(trail[-1], step.cell) not in STRAIGHT:
            return False
        is_pop = step.action == "pop"
        goes_back = len(trail) > 1 and step.cell == trail[-2]
        if is_pop != goes_back:
            return False
        if is_pop:
            trail.pop()
        else:
            trail.append(step.cell)
    return True


def as_on_the_screen(steps, maze):
    """Returns the steps, with each push naming the cell that it leaves."""
    return [
        Step("push", before.cell) if step.action == "push" else step
        for before, step in pairwise([Step("start", maze.start), *steps])
    ]


def any_wording(steps, maze, rng):
    push, pop = rng.choice(WORDINGS if keeps_a_true_stack(steps, maze) else WORDINGS_WITH_CELLS)
    ends_in_one_pop = [step.action for step in steps[-2:]] == ["push", "pop"]
    if pop == "went back" and ends_in_one_pop:  # that line would be just like "No way out"
        pop = "back to {cell}" if "{cell}" in push else "went {way}"
    return push, pop


class Student:
    """Prints a walk in one wording, with the other lines that students add."""

    def __init__(self, search, push, pop, rng):
        self.search = search
        self.maze = search.maze
        (self.goal,) = self.maze.goals
        self.push = push
        self.pop = pop
        self.rng = rng
        self.spelling = rng.choice(CELLS)
        board = board_text(self.maze)
        digits = board.translate(str.maketrans("#.", "10"))
        self.board = rng.choice([board, " ".join(digits).replace(" \n ", "\n")])

    def name(self, cell):
        return self.spelling.format(*cell)

    def sometimes(self, *lines):
        return [self.rng.choice(lines)] if self.rng.random() < 0.3 else []

    def text(self, steps):
        lines = self.opening() + self.walk(steps) + self.closing(steps)
        return "\n".join(lines) + "\n"

    def opening(self):
        maze = self.maze
        start = self.name(maze.start)
        lines = self.sometimes(*TITLES)
        lines += self.sometimes(f"Size {maze.rows} x {maze.cols}", f"Maze: {maze.rows} {maze.cols}")
        lines += self.sometimes(self.board)
        lines += self.sometimes(f"Start: {start}", f"Start {start}, goal {self.name(self.goal)}")
        if "{way}" not in self.push and "{left}" not in self.push:
            lines += self.sometimes(self.push.format(cell=start, n=0))
        return lines

    def walk(self, steps):
        debugging = self.sometimes(*DEBUGGING)
        between = self.sometimes("", "", self.board)
        lines = []
        here = self.maze.start
        for n, step in enumerate(steps, 1):
            near = moved(here, self.rng.choice(STRAIGHT))
            for line in debugging:
                if self.rng.random() < 0.5:
                    lines.append(line.format(near=self.name(near), here=self.name(here), n=n))
            line = self.push if step.action == "push" else self.pop
            way = NAMES.get(move_between(here, step.cell))
            lines.append(line.format(cell=self.name(step.cell), left=self.name(here), way=way, n=n))
            lines += between
            here = step.cell
        return lines

    def closing(self, steps):
        goal = self.name(self.goal)
        lines = [line.format(n=len(steps), goal=goal) for line in self.sometimes(*CLOSINGS)]
        path = self.search.result().path
        if path:
            names = [self.name(cell) for cell in path]
            in_one_line = "Path: " + " -> ".join(names)
            in_many_lines = "\n".join(f"path {name}" for name in names)
            lines += self.sometimes(in_one_line, in_many_lines)
        return lines


def as_pattern(wording):
    way = "{}" if "{cell}" in wording else "{move}"
    return wording.format(cell="{cell}", left="{cell}", way=way, n="{}")


def stated_for(push, pop):
    """Returns what a teacher would state about lines in that wording."""
    if "{cell}" in pop or "{way}" in pop:
        return Stated([as_pattern(push), as_pattern(pop)])
    return Stated([as_pattern(push)], pop_lines=[as_pattern(pop)])


def first_difference(printed, right):
    """Returns the number of the first step that differs, or None if none does."""
    if printed == right:
        return None
    for number, (step, right_step) in enumerate(zip(printed, right, strict=False), 1):
        if step != right_step:
            return number
    return min(len(printed), len(right)) + 1


def case(seed):
    rng = Random(seed)
    search = any_search(rng)
    maze = search.maze
    right = steps_of(search)
    steps = right if rng.random() < 0.55 else spoiled(right, maze, rng)
    push, pop = any_wording(steps, maze, rng)
    if pop == "pop {cell}" and [Step("push", maze.start), *steps] == as_on_the_screen(right, maze):
        # This wrong walk is, to the letter, a right one in another form.
        return case(seed + 10**9)

    if push.startswith("push"):
        wrong_step = first_difference(steps, right)
    else:  # its lines do not show their actions
        wrong_step = first_difference([step.cell for step in steps], [step.cell for step in right])
    text = Student(search, push, pop, rng).text(steps)
    return Case(search, text, stated_for(push, pop), wrong_step)


def judged(case, stated):
    """Returns "true" or "false" for a verdict, and "asked" for a question."""
    output = Output(lines_of([case.text.encode()]), case.search.maze, stated)
    verdict = check(case.search, output, [])
    if not verdict.is_sure:
        return "asked" if question_about(verdict).lines else "false"
    return "true" if verdict.wrong_step == case.wrong_step else "false"


def counts(seeds):
    """Returns how often each result comes, and the seeds of the false verdicts."""
    results = Counter()
    false = []
    for seed in seeds:
        made = case(seed)
        truth = "wrong" if made.wrong_step else "right"
        for way, stated in {"unaided": Stated(), "stated": made.stated}.items():
            result = judged(made, stated)
            results[way, truth, result] += 1
            if result == "false":
                false.append((way, seed))
    return results, false


if __name__ == "__main__":
    results, false = counts(range(int(sys.argv[1])))
    for key, number in sorted(results.items()):
        print(*key, number)
    print("false:", false)
