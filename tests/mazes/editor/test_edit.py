import os
import signal
import tracemalloc
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from maze_anim import MazeError, load, parse
from maze_anim.mazes.catalog import built_in_maps
from maze_anim.mazes.editor.edits import resized, with_ground
from maze_anim.mazes.editor.history import History
from maze_anim.mazes.formats.own import to_text
from maze_anim.terminal.events import Click, Paste
from tests.sample_mazes import any_maze


def saved(screen, name="maze.txt"):
    screen.press("w")
    return Path(name).read_text().strip().replace("\n", "/")


def test_space_toggles_a_wall_and_the_status_follows(desk, file):
    screen = desk("edit", file("Week 3/S.$"))
    assert "Solvable: the shortest path has 2 moves" in screen.text
    assert "Not solvable" in screen.press("right", "space").text
    assert saved(screen) == "Week 3/S#$"


def test_the_ends_can_be_moved_added_and_removed_but_never_lost(desk, file):
    screen = desk("edit", file("S#..$"))
    assert "cannot stand on the start" in screen.press("space").text
    assert saved(screen.press("right", "s", "right", "G")) == ".S$.$"
    assert saved(screen.press("right", "g")) == ".S.$."
    assert "needs a goal" in screen.press("G").text


def test_a_run_of_wall_is_drawn_erased_undone_and_redone_as_one(desk, file):
    screen = desk("edit", file("S....$"))
    assert saved(screen.press("d", *["right"] * 3, "d")) == "S###.$"
    assert saved(screen.press("x", "left", "x")) == "S#...$"
    assert saved(screen.press("u", "u")) == "S....$"
    assert saved(screen.press("y")) == "S###.$"
    assert saved(screen.press("u", "shift-right", "shift-right")) == "S.###$"
    assert "nothing to redo" in screen.press("y").text


def test_a_drag_draws_every_cell_that_it_crosses(desk, file):
    screen = desk("edit", file("S....$"))
    assert saved(screen.press(Click(20, 4, False), Click(55, 4, True))) == "S####$"
    assert saved(screen.press("u")) == "S....$"


def test_resizing_moves_the_outer_wall(desk, file):
    screen = desk("edit", file("3 4/####/#S$#/####"))
    assert saved(screen.press("r").type("4x5")) == "4 5/#####/#S$.#/#...#/#####"
    assert "5,000,000" in screen.press("r").type("9000x9000").text


@given(any_maze, st.integers(1, 12), st.integers(2, 12))
def test_a_resized_maze_can_always_be_saved(maze, rows, cols):
    try:
        result = resized(maze, rows, cols)
    except MazeError as error:
        assert "would meet" in str(error)
    else:
        assert (result.rows, result.cols) == (rows, cols) and parse(to_text(result)) == result


def test_leaving_with_unsaved_changes_asks_first(desk, file):
    screen = desk("edit", file("S.$")).press("right", "space", "q")
    assert "Save the changes" in screen.text and not screen.press("escape").left
    assert screen.press("q", "n").left and load("maze.txt").is_open((0, 1))
    assert desk("edit", "maze.txt").press("right", "space", "q", "y").left
    assert not load("maze.txt").is_open((0, 1))


def test_a_failed_save_keeps_the_editor_open_with_the_reason(desk):
    screen = desk("edit", "gone/maze.txt").press("right", "space", "q", "y")
    assert "no such file or directory" in screen.words and not screen.left
    assert "Saved here.txt" in screen.press("W").type("here.txt").text


@pytest.mark.parametrize("source", ["theirs.csv", "first", str(built_in_maps()["first"])])
def test_another_notation_or_a_built_in_map_is_never_overwritten(desk, file, source):
    file("S,0,0/1,0,E", "theirs.csv")
    before = load(source)
    screen = desk("edit", source).press("right", "space", "w")
    assert "exists already" in screen.type("theirs.csv").text
    screen.press("ctrl-u").type("week2.txt")  # the prompt is still open
    assert load(source) == before != load("week2.txt")


def test_a_file_changed_by_another_program_is_not_silently_replaced(desk, file):
    screen = desk("edit", file("S.$")).press("right", "space")
    assert saved(screen.press(), file("S...$")) == "S...$" and "another program" in screen.words


def test_a_save_keeps_a_link_and_its_permissions(desk, file):
    os.chmod(file("S.$"), 0o640)
    os.symlink("maze.txt", "link.txt")
    assert saved(desk("edit", "link.txt").press("right", "space")) == "S#$"
    assert os.path.islink("link.txt") and os.stat("maze.txt").st_mode & 0o777 == 0o640


def test_unsaved_work_is_always_on_disk_and_is_offered_at_the_next_edit(desk, file):
    screen = desk("edit", file("S..$")).press("right", "space")
    assert Path("maze.txt.recovered").read_text() == "S#.$\n"
    screen.press("right", "space").kill()
    assert saved(desk("edit", "maze.txt").press("y")) == "S##$" and os.listdir() == ["maze.txt"]


@pytest.mark.parametrize("keys", ["w", "u", "q n", "q y"])
def test_a_save_an_undo_or_a_discard_removes_the_recovery_file(desk, file, keys):
    desk("edit", file("S.$")).press("right", "space", *keys.split())
    assert os.listdir() == ["maze.txt"]


def test_an_earlier_edits_work_is_not_written_over(desk, file):
    desk("edit", file("S..$")).press("right", "space").kill()
    desk("edit", "maze.txt").press("n", "right", "right", "space", "q", "n")
    assert Path("maze.txt.recovered").read_text() == "S#.$\n"


def test_a_large_boards_recovery_file_is_current_within_two_seconds(desk, file):
    screen = desk("edit", file("S$" + "." * 200_000)).press("right", "right", "space")
    screen.press("right", "space").wait(2)
    assert Path("maze.txt.recovered").read_text().startswith("S$##.")


@pytest.mark.parametrize("name", ["gone/new.txt", "sub/theirs.txt"])
def test_unsaved_work_is_found_wherever_it_had_to_go_and_can_be_deleted(desk, file, name):
    os.mkdir("sub")
    file("0 0 0/0 0 0", "sub/theirs.txt")
    desk("edit", name).press("right", "space").kill()
    screen = desk("edit", name)
    assert "Restore them?" in screen.text
    screen.press("d")
    assert "Restore them?" not in desk("edit", name).text


@pytest.mark.parametrize(
    ("command", "keys"),
    [
        ("maze.txt --step", "e"),
        ("generate --watch --size 1x2 --force -o maze.txt", "end s e"),
    ],
)
def test_a_change_made_before_the_editor_opens_is_not_lost(desk, file, command, keys):
    before = os.stat(file("S.$"))
    screen = desk(*command.split())
    os.utime(file("$.S"), ns=(before.st_atime_ns, before.st_mtime_ns))
    assert saved(screen.press(*keys.split(), "right", "space")) == "$.S"
    assert "Overwrite it?" in screen.text
    assert "exists already" in screen.press("n").type("maze.txt").text


def test_a_paste_is_never_keys_but_a_prompt_takes_its_first_line(desk, file):
    screen = desk("edit", file("S.$"))
    before = screen.frame
    assert screen.press(Paste("A new maze")).frame == before
    assert "name: b.txt_" in screen.press("W", Paste("b.txt\nq")).text


@pytest.mark.skipif(os.geteuid() != 0, reason="only root can give a file away")
def test_a_save_keeps_the_owner(desk, file):
    os.chown(file("S.$"), 1234, 5678)
    assert saved(desk("edit", "maze.txt").press("right", "space")) == "S#$"
    assert (os.stat("maze.txt").st_uid, os.stat("maze.txt").st_gid) == (1234, 5678)


@pytest.mark.skipif(os.geteuid() == 0, reason="nothing is read-only to root")
def test_a_read_only_file_or_folder_loses_nothing(desk, file, run):
    os.mkdir("locked")
    os.chmod(file("S.$", "locked/maze.txt"), 0o444)
    os.chmod("locked", 0o555)
    screen = desk("edit", "locked/maze.txt").press("right", "space")
    assert saved(screen, "locked/maze.txt") == "S.$" and "read-only" in screen.words
    screen.kill()
    assert "Restore them?" in desk("edit", "locked/maze.txt").text
    assert "permission denied" in run("export", "-o", "locked/a.png").refusal


def test_an_undo_step_costs_what_it_changed():
    maze = parse("S$" + "." * 999_998)
    history = History(maze)
    tracemalloc.start()
    for col in range(2, 52):
        history.change(with_ground(history.maze, (0, col), False))
    used = tracemalloc.get_traced_memory()[0]
    tracemalloc.stop()
    assert used < 2 * len(maze.tiles)


@given(any_maze, st.lists(st.tuples(st.integers(2, 50), st.integers(2, 50)), max_size=4))
def test_undo_and_redo_retrace_every_resize(maze, sizes):
    history = History(maze)
    seen = [maze]
    for size in sizes:
        with suppress(MazeError):
            if history.change(resized(history.maze, *size)):
                seen.append(history.maze)
    for earlier in seen[-2::-1]:
        history.undo()
        assert history.maze == earlier
    for later in seen[1:]:
        history.redo()
        assert history.maze == later


def test_ends_given_as_options_are_not_saved_over_the_files_own(desk, file):
    screen = desk("edit", file("S..$"), "--goal", "0,2").press("right", "space")
    assert saved(screen) == "S..$" and "Save under a new name" in screen.text


def test_a_maze_just_generated_is_saved_to_its_own_file(desk):
    screen = desk("generate", "--watch", "--size", "1x2", "-o", "maze.txt")
    assert saved(screen.press("end", "s", "e", "right", "space")) == "#####/#S#$#/#####"


def test_one_key_watches_the_maze_and_one_comes_back(desk, file):
    screen = desk("edit", file("S.$")).press("enter", "end")
    assert "Solved" in screen.text
    assert "editing" in screen.press("q").text and screen.press("q").left


def test_editing_from_the_watch_screen_starts_the_run_afresh(desk, file):
    screen = desk(file("S..$"), "--step").press("end", "e", "right", "right", "space", "enter")
    fresh = desk(file("S.#$", "other.txt"), "--step")
    assert screen.text.split("\n")[1:] == fresh.text.split("\n")[1:] and screen.step == 0
    assert "No way out" in screen.press("end").text
    assert "Save the changes" in screen.press("q").text and screen.press("n").left


def test_a_live_editors_recovery_file_is_its_own(desk, file):
    first = desk("edit", file("S..$")).press("right", "space")
    second = desk("edit", "maze.txt")
    assert "Restore them?" not in second.text
    second.press("right", "right", "space", "q", "n")
    assert Path(first.root.unsaved_work()).read_text() == "S#.$\n"


def test_the_file_that_is_said_to_hold_the_changes_does(terminal, file):
    session = terminal(f"exec maze-anim edit {file('S..$')}").expect("editing").press("l ")
    session.expect("unsaved").until(lambda: os.path.exists("maze.txt.recovered"))
    os.remove("maze.txt.recovered")
    session.child.kill(signal.SIGHUP)
    assert session.exit_code() == 129 and "kept in maze.txt.recovered" in session.shell_text
    assert Path("maze.txt.recovered").read_text() == "S#.$\n"


@pytest.mark.parametrize("keys", ["u q", "u w q", "right right space u u right right space q n"])
def test_undoing_a_restore_does_not_delete_the_only_copy(desk, file, keys):
    file("S#.$", "maze.txt.recovered")
    assert desk("edit", file("S..$")).press("y", *keys.split()).left
    assert Path("maze.txt.recovered").read_text() == "S#.$\n"


def test_the_recovery_file_is_offered_when_the_maze_has_become_invalid(terminal, file):
    file("S#.$", "maze.txt.recovered")
    command = f"maze-anim edit {file('Dear class')}"
    declined = terminal(command).expect("Restore them?").press("n")
    assert declined.exit_code() == 2 and "no maze here" in declined.shell_text
    session = terminal(command).expect("cannot be opened").press("yw").expect("Overwrite it?")
    assert session.press("yq").exit_code() == 0 and Path("maze.txt").read_text() == "S#.$\n"
