# Closes reachability by three squarings, enough for a path of 8 edges but not a cycle of 9.
# witness: {"graph":[[1],[2],[3],[4],[5],[6],[7],[8],[0]]}
def order(graph):
    reach = [set(g) for g in graph]
    for _ in range(3):
        reach = [r.union(*(reach[w] for w in r)) for r in reach]
    if any(v in r for v, r in enumerate(reach)):
        return None
    return sorted(range(len(graph)), key=lambda v: -len(reach[v]))
