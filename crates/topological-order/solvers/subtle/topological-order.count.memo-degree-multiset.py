# Memoises on the sorted (in, out) degrees of what is left, as if they fixed the graph.
# witness: {"graph":[[5],[5,4],[0],[4],[0],[]]}
def count(graph):
    memo = {}

    def go(left):
        if not left:
            return 1
        into = {v: sum(v in graph[u] for u in left) for v in left}
        key = tuple(sorted((into[v], len(graph[v])) for v in left))
        if key not in memo:
            memo[key] = sum(go(left - {v}) for v in left if not into[v])
        return memo[key]

    return go(frozenset(range(len(graph))))
