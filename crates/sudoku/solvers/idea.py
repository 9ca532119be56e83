from itertools import islice
from math import isqrt


def candidates(grid, row, col):
    size = len(grid)
    box = isqrt(size)
    top, left = row - row % box, col - col % box
    taken = set(grid[row])
    taken.update(grid[r][col] for r in range(size))
    taken.update(grid[top + r][left + c] for r in range(box) for c in range(box))
    return [digit for digit in range(1, size + 1) if digit not in taken]


def givens_clash(grid):
    box = isqrt(len(grid))
    seen = set()
    for r, row in enumerate(grid):
        for c, digit in enumerate(row):
            if digit:
                claims = {("row", r, digit), ("col", c, digit), ("box", r // box, c // box, digit)}
                if claims & seen:
                    return True
                seen |= claims
    return False


def fill(grid):
    size = len(grid)
    options = {
        (r, c): candidates(grid, r, c) for r in range(size) for c in range(size) if grid[r][c] == 0
    }
    if not options:
        yield [list(row) for row in grid]
        return
    row, col = min(options, key=lambda cell: len(options[cell]))
    for digit in options[row, col]:
        grid[row][col] = digit
        yield from fill(grid)
    grid[row][col] = 0


def completions(grid):
    if not givens_clash(grid):
        yield from fill([list(row) for row in grid])


def solve(grid):
    return next(completions(grid), None)


def count(grid, limit):
    return sum(1 for _ in islice(completions(grid), limit))
