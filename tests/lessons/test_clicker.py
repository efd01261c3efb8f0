"""Both built-in lessons on a real terminal at 80x24, with the two buttons of a clicker."""

import re

import pytest

from maze_anim.words.language import languages
from tests.session import PAGE_DOWN, PAGE_UP

LEAVE_FULL_SCREEN = b"\x1b[?1049l"


def squeezed(text):
    """Returns the text without spaces, so that it does not matter where its lines break."""
    return "".join(text.split())


def shown(session):
    """Returns the emulator's text. Its own `display` fails on some rows of wide letters."""
    rows = [session.screen.buffer[y] for y in range(session.screen.lines)]
    return squeezed("".join(row[x].data for row in rows for x in range(session.screen.columns)))


def assert_whole(lecture, text):
    """Checks that all of the slide's words show, and that no answer shows too soon."""
    slide = lecture.slide
    words = [slide.question, slide.answer]
    if slide.card:
        words = [block.text for block in slide.card.blocks]
    for piece in [*words, lecture.lesson.parts[slide.part].name]:
        assert squeezed(piece) in text
    if slide.is_open:
        assert squeezed(lecture.slides[lecture.index + 1].answer) not in text


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize("name", ["maze", "pattern"])
def test_page_down_gives_the_whole_lesson_and_page_up_undoes_it(terminal, desk, name, language):
    # The same lesson without a terminal says what to wait for, and when a press plays.
    twin = desk("lesson", name, "--lang", language)
    lecture = twin.root
    # Only now, since the twin's `run` ends every process that has begun below this one.
    session = terminal(f"maze-anim lesson {name} --lang {language}")

    def wait_for(text):
        session.until(lambda: shown(session) == text)

    pictures = []
    while True:
        picture = squeezed("\n".join(twin.painted))
        wait_for(picture)
        assert_whole(lecture, picture)
        assert not re.search(r"\w\.\.\.", twin.text.split("\n")[0])
        pictures.append(picture)
        if lecture.index == len(lecture.slides) - 1:
            break
        twin.press("pgdown")
        is_playing = lecture.is_playing
        if is_playing:
            twin.press("pgdown")
        session.press(PAGE_DOWN * (2 if is_playing else 1))  # together, so that no step is between

    session.press(PAGE_DOWN)  # the last slide waits
    for picture in reversed(pictures[:-1]):
        session.press(PAGE_UP)
        wait_for(picture)
    assert LEAVE_FULL_SCREEN not in session.output
    assert session.press("q").exit_code() == 0
    assert session.is_restored
