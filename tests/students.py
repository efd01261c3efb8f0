"""Programs as students hand them in, each with one bug or none."""

import io
import shutil
import zipfile
from pathlib import Path

from maze_anim.marking.grading.languages import language_of

RIGHT = """\
import fileinput

board = [line.rstrip("\\n") for line in fileinput.input()]
rows, cols = len(board), len(board[0])
cell = start = next((r, line.index("S")) for r, line in enumerate(board) if "S" in line)
order = [(0, 1), (-1, 0), (0, -1), (1, 0)]
stack, visited = [], {start}


def is_open(r, c):
    return 0 <= r < rows and 0 <= c < cols and board[r][c] != "#"


def step():
    global cell
    ways = [(cell[0] + dr, cell[1] + dc) for dr, dc in order]
    ways = [way for way in ways if is_open(*way) and way not in visited]
    if ways:
        stack.append(cell)
        cell = ways[0]
        visited.add(cell)
    elif stack:
        cell = stack.pop()
    else:
        return False
    print(*cell)
    return board[cell[0]][cell[1]] != "$"


while step():
    pass
"""

# Each bug's change to that program, and the maze that is there to catch it.
BUGS = {
    "never pops": ("elif stack:", "elif False:", "a dead end"),
    "no visited set": ("not in visited", "not in stack[-1:] + [*visited - {*stack}]", "a loop"),
    "dies on return": ('!= "$"', '!= "$" and cell != start', "a branch at the start"),
    "left before up": ("(-1, 0), (0, -1)", "(0, -1), (-1, 0)", "every pair of directions"),
    "pops an empty stack": ("elif stack:", "elif True:", "no way out"),
    "rows for columns": ("c < cols", "c < rows", "a board that is not square, but wide"),
    "columns for rows": ("r < rows", "r < cols", "a board that is not square, but tall"),
    "index -1": ("0 <= r < rows and 0 <= c", "r < rows and c", "no outer wall"),
    "no goal test": ('board[cell[0]][cell[1]] != "$"', "True", "a goal with cells beyond it"),
    "recursion": (
        "while step():\n    pass",
        "(go := lambda: step() and go())()",
        "a long corridor",
    ),
}


def source(bug=None):
    old, new, _ = BUGS[bug] if bug else ("", "", "")
    assert old in RIGHT
    return RIGHT.replace(old, new)


def hand_in(path, text=RIGHT):
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    Path(path).write_text(text, encoding="utf-8")
    return str(path)


def zipped(files):
    with zipfile.ZipFile(data := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


def saved(files, path):
    if path.endswith(".zip"):
        Path(path).write_bytes(zipped(files))
    for name, content in () if path.endswith(".zip") else files.items():
        (target := Path(path, name)).parent.mkdir(parents=True, exist_ok=True)
        target.write_bytes(content.encode() if isinstance(content, str) else content)
    return path


def is_installed(name):
    return any(map(shutil.which, language_of(name).tools))


# The right program in the other languages, by the name of its file.
IN_C = """\
#include <stdio.h>
#include <string.h>
char board[99][99], seen[99][99];
int rows, top, stack[9999][2], dr[] = {0, -1, 0, 1}, dc[] = {1, 0, -1, 0};
int main(void) {
    int r = 0, c = 0;
    while (scanf("%s", board[rows]) == 1) rows++;
    int cols = strlen(board[0]);
    while (board[r][c] != 'S') if (++c == cols) r++, c = 0;
    seen[r][c] = 1;
    while (board[r][c] != '$') {
        int d, y, x;
        for (d = 0; d < 4; d++) {
            y = r + dr[d], x = c + dc[d];
            if (y < 0 || y >= rows || x < 0 || x >= cols) continue;
            if (board[y][x] != '#' && !seen[y][x]) break;
        }
        if (d < 4) stack[top][0] = r, stack[top++][1] = c, r = y, c = x, seen[r][c] = 1;
        else if (top) r = stack[--top][0], c = stack[top][1];
        else break;
        printf("%d %d\\n", r, c);
    }
    return 0;
}
"""
IN_JAVA = """\
package lab;
import java.util.*;
public class Solver {
    public static void main(String[] args) {
        List<String> board = new ArrayList<>();
        for (Scanner in = new Scanner(System.in); in.hasNext(); ) board.add(in.next());
        int rows = board.size(), cols = board.get(0).length(), r = 0;
        int[] dr = {0, -1, 0, 1}, dc = {1, 0, -1, 0};
        while (!board.get(r).contains("S")) r++;
        int c = board.get(r).indexOf('S');
        boolean[][] seen = new boolean[rows][cols];
        Deque<int[]> stack = new ArrayDeque<>();
        seen[r][c] = true;
        while (board.get(r).charAt(c) != '$') {
            int d, y = 0, x = 0;
            for (d = 0; d < 4; d++) {
                y = r + dr[d]; x = c + dc[d];
                if (y < 0 || y >= rows || x < 0 || x >= cols) continue;
                if (board.get(y).charAt(x) != '#' && !seen[y][x]) break;
            }
            if (d < 4) { stack.push(new int[] {r, c}); r = y; c = x; seen[r][c] = true; }
            else if (!stack.isEmpty()) { r = stack.peek()[0]; c = stack.pop()[1]; }
            else break;
            System.out.println(r + " " + c);
        }
    }
}
"""
IN_JAVASCRIPT = """\
const board = require("fs").readFileSync(0, "utf8").trim().split("\\n");
let r = board.findIndex((row) => row.includes("S")), c = board[r].indexOf("S");
const seen = new Set([`${r} ${c}`]), stack = [];
while (board[r][c] !== "$") {
  const ways = [[r, c + 1], [r - 1, c], [r, c - 1], [r + 1, c]];
  const way = ways.find(([y, x]) => (board[y]?.[x] ?? "#") !== "#" && !seen.has(`${y} ${x}`));
  if (way) { stack.push([r, c]); [r, c] = way; seen.add(`${r} ${c}`); }
  else if (stack.length) [r, c] = stack.pop();
  else break;
  console.log(`${r} ${c}`);
}
"""
IN_EACH_LANGUAGE = {
    "solver.py": RIGHT,
    "solver.c": IN_C,
    "solver.cpp": IN_C.replace("stdio.h", "cstdio"),
    "Solver.java": IN_JAVA,
    "solver.js": IN_JAVASCRIPT,
}
