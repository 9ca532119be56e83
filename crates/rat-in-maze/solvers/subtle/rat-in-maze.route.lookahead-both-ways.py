# Walks greedily with five cells of lookahead, preferring right and then preferring down, and never backtracks.
# witness: {"grid":[[1,1,1,1,1,1,1],[1,1,1,1,0,0,1],[1,1,1,1,1,1,1],[1,1,1,1,1,1,1],[1,1,0,1,1,1,0],[1,1,0,0,1,1,0],[1,1,1,1,0,1,1]]}
def route(grid):
    R, C = len(grid), len(grid[0])

    def alive(r, c, d):
        if r == R or c == C or not grid[r][c]:
            return False
        return (
            d == 0 or (r, c) == (R - 1, C - 1) or alive(r, c + 1, d - 1) or alive(r + 1, c, d - 1)
        )

    for moves in ([(0, 1), (1, 0)], [(1, 0), (0, 1)]):
        out = [[0] * C for _ in grid]
        at = (0, 0) if grid[0][0] else None
        while at:
            r, c = at
            out[r][c] = 1
            if at == (R - 1, C - 1):
                return out
            at = next(((r + a, c + b) for a, b in moves if alive(r + a, c + b, 4)), None)
