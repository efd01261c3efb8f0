"""A teacher's own puzzle, in one file."""

import json
from pathlib import Path

import pytest

from maze_anim import show
from maze_anim.algorithms.puzzles.search import Puzzle, search
from maze_anim.algorithms.steps import FOUND
from maze_anim.runs.puzzle.own import guard
from maze_anim.runs.puzzle.run import PuzzleRun
from maze_anim.runs.puzzle.table import open_problem
from maze_anim.scene.roles import PAINTS, Role
from maze_anim.system.errors import MazeError

BITS = '''\
"""Four bits, with no two 1s side by side."""

def choices(stack):
    return [0, 1] if len(stack) < 4 else []

def clash(stack, bit):
    if bit == 1 and stack and stack[-1] == 1:
        return "two 1s would touch"

def is_solved(stack):
    return len(stack) == 4
'''
MINE = "puzzle:mine.py"


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def write(source):
    Path("mine.py").write_text(source, encoding="utf-8")


def pairs_of(values):
    """Returns a puzzle whose solutions are every two of these values."""
    return (
        f"def choices(stack):\n    return {values} if len(stack) < 2 else []\n"
        "def is_solved(stack):\n    return len(stack) == 2\n"
    )


@pytest.fixture
def solved(run):
    def solve(source, *options):
        write(source)
        return json.loads(run("solve", MINE, "--all", "--json", *options).out)

    return solve


def test_the_sample_has_8_solutions_in_36_steps(solved):
    result = solved(BITS)
    assert (result["solutions"], result["steps"], result["solution"]) == (8, 36, [0, 0, 0, 0])


@pytest.mark.parametrize(("pairs", "catalan"), list(enumerate([1, 1, 2, 5, 14, 42, 132])))
def test_a_copy_of_parentheses_counts_the_catalan_numbers(run, solved, pairs, catalan):
    source = run("maps", "puzzle:parentheses").out.replace("PAIRS = 3", f"PAIRS = {pairs}")
    assert solved(source)["solutions"] == catalan


@pytest.mark.parametrize("k", [2, 3, 4])
def test_colouring_a_ring_agrees_with_its_chromatic_polynomial(run, solved, k):
    ring = f'BORDERS = "AB BC CD DE EF AF"\nCOLOURS = range({k})\n'
    assert solved(run("maps", "colouring").out + ring)["solutions"] == (k - 1) ** 6 + (k - 1)


@pytest.mark.parametrize(
    ("name", "count"), [("colouring", 12), ("parentheses", 5), ("word-search", 2)]
)
def test_an_example_is_listed_and_solved(run, name, count):
    assert f"puzzle:{name} " in run("maps").out
    assert f"{count} solutions in all" in run("solve", f"puzzle:{name}", "--all").out


def test_the_search_takes_none_for_a_choice_and_0_for_a_clash():
    puzzle = Puzzle(
        choices=lambda stack: [] if stack else [None, "bad", 0],
        clash=lambda stack, choice: 0 if choice == "bad" else None,
        is_solved=bool,
    )
    assert [list(stack) for action, stack in search(puzzle) if action is FOUND] == [[None], [0]]


def test_a_clash_of_0_counts_without_pruning_and_on_the_screen(solved, desk):
    source = BITS.replace('"two 1s would touch"', "0")
    assert solved(source, "--no-pruning")["solutions"] == 8
    screen = desk(MINE, "--step", "--all")
    assert any("1: clash returned 0" in screen.press("right").text for _ in range(36))


def test_a_solution_that_grows_is_counted_once(solved, desk, run):
    every_subset = (
        "def choices(stack):\n    return range(max(stack, default=-1) + 1, 3)\n"
        "def is_solved(stack):\n    return True\n"
    )
    assert solved(every_subset)["solutions"] == 8
    assert run("trace", MINE, "--all", "--format", "csv").out.endswith(",0,8\n")
    assert "is a solution. The first untried choice" in desk(MINE, "--step", "--all").text


ODD_VALUES = [
    "[0, None, False]",
    "[1, 1, 1.0]",
    "[[1], [1], {2: [3]}]",
    "['', ' ', float('nan')]",
    "[object(), object(), lambda: 0]",
    "['x' * 5000, '迷宫' * 30, '{top}']",
    "['\\x1b[2J', '</script><b>', '\\ud800']",
]


@pytest.mark.parametrize("values", ODD_VALUES)
def test_any_value_is_a_choice(solved, desk, run, values):
    assert solved(pairs_of(values))["solutions"] == 9
    screen = desk(MINE, "--step", "--all")
    for key in ["right"] * 8 + ["c", "right", "c", "right", "end"]:
        assert "\x1b" not in screen.press(key).text
    assert "9 solutions in all" in screen.text
    assert "</script><b>" not in show(MINE, all=True).html
    assert len(run("trace", MINE, "--all").out.splitlines()) == 1 + 24


def test_a_formula_stays_text_in_csv(run):
    write(pairs_of("['=1+1']") + "def board(stack):\n    return [stack]\n")
    assert "1,push,'=1+1,1,0" in run("trace", MINE, "--format", "csv").out


def test_the_rules_cannot_change_our_stack_or_spoil_the_json(solved):
    meddler = (
        "def clash(stack, choice):\n    print('hello')\n    choice.append(9)\n"
        "    for each in stack:\n        each.clear()\n    return stack.clear()\n"
    )
    result = solved("print('loading')\n" + pairs_of("[[1], [2]]") + meddler)
    assert (result["solutions"], result["solution"]) == (4, [[1], [1]])


CHOICES = "[0, 1] if len(stack) < 4 else []"
REASON = 'return "two 1s would touch"'
WHEN = "(the stack was [0, 0, 1], and the choice was 1)"


@pytest.mark.parametrize(
    ("old", "new", "start", "end"),
    [
        (REASON, "return oops", ":8: NameError", WHEN),
        (REASON, "return input('well?')", ":8: a puzzle cannot wait for input()", WHEN),
        (REASON, "raise SystemExit(0)", ":8: a puzzle cannot call exit()", WHEN),
        (REASON, "raise OSError('a\\nb')", ":8: OSError: a\\nb", WHEN),
        (REASON, "return clash(stack, bit)", ":8: RecursionError", WHEN),
        (REASON, "while True: pass\n        return 1", ":8: still running", WHEN),
        (REASON, "clash.x = not vars(clash).get('x'); return clash.x", ":6: clash changed", WHEN),
        (REASON, "return (", ":8: SyntaxError", ""),
        (CHOICES, "{0, 1}", ":3: choices returned a set", "(the stack was [])"),
        (CHOICES, "None", ":3: choices returned None", "(the stack was [])"),
        (CHOICES, "iter(int, 1)", ":3: the choices never end", "(the stack was [])"),
        (CHOICES, "[0]", ":3: the choices never end", "0, 0, 0])"),
        ("def clash(stack, bit)", "def clash(bit)", ":6: clash must be a function", ""),
        ("clash(stack, bit)", "clash(bit, stack)", ":6: the stack comes first", ""),
        ("return len(stack) == 4", "len(stack) == 4", ":10: is_solved never returns", ""),
        (REASON, "print('they touch')", ":6: clash never returns", ""),
        ("def clash", "def clashes", ":6: nothing calls clashes; did you mean 'clash'?", ""),
        ("def is_solved", "def done", ": it has no is_solved; add 'def is_solved(stack):'", ""),
        ("\ndef choices", "import oops\ndef choices", ":2: ModuleNotFoundError", "loaded)"),
        ("== 4\n", "== 4\ndef board(s): return [[(1, 'pink')]]", ':12: "pink" is not a', "])"),
        ("== 4\n", "== 4\ndef board(s): return [1]", ":12: each row of the board", "])"),
    ],
)
def test_a_mistake_gets_one_line_with_its_place(run, monkeypatch, old, new, start, end):
    monkeypatch.setattr(guard, "MOST_SECONDS", 0.5)
    write(BITS.replace(old, new))
    result = run("solve", MINE, "--all")
    (line,) = result.err.splitlines()
    assert line.startswith(f"maze-anim: mine.py{start}")
    assert line.endswith(end)
    assert result.code == 2


def test_a_clash_that_is_left_for_a_student_allows_every_choice(solved):
    assert solved(BITS + 'def clash(stack, bit):\n    """To do."""\n    pass\n')["solutions"] == 16


def test_a_name_without_its_ending_gets_the_whole_name(run):
    write(BITS)
    assert "did you mean 'puzzle:mine.py'?" in run("solve", "puzzle:mine").err


@pytest.mark.parametrize(("values", "line"), [("[5, 2]", "5 2"), ("[0, 1]", "01"), ("'ab'", "ab")])
def test_numbers_in_a_solution_stay_apart_unless_they_are_bits(run, values, line):
    write(pairs_of(values))
    assert line in run("solve", MINE, "--all").out.splitlines()


@pytest.mark.parametrize("name", ["colouring", "parentheses", "word-search"])
def test_no_line_of_an_examples_code_is_cut_in_a_small_window(run, desk, name):
    _docstring, code = run("maps", name).out.split("\n", 1)
    screen = desk(f"puzzle:{name}", "--step").press("c").press("c").press("right")
    title = next(line for line in screen.text.splitlines()[1:] if line.endswith(name))
    room = 80 - title.index(name) - len("12> ")
    for line in code.splitlines():
        assert len(line.replace("    ", "  ")) <= room  # the pane halves each indent


def test_a_mistake_late_in_a_run_restores_the_terminal(terminal):
    late = "def clash(stack, n):\n    print('noise')\n    if stack == [29]: return 1 / 0\n"
    write(pairs_of("range(30)") + late)
    session = terminal(f"maze-anim puzzle:{Path('mine.py').resolve()} --all --step")
    session.expect("Step 0 ").press("\x1b[F")  # End
    assert session.exit_code() == 2
    assert session.is_restored
    assert b"mine.py:7: ZeroDivisionError" in session.output
    assert b"the stack was [29]" in session.output
    assert b"Traceback" not in session.output
    assert b"noise" not in session.output


def test_a_notebook_gets_the_same_line():
    write(BITS.replace(REASON, "return oops"))
    with pytest.raises(MazeError, match=r"mine\.py:8: NameError"):
        show(MINE, all=True)


def test_the_code_pane_shows_the_file_and_marks_the_rule_that_decides(desk):
    write(BITS)
    screen = desk(MINE, "--step", "--all")
    assert "Four bits, with no two 1s side by side." in screen.text
    assert "> def choices(stack):" in screen.press("c").press("c").text
    assert "> def is_solved(stack):" in screen.press("s").text


def test_a_quiz_gives_the_teachers_reason(desk):
    screen = desk("quiz", "puzzle:parentheses", "--delay", "0")
    assert ") is ruled out (none is open)" in screen.press(")").text


def test_a_quiz_gives_keys_to_choices_with_long_names(desk):
    screen = desk("quiz", "puzzle:colouring", "--delay", "0")
    assert "1=red, 2=yellow, 3=blue" in screen.text
    assert "1 of 1 right" in screen.press("1").text


def test_a_worksheet_gives_the_rule_and_the_order_of_the_choices():
    write(BITS)
    rule = PuzzleRun(open_problem(MINE)).worksheet(0).rules[0]
    assert rule == "Four bits, with no two 1s side by side. The first choices, in order: 0, 1"


def test_a_board_has_its_colours(desk):
    screen = desk("puzzle:colouring", "--step").press("end")
    roles = {role for row in screen.frame.roles for role in row}
    assert roles.intersection(PAINTS) == {Role.RED, Role.YELLOW, Role.BLUE}


@pytest.mark.parametrize("suffix", ["html", "pdf", "png", "gif", "cast"])
@pytest.mark.parametrize("name", [MINE, "puzzle:colouring"])
def test_it_is_exported(run, name, suffix):
    write(BITS.replace("Four bits", "Four of {0, 1}"))
    assert run("export", name, "-o", f"out.{suffix}").code == 0
    assert Path(f"out.{suffix}").stat().st_size > 1000


def test_a_rule_can_import_a_file_beside_it_and_leaves_none_behind(run, monkeypatch):
    monkeypatch.setattr("sys.dont_write_bytecode", False)
    Path("week").mkdir()
    Path("week/its_letters.py").write_text("LETTERS = 'ab'")
    Path("week/own.py").write_text(
        "def choices(stack):\n"
        "    from its_letters import LETTERS\n"
        "    return [] if stack else list(LETTERS)\n"
        "def is_solved(stack): return len(stack) == 1\n"
    )
    assert run("solve", "puzzle:week/own.py", "--all", "--json").json["solutions"] == 2
    assert not Path("week/__pycache__").exists()


def test_a_file_without_the_prefix_is_not_run_but_the_prefix_is_offered(run):
    Path("own.py").write_text(run("maps", "puzzle:parentheses").out)
    assert "use 'run own.py' or 'puzzle:own.py'" in run("solve", "own.py").refusal
