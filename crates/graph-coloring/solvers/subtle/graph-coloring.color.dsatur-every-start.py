# Restarts DSATUR from every vertex instead of backtracking.
# witness: {"graph":[[6,7,10,5],[11,9,7,4],[4,10,3],[8,6,2],[2,1,9,5],[7,0,8,4],[0,9,11,3],[5,1,10,0],[9,11,3,5],[1,8,6,4],[2,7,0,11],[1,8,6,10]],"k":3}
def color(graph, k):
    n = len(graph)
    for first in range(n):
        col = [None] * n
        near = lambda v, col=col: {col[w] for w in graph[v]} - {None}
        for _ in graph:
            v = max(
                (v for v in range(n) if col[v] is None),
                key=lambda v: (v == first, len(near(v)), len(graph[v])),
            )
            col[v] = next((c for c in range(k) if c not in near(v)), None)
            if col[v] is None:
                break
        else:
            return col
