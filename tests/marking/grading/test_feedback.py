"""What a student is told."""

import re
import shlex

import pytest

from tests.students import RIGHT, hand_in, source

PROMPTS = {
    "once": "print('Enter maze: ', end='')\n" + RIGHT,
    "with numbers": "print('Maze (up to 55 x 55)? ', end='')\n" + RIGHT,
    "for each row": RIGHT.replace("order = ", "print('Row: ' * rows, end='')\norder = "),
}
WORDY_POPS = RIGHT.replace("stack.pop()\n", "stack.pop()\n        print('back to', end=' ')\n")


@pytest.fixture
def grade(run):
    def grade(text, *options):
        return run("grade", hand_in("solver.py", text), "--step-line", "{cell}", *options)

    return grade


def test_the_lines_round_the_wrong_step_are_quoted_and_marked(grade, file):
    text = grade("print('go\\n0 1\\nat a fork\\n1 1\\n1 2')", "--maze", file("S..$/#.##")).out
    assert [line for line in text.splitlines() if line.startswith("|")] == [
        "|    1   go",
        "|    2 > 0 1",
        "|    3   at a fork",
        "|    4 > 1 1   <- step 2 is wrong",
        "|    5 > 1 2",
        "|        (the output ends here)",
    ]


def test_the_last_right_step_is_quoted_from_behind_a_board(grade, file):
    printed = "0 1" + "\n####" * 9 + "\nring\a\n4 4" + "\nmore" * 9
    text = grade(f"print({printed!r})", "--maze", file("S..$")).out
    assert "|    1 > 0 1\n|      ...\n" in text and "\a" not in text and "ends here" not in text


def test_a_misspelt_pop_is_a_crash_and_not_a_bug(grade):
    text = RIGHT.replace("stack.pop()", "stak.pop()")
    assert "NameError" in grade(text).out and "never pop" not in grade(text).out
    report = grade(text, "--format=json").json
    assert (report["bug"], report["tests"][0]["cause"]) == (None, "crashed")


def test_a_crash_comes_before_the_bug_that_led_to_it(grade):
    text = grade(source("recursion").replace(" and way not in visited", "")).out
    assert text.index("It crashed") < text.index("RecursionError") < text.index("You never mark")


@pytest.mark.parametrize("text", [*PROMPTS.values(), WORDY_POPS], ids=[*PROMPTS, "wordy pops"])
def test_a_right_walk_in_another_form_gets_no_score_and_the_option_that_reads_it(grade, run, text):
    done = grade(text)
    assert done.code == 2 and re.search(r'the line ".*\d \d" does not match', done.err)
    assert run(*shlex.split(done.err.splitlines()[-1])[1:]).out.endswith("Score 10/10\n")


def test_a_prompt_before_a_wrong_walk_is_no_jump(grade):
    text = grade(PROMPTS["once"].replace("elif stack:", "elif False:"), "--maze=first").out
    assert 'The line "Enter maze: 1 2" was not read' in text and "jump" not in text


@pytest.mark.parametrize(
    "output",
    [
        "Camino: derecha, derecha, abajo",
        "derecha derecha derecha abajo",
        "derecha\nderecha\nderecha\nabajo",
        "右右右下",
        "→ → → ↓",
    ],
)
def test_a_list_of_unknown_words_may_be_the_path(run, file, output):
    command = "check", file("S.../###$"), "-", "--accept=any-path"
    seen = "[(0, 0), (0, 2), (0, 1), (0, 3)]\n"
    assert run(*command, stdin=seen + output).code == 2
    assert run(*command, stdin=seen + "Este es el camino que he encontrado").code == 1


def test_a_cell_that_is_printed_for_debugging_does_not_cost_the_mark(grade):
    done = grade(RIGHT.replace("print(*cell)", "print(*cell); print(cell)"))
    assert "two forms" in done.refusal and "--step-line" in done.err
