# Marks cells as f"{r}{c}", so (1, 10) and (11, 0) share a mark, as do (1, 11) and (11, 1).
# witness: {"grid":[".....#.##.##",".#...#.#.#.#","...#........","...#.#...##.","......#.#...","#.#..##..#..","..##.....#..","...##.......","........#...","...#..#..#..",".#..###.#.#.","..##..#.##.."],"start":[9,5],"goal":[11,1],"diagonal":false}
def path(grid, start, goal, diagonal):
    free = {(r, c) for r, row in enumerate(grid) for c, x in enumerate(row) if x == "."}
    if start not in free or goal not in free:
        return None
    steps = [(1, 0), (-1, 0), (0, 1), (0, -1)] + [(1, 1), (1, -1), (-1, 1), (-1, -1)] * diagonal
    around = lambda p: [q for a, b in steps if (q := (p[0] + a, p[1] + b)) in free]
    seen = set()

    def go(p):
        if f"{p[0]}{p[1]}" in seen:
            return None
        seen.add(f"{p[0]}{p[1]}")
        if p == goal:
            return [p]
        for q in around(p):
            r = go(q)
            if r:
                return [p] + r

    return go(start)
