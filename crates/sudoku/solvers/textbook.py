def fits(grid, row, col, digit):
    n = len(grid)
    b = 2 if n == 4 else 3
    for i in range(n):
        for r, c in ((row, i), (i, col), (row // b * b + i // b, col // b * b + i % b)):
            if grid[r][c] == digit and (r, c) != (row, col):
                return False
    return True


def fill(grid, empty):
    if not empty:
        print("filled")
        yield [row[:] for row in grid]
        return
    row, col = empty[-1]
    for digit in range(len(grid), 0, -1):
        if fits(grid, row, col, digit):
            grid[row][col] = digit
            yield from fill(grid, empty[:-1])
            grid[row][col] = 0


def completions(grid):
    cells = [(row, col) for col in range(len(grid)) for row in range(len(grid))]
    if all(fits(grid, r, c, grid[r][c]) for r, c in cells if grid[r][c]):
        yield from fill(grid, [(r, c) for r, c in cells if not grid[r][c]])


def solve(grid):
    return next(completions(grid), None)


def count(grid, limit):
    return sum(1 for _ in zip(range(limit), completions(grid)))
