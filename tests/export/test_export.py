"""`export` writes pictures, recordings and worksheets, or says why it cannot."""

import json
import os
from pathlib import Path
from unicodedata import normalize

import pyte
import pytest
from PIL import Image, ImageChops, ImageSequence, features
from pypdf import PdfReader

from maze_anim.export import fonts, pictures
from maze_anim.runs.maze.recipe import Recipe
from maze_anim.runs.maze.search import Search
from maze_anim.terminal.view.frame import columns


def same(one, other):
    return not ImageChops.difference(one.convert("RGB"), other.convert("RGB")).getbbox()


def test_a_gif_has_each_step_at_the_pace_given_and_holds_the_last(run):
    run("export", "first", "-o", "a.gif", "--delay", 0.25)
    run("export", "first", "-o", "4.png", "--at", 4)
    run("export", "first", "-o", "end.png")
    with Image.open("a.gif") as gif, Image.open("4.png") as fourth, Image.open("end.png") as end:
        frames = []
        durations = []
        for frame in ImageSequence.Iterator(gif):
            frames.append(frame.convert("RGB"))
            durations.append(frame.info["duration"])
        assert durations == [250] * 9 + [3250]
        assert same(frames[4], fourth)
        assert same(frames[9], end)
        assert not same(fourth, end)


def test_a_long_run_is_sampled_and_says_so(run, monkeypatch):
    monkeypatch.setattr(pictures, "MOST_STEPS", 5)
    assert "28 steps, so it is sampled" in run("export", "-o", "a.gif").err
    run("export", "-o", "end.png")
    with Image.open("a.gif") as gif, Image.open("end.png") as end:
        gif.seek(5)
        assert gif.n_frames == 6
        assert same(gif, end)


def test_a_cast_replays_as_the_screen(run, desk):
    run("export", "-o", "a.cast", "--delay", 0.1)
    header, *events = map(json.loads, Path("a.cast").read_text().splitlines())
    screen = pyte.Screen(header["width"], header["height"])
    for _, _, data in events[:16]:
        pyte.Stream(screen).feed(data)
    time, kind, _ = events[15]
    assert header["version"] == 2
    assert time == 1.5
    assert kind == "o"
    watched = desk().go_to(15).painted
    assert [line.rstrip() for line in screen.display][1:-1] == watched[1:-1]


def text_of(pdf):
    return " ".join(word for page in PdfReader(pdf).pages for word in page.extract_text().split())


def test_neither_file_of_a_worksheet_is_written_unless_both_can_be(run):
    Path("a-key.pdf").mkdir()
    for options in (), ("--force",):
        assert "a-key.pdf" in run("export", "first", "-o", "a.pdf", *options).refusal
        assert os.listdir() == ["a-key.pdf"]


@pytest.mark.parametrize("name", ["Лабиринт", "λαβύρινθος", "Łódź", "Zoe\u0308", "张三"])
def test_a_name_in_any_script_is_printed(run, file, name):
    if name == "张三" and not fonts.font_for(name):
        pytest.skip("this system has no Chinese font")
    assert run("export", file("S.$", f"{name}.txt"), "-o", "a.pdf").code == 0
    text = text_of("a.pdf")
    assert normalize("NFC", name) in text or PdfReader("a.pdf").pages[0].images
    assert "?" not in text
    letters = [letter for letter in columns(name) if letter]
    drawn = set()
    for letter in *letters, "?", " ":
        run("export", file("S.$", f"{letter}.txt"), "-o", "a.png", "--force")
        drawn.add(Path("a.png").read_bytes())
    assert len(drawn) == len(set(letters)) + 2


@pytest.mark.parametrize("kind", ["pdf", "png", "gif"])
def test_characters_that_no_font_has_are_named(run, file, monkeypatch, kind):
    monkeypatch.setattr(fonts, "_system_fonts", list)
    name = file("S.$", "한글.txt")
    refusal = run("export", name, "-o", f"a.{kind}").refusal
    assert "한 (U+D55C), 글 (U+AE00)" in refusal
    assert os.listdir() == [name]


def test_a_worksheet_keeps_the_answers_for_their_own_file(run):
    run("export", "first", "-o", "a.pdf", "--order", "rdlu")
    sheet, key = map(text_of, ("a.pdf", "a-key.pdf"))
    assert "right, down, left, up" in sheet
    assert "Step Action Walker's cell Stack" in sheet
    assert "(1,2)" not in sheet
    assert key.startswith("Answer key")
    assert "3 push (1,3) (1,4) (1,3) (1,2) (1,1) 4 pop (1,3) (1,3) (1,2) (1,1) 5" in key


@pytest.mark.parametrize(
    ("solver", "answer"),
    [("bfs", "2 take (1,3) (2,2) (1,4) 3"), ("wall", "2 move (2,2) down 3")],
)
def test_the_key_lists_what_each_solver_keeps(run, solver, answer):
    run("export", "first", "-o", "a.pdf", "--solver", solver)
    assert answer in text_of("a-key.pdf")


def test_a_name_stays_text_in_a_worksheet(run, file):
    run("export", file("S.$", "<b>a&b<img src=x>.txt"), "-o", "a.pdf")
    assert "<b>a&b<img src=x>.txt" in PdfReader("a.pdf").pages[0].extract_text()


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        ("-o a.jpg", ".gif, .png, .cast, .pdf or .html"),
        ("-o a.png --at 29", "steps 0 to 28"),
        ("-o a.gif --at 2", "--at does not apply"),
        ("-o gone/a.gif", "cannot write"),
        ("labyrinth -o a.pdf", "61x61"),
        ("-o kept.png", "--force"),
        ("-o kept.png --force --at 29", "past the end"),
    ],
)
def test_a_failed_export_leaves_everything_as_it_was(run, args, cause):
    Path("kept.png").write_text("mine")
    assert cause in run("export", *args.split()).refusal
    assert os.listdir() == ["kept.png"]
    assert Path("kept.png").read_text() == "mine"


@pytest.mark.parametrize(
    ("command", "slow_part"), [("export", (Search, "records")), ("generate", (Recipe, "maze"))]
)
def test_a_file_that_appears_meanwhile_is_not_replaced(run, monkeypatch, command, slow_part):
    work = getattr(*slow_part)

    def work_while_a_file_appears(*args):
        Path("a.png").write_text("mine")
        return work(*args)

    monkeypatch.setattr(*slow_part, work_while_a_file_appears)
    done = run(command, "-o", "a.png")
    assert done.code == 2
    assert "exists already" in done.err
    assert os.listdir() == ["a.png"]
    assert Path("a.png").read_text() == "mine"


def test_a_missing_fontconfig_is_named(run, file, monkeypatch):
    monkeypatch.setattr(fonts, "_system_fonts", lambda: None)
    assert "without fontconfig" in run("export", file("S.$", "ᚠ.txt"), "-o", "a.pdf").refusal


def test_words_that_run_leftward_are_drawn_together_or_refused(run, file, monkeypatch):
    if not (fonts.font_for("מבוך ראשון") and features.check("raqm")):
        pytest.skip("this system cannot write Hebrew")
    command = "export", file("S.$", "מבוך ראשון.txt"), "-o", "a.pdf", "--force"
    assert run(*command).code == 0
    assert len(PdfReader("a.pdf").pages[0].images) == 1
    monkeypatch.setattr(features, "check", lambda _: False)
    assert "without libfribidi" in run(*command).refusal


def test_feedback_that_is_too_large_is_not_advised_a_gif(run, file):
    done = run("check", file("S$" + "." * 12_000), "-", "-o", "a.html", stdin="0 1")
    assert done.refusal.endswith("use --watch\n")
