# Treats starts with the same degrees and the same neighbours' degrees as symmetric, and tries one of each.
# witness: {"graph":[[4],[5,2],[],[0,2],[1,3],[2]]}
def path(graph):
    n = len(graph)
    into = [sum(v in g for g in graph) for v in range(n)]

    def go(v, left):
        if not left:
            return [v]
        for w in graph[v]:
            if w in left:
                r = go(w, left - {w})
                if r:
                    return [v] + r

    kinds = {}
    for v in range(n):
        kinds.setdefault((into[v], tuple(sorted((into[w], len(graph[w])) for w in graph[v]))), v)
    return next(filter(None, (go(s, set(range(n)) - {s}) for s in kinds.values())), None)
