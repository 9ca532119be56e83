# Branches on only the first two candidates of the tightest cell, assuming there is always a cell with two.
# witness: {"grid":[[0,0,0,0,0,0,7,0,0],[0,1,0,3,0,0,0,0,8],[0,3,0,0,5,0,0,0,0],[0,0,0,0,0,0,0,0,7],[0,6,9,0,0,5,0,0,0],[3,0,0,2,0,0,8,0,0],[0,0,0,5,0,7,0,0,0],[0,0,7,0,0,0,0,4,0],[1,9,0,0,0,0,0,7,0]]}
def solve(grid):
    n = len(grid)
    b = 2 if n == 4 else 3
    g = [list(row) for row in grid]
    used = [0] * (3 * n)
    units = {(r, c): (r, n + c, 2 * n + r // b * b + c // b) for r in range(n) for c in range(n)}
    free = [[d for d in range(1, n + 1) if not m >> (d - 1) & 1] for m in range(1 << n)]
    empty = set(units)
    clash = False

    def options(p):
        x, y, z = units[p]
        return free[used[x] | used[y] | used[z]]

    def put(p, d):
        g[p[0]][p[1]] = d
        empty.remove(p)
        for u in units[p]:
            used[u] |= 1 << (d - 1)

    def lift(p, d):
        g[p[0]][p[1]] = 0
        empty.add(p)
        for u in units[p]:
            used[u] ^= 1 << (d - 1)

    for r, c in units:
        if d := grid[r][c]:
            clash |= d not in options((r, c))
            put((r, c), d)

    def go():
        if not empty:
            return True
        p = min(empty, key=lambda p: len(options(p)))
        for d in options(p)[:2]:
            put(p, d)
            if go():
                return True
            lift(p, d)

    return g if not clash and go() else None
