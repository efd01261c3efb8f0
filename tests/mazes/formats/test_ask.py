"""The question about an unclear file."""

from tests.session import DOWN, RIGHT

GERMAN = "#######/#E#   #/# # # #/#   #Z#/#######"


def test_the_board_follows_each_key_and_the_options_stay_in_the_shell(terminal, file):
    session = terminal(f"maze-anim {file(GERMAN)} --delay 0").expect("Which symbols are wall")
    assert "start: none" in session.press("\r").expect("no start yet").text
    session.press("\t\t").expect("> 'E'").press("s").expect("start: (1,1)")
    session.press("\t", "g").expect("goal: (3,5)").press("\r").expect("Solved").press("q")
    assert session.exit_code() == 0 and b"--walls='#' --start=E --goal=Z" in session.output


def test_the_ends_are_guessed_again_when_the_walls_change(terminal, file):
    session = terminal(f"maze-anim {file('aab/bab/baa')} --delay 0").expect("Symbols")
    session.press("w").expect("start: none").press("w", "\t", "w").expect("start: (0,0)")
    session.press(DOWN, "s").expect("This symbol is wall").press(DOWN, RIGHT, "s")
    session.expect("start: (2,2)")


def test_a_piped_file_can_be_asked_about_and_q_leaves(terminal, file):
    session = terminal(f"cat {file(GERMAN)} | maze-anim compare -").expect("Symbols").press("q")
    assert session.exit_code() == 0 and session.is_restored


def test_a_command_without_a_screen_does_not_ask(terminal, file):
    assert terminal(f"maze-anim solve {file(GERMAN)}").exit_code() == 2
