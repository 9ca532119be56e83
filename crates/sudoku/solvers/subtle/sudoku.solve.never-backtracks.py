# Fills forced digits and looks one guess ahead, but never takes a guess back.
# witness: {"grid":[[5,4,0,2,7,0,1,8,6],[1,0,8,0,6,4,0,2,0],[6,2,0,1,8,0,0,4,0],[2,6,0,0,9,1,8,7,3],[9,0,0,8,0,6,5,1,2],[0,0,1,7,2,0,6,9,4],[0,0,2,0,0,7,9,6,1],[4,1,6,9,0,8,2,0,7],[7,0,0,6,1,2,4,0,8]]}
from math import isqrt


def solve(grid):
    n = len(grid)
    b = isqrt(n)
    cells = [(r, c) for r in range(n) for c in range(n)]
    units = [
        [p for p in cells if key(p) == k]
        for k in range(n)
        for key in (lambda p: p[0], lambda p: p[1], lambda p: p[0] // b * b + p[1] // b)
    ]
    peers = {p: {q for u in units if p in u for q in u} - {p} for p in cells}

    def settle(options):
        """Naked and hidden singles until nothing changes. False on a contradiction."""
        spread = set()
        while True:
            fresh = [p for p in cells if len(options[p]) == 1 and p not in spread]
            for p in fresh:
                spread.add(p)
                for q in peers[p]:
                    options[q] = options[q] - options[p]
            if not all(options.values()):
                return False
            if fresh:
                continue
            for u in units:
                for d in range(1, n + 1):
                    homes = [p for p in u if d in options[p]]
                    if not homes:
                        return False
                    if len(homes) == 1 and len(options[homes[0]]) > 1:
                        options[homes[0]] = {d}
                        fresh = True
            if not fresh:
                return True

    options = {(r, c): {grid[r][c]} if grid[r][c] else set(range(1, n + 1)) for r, c in cells}
    if not settle(options):
        return None
    while open_cells := [p for p in cells if len(options[p]) > 1]:
        p = min(open_cells, key=lambda p: len(options[p]))
        for d in sorted(options[p]):
            trial = {**options, p: {d}}
            if settle(trial):
                options = trial  # committed for good: this solver never backtracks
                break
        else:
            return None
    return [[min(options[r, c]) for c in range(n)] for r in range(n)]
