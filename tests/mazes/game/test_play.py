import pytest

from maze_anim.mazes.game.planning import winning_moves
from maze_anim.mazes.game.rules import WAIT, Game, Level
from maze_anim.mazes.moves import NAMES, RIGHT
from maze_anim.runs.maze.game.board import game_board
from maze_anim.runs.maze.game.levels import LEVELS, make_level
from maze_anim.scene.roles import Role
from tests.sample_mazes import drawn


@pytest.mark.parametrize("keys", ["right down down right right", "d s s d d", "l j j l l"])
def test_reaching_the_goal_compares_the_player_with_the_solvers(desk, keys):
    screen = desk("play", "first").press(*keys.split())
    assert "Solved in 5 moves: the backtracker takes 9, the shortest path 5" in screen.text


def test_a_wall_stops_the_player_and_a_retreat_is_a_pop(desk):
    screen = desk("play", "first").press("up")
    assert "Moves 0" in screen.text and "up is a wall" in screen.text
    assert screen.press("right", "right").panel == ["Stack (2)", "(1,2) top", "(1,1) start"]
    assert screen.press("left").panel[0] == "Stack (1)" and "is a pop" in screen.text
    assert "Time 1:0" in screen.wait(65).text


def test_a_hint_points_along_a_shortest_way(desk):
    assert "Hint: go down" in desk("play", "detour").press("t").text
    assert "no goal can be reached" in desk("play", "sealed").press("t").text


@pytest.mark.parametrize(("key", "steps"), [("1", 30), ("2", 2)])
def test_either_solution_can_be_replayed(desk, key, steps):
    screen = desk("play", "detour").press("down", "down", key, "end")
    assert screen.step == steps and "Solved in 2 moves" in screen.press("q").text


def test_winning_offers_the_next_level(desk):
    moves = winning_moves(Game.begin(make_level("easy", 3)))
    screen = desk("play", "--seed", 3).press(*map(NAMES.get, moves), "n")
    assert "normal  seed 4, treasure 0/4" in screen.text and screen.text.count("%") == 4 + 1


def test_fog_keeps_the_walls_once_seen_but_not_the_enemies():
    level = Level(drawn("S.......$"), patrols=(((0, 1),) * 6,), sight=1)
    trodden = {(0, col) for col in range(4)}

    def roles(col):
        look = game_board(Game(level, (0, col)), trodden, None).look
        return [look((0, c)).role for c in (1, 5, 8)]

    assert roles(2) == [Role.ENEMY, Role.FOG, Role.GOAL]
    assert roles(3) == [Role.PATROL, Role.FOG, Role.GOAL]


@pytest.mark.parametrize("patrol", [[2, 1, 2, 3, 4, 3], [1, 0, 1, 2, 3, 2]], ids=["meets", "swaps"])
def test_an_enemy_catches_a_player_whom_it_meets_or_passes(patrol):
    level = Level(drawn("S....$"), patrols=(tuple((0, col) for col in patrol),))
    game = Game.begin(level)
    assert game.after(RIGHT).caught and game.after(RIGHT).after(WAIT).moves == 1
    assert winning_moves(Game.begin(level)) is None


@pytest.mark.parametrize("first_seed", [0, 100])
@pytest.mark.parametrize("name", LEVELS)
def test_every_level_can_be_won_with_all_its_treasure(name, first_seed):
    for seed in range(first_seed, first_seed + 100):
        game = Game.begin(make_level(name, seed))
        for move in winning_moves(game):
            game = game.after(move)
        assert game.won and len(game.collected) == LEVELS[name].treasure
        assert len(game.level.patrols) == LEVELS[name].enemies


def test_any_text_is_a_seed(desk):
    first, again, other = (desk("play", "--seed", seed).text for seed in ("ann", "ann", "bob"))
    assert first == again != other
