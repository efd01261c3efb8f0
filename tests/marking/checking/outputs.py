"""Right and wrong walks, printed as students print them, each with its true verdict.

`python -m tests.checking.outputs 20000` judges that many, and prints the counts.
"""

import sys
from collections import Counter
from random import Random
from typing import NamedTuple

from maze_anim import Maze
from maze_anim.marking.checking.check import check
from maze_anim.marking.checking.output import Output
from maze_anim.marking.checking.patterns import Stated
from maze_anim.marking.checking.question import question_about
from maze_anim.marking.checking.stream import lines_of
from maze_anim.mazes.formats.own import board_text
from maze_anim.mazes.moves import NAMES, STRAIGHT, move_between, moved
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
# A push and a pop. {left} is the cell that the step leaves.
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


class Case(NamedTuple):
    search: Search
    text: str
    stated: Stated
    wrong_step: int | None
    is_bare: bool


def any_maze(rng):
    if rng.random() < 0.5:
        return Recipe(
            rng.randint(2, 4), rng.randint(2, 4), rng.randrange(10**6), "kruskal", rng.randint(0, 1)
        ).maze()
    rows, cols = rng.randint(3, 7), rng.randint(3, 7)
    start, goal = rng.sample([(row, col) for row in range(rows) for col in range(cols)], 2)
    tiles = bytes(divmod(n, cols) == start or rng.random() > 0.3 for n in range(rows * cols))
    return Maze(tiles, cols, start).with_goals([goal])


def steps_of(search):
    return [(state.action, state.cell) for state in walk(search)][1:]


def spoiled(right, maze, rng):
    at = rng.randrange(len(right))
    here = [maze.start, *(cell for _, cell in right)][at]
    walls = [cell for move in STRAIGHT if not maze.is_open(cell := moved(here, move))]
    match rng.choice(MISTAKES):
        case "wall" if walls:
            return [*right[:at], ("push", rng.choice(walls)), ("pop", here), *right[at:]]
        case "stop" if at:
            return right[:at]
        case "skip" if at:
            return right[:at] + right[at + 1 :]
        case "stay" if at:
            return [*right[:at], right[at - 1], *right[at:]]
        case "further":
            return [*right, ("push", moved(right[-1][1], rng.choice(STRAIGHT)))]
        case "order":
            return steps_of(Search(maze, order=tuple(rng.sample(STRAIGHT, 4))))
        case "no pops":
            return [step for step in right if step[0] == "push"]
        case "bug":
            return steps_of(Search(maze, bug=rng.choice([*BUGS])))
    return right[:-1]


def is_followable(steps, maze):
    """Only then can a line that names no cell, or the cell left, say the same."""
    trail = [maze.start]
    for action, cell in steps:
        if move_between(trail[-1], cell) not in STRAIGHT or (action == "pop") != (
            [cell] == trail[-2:-1]
        ):
            return False
        trail = trail[:-1] if action == "pop" else [*trail, cell]
    return True


def as_on_the_screen(steps, maze):
    befores = [maze.start, *(cell for _, cell in steps)]
    return [
        (a, here if a == "push" else cell) for (a, cell), here in zip(steps, befores, strict=False)
    ]


def case(seed):
    rng = Random(seed)
    while len(right := steps_of(search := Search(maze := any_maze(rng)))) < 2:
        pass
    steps = right if rng.random() < 0.55 else spoiled(right, maze, rng)
    push, pop = rng.choice(WORDINGS if is_followable(steps, maze) else WORDINGS[:5] + WORDINGS[6:7])
    if pop == "went back" and [action for action, _ in steps[-2:]] == ["push", "pop"]:
        pop = "back to {cell}" if "{cell}" in push else "went {way}"  # or it is like "No way out"
    spelling = rng.choice(CELLS)

    def name(cell):
        return spelling.format(*cell)

    def sometimes(*lines):
        return [rng.choice(lines)] if rng.random() < 0.3 else []

    board = board_text(maze)
    board = rng.choice(
        [board, " ".join(board.translate(str.maketrans("#.", "10"))).replace(" \n ", "\n")]
    )
    (goal,), here = maze.goals, maze.start
    lines = (
        sometimes(*TITLES)
        + sometimes(f"Size {maze.rows} x {maze.cols}", f"Maze: {maze.rows} {maze.cols}")
        + sometimes(board)
    )
    lines += sometimes(f"Start: {name(here)}", f"Start {name(here)}, goal {name(goal)}")
    lines += (
        sometimes(push.format(cell=name(here), n=0))
        if "{way}" not in push and "{left}" not in push
        else []
    )
    debugging, between = sometimes(*DEBUGGING), sometimes("", "", board)
    for n, (action, cell) in enumerate(steps, 1):
        near = moved(here, rng.choice(STRAIGHT))
        lines += (
            line.format(near=name(near), here=name(here), n=n)
            for line in debugging
            if rng.random() < 0.5
        )
        way = NAMES.get(move_between(here, cell))
        lines += (
            (push if action == "push" else pop).format(
                cell=name(cell), left=name(here), way=way, n=n
            ),
            *between,
        )
        here = cell
    lines += (line.format(n=len(steps), goal=name(goal)) for line in sometimes(*CLOSINGS))
    path = search.result().path
    lines += (
        sometimes(
            f"Path: {' -> '.join(map(name, path))}", "\n".join(f"path {name(c)}" for c in path)
        )
        if path
        else []
    )

    def pattern(wording):
        way = "{}" if "{cell}" in wording else "{move}"
        return wording.format(cell="{cell}", left="{cell}", way=way, n="{}")

    leaves = "{cell}" not in pop and "{way}" not in pop
    stated = (
        Stated([pattern(push)], [pattern(pop)]) if leaves else Stated([pattern(push), pattern(pop)])
    )
    shown = (lambda step: step) if push.startswith("push") else (lambda step: step[1])
    same = next(
        (n for n, (a, b) in enumerate(zip(steps, right, strict=False)) if shown(a) != shown(b)),
        min(len(steps), len(right)),
    )
    if pop == "pop {cell}" and [("push", maze.start), *steps] == as_on_the_screen(right, maze):
        return case(
            seed + 10**9
        )  # a wrong walk that is, to the letter, a right one in another form
    wrong_step = None if same == len(steps) == len(right) else same + 1
    return Case(search, "\n".join(lines) + "\n", stated, wrong_step, push == "{cell}")


def judged(case, stated):
    """True, asked or false."""
    verdict = check(
        case.search, Output(lines_of([case.text.encode()]), case.search.maze, stated), []
    )
    if not verdict.is_sure:
        return "asked" if question_about(verdict).lines else "false"
    return "true" if verdict.wrong_step == case.wrong_step else "false"


def counts(seeds):
    """How often each result comes, and the seeds of the false verdicts."""
    results, false = Counter(), []
    for seed in seeds:
        made = case(seed)
        for way, stated in ("unaided", Stated()), ("stated", made.stated):
            results[
                way, "wrong" if made.wrong_step else "right", result := judged(made, stated)
            ] += 1
            false += [(way, seed)] * (result == "false")
    return results, false


if __name__ == "__main__":
    results, false = counts(range(int(sys.argv[1])))
    for key, number in sorted(results.items()):
        print(*key, number)
    print("false:", false)
