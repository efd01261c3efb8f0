"""Paints a region, by recursion."""

rows = ["########", "#..#...#", "#..#.#.#", "#....#.#", "######.#", "#..#...#", "########"]
picture = [list(row) for row in rows]


def fill(row, col):
    if picture[row][col] != ".":
        return
    picture[row][col] = "o"
    fill(row, col + 1)
    fill(row + 1, col)
    fill(row, col - 1)
    fill(row - 1, col)


fill(1, 1)
for row in picture:
    print("".join(row))
