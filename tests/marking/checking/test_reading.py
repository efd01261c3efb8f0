"""Which lines are steps: a true verdict or a question, and what the question offers."""

import shlex

import pytest

from .outputs import counts

STEPS = "1,2 1,3 1,4 1,3 1,2 2,2 3,2 3,3 3,4"


def printed(pattern, steps=STEPS):
    return "".join(
        pattern.format(*step.split(","), n=n) + "\n" for n, step in enumerate(steps.split())
    )


@pytest.mark.parametrize("first", range(0, 400, 100))
def test_an_output_gets_its_true_verdict_or_a_question(first):
    results, false = counts(range(first, first + 100))
    assert (
        not false and results["stated", "right", "true"] + results["stated", "wrong", "true"] == 100
    )
    assert results["unaided", "right", "true"] > 25 and results["unaided", "wrong", "true"] > 5


@pytest.mark.parametrize(
    ("output", "options", "wrong"),
    [
        (printed("Go ({},{})", STEPS[:-4]) + "Could not reach (3,4)", "--step-line 'Go {cell}'", 9),
        (printed("enter {},{}\nblocked 0,{n}"), "--step-line 'enter {cell}'", None),
        (printed("{n} {} {}"), "--step-line '{} {row} {col}'", None),
        (printed("fila {} columna {}"), "--step-line 'fila {row} columna {col}'", None),
        (printed("seen=[(0,0), (0,1)] now=({},{})"), "now={cell}'", None),
        (printed("at ({},{}), from (0,0)"), "--step-line 'at {cell}{}'", None),
        ("went right\n" * 3 + "went back\n" * 2 + "went down\n", "--pop-line 'went back'", 7),
        (
            printed("Go {},{}", "1,2 1,3 1,4") + "back\nback\n" + printed("Go {},{}", STEPS[20:]),
            "--step-line 'Go {cell}' --pop-line back",
            None,
        ),
        (
            printed("Go {},{}", "1,2 1,3") + "Retreat to 1,2\nGo 2,2",
            "--step-line 'Go {cell}'",
            3,
        ),
    ],
)
def test_the_command_that_a_question_offers_gives_the_verdict_that_it_supposed(
    run, output, options, wrong
):
    asked = run("check", "first", "-", "--json", stdin=output)
    command = asked.err.splitlines()[-1]
    assert (asked.code, asked.out) == (2, "") and command.endswith(options)
    assert f"would be: {f'wrong at step {wrong}' if wrong else 'correct'}." in asked.err
    assert run(*shlex.split(command)[1:], stdin=output).json["first_wrong_step"] == wrong


def test_a_question_counts_each_kind_of_line_and_keeps_it_text(run):
    asked = run("check", "first", "-", stdin=printed("enter {},{}\n\x07wall 0,{n}") + "Bye")
    assert '9  like "enter 1,2"' in asked.err and '1  like "Bye"' in asked.err
    assert "\x07" not in asked.err


def test_a_push_that_may_name_the_cell_left_is_asked_about_where_no_pop_tells(run, file):
    command = "check", file("S..$"), "-"
    pushes = "push (0,0)\npush (0,1)\npush (0,2)"
    assert run(*command, stdin=pushes).err.endswith("--accept cell-left\n")
    assert run(*command, "--accept", "cell-left", stdin=pushes).code == 0


def test_a_stated_line_always_gives_a_verdict(run):
    done = run("check", "first", "-", "--json", "--step-line", "Go {cell}", stdin=printed("{} {}"))
    assert done.code == 1 and "No line matches --step-line" in done.json["reason"]


@pytest.mark.parametrize(
    ("pattern", "line"),
    [
        ("{cell}", "  <{}; {}>"),
        ("robot 2 at {cell}", "robot 2 at ({},{})\nrobot 1 at (0,0)"),
        ("{'r': {row}, 'c': {col}}", "{{'r': {}, 'c': {}}}"),
        ("{col}/{row}", "{1}/{0}"),
        ("now {cell}", "now row={} col={}"),
        ("{} {cell}", "step {n} ({}, {})"),
        ("前进 {cell}", "前进 \uff08{}\uff0c{}\uff09"),
    ],
)
def test_a_pattern_is_the_whole_line_with_gaps(run, pattern, line):
    assert run("check", "first", "-", "--step-line", pattern, stdin=printed(line)).code == 0


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--step-line", "Go"], "must say where the step is"),
        (["--step-line", "Go {row}"], "must say where the step is"),
        (["--step-line", "Go {position}"], "{position} is not a gap"),
        (["--pop-line", "back"], "needs a --step-line"),
        (["--path-symbol", "*"], "needs --accept path"),
    ],
)
def test_an_option_that_says_too_little_is_refused(run, options, cause):
    assert cause in run("check", "first", "-", *options).refusal


def test_pushes_are_not_taken_for_the_steps_where_bare_cells_are(run, file):
    output = "push (0,0)\n0 1\npush (0,1)\n0 0\npop (0,0)"
    assert run("check", file("S.$"), "-", stdin=output).code == 2
