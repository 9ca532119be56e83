from functools import cache


def route(grid):
    rows, cols = len(grid), len(grid[0])
    marks = [[0] * cols for _ in range(rows)]
    failed = set()

    def visit(row, col):
        if row == rows or col == cols or grid[row][col] == 0 or (row, col) in failed:
            return False
        marks[row][col] = 1
        if (row, col) == (rows - 1, cols - 1) or visit(row, col + 1) or visit(row + 1, col):
            return True
        marks[row][col] = 0
        failed.add((row, col))
        return False

    return marks if visit(0, 0) else None


def count(grid):
    rows, cols = len(grid), len(grid[0])

    @cache
    def routes_from(row, col):
        if row == rows or col == cols or grid[row][col] == 0:
            return 0
        if (row, col) == (rows - 1, cols - 1):
            return 1
        return routes_from(row, col + 1) + routes_from(row + 1, col)

    return routes_from(0, 0)
