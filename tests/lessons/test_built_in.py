"""The built-in lessons say only what their runs show, and say the same in every language."""

import re
from functools import cache
from math import inf
from pathlib import Path

import pytest

from maze_anim.cli.lesson import open_lecture
from maze_anim.lessons.files import BUILT_IN, BUILT_IN_LESSONS, fetch_lesson
from maze_anim.lessons.lesson import Card, LiveCommand
from maze_anim.mazes.catalog import puzzle_examples
from maze_anim.runs.opener import open_subject
from maze_anim.runs.subject import SearchOptions
from maze_anim.scene.board import END_ROLES
from maze_anim.scene.run import PSEUDOCODE, Shown
from maze_anim.scene.tree import ROOT, NodeState
from maze_anim.terminal.view.cards import caption_lines
from maze_anim.words.language import ENGLISH, speaking

TRANSLATIONS = ("es", "ru", "zh")
LANGUAGES = (ENGLISH, *TRANSLATIONS)
SCREEN_WIDTH = 80
LONGEST_CAPTION = 2  # lines; a third would halve the size of a 9x9 maze

# A figure is a call, a cell, a number, an order of letters, or a row of brackets.
FIGURE = re.compile(r"solve\(\d+, \d+\)|\(\d+,\d+\)|\d+|[abc],[abc],[abc]|[()]{4,}")
NUMBER_IN_WORDS = re.compile(r"\b(two|three|four|five|six|seven|eight|nine|ten|twice)\b", re.I)


@cache
def lecture_of(name, language=ENGLISH):
    with speaking(language):
        return open_lecture(fetch_lesson(name))


def figures_of(stop):
    return FIGURE.findall(f"{stop.question} {stop.answer}")


def texts_of_cards(lesson):
    texts = []
    for part in lesson.parts:
        for content in part.contents:
            if isinstance(content, Card):
                texts.append(" ".join(block.text for block in content.blocks))
    return texts


def cell_name(cell):
    row, col = cell
    return f"({row},{col})"


class Moment:
    """One step of a run. A run that has ended stays at its last step."""

    def __init__(self, run, step):
        self.run = run
        self.step = run.reach(step, with_tree=run.has_tree)
        self.scene = run.scene(self.step, Shown(code=PSEUDOCODE, tree=run.has_tree))
        self.board = self.scene.board
        self.walker = cell_name(self.board.focus)
        self.is_last = run.is_last(self.step)

    def later(self, steps):
        return Moment(self.run, self.step + steps)

    @property
    def stack(self):
        """Returns the labels on the stack, from the bottom up."""
        return [row.label for row in self.scene.panel.rows()][::-1]

    @property
    def looks(self):
        """Returns how each cell is drawn, by its name."""
        looks = {}
        for row in range(self.board.rows):
            for col in range(self.board.cols):
                looks[cell_name((row, col))] = self.board.look((row, col))
        return looks

    def cell_with(self, sign):
        """Returns the start or the goal. Its sign is apart from its role once it is visited."""
        for cell, look in self.looks.items():
            if look.sign == sign or look.role is END_ROLES[sign]:
                return cell
        raise LookupError(sign)

    def pops_since(self, earlier):
        """Returns the number of pops. It counts on each step being a push or a pop."""
        growth = len(self.stack) - len(earlier.stack)
        return (self.step - earlier.step - growth) // 2

    @property
    def solutions(self):
        """Returns the stack of each solution so far."""
        steps = filter(self.run.is_solution, range(self.step + 1))
        return [Moment(self.run, step).stack for step in steps]

    def nodes_below(self, node=ROOT):
        """Returns the number of nodes below this one that have been pushed."""
        count = 0
        for child in self.scene.tree.children(node):
            if self.scene.tree.node(child).state is not NodeState.RULED_OUT:
                count += 1 + self.nodes_below(child)
        return count


class Row:
    """A row of a table, with the steps at which it is asked and answered."""

    def __init__(self, stop, runs):
        self.stop = stop
        self.asked = Moment(runs[0], stop.asked_at)
        self.answered = Moment(runs[0], stop.answered_at)
        self.rival = Moment(runs[-1], stop.answered_at)  # the other search of a race
        self.expected = []

    def says(self, *figures):
        """Gives the figures of the question and of the answer, in their order."""
        self.expected = [str(figure) for figure in figures]


CHECKS = {}  # by lesson and command


def checks(lesson, command):
    """Names the command of a check. The check gets each row of that command's table."""

    def register(check):
        CHECKS[lesson, command] = check
        return check

    return register


def end_of(name, **options):
    return Moment(open_subject(name, SearchOptions(**options)).run(), inf)


# The maze


@checks("maze", "first")
def push_and_pop(goal, way, stuck, _way_back, path):
    goal.says(goal.asked.cell_with("$"), goal.asked.walker)
    way.says(way.answered.walker)
    stuck.says(stuck.asked.walker, stuck.answered.pops_since(stuck.asked), stuck.answered.walker)
    assert "is down" in stuck.answered.scene.sentence
    path.says(len(path.answered.stack), path.answered.step)


@checks("maze", "classroom --show code")
def the_code(_, stuck, popping, count, line, unvisited):
    run = stuck.asked.run
    assert next(filter(run.is_dead_end, range(stuck.answered.step + 1))) == stuck.answered.step
    stuck.says(stuck.answered.walker)

    assert popping.answered.pops_since(popping.asked) == popping.answered.step - popping.asked.step
    assert "Next, push" in popping.answered.scene.sentence
    popping.says(popping.answered.walker)
    count.says(count.asked.walker, count.asked.looks[count.asked.walker].number)

    code = line.asked.scene.code
    assert code.lines[max(code.marked)].strip() == "cell = pop"
    line.says(line.asked.walker, line.answered.walker)

    row, col = Moment(run, 0).board.focus
    below_start = cell_name((row + 1, col))
    assert not unvisited.asked.looks[below_start].number
    unvisited.says(below_start)


@checks("maze", "loop")
def marks(marked):
    row, col = marked.asked.board.focus
    above = cell_name((row - 1, col))
    assert above in marked.asked.stack
    marked.says(marked.asked.walker, above, marked.answered.walker, above)


@checks("maze", "loop --bug no-marks --show code")
def no_marks(bounce):
    assert "for ever" in bounce.answered.scene.sentence
    bounce.says(*FIGURE.findall(bounce.answered.scene.sentence))


@checks("maze", "sealed")
def no_way_out(where, why):
    end = where.answered
    assert end.walker == end.cell_with("S")
    assert end.stack == []
    visited = [cell for cell, look in end.looks.items() if look.number]
    why.says(end.step, len(visited) - 1)


@checks("maze", "fork --die-on-return")
def giving_up_too_soon(gives_up):
    assert "going left" in gives_up.answered.scene.sentence
    gives_up.says(gives_up.answered.step)


@checks("maze", "fork")
def going_on(goes_on):
    assert goes_on.asked.stack == []
    assert goes_on.answered.pops_since(goes_on.asked) == 0
    assert goes_on.answered.walker == goes_on.answered.cell_with("$")
    goes_on.says(goes_on.answered.step)


@checks("maze", "run recursive-maze")
def recursion(_, stuck, returns, goal):
    call = stuck.asked.stack[-1]
    assert stuck.answered.scene.sentence == f"{call} returns False"
    stuck.says(call)

    *still_open, new_call = returns.answered.stack
    returned = len(returns.asked.stack) - len(still_open)
    returns.says(returns.asked.stack[-1], returned, still_open[-1], new_call)

    calls = goal.asked.stack
    for steps, call in enumerate(reversed(calls), 1):
        assert goal.asked.later(steps).scene.sentence == f"{call} returns True"
    goal.says(calls[-1], len(calls))


@checks("maze", "classroom --solver recursive --stack-limit 10")
def overflow(limit):
    assert "overflow" in limit.answered.run.summary()
    limit.says(len(limit.answered.stack), limit.answered.step)


@checks("maze", "classroom --show tree")
def the_tree(_stack, climb, _corridors):
    assert climb.asked.run.is_dead_end(climb.asked.step)
    assert "Next, push" in climb.answered.scene.sentence
    climb.says(climb.answered.walker)


@checks("maze", "rejoin --solver all-paths --delay 0.25")
def every_path(first, second):
    assert first.asked.walker == second.answered.walker == first.asked.cell_with("$")
    _start, *first_path = first.asked.stack
    second.says(*[cell for cell in first_path if cell in second.answered.stack])


@checks("maze", "compare sealed --solvers backtrack,unmark --delay 0.15")
@checks("maze", "compare deep --delay 0.15")
def the_first_wins(race):
    assert race.answered.step < race.rival.step
    race.says(race.answered.step, race.rival.step)


@checks("maze", "compare near --delay 0.1")
def the_queue_wins(race):
    assert race.rival.step < race.answered.step
    race.says(race.rival.step, race.answered.step)


@checks("maze", "detour --delay 0.15")
def a_long_way_round(path):
    shortest = end_of("detour", solver="bfs")
    path.says(shortest.looks[shortest.walker].number, len(path.answered.stack))


# The pattern


def attacks(queen, square):
    """Returns whether a queen, given by its label, attacks a square of a lower row."""
    queen_row, queen_col = map(int, queen.strip("()").split(","))
    row, col = square
    return abs(col - queen_col) in (0, row - queen_row)


@checks("pattern", "queens:4")
def queens(first_queens, dead_end, _walls, tried, moved):
    placed = first_queens.answered.stack
    first_queens.says(len(placed), *placed)
    assert dead_end.asked.run.is_dead_end(dead_end.asked.step)
    row = len(placed)
    squares = [(row, col) for col in range(dead_end.asked.board.cols)]
    [square] = [each for each in squares if all(attacks(queen, each) for queen in placed)]
    dead_end.says(row, cell_name(square))
    tried.says(*tried.asked.stack, tried.asked.scene.panel.gone.label)
    moved.says(moved.asked.stack[0], moved.answered.stack[0])


@checks("pattern", "classroom --show code")
def the_maze_again(dead_end):
    run = dead_end.asked.run
    [step] = filter(run.is_dead_end, range(dead_end.asked.step))
    dead_end.says(Moment(run, step).walker)


@checks("pattern", "queens:6 --show code")
def the_same_square_again(_same, _supplied, again):
    *_, above, square = again.answered.stack
    earlier = [Moment(again.asked.run, step).stack for step in range(again.asked.step)]
    assert any(square in stack and above not in stack for stack in earlier)
    again.says(square, above)


@checks("pattern", "run recursive-queens")
def unchoosing(line):
    row = line.asked.stack[-1].removeprefix("place(").removesuffix(")")
    assert line.asked.later(1).scene.sentence == f"place({row}) returns False"
    assert line.answered.scene.sentence.endswith("= '.', which was 'Q'")
    choosing = line.asked.later(-1)
    assert "= 'Q'" in choosing.scene.sentence
    moments = (choosing, line.asked, line.answered)
    chooses, explores, unchooses = [moment.scene.code.focus + 1 for moment in moments]
    line.says(row, unchooses, chooses, explores, unchooses)


@checks("pattern", "permutations")
def orders(second, count, steps):
    second.says(*[",".join(order) for order in second.answered.solutions])
    count.says(len(count.answered.solutions))
    steps.says(steps.asked.step, steps.asked.nodes_below())


@checks("pattern", "subsets")
def subsets(count):
    end = count.answered
    count.says(len(end.solutions), end.nodes_below(), end.step)


@checks("pattern", "subsets:5,4,3=7")
def a_pruned_tree(too_much, saved):
    [reason, _] = too_much.asked.scene.reasons
    offered, taken, _, wanted = map(int, FIGURE.findall(reason.words[0]))
    assert too_much.answered.stack == [f"take {taken}", f"leave {offered}"]
    too_much.says(wanted, taken, offered, taken + offered)

    whole = end_of("subsets:5,4,3")
    pruned = saved.answered
    saved.says(whole.step, pruned.step, whole.nodes_below() - pruned.nodes_below())


@checks("pattern", "compare queens:4")
def a_small_race(start, race):
    [column] = {square[-2] for square in start.rival.stack}
    start.says(len(start.rival.stack), column)
    assert race.answered.stack == race.rival.stack
    race.says(race.answered.step, race.rival.step)


@checks("pattern", "compare queens:6")
def a_long_race(race):
    assert race.asked.is_last
    race.says(len(race.asked.stack), race.asked.step, race.rival.step)


SUDOKU = "162...9..3...1..6..849.....5.913.................471.9.....921..2..5...7..1...456"


@checks("pattern", f"compare sudoku:{SUDOKU} --fewest-first")
def sudoku(fewest_first, usual, same_solutions):
    assert fewest_first.rival.is_last
    assert not fewest_first.answered.is_last
    fewest_first.says(len(fewest_first.rival.stack), fewest_first.rival.step)
    usual.says(usual.answered.step)
    assert sorted(same_solutions.answered.stack) == sorted(same_solutions.rival.stack)


@checks("pattern", "compare knight:6 --fewest-first")
def knights(fewest_first, usual):
    assert fewest_first.rival.is_last
    assert fewest_first.rival.pops_since(fewest_first.asked) == 0
    fewest_first.says(len(fewest_first.rival.stack))
    assert not usual.answered.is_last
    usual.says(len(usual.asked.stack), usual.answered.step)


def solutions_of_changed_puzzle(old, new):
    source = puzzle_examples()["parentheses"].read_text(encoding="utf-8")
    assert old in source
    Path("mine.py").write_text(source.replace(old, new), encoding="utf-8")
    return ["".join(stack) for stack in end_of("puzzle:mine.py", wants_all=True).solutions]


@checks("pattern", "puzzle:parentheses --all --show python")
def brackets(first, last, what_if):
    [found] = first.answered.solutions
    first.says("".join(found))
    solutions = last.answered.later(inf).solutions
    assert last.answered.stack == solutions[-1]
    last.says(len(solutions), "".join(solutions[-1]))
    what_if.says(solutions_of_changed_puzzle('return "none is open"', "pass")[-1])


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize("name", BUILT_IN_LESSONS)
def test_every_figure_of_a_question_or_an_answer_comes_from_its_run(name):
    lecture = lecture_of(name)
    for command in lecture.lesson.commands():
        runs = lecture.stages[command.line].exhibit.runs
        rows = [Row(stop, runs) for stop in command.stops]
        check = CHECKS.get((name, " ".join(command.words)))
        if check:
            check(*rows)
        for row in rows:
            assert figures_of(row.stop) == row.expected, row.stop


@pytest.mark.parametrize("name", BUILT_IN_LESSONS)
def test_no_figure_escapes_the_checks_by_being_a_word(name):
    lesson = lecture_of(name).lesson
    texts = texts_of_cards(lesson)
    for command in lesson.commands():
        texts += [f"{stop.question} {stop.answer}" for stop in command.stops]
    assert list(filter(NUMBER_IN_WORDS.search, texts)) == []


def test_the_only_figures_on_cards_are_about_brackets_and_are_true():
    assert FIGURE.findall(" ".join(texts_of_cards(lecture_of("maze").lesson))) == []
    example, pairs = FIGURE.findall(" ".join(texts_of_cards(lecture_of("pattern").lesson)))
    assert list(example) in end_of("puzzle:parentheses", wants_all=True).solutions

    more = solutions_of_changed_puzzle("PAIRS = 3", f"PAIRS = {pairs}")
    unruled = solutions_of_changed_puzzle('return "none is open"', "pass")
    notes = fetch_lesson("pattern").text
    assert f"With PAIRS = {pairs} there are {len(more)} solutions." in notes
    assert f"in `clash` there are {len(unruled)}." in notes


@pytest.mark.parametrize("name", BUILT_IN_LESSONS)
def test_each_part_opens_with_a_card_and_each_but_the_first_and_last_has_a_prediction(name):
    parts = lecture_of(name).lesson.parts
    for part in parts:
        assert isinstance(part.contents[0], Card), part.name

    _title, *taught, summary = parts
    assert summary.name == "What to remember"
    for part in taught:
        commands = [content for content in part.contents if isinstance(content, LiveCommand)]
        assert any(stop.is_prediction for command in commands for stop in command.stops), part.name


def outline(lesson):
    """Returns all that a translation must keep, as a list."""
    kept = [[type(content) for content in part.contents] for part in lesson.parts]
    kept += [FIGURE.findall(text) for text in texts_of_cards(lesson)]
    for command in lesson.commands():
        kept.append(command.words)
        for stop in command.stops:
            kept.append((stop.asked_at, stop.answered_at, stop.is_prediction))
            for text in (stop.question, stop.answer):
                kept.append((bool(text), sorted(FIGURE.findall(text))))
    return kept


@pytest.mark.parametrize("language", TRANSLATIONS)
@pytest.mark.parametrize("name", BUILT_IN_LESSONS)
def test_a_translation_has_the_same_commands_stops_and_figures(name, language):
    assert outline(lecture_of(name, language).lesson) == outline(lecture_of(name).lesson)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("name", BUILT_IN_LESSONS)
def test_a_question_with_its_answer_leaves_the_board_its_room(name, language):
    for slide in lecture_of(name, language).slides:
        lines = caption_lines(slide.question, slide.answer, SCREEN_WIDTH)
        assert len(lines) <= LONGEST_CAPTION, slide.question


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("name", BUILT_IN_LESSONS)
def test_the_minutes_of_the_parts_add_up_to_those_of_the_lesson(name, language):
    text = (BUILT_IN / f"{name}.{language}.md").read_text(encoding="utf-8")
    whole, *parts = map(int, re.findall(r"<!--\s(\d+) ", text))
    assert sum(parts) == whole
