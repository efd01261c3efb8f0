import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from itertools import cycle
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

import pexpect
from playwright.sync_api import sync_playwright

from maze_anim.cli.lesson import open_lecture
from maze_anim.lessons.files import BUILT_IN_LESSONS, fetch_lesson
from maze_anim.marking.fair.mazes import set_of_tests
from maze_anim.mazes.formats.own import to_text
from maze_anim.mazes.moves import STRAIGHT
from tests.desk import Desk
from tests.session import END, HOME, LEFT, PAGE_DOWN, PAGE_UP, RIGHT, environment
from tests.students import BUGS, hand_in, source

from .timing import Screen, cost, side_by_side

HERE = Path(__file__).resolve().parent
SEEDS = (1, 2, 3)
PYTHON = sys.executable
HARD_SUDOKU = "85...24..72......9..4.........1.7..23.5...9...4...........8..7..17..........36.4."
# From a key at the start of one frame to just after that frame is painted.
TIMED_KEY = """(key) => new Promise((done) => requestAnimationFrame(() => {
  const began = performance.now();
  document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
  setTimeout(() => done(performance.now() - began));
}))"""


def generated(rooms, seed=1):
    path = Path(f"{rooms}-{seed}.txt")
    if not path.exists():
        cost("maze-anim", "generate", "--size", f"{rooms}x{rooms}", "--seed", seed, "-o", path)
    return path


def sealed(rooms):
    """With its goal inside the outer wall's corner, so that every cell is searched."""
    path = Path(f"{rooms}-sealed.txt")
    path.write_text("$" + generated(rooms).read_text().replace("$", ".")[1:])
    return path


def room(side):
    path = Path(f"room-{side}.txt")
    path.write_text("S" + "\n".join(["." * side] * side)[1:-1] + "$")
    return path


def solving():
    for seed in SEEDS:
        maze = generated(500, seed)
        peers = [(PYTHON, HERE / f"peer_{n}.py", maze) for n in ("networkx", "pathfinding", "tcod")]
        ours = [("maze-anim", "solve", maze, "--json", "--solver", s) for s in ("backtrack", "bfs")]
        backtrack, bfs, *in_python, tcod = side_by_side(*ours, *peers)
        speed, work = min(in_python).seconds / backtrack.seconds, f"solve 1001x1001, seed {seed}"
        yield work, f"{speed:.1f}x the faster Python peer ({backtrack.seconds:.2f} s)", speed >= 10
        for name, own in ("backtrack", backtrack), ("bfs", bfs):
            share = own.seconds / tcod.seconds
            yield (
                f"  {name} against tcod",
                f"{share:.2f}x its time, in {own.megabytes:.0f} MB against {tcod.megabytes:.0f}",
                share <= 1.25 and own.megabytes < tcod.megabytes,
            )


def memory():
    with Screen(room(1000)) as screen:
        screen.press(END, until=rb"Solved")
        watched = screen.megabytes
    yield "watch an open 1000x1000 room", f"{watched:.0f} MB", watched <= 150
    for kind in "png", "gif":
        used = cost("maze-anim", "export", room(1000), "-o", f"room.{kind}").megabytes
        yield f"export it as .{kind}", f"{used:.0f} MB", used <= 150
    Path("goals.txt").write_text("S" + "\n".join(["$" * 2500] * 2000)[1:])
    seconds, used = cost("maze-anim", "solve", "goals.txt", "--json")
    yield "solve 5,000,000 goals", f"{seconds:.1f} s, {used:.0f} MB", seconds < 5 and used < 500


def scaling():
    small, large = side_by_side(*(("maze-anim", "solve", sealed(n), "--json") for n in (315, 1000)))
    ratio = large.seconds / small.seconds
    yield "search all of 2001x2001 / 631x631", f"{ratio:.1f}x ({large.seconds:.2f} s)", ratio <= 13

    timer = "import sys,time,maze_anim as m;t=time.time();m.load(sys.argv[1]);print(time.time()-t)"
    for suffix, between in (".txt", ""), (".csv", ","):
        seconds = []
        for rooms in 315, 1000:
            path = Path(f"other-{rooms}{suffix}")
            rows = generated(rooms).read_text().translate(str.maketrans("#.$", "10E")).split()
            path.write_text("\n".join(map(between.join, rows)))
            seconds.append(min(float(pexpect.run(f"{PYTHON} -c '{timer}' {path}")) for _ in SEEDS))
        ratio = seconds[1] / seconds[0]
        yield (
            f"read 2001x2001 / 631x631, {suffix}",
            f"{ratio:.1f}x ({seconds[1]:.2f} s)",
            ratio <= 13,
        )


def starting():
    def first_frame(maze):
        with Screen(maze, size=(80, 24)) as screen:
            return screen.first_frame

    rounds = [
        (
            cost(PYTHON, "-c", "import blessed").seconds,
            *map(first_frame, ("classroom", generated(500))),
        )
        for _ in range(7)
    ]
    blessed, small, large = map(min, zip(*rounds, strict=True))
    ratio = small / blessed
    yield "first frame / import blessed", f"{ratio:.2f}x ({small * 1000:.0f} ms)", ratio <= 2
    ratio = large / small
    yield "first frame, 1001x1001 / classroom", f"{ratio:.2f}x ({large * 1000:.0f} ms)", ratio <= 2


def keys():
    pans = ["\x1b[1;2B", "\x1b[1;2A", "\x1b[1;2D", "\x1b[1;2C"]
    for maze, solver, step in (
        ("classroom", "backtrack", 5),
        ("labyrinth", "bfs", 1500),
        (generated(500), "backtrack", 60_000),
        (room(500), "backtrack", 100_250),
        (room(500), "bfs", 100_000),
        (room(500), "astar", 500),
    ):
        with Screen(maze, "--solver", solver) as screen:
            screen.press(f"tg{step}\r")
            screen.settle()
            presses = [*[RIGHT] * 3, *[LEFT] * 3, "t"] * 2 + ["c", "c", "c"]
            if maze != "classroom":
                screen.press("z")  # the first overview is not counted
                screen.settle()
                presses += ["z", RIGHT, *pans, "z", RIGHT, LEFT]
            times = [[screen.press(key) * 1000 for key in presses] for _ in range(3)]
        slowest = max(map(median, zip(*times, strict=True)))
        figures = f"{median(times[0]):.1f} ms, slowest key {slowest:.1f} ms"
        yield f"key to frame, {Path(maze).stem}, {solver}", figures, slowest < 16


def lecturing():
    for name in BUILT_IN_LESSONS:
        twin = Desk(open_lecture(fetch_lesson(name)), (200, 50))  # it says when a press plays
        times = []
        with Screen("lesson", name, stepping=False) as screen:
            while twin.root.index + 1 < len(twin.root.slides):
                if twin.press("pgdown").root.is_playing:
                    times.append(screen.answer(PAGE_DOWN, until=rb"."))
                    twin.press("pgdown")
                times.append(screen.press(PAGE_DOWN))
            times += [screen.press(PAGE_UP) for _ in twin.root.slides[1:]]
        figures = f"{median(times) * 1000:.0f} ms, slowest {max(times) * 1000:.0f} ms"
        opening = f"opens in {screen.first_frame:.1f} s"
        yield f"press to slide, lesson {name}", f"{figures}; {opening}", max(times) < 0.1
        cost("maze-anim", "lesson", name, "-o", f"{name}.html")
        size = Path(f"{name}.html").stat().st_size / 1000
        yield "  its page", f"{size:.0f} KB", size < 1000


def seeking():
    maze = sealed(500)  # 999,996 steps
    with Screen(maze) as screen:
        screen.answer(END, until=rb"computing")
        seconds = screen.answer("q", until=rb"\x1b\[\?1049l")
    yield "q while End is computing", f"progress shows; {seconds * 1000:.0f} ms", seconds < 0.1
    with Screen(maze) as screen:
        screen.press(END, until=rb"No way out")
        jumps = {"Home": HOME, "g": "g654321\r", "End": END}
        times = {name: screen.press(key) * 1000 for name, key in jumps.items()}
        megabytes = screen.megabytes
    figures = ", ".join(f"{name} {ms:.0f} ms" for name, ms in times.items())
    met = max(times.values()) < 100 and megabytes <= 120
    yield "seek in a million steps", f"{figures}; {megabytes:.0f} MB", met


def streaming():
    """Every path through a small room is many steps on a board that takes no memory."""
    few, many = (cost("maze-anim", "trace", room(n), "--solver", "all-paths") for n in (3, 6))
    figures = f"{many.megabytes:.0f} MB against {few.megabytes:.0f}"
    yield "trace of 5,000,000 steps / of 100", figures, many.megabytes <= few.megabytes + 2


def painting():
    with Screen("classroom", size=(80, 24)) as screen:
        screen.written = 0
        steps = [screen.press(RIGHT) for _ in range(28)]
    average = screen.written / len(steps)
    yield "a step on classroom at 80x24", f"{average:.0f} bytes", average <= 800


def carving():
    ours = "maze-anim", "generate", "--size", "500x500", "--seed", 1
    own, bare = side_by_side(ours, (PYTHON, HERE / "bare_carver.py"))
    ratio = own.seconds / bare.seconds
    yield "generate 500x500 / a bare loop", f"{ratio:.1f}x ({own.seconds:.2f} s)", ratio <= 3


def puzzles():
    peers = [(PYTHON, HERE / f"peer_{name}.py", 11) for name in ("queens", "constraint")]
    own, plain, constraint = side_by_side(("maze-anim", "solve", "queens:11", "--all"), *peers)
    ratio = own.seconds / plain.seconds
    yield "queens:11 --all / a plain script", f"{ratio:.2f}x ({own.seconds:.2f} s)", ratio <= 1.5
    ratio = own.seconds / constraint.seconds
    yield "  against python-constraint", f"{ratio:.2f}x its time", ratio < 1
    empty = "sudoku:" + "." * 81
    for command, step in (
        ((empty, "--all"), 1_000_000),
        ((empty, "--all", "--fewest-first"), 500),
        (("knight:16",), 5000),
        (("queens:30",), 5000),
        (("permutations:a,b,c,d,e,f,g,h,i",), 5000),
    ):
        with Screen(*command) as screen:
            screen.press(f"g{step}\r")
            screen.settle()
            presses = [*[RIGHT] * 9, *[LEFT] * 3, "t"] * 2 + ["c", "c", "c"]
            times = [[screen.press(key) * 1000 for key in presses] for _ in range(3)]
            slowest, used = max(map(median, zip(*times, strict=True))), screen.megabytes
        work = f"{command[0].partition(':')[0]} at step {step:,}"
        yield work, f"slowest key {slowest:.1f} ms, {used:.0f} MB", slowest < 16 and used <= 150


def sudoku():
    ours = "maze-anim", "solve", f"sudoku:{HARD_SUDOKU}"
    own, plain = side_by_side(ours, (PYTHON, HERE / "peer_sudoku.py", HARD_SUDOKU))
    ratio = own.seconds / plain.seconds
    yield "a hard Sudoku / a plain script", f"{ratio:.2f}x ({own.seconds:.2f} s)", ratio <= 2


def recording():
    program = HERE / "all_queens.py"
    snoop = (
        "import pysnooper, sys\n"
        "code = compile(open(sys.argv[1]).read(), sys.argv[1], 'exec')\n"
        "with pysnooper.snoop('snooped.txt', depth=99, overwrite=True): exec(code, {})"
    )
    own, peer = side_by_side(
        ("maze-anim", "run", program, "--json"), (PYTHON, "-c", snoop, program), rounds=2
    )
    speed = peer.seconds / own.seconds
    yield "record 8 queens", f"{speed:.1f}x as fast as PySnooper ({own.seconds:.2f} s)", speed >= 20
    fill = HERE / "fill.py"
    small, large = side_by_side(
        ("maze-anim", "run", fill, "--json", "--", "32"),
        ("maze-anim", "run", fill, "--json", "--", "100"),
    )
    ratio = large.seconds / small.seconds
    yield "record a fill of 100x100 / 32x32", f"{ratio:.1f}x ({large.seconds:.2f} s)", ratio <= 8
    Path("long.py").write_text(program.read_text().replace("N = 8", "N = 11"))
    with Screen("run", "long.py") as screen:
        screen.press(END, until=rb"200,000")
        screen.press("tg150000\r")
        presses = [*[RIGHT] * 3, *[LEFT] * 3, "t"] * 2 + ["c", "c"]
        times = [[screen.press(key) * 1000 for key in presses] for _ in range(3)]
        slowest, used = max(map(median, zip(*times, strict=True))), screen.megabytes
    yield (
        "200,000 recorded steps",
        f"slowest key {slowest:.1f} ms, {used:.0f} MB",
        slowest < 16 and used <= 200,
    )


def checking():
    maze = sealed(500)
    subprocess.run(f"maze-anim trace {maze} > trace.txt", shell=True, check=True, env=environment())
    seconds, used = cost("maze-anim", "check", maze, "trace.txt")
    yield "check a million steps", f"{seconds:.1f} s, {used:.0f} MB", seconds < 4 and used < 100
    for name, line in (
        ("a loop", "1 2\n1 3"),
        ("remarks", "thinking"),
        ("two kinds", "go 1,2\nno 1,5"),
    ):
        began = perf_counter()
        pipe = f"yes '{line}' | maze-anim check first -"
        code = subprocess.run(pipe, shell=True, capture_output=True, env=environment()).returncode
        seconds = perf_counter() - began
        yield f"check an endless pipe of {name}", f"{seconds:.2f} s", seconds < 1 and code in (1, 2)


def grading():
    """Every output is different, so that none is checked only once. Every program ends."""
    bugs = cycle([None] * len(BUGS) + [bug for bug in BUGS if bug != "no visited set"])
    programs = [
        hand_in(f"class/{n}.py", f"print('{n:x}z')\n{source(next(bugs))}") for n in range(200)
    ]
    mazes = set_of_tests(0, STRAIGHT, allows_recursion=False).values()
    texts = [to_text(maze).encode() for maze in mazes]

    def alone(program):
        for text in texts:
            subprocess.run([PYTHON, program], input=text, capture_output=True)

    began = perf_counter()
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        list(pool.map(alone, programs))
    bare = perf_counter() - began
    own = cost("maze-anim", "grade", "--class", "class", "--", PYTHON, "{submission}").seconds
    yield "grade 200 programs / running them", f"{own / bare:.2f}x ({own:.0f} s)", own <= 1.5 * bare


def browsing():
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        for maze, solver, most in (
            ("classroom", "backtrack", 100),
            ("labyrinth", "backtrack", 1000),
            ("labyrinth", "bfs", 1000),
        ):
            path = Path(f"{maze}-{solver}.html").absolute()
            cost("maze-anim", "export", maze, "--solver", solver, "-o", path)
            size = path.stat().st_size / 1000
            yield f"the page of {maze}, {solver}", f"{size:.0f} KB", size <= most
            page = browser.new_page(viewport={"width": 1920, "height": 1080})
            page.goto(path.as_uri())
            page.wait_for_selector("#last:not(:empty)")
            presses = ["c", *["End", *["ArrowLeft"] * 3, "Home", "d", "ArrowRight"] * 2]
            times = [[page.evaluate(TIMED_KEY, key) for key in presses] for _ in range(3)]
            slowest = max(map(median, zip(*times, strict=True)))
            yield "  a step or a seek", f"slowest key {slowest:.0f} ms", slowest < 50


def main():
    parts = solving, memory, scaling, starting, keys, lecturing, seeking, streaming, painting
    parts += carving, puzzles, sudoku, recording, checking, grading, browsing
    chosen = [part for part in parts if part.__name__ in sys.argv[1:] or not sys.argv[1:]]
    if not chosen:
        sys.exit(f"the parts are: {' '.join(part.__name__ for part in parts)}")
    missed = 0
    with TemporaryDirectory() as folder:
        os.chdir(folder)
        for part in chosen:
            for work, figures, met in part():
                missed += not met
                print(f"{'met' if met else 'MISSED':<7}{work:<38}{figures}", flush=True)
    return 1 if missed else 0


sys.exit(main())
