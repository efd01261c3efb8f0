"""Giving a lesson: press keys, read the screen."""

import os
import random
from pathlib import Path

import pytest

from maze_anim.scene.roles import Role

from .samples import SAMPLE, one_command, save

PLAY = 3  # seconds, which is the longest that any playing takes


@pytest.fixture
def lesson(desk):
    def open_lesson(text=SAMPLE, *options, size=(80, 24)):
        return desk("lesson", save(text), *options, size=size)

    return open_lesson


def go_on(screen, presses=1, key="pgdown"):
    for _ in range(presses):
        screen.press(key).wait(PLAY)
    return screen


def roles(screen):
    return {role for row in screen.frame.roles for role in row}


def test_it_opens_with_its_title_and_then_a_card_without_marks_or_notes(lesson):
    screen = lesson()
    assert "Going back A first look." in screen.words
    go_on(screen)
    assert screen.words.startswith("1/4 Push and pop Take the first open cell. If there is none,")
    assert "go back." in screen.text
    assert "note" not in screen.text


@pytest.mark.parametrize("key", ["right", "pgdown", "space", "enter"])
def test_one_press_asks_and_the_next_answers(lesson, key):
    screen = go_on(lesson(), 2, key)
    assert (screen.step, "Why right?" in screen.text) == (1, True)
    assert "tried first" not in screen.text
    assert "Push (1,2)" not in screen.text  # the usual sentence would tell
    go_on(screen, key=key)
    assert "Why right? It is tried first." in screen.words
    assert "note" not in screen.text


def test_a_stop_without_a_question_has_the_usual_words(lesson, desk):
    usual = desk("first", "--step", "--show", "code").go_to(2).text.split("\n")[-4:-1]
    screen = go_on(lesson(), 4)
    assert " ".join("".join(usual).split()) in screen.words


def test_a_prediction_hides_the_arrows_and_the_marked_code_until_it_is_played(lesson):
    screen = go_on(lesson(), 5)
    assert (screen.step, screen.marked_code) == (3, [])
    assert not roles(screen) & {Role.POP, Role.PUSH}

    screen.press("pgdown")
    assert screen.step == 4
    assert "How many pops?" in screen.text
    assert "Two." not in screen.text
    screen.wait(PLAY)
    assert screen.step == 5
    assert "How many pops? Two." in screen.words
    assert screen.marked_code


def test_playing_takes_three_seconds_at_most_and_a_press_arrives_at_once(lesson):
    screen = lesson(one_command("queens:6 --all", "| 0 to end | How many? | Four. |"), "--part", 1)
    screen.press("pgdown").wait(1)
    assert 1 < screen.step < 304
    screen.wait(PLAY - 1)
    assert (screen.step, "Four." in screen.text) == (304, True)

    screen.press("pgup", "pgdown", "pgdown")
    assert (screen.step, "Four." in screen.text) == (304, True)


def test_a_command_with_a_delay_plays_at_that_pace(lesson):
    screen = lesson(one_command("classroom --delay 1"), "--part", 1)
    assert screen.press("pgdown").wait(5).step == 6


def test_back_undoes_every_press_exactly_and_the_last_slide_waits(lesson):
    screen = lesson()
    frames = [screen.frame]
    while "Pop to go back" not in screen.text:
        frames.append(go_on(screen).frame)
    assert go_on(screen, 3).frame == frames.pop()
    assert not screen.left
    for frame in reversed(frames):
        assert screen.press("pgup").frame == frame
    assert screen.press("q").left


def test_the_board_keeps_its_place_from_stop_to_stop(lesson):
    long_row = f"| 4 | {'Why? ' * 30}| {'Because. ' * 20}|"
    screen = lesson(one_command("classroom", "| 0 | | |", long_row), "--part", 1)
    top = screen.line_of("Stack (")
    walls = [row.count(Role.WALL) for row in screen.frame.roles]
    go_on(screen, 2)
    assert screen.text.count("Because.") == 20
    assert screen.line_of("Stack (") == top
    assert [bool(row.count(Role.WALL)) for row in screen.frame.roles] == list(map(bool, walls))


def test_after_single_steps_an_open_question_is_asked_again(lesson):
    screen = go_on(lesson(), 5)
    asking = screen.frame
    screen.press("b", "b")
    assert (screen.step, "How many pops?" in screen.text) == (1, False)
    assert screen.press("pgdown").frame == asking
    assert screen.press("n", "pgup").frame == asking

    go_on(screen).go_to(0)
    assert "What does the stack hold?" in go_on(screen).text


def test_the_usual_keys_work(lesson):
    screen = go_on(lesson(), 2)
    assert "yield" in screen.press("c").text
    assert "Stack (" not in screen.press("c", "t").text
    assert screen.press("d").step == 3
    assert screen.press("p").wait(1).step == 5
    assert "the list of parts" in screen.press("?").text


def test_a_pane_that_the_teacher_opens_stays_for_the_answer_and_no_longer(lesson):
    usual = go_on(lesson(), 4).frame
    screen = go_on(go_on(lesson(), 2).press("c", "t"))
    assert "It is tried first." in screen.text
    assert "yield" in screen.text
    assert go_on(screen).frame == usual


def test_an_edit_writes_no_file_and_the_lesson_goes_on_with_its_own_maze(lesson, file):
    maze = Path(file("S..$/....")).read_text()
    screen = lesson(one_command("maze.txt", "| 0 to end | How long? | Three. |"), "--part", 1)
    asking = screen.frame
    screen.press("e", "right", "space").wait(1).press("enter").go_to(9)
    assert screen.step == 5
    assert "How long?" not in screen.text
    assert sorted(path.name for path in Path().rglob("*")) == ["maze.txt", "mine.md"]

    assert screen.press("pgdown").frame == asking
    assert go_on(screen).step == 3
    assert Path("maze.txt").read_text() == maze


def test_in_a_quiz_the_arrows_answer_and_page_down_goes_on(lesson):
    screen = lesson(SAMPLE, "--part", 2)
    assert "PgDn next" in screen.text
    screen.wait(PLAY).press("right")
    assert screen.text.startswith(" 2/4  A vote")
    assert "1 of 1" in screen.text
    assert "Which wins?" in go_on(screen).text


def test_a_race_shows_its_question_in_place_of_both_sentences(lesson):
    screen = lesson(SAMPLE, "--part", 3)
    assert screen.text.startswith(" 3/4  A race")
    assert screen.words.endswith("Which wins? " + " ".join(screen.text.split("\n")[-1].split()))
    assert "Start" not in screen.text
    assert "Which wins? The queue." in go_on(screen).words


def test_the_list_of_parts_jumps(lesson):
    screen = lesson().press("o")
    assert "1 Push and pop 2 A vote 3 A race 4 Remember" in screen.words
    assert "Push to go on." in screen.press("4").text
    assert "Which wins?" in screen.press("o", "up", "enter").text
    assert "Which wins?" in screen.press("o", "9", "escape").text


@pytest.mark.parametrize("seed", range(6))
def test_no_word_is_ever_cut_however_long_the_text_or_small_the_window(lesson, seed):
    chance = random.Random(seed)
    numbers = iter(range(10_000))

    def words(most):
        return " ".join(f"w{next(numbers)}x" for _ in range(chance.randint(1, most)))

    text = f"## Part\n\n{words(300)}\n\n- {words(80)}\n\n```\n" + "\n".join(words(3) for _ in "abc")
    text += "\n```\n" + one_command("first", f"| 1 | {words(90)} | {words(200)} |")
    size = chance.choice([(40, 12), (80, 24), (60, 15)])
    screen = lesson(text, size=size)
    seen = set()
    before = None
    while screen.frame != before:
        before = screen.frame
        seen.update(screen.text.split())
        go_on(screen)
    assert {f"w{number}x" for number in range(next(numbers))} <= seen


@pytest.mark.parametrize("seed", range(8))
def test_whatever_is_pressed_the_lesson_can_begin_again(lesson, seed):
    chance = random.Random(seed)
    keys = [*"nbpctdgezso?2+", "enter", "escape", "left", "up", "end", *["pgdown"] * 8]
    screen = lesson(size=chance.choice([(40, 12), (80, 24), (200, 50)]))
    opening = screen.frame
    for key in chance.choices(keys, k=150):
        assert screen.press(key).wait(0.25).text.strip()
    screen.press(*["escape"] * 8)
    if screen.root.front() is not screen.root:
        screen.press("enter")  # which closes the editor
    assert screen.press("o", "0").frame == opening


def test_a_card_and_the_list_of_parts_have_help_without_a_legend(lesson):
    for keys in ["?"], ["o", "?"]:
        text = lesson().press(*keys).text
        assert "leave the screen" in text
        assert "Legend" not in text


def test_a_lessons_text_cannot_drive_the_terminal(lesson):
    screen = lesson("# A \x1b[2J title\n\nA List<int>.\n\n```\n\x1b]0;x\x07\n```\n")
    assert "\x1b" not in screen.text
    assert "A List<int>." in screen.text


def test_files_are_found_beside_the_lesson(desk):
    save("S.$\n", "week/first")
    screen = desk("lesson", save(one_command("first"), "week/mine.md"), "--part", 1)
    assert go_on(screen).step == 2
    assert os.listdir() == ["week"]


@pytest.mark.parametrize(
    ("command", "panes", "keys"),
    [
        ("first", "code", "c"),
        ("first", "python tree", "c c t"),
        ("queens:4", "tree", "t"),
        ("compare near", "tree", "t"),
        ("run recursive-maze", "code tree", "t"),
    ],
)
def test_show_opens_the_same_panes_as_the_keys_outside_a_lesson_too(desk, command, panes, keys):
    options = [f"--show={pane}" for pane in panes.split()]
    by_keys = desk(*command.split(), "--step").press(*keys.split())
    assert desk(*command.split(), "--step", *options).frame == by_keys.frame


def test_a_quiz_can_show_its_code_without_telling_the_answer(desk):
    screen = desk("quiz", "first", "--every-step", "--show", "python")
    assert "yield" in screen.text
    assert screen.marked_code == []


@pytest.mark.parametrize("command", ["classroom", "rejoin --solver all-paths", "queens:6"])
def test_the_help_fits_one_page(lesson, command):
    screen = lesson(one_command(command), "--part", 1)
    assert "any key goes back" in screen.press("?").text
