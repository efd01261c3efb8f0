"""Every screen, with the keys that bring out its words."""

from pathlib import Path

from maze_anim.mazes.catalog import PUZZLE_NAMES, built_in_maps, examples, own_puzzle_names
from maze_anim.runs.maze.bugs.table import BUGS
from maze_anim.runs.maze.recipe import GENERATORS
from maze_anim.runs.maze.search import SOLVERS

FILES = {
    "1.txt": "1 1 1 1 1\n1 2 0 0 1\n1 1 1 3 1",
    "2.txt": "#####\n#S.k#\n###$#",
    "3.txt": "#####\n#S.S#\n###$#",
    "4.txt": "1 2\n1 3\n1 4\n1 5\n1 4",
    "5.txt": "1 2\n2 2\n3 2",
    "6.txt": "1 2\n1 3\n1 4",
    "7.txt": "1 2\n1 3\n1 4\n" + "1 3\n1 4\n" * 9,
    "8.txt": "RRRLLDDRR",
    "10.md": "## 1\n\n2\n\n```\nmaze-anim first\n```\n|0|0|0|\n|-|-|-|\n|1 to 3|4|5|\n## 6\n"
    "```\nmaze-anim quiz first\n```",
    "10.txt": "..32........31..\n31..........2..4",
}
STEPS = "right " * 24
WATCH = f"{STEPS} end c home {STEPS} end c left c t end home right ?"
ANSWERS = "left up down backspace right space "

TOUR = {
    **{f"{name} --step": "end" for name in built_in_maps() if name != "labyrinth"},
    **{f"rejoin --step --solver {name}": WATCH for name in SOLVERS},
    **{f"sealed --step --solver {name}": f"{STEPS} end" for name in SOLVERS},
    **{f"fork --step --bug {name}": f"{STEPS} end c" for name in BUGS},
    **{
        f"classroom --step --bug {name}": f"{STEPS} end c t ?"
        for name in ("push-new", "pop-front", "shared-rows")
    },
    **{
        f"generate --watch --step --size 3x4 --seed 1 --loops 2 --algorithm {name}": WATCH
        for name in GENERATORS
    },
    **{f"{name} --step": f"{STEPS} s end c home {STEPS} c t ?" for name in PUZZLE_NAMES},
    **{f"{name} --step --fewest-first": f"{STEPS} c ?" for name in ("knight", "sudoku")},
    **{f"run {name} --step": f"{STEPS} t end ?" for name in examples()},
    **{f"check first {n}.txt --watch --step": f"{STEPS} c ?" for n in range(4, 9)},
    "classroom": f"space + + + + - g 7 enter {STEPS} end",
    "classroom --step --solver recursive --stack-limit 4": "end",
    "island --step --solver wall": f"{STEPS} end",
    "diagonal --step --order right,down,down-right": f"{STEPS} end",
    "labyrinth --step": "right z z L",
    "queens:4 --step --all": f"{STEPS} end",
    **{f"{name} --step --all": f"{STEPS} s end c home {STEPS} t ?" for name in own_puzzle_names()},
    "quiz puzzle:parentheses --delay 0": ") backspace ( space " * 8 + "?",
    "quiz puzzle:colouring --delay 0": "3 2 backspace 1 space " * 8 + "?",
    "queens:3 --step": "end",
    "sudoku:10.txt --step": "right",
    "subsets:3,5,7,2=12 --step": f"{STEPS} c end",
    "1.txt --step": "right",
    "2.txt": "tab w s g enter ?",
    "3.txt": "enter",
    "compare near --step": f"{STEPS} c c c t t end ?",
    "compare fork --solvers backtrack,recursive --die-on-return --stack-limit 5": "right end",
    "compare sealed --step --solvers backtrack,unmark": f"{STEPS} end",
    "compare room --step --solvers dfs,bfs,astar": f"{STEPS} end",
    "compare queens:6 --step": f"{STEPS} {STEPS} {STEPS} t t ?",
    "compare puzzle:parentheses --step": f"{STEPS} end",
    "puzzle:colouring --step --no-pruning": f"{STEPS} c",
    "compare queens:3 --step": "end",
    "compare sudoku:9 --fewest-first --step": f"{STEPS} {STEPS} end ?",
    **{f"{name} --step --no-pruning": f"{STEPS} {STEPS} c c t ?" for name in PUZZLE_NAMES},
    "subsets:3,5,7,2=12 --step --no-pruning": f"{STEPS} end",
    "quiz queens:4 --no-pruning --delay 0": "1 backspace 0 space " * 8,
    "quiz loop --delay 0": ANSWERS * 12 + "?",
    "quiz queens:4 --delay 0": "3 1 2 backspace 0 space " * 12 + "?",
    "quiz sudoku:4 --delay 0": "4 3 2 backspace 1 space " * 8 + "?",
    "quiz knight --delay 0": "h g f e d c b a space " * 3 + "?",
    "quiz permutations --delay 0": "c b backspace a space " * 12 + "?",
    "quiz subsets:3,5,7,2=12 --delay 0": "l backspace t space " * 12 + "?",
    "edit 9.txt": "u space right space g d down d x x r 1 x 1 enter escape q escape W escape w ?",
    "lesson 10.md": "o down escape right right n right right right ? escape pgdown ?",
    "edit first": "right space w escape",
    "play first": "up t right right left down down right right ? escape 1 q 2",
    "play --level hard --seed 1": "space t right down ?",
}


def frames(desk, command, language):
    """The screen as it opens, and after each key."""
    for name, text in FILES.items():
        Path(name).write_text(text + "\n")
    screen = desk("--lang", language, *command.split())
    yield screen
    for key in TOUR[command].split():
        yield screen.press(key)
    while screen.root.front().helping:
        yield screen.press("escape")
    if getattr(screen.root, "editor", None):
        screen.root.editor.document.discard_recovery()
        Path("9.txt").unlink(missing_ok=True)
