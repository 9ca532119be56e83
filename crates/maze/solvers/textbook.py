def walks(grid, goal, diagonal, so_far):
    row, col = so_far[-1]
    if not (0 <= row < len(grid) and 0 <= col < len(grid[0])) or grid[row][col] == "#":
        return
    if (row, col) == goal:
        yield so_far
        return
    steps = [(0, -1), (-1, 0), (0, 1), (1, 0)]
    if diagonal:
        steps = [(-1, 1), (1, 1), (1, -1), (-1, -1)] + steps
    for down, right in steps:
        cell = (row + down, col + right)
        if cell not in so_far:
            yield from walks(grid, goal, diagonal, so_far + [cell])


def path(grid, start, goal, diagonal):
    print("from", start, "to", goal)
    return next(walks(grid, goal, diagonal, [start]), None)


def shortest(grid, start, goal, diagonal):
    return min(walks(grid, goal, diagonal, [start]), key=len, default=None)


def all_paths(grid, start, goal, diagonal):
    return list(walks(grid, goal, diagonal, [start]))
