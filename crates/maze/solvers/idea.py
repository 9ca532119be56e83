from collections import deque

STRAIGHT = [(-1, 0), (1, 0), (0, -1), (0, 1)]
DIAGONAL = [(-1, -1), (-1, 1), (1, -1), (1, 1)]


def is_open(grid, cell):
    row, col = cell
    return 0 <= row < len(grid) and 0 <= col < len(grid[0]) and grid[row][col] == "."


def neighbours(grid, cell, diagonal):
    steps = STRAIGHT + DIAGONAL if diagonal else STRAIGHT
    around = [(cell[0] + dr, cell[1] + dc) for dr, dc in steps]
    return [other for other in around if is_open(grid, other)]


def search(grid, start, goal, diagonal, breadth_first):
    if not is_open(grid, start):
        return None
    came_from = {start: None}
    waiting = deque([start])
    while waiting:
        cell = waiting.popleft() if breadth_first else waiting.pop()
        if cell == goal:
            route = []
            while cell is not None:
                route.append(cell)
                cell = came_from[cell]
            return route[::-1]
        for other in neighbours(grid, cell, diagonal):
            if other not in came_from:
                came_from[other] = cell
                waiting.append(other)
    return None


def path(grid, start, goal, diagonal):
    return search(grid, start, goal, diagonal, breadth_first=False)


def shortest(grid, start, goal, diagonal):
    return search(grid, start, goal, diagonal, breadth_first=True)


def all_paths(grid, start, goal, diagonal):
    found, route = [], []
    used = set()

    def visit(cell):
        route.append(cell)
        used.add(cell)
        if cell == goal:
            found.append(route.copy())
        else:
            for other in neighbours(grid, cell, diagonal):
                if other not in used:
                    visit(other)
        used.remove(cell)
        route.pop()

    if is_open(grid, start):
        visit(start)
    return found
