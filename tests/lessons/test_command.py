"""`maze-anim lesson` in the shell: checking a file, trust, and copies."""

from pathlib import Path

import pytest

from .samples import SAMPLE, one_command, save

PARTS = "Going back\n  1  Push and pop\n  2  A vote\n  3  A race\n  4  Remember\n"
LEAVES_A_MARK = "open('ran', 'w').close()\n"
PUZZLE = f"""{LEAVES_A_MARK}
def choices(stack): return []
def is_solved(stack): return False
def count_down(n): return n and count_down(n - 1)
count_down(2)
"""


def test_without_a_terminal_it_checks_the_file_and_prints_its_parts(run):
    assert run("lesson", save(SAMPLE)) == (0, PARTS, "")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_saved_on_windows_is_the_same_lesson(run, encoding):
    Path("mine.md").write_text(SAMPLE, encoding=encoding, newline="\r\n")
    assert run("lesson", "mine.md") == (0, PARTS, "")


def test_letters_that_cannot_be_read_are_refused(run):
    Path("mine.md").write_text("# Uno\n\n¿Por qué?", encoding="cp1252")
    assert "mine.md:3: some letters cannot be read" in run("lesson", "mine.md").refusal


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        (one_command("frist"), "4: frist: no such file or built-in map; did you mean 'first'?"),
        (one_command("first --shw code"), "4: No such option"),
        (one_command("first --help"), "4: No such option"),
        (one_command("first --all"), "4: --all is for a puzzle"),
        (one_command("first | cat"), "4: | needs a shell, and a lesson has none"),
        (one_command("run brackets <in.txt"), "4: < needs a shell, and a lesson has none; name"),
        (one_command("compare near dfs bfs"), '4: "dfs bfs" is left over; \'maze-anim compare'),
        (one_command("first 'a"), "4: the command cannot be read: no closing quotation"),
        (one_command("first\nmaze-anim loop"), "4: a fence with a maze-anim command must hold"),
        (one_command("export first -o a.png"), "4: export has no live screen"),
        (one_command("run brackets -o a.png"), "4: --output cannot be used inside a lesson"),
        (one_command("compare --json"), "4: --json cannot be used inside a lesson"),
        (one_command("first --lang ru"), "4: --lang cannot be used inside a lesson"),
        (one_command("-"), "4: a lesson cannot read standard input"),
        (one_command("first", "| 10 | A | B |"), "9: step 10 is past the end: the run has steps"),
        (one_command("first", "| 1 | A | B |", "| 3-5 | A | B |"), '10: "3-5" is not a step'),
        (one_command("first", "| 5 to 3 | A | B |"), '9: "5 to 3" goes backwards'),
        (one_command("quiz first", "| 1 | A | B |"), "9: a quiz asks its own questions"),
        (one_command("first") + "| A | B |\n| - | - |\n", "7: a table needs three columns"),
        (one_command("first") + "| Step | Ask | Answer |\n| 1 | A | B |", "7: a table needs |"),
        ("Text\n\n| Step | Ask | Answer |\n| - | - | - |\n", "3: a table goes straight after"),
        (one_command("first", "1 | A | B", "", "2 | C | D"), "11: a table needs |"),
        (one_command("first", "| 1 | Is it `a | b`? | Yes |"), "9: this row has over three cells"),
        ("Text\n\n<!-- a note\n\nmore", "3: a comment must end with -->"),
        ("Text <!-- a note\n\nmore -->", "1: a comment must end with -->"),
        ("- Text\n  ```\n  maze-anim first\n  ```", "2: a command cannot be inside a list"),
        ("# Only a title", " it has no text and no command"),
        ("a" * 200_001, " a lesson has 200,000 characters at most"),
    ],
    ids=lambda value: value[-30:],
)
def test_a_fault_gets_one_line_with_its_line_number(run, text, fault):
    assert run("lesson", save(text)).refusal.startswith(f"maze-anim: mine.md:{fault}")
    assert [path.name for path in Path().iterdir()] == ["mine.md"]


@pytest.mark.parametrize(
    ("command", "file"),
    [
        ("run own.py", "own.py"),
        ("run brackets", "brackets"),
        ("puzzle:own.py", "own.py"),
        ("compare Puzzle:own.py", "own.py"),
        ("puzzle:parentheses", "parentheses"),
    ],
)
def test_a_python_file_runs_only_if_it_is_trusted(run, command, file):
    save(PUZZLE, f"week/{file}")
    name = save(one_command(command), "week/mine.md")
    for options in [], ["-o", "page.html"]:
        assert f"it runs {file} as you" in run("lesson", name, *options).refusal
    assert not Path("week/ran").exists()

    assert run("lesson", name, "--trust").code == 0
    assert Path("week/ran").exists()


def test_a_puzzle_reads_the_files_beside_it_on_the_page_too(run):
    save("ab", "week/letters.txt")
    save(
        "def choices(stack): return [] if stack else open('letters.txt').read()\n"
        "def is_solved(stack): return stack == ['b']\n",
        "week/own.py",
    )
    name = save(one_command("puzzle:own.py"), "week/mine.md")
    assert run("lesson", name, "--trust", "-o", "page.html").code == 0
    assert Path("page.html").exists()


def test_a_board_that_fails_only_at_a_late_stop_fails_the_check(run):
    save(
        "def choices(stack): return range(5) if len(stack) < 4 else []\n"
        "def is_solved(stack): return stack == [4] * 4\n"
        "def board(stack): return [[1 // (16 - sum(stack))]]\n",
        "own.py",
    )
    name = save(one_command("puzzle:own.py"))
    assert "mine.md:4: own.py:3: ZeroDivisionError" in run("lesson", name, "--trust").refusal


def test_a_sign_of_the_shell_is_plain_text_in_quotes_or_in_a_comment(run):
    save("S.|\n|.$\n", "bars.txt")
    assert run("lesson", save(one_command("bars.txt --walls='|'  # a > b"))).code == 0


@pytest.mark.parametrize("before", ["", PUZZLE], ids=["at once", "after some steps"])
def test_a_program_that_reads_input_is_refused_until_it_has_some(run, before):
    save(before + "input()\n" + PUZZLE, "own.py")
    refusal = run("lesson", save(one_command("run own.py")), "--trust").refusal
    assert "mine.md:4: own.py reads input; save that in a file, and add --input FILE" in refusal

    save("3\n", "in.txt")
    assert run("lesson", save(one_command("run own.py --input in.txt")), "--trust").code == 0


def test_another_interpreter_needs_trust_too(run):
    name = save(one_command("run brackets --python 'touch ran'"))
    assert "it runs touch ran as you" in run("lesson", name).refusal


def test_built_in_programs_need_no_trust_and_load_nothing_beside_the_lesson(run):
    for module in "json", "ast", "sitecustomize", "collections":
        save(LEAVES_A_MARK, f"week/{module}.py")
    text = one_command("run brackets") + one_command("puzzle:parentheses")
    assert run("lesson", save(text, "week/mine.md")).code == 0
    assert not Path("week/ran").exists()


@pytest.mark.parametrize(("reply", "runs"), [("y", True), ("", False)])
def test_on_a_terminal_it_lists_the_programs_and_asks(terminal, reply, runs):
    save(PUZZLE, "own.py")
    session = terminal(f"maze-anim lesson {save(one_command('run own.py'))}")
    session.expect("This lesson runs own.py as you. Go on? [y/N]").press(reply, "\r")
    session.expect("right next" if runs else "pass --trust")
    assert Path("ran").exists() == runs


def test_the_built_in_lessons_are_listed(run):
    names = [line.split()[0] for line in run("lesson").out.splitlines()]
    assert names == ["maze", "pattern"]
    assert "the built-in lessons are maze and pattern" in run("lesson", "mase").refusal


@pytest.mark.parametrize("name", ["maze", "pattern"])
def test_a_copy_is_the_same_lesson_and_replaces_no_file(run, name):
    assert run("lesson", name, "-o", "mine.md", "--lang", "es").code == 0
    assert run("lesson", "mine.md") == run("lesson", name, "--lang", "es")
    assert "exists already" in run("lesson", name, "-o", "mine.md").refusal


@pytest.mark.parametrize(
    ("options", "fault"),
    [
        (["--part", 5], "--part 5 is past the end: it has parts 0 to 4"),
        (["-o", "a.pdf"], "the name must end in .html or .md"),
        (["-o", "a.html", "--part", 1], "--part is for the screen"),
        (["--force"], "--force needs -o"),
    ],
)
def test_options_that_cannot_work_are_refused(run, options, fault):
    assert fault in run("lesson", save(SAMPLE), *options).refusal
