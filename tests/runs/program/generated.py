"""Small programs such as a student might write. The same seed gives the same program.

In a template, `$N` and `$M` are digits, and `$R` and `$C` are a row and a column. Any other `$word`
is a name. No two variables of a program share one, so a name on the screen means one variable.
"""

import ast
import random
from string import Template
from textwrap import dedent, indent
from typing import NamedTuple

NAMES = """
    a b d s t u v w x y z stack todo seen path board maze grid items trail found chosen best marks
    pila datos camino tablero fila cola weg feld liste stapel chemin pile grille 迷宫 栈 путь left
    right item here spot step level depth k j m p q tmp aux acc memo work bag table state cur nxt
"""
IMPORTS = "import heapq\nimport random\nfrom collections import Counter, defaultdict, deque"
SIDE = 3  # of every grid


class Kit(NamedTuple):
    """Some variables, and what a program may do to them."""

    setup: str
    moves: list[str]
    staple: str = ""  # every program with this kit does this, so that there is something to draw


NUMBERS = Kit(
    setup="$s = [$N, $M]\n$alias = $s\n$push = $s.append\n$saved = []",
    staple="$s.append($N)\n$s.append($M)\n$s.pop()\n$s.pop()",
    moves=[
        "$s.append($N)",
        "$push($N)",
        "$alias.append($N)",
        "$alias = $s",
        "$alias = $s[:]",
        "$alias = $s.copy()\n$alias.append($N)",
        "$s, $alias = $alias, $s",
        "if $s:\n    $top = $s.pop()",
        "if $alias:\n    $alias.pop(0)",
        "if $N in $s:\n    $s.remove($N)",
        "if $s:\n    del $s[-1]",
        "if $s:\n    $s[-1] += 1",
        "if $s:\n    $s[0], $s[-1] = $s[-1], $s[0]",
        "del $s[1:3]",
        "$s.insert(1, $N)",
        "$s.sort()",
        "$s.reverse()",
        "$s.clear()",
        "$s.extend(range($N * 4))",
        "random.shuffle($s)",
        "$s += [$N, $M]",
        "$s = $s + [$N]",
        "$s = $s[:-1]",
        "$s = sorted($s)",
        "$s[1:2] = [$N, $M]",
        "$s[:] = $s[::-1]",
        "$saved.append($s)",
        "$saved.append(list($s))",
    ],
)
NESTED = Kit(
    setup="$cur = [0, 0]\n$s = []",
    staple="$s.append($cur)\n$s.append([$R, $C])\n$s.append($cur)\n$s.pop()",
    moves=[
        "$s.append($cur)",
        "$s.append($cur[:])",
        "$s.append([$R, [$C, [$N, [$M]]]])",
        "$s.append([$R, 'a long label that does not fit in one entry of a stack'])",
        "$s.append([$R, deque([$N, $M])])",
        "$s += [$cur] * 2",
        "$cur[0] += 1",
        "$cur.append($N)",
        "$cur = [$R, $C]",
        "if $s:\n    $s[0][0] = $N",
        "if $s:\n    $entry = $s[-1]\n    $entry[0] += 1",
        "if $s:\n    $cur = $s.pop()",
        "for $entry in $s[:2]:\n    $entry.append($N)",
    ],
)
QUEUE = Kit(
    setup="$q = deque([(0, 0)])",
    staple="$q.append(($R, $C))\n$q.popleft()",
    moves=[
        "$q.append(($R, $C))",
        "$q.appendleft(($R, $C))",
        "$q.extend([($R, $C), ($C, $R)])",
        "$q.rotate(1)",
        "$q.reverse()",
        "$q = deque($q, maxlen=3)",
        "if $q:\n    $row, $col = $q.popleft()",
        "if $q:\n    $q.pop()",
    ],
)
HEAP = Kit(
    setup="$heap = [(5, 'e')]",
    staple="heapq.heappush($heap, ($N, 'a'))\nheapq.heappop($heap)\n$heap.pop()",
    moves=[
        "heapq.heappush($heap, ($N, 'b'))",
        "heapq.heappushpop($heap, ($N, 'c'))",
        "$heap.append(($N, 'd'))\nheapq.heapify($heap)",
        "if $heap:\n    $cost, $label = heapq.heappop($heap)",
    ],
)
OBJECTS = Kit(
    setup="""
        class Point:
            def __init__($this, $first, $second):
                $this.row = $first
                $this.col = $second
        class Pila:
            def __init__(self):
                self.$data = []
            def put(self, $new):
                self.$data.append($new)
            def take(self):
                return self.$data.pop()
        $pile = Pila()
        $point = Point(0, 0)
    """,
    staple="$pile.put($point)\n$pile.put(Point($R, $C))\n$pile.take()",
    moves=[
        "$pile.put($point)",
        "$pile.$data.append(Point($R, $C))",
        "$pile.$data = $pile.$data + [$point]",
        "$pile.$data.reverse()",
        "$point.row += 1",
        "$point = Point($R, $C)",
        "if $pile.$data:\n    $pile.$data[0].col = $N",
        "if $pile.$data:\n    $pile.take()",
    ],
)
SET = Kit(
    setup="$seen = set()\n$alias = $seen",
    staple="$seen.add(($N, 'a'))",
    moves=[
        "$seen.add(($R, $C))",
        "$alias.add(($R, $C))",
        "$seen.discard(($R, $C))",
        "$seen.add($N)\n$seen.remove($N)",
        "$seen |= {($R, $C), ($C, $R)}",
        "$seen -= {(0, 0), (1, 1), ($R, $C)}",
        "$seen = $seen | {($R, $C)}",
        "$alias.update([$N, $M])",
    ],
)
DICTIONARIES = Kit(
    setup="$d = {'a': 1}\n$groups = defaultdict(list)\n$counts = Counter()",
    staple="$d['b'] = $N",
    moves=[
        "$d[$R] = $N",
        "$d[$R, $C] = 'R'",
        "$d['a'] += 1",
        "$d.pop($R, None)",
        "$d['c'] = $N\ndel $d['c']",
        "$d.update({$R: $N, 'b': $M})",
        "$d.setdefault('list', []).append($N)",
        "$d = dict($d)",
        "$groups[$R].append($N)",
        "$size = len($groups[$N])",
        "$counts[$R] += 1",
        "$counts.update('abb')",
    ],
)
WRITES = "$g[0][$C] = 1\n$g[1][$R] = 2\n$g[2][$C] = 3\n$g[$R][$C] = 4"
GRID_MOVES = [
    "$g[$R][$C] = $N",
    "$g[$R][-1] = $N",
    "$g[$R][$C] += 1",
    "$row = $g[$R]\n$row[$C] = $N",
    "$g[$R][0], $g[$C][2] = $g[$C][2], $g[$R][0]",
    "$g[$R] = [$N, $M, 0]",
    "$g[$R] = $g[$C]",
    "$g[$R][:2] = [$N, $M]",
    "$g[$R].reverse()",
    "$g[$R].sort()",
    "$g.reverse()",
    "$copy = [$row[:] for $row in $g]\n$copy[$R][$C] = $N",
    "$shallow = $g[:]\n$shallow[$R][$C] = $N",
    "$g = [list($row) for $row in $g]",
]
GRID = Kit("$g = [[0] * 3 for _ in range(3)]", GRID_MOVES, WRITES)
SHARED_ROWS = Kit("$g = [[0] * 3] * 3", GRID_MOVES, WRITES)
STRING_ROWS = Kit(
    setup="$g = ['#..', '. #', '..#']",
    staple="$g[0] = '#o.'\n$g[1] = 'o #'\n$g[2] = '.o#'",
    moves=[
        "$g[$R] = $g[$R][:$C] + '*' + $g[$R][$C + 1:]",
        "$g[$R] = $g[$R].replace('.', 'x', 1)",
        "$g[$R] = $g[$R][::-1]",
        "$copy = list($g)",
    ],
)
TWO_GRIDS = Kit(
    setup="$maze = [list('#..'), list('..#'), list('#..')]\n$g = [[False] * 3 for _ in range(3)]",
    staple="$g[0][1] = True\n$g[1][1] = True\n$g[2][1] = True",
    moves=[
        "$g[$R][$C] = True",
        "$g[$R][$C] = None",
        "$g[$R][$C] = not $g[$R][$C]",
        "$maze[$R][$C] = 'Q'",
        "$copy = [''.join($row) for $row in $maze]",
    ],
)
STACKS = [NUMBERS, NUMBERS, NESTED, NESTED, QUEUE, HEAP, OBJECTS]
GRIDS = [GRID, GRID, SHARED_ROWS, STRING_ROWS, TWO_GRIDS]
TABLES = [SET, DICTIONARIES]

# In a plot, MOVE stands for one move of a kit, and SHARE for a `global` or `nonlocal` line.
LOOP = """
    MOVE
    MOVE
    for $i in range(3 + $R * 2):
        MOVE
        MOVE
        MOVE
        MOVE
    MOVE
    print('done')
    MOVE
"""
HELPERS = """
    def $change($given, $amount):
        SHARE
        $given.append($amount)
        $own = [$amount]
        MOVE
        $own.append($N)
        $given = $given + $own
        $given.pop()
        return $own
    $outer = []
    for $i in range(2):
        $kept = $change($outer, $i)
        $kept.append($M)
        MOVE
        MOVE
"""
RECURSION = """
    def $go($n, $word):
        SHARE
        if $n == 2:
            return $word == 'ba'
        for $letter in 'ab':
            MOVE
            if $go($n + 1, $word + $letter):
                return True
            MOVE
        return False
    $go(0, '')
"""
NEW_PATHS = """
    def $go($path, $used, $limit):
        SHARE
        if len($path) == $limit:
            $results.append($path)
            return
        $tried = []
        for $x in range(2):
            $tried.append($x)
            $go($path + [$x], $used | {$x}, $limit)
        MOVE
    $results = []
    $go([], set(), 2)
    MOVE
"""
ONE_PATH = """
    def $go($n, $path):
        SHARE
        if $n == 0:
            $results.append($path)
            return 1
        $total = 0
        for $x in range(2):
            $path.append($x)
            $total += $go($n - 1, $path)
            $path.pop()
        MOVE
        return $total
    $results = []
    $go(2, [])
"""
MUTUAL = """
    def $even($n):
        SHARE
        if $n == 0:
            return True
        MOVE
        return $odd($n - 1)
    def $odd($m):
        SHARE
        if $m == 0:
            return False
        $answer = $even($m - 1)
        MOVE
        return $answer
    $even(3 + $R)
    $odd($C)
"""
CAUGHT_INSIDE = """
    def $go($n):
        SHARE
        MOVE
        if $n == 3:
            raise ValueError($n)
        if $n == $R:
            try:
                $go($n + 1)
            except ValueError:
                MOVE
            return $n
        $go($n + 1)
        MOVE
    $go(0)
    MOVE
"""
CAUGHT_OUTSIDE = """
    def $go($n):
        SHARE
        if $n > $R:
            raise Found
        try:
            MOVE
            $go($n + 1)
        finally:
            MOVE
    for $i in range(2):
        try:
            $go(0)
        except Found:
            MOVE
"""
CRASH = """
    def $go($n, $path):
        SHARE
        MOVE
        if $n > $R:
            return $path[$n + 5]
        return $go($n + 1, $path + [$n])
    MOVE
    $go(0, [])
"""
CRASH_THROUGH_FINALLY = """
    def $go($n):
        SHARE
        if $n > $R:
            raise KeyError($n)
        try:
            MOVE
            $go($n + 1)
        finally:
            MOVE
    $go(0)
"""
CRASH_IN_A_LOOP = """
    for $i in range(4):
        MOVE
        MOVE
        $share = 6 // ($R + 1 - $i)
"""
YIELD_FROM = """
    def $orders($n, $made):
        SHARE
        if $n == 0:
            yield tuple($made)
            return
        for $x in range(2):
            $made.append($x)
            yield from $orders($n - 1, $made)
            $made.pop()
        MOVE
"""
YIELD_IN_A_LOOP = """
    def $orders($n, $made):
        SHARE
        if $n == 0:
            yield $N
            MOVE
            return
        for $inner in $orders($n - 1, $made + [$n]):
            yield $inner
            yield $inner + 1
"""
CONSUMERS = [
    "for $order in $orders(2, []):\n    MOVE",
    "for $order in $orders(2, []):\n    MOVE\n    break\nMOVE\n$all = list($orders(1, []))",
    "$source = $orders(2, [])\nnext($source)\nMOVE\nnext($source)\n$source.close()\nMOVE",
    "$source = $orders(2, [])\nnext($source)\nMOVE\nnext($orders(1, []))\nnext($source)\nMOVE",
]
GENERATORS = [
    dedent(generator) + consumer
    for generator in (YIELD_FROM, YIELD_IN_A_LOOP)
    for consumer in CONSUMERS
]


class Theme(NamedTuple):
    """A program has one of the plots, and one kit from each shelf."""

    plots: list[str]
    shelves: list[list[Kit]]


THEMES = [
    Theme([LOOP], [[NUMBERS, NESTED]]),
    Theme([LOOP], [GRIDS, STACKS]),
    Theme([LOOP, HELPERS], [STACKS, TABLES]),
    Theme([HELPERS, LOOP], [GRIDS, TABLES]),
    Theme([RECURSION, MUTUAL], [TABLES]),
    Theme([RECURSION, MUTUAL], [GRIDS + STACKS]),
    Theme([NEW_PATHS, ONE_PATH], [GRIDS + STACKS + TABLES]),
    Theme([CAUGHT_INSIDE, CAUGHT_OUTSIDE], [GRIDS + STACKS + TABLES]),
    Theme([CRASH, CRASH_THROUGH_FINALLY, CRASH_IN_A_LOOP], [GRIDS + STACKS, TABLES]),
    Theme(GENERATORS, [GRIDS + STACKS + TABLES]),
]


class Writer:
    """Fills in templates, and never gives out a name twice."""

    def __init__(self, rng):
        self.rng = rng
        self.unused = NAMES.split()
        rng.shuffle(self.unused)
        self.unused += [f"{name}2" for name in self.unused]

    def fill(self, template, names):
        """Returns the template's code. The names that it needs are added to `names`."""
        template = Template(dedent(template).strip())
        numbers = {
            "N": self.rng.randrange(10),
            "M": self.rng.randrange(10),
            "R": self.rng.randrange(SIDE),
            "C": self.rng.randrange(SIDE),
        }
        for word in template.get_identifiers():
            if word not in numbers and word not in names:
                names[word] = self.unused.pop(0)
        return template.substitute(names | numbers)


def program(seed):
    """Returns a program's source. Any `len(THEMES)` seeds in a row have every theme."""
    rng = random.Random(seed)
    writer = Writer(rng)
    theme = THEMES[seed % len(THEMES)]
    kits = [rng.choice(shelf) for shelf in theme.shelves]
    names_by_kit = [{} for _ in kits]

    setup = []
    staples = []
    moves = []
    for kit, names in zip(kits, names_by_kit, strict=True):
        setup.append(writer.fill(kit.setup, names))
        staples.append(writer.fill(kit.staple, dict(names)))
        moves += [(move, names) for move in kit.moves]

    is_in_main = rng.choice([False, False, True])
    keyword = "nonlocal" if is_in_main else "global"
    classes, assignments = _classes_and_the_rest("\n".join(setup))
    shared = ", ".join(assignment.partition(" = ")[0] for assignment in assignments)

    lines = assignments + staples
    for line in writer.fill(rng.choice(theme.plots), {}).splitlines():
        if line.strip() == "MOVE":
            move, names = rng.choice(moves)
            margin = line.removesuffix("MOVE")
            lines.append(indent(writer.fill(move, dict(names)), margin))
        else:
            lines.append(line.replace("SHARE", f"{keyword} {shared}"))

    body = "\n".join(lines)
    if "raise Found" in body:
        classes.append("class Found(Exception):\n    pass")
    if is_in_main:
        body = f"def main():\n{indent(body, '    ')}\nmain()"
    return "\n".join([IMPORTS, f"random.seed({seed})", *classes, body, ""])


def _classes_and_the_rest(source):
    classes = []
    rest = []
    for statement in ast.parse(source).body:
        if isinstance(statement, ast.ClassDef):
            classes.append(ast.unparse(statement))
        else:
            rest.append(ast.unparse(statement))
    return classes, rest
