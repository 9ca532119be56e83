def routes(grid, row, col):
    if row == len(grid) or col == len(grid[0]) or not grid[row][col]:
        return
    if (row, col) == (len(grid) - 1, len(grid[0]) - 1):
        yield [(row, col)]
    for step in [(row + 1, col), (row, col + 1)]:
        for rest in routes(grid, *step):
            yield [(row, col)] + rest


def route(grid):
    for cells in routes(grid, 0, 0):
        print("found", cells)
        return [[int((r, c) in cells) for c in range(len(grid[0]))] for r in range(len(grid))]
    return None


def count(grid):
    return sum(1 for _ in routes(grid, 0, 0))
