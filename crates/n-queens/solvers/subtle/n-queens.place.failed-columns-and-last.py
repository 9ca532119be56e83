# Caches failures by the used columns and the last queen, without the older diagonals.
# witness: {"n":7,"blocked":[[0,4],[1,3],[1,5],[1,6],[2,0],[2,4],[3,3],[3,5],[3,6],[4,3],[4,5],[5,1],[5,4],[6,1],[6,4],[6,5],[6,6]]}
def place(n, blocked):
    bad = set(blocked)
    failed = set()

    def go(q):
        r = len(q)
        key = (frozenset(q), tuple(q[-1:]))
        if r == n:
            return q
        if key in failed:
            return None
        for c in range(n):
            if (r, c) not in bad and all(c != d and abs(c - d) != r - i for i, d in enumerate(q)):
                s = go(q + [c])
                if s is not None:
                    return s
        failed.add(key)

    return go([])
