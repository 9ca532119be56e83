# Two-ended BFS that alternates single cells, not whole rings, and stops at the first touch.
# witness: {"grid":["#..#",".#.#","#...","...#"],"start":[3,0],"goal":[0,2],"diagonal":true}
from collections import deque


def shortest(grid, start, goal, diagonal):
    free = {(r, c) for r, row in enumerate(grid) for c, x in enumerate(row) if x == "."}
    if start not in free or goal not in free:
        return None
    steps = [(1, 0), (-1, 0), (0, 1), (0, -1)] + [(1, 1), (1, -1), (-1, 1), (-1, -1)] * diagonal
    around = lambda p: [q for a, b in steps if (q := (p[0] + a, p[1] + b)) in free]
    if start == goal:
        return [start]
    ways = [{start: [start]}, {goal: [goal]}]
    queues = [deque([start]), deque([goal])]
    s = 0
    while queues[0] and queues[1]:
        p = queues[s].popleft()
        for q in around(p):
            if q not in ways[s]:
                ways[s][q] = ways[s][p] + [q]
                queues[s].append(q)
                if q in ways[1 - s]:
                    return ways[0][q] + ways[1][q][-2::-1]
        s = 1 - s
