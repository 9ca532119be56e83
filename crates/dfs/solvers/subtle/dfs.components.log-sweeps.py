# Spreads the least label for only log2(n) + 1 sweeps, as if each sweep doubled its reach.
# witness: {"graph":[[7,10],[5],[4,3],[2,7],[9,2],[1,6],[5,8],[3,0],[6,11],[11,4],[0],[8,9]]}
def components(graph):
    n = len(graph)
    label = list(range(n))
    for _ in range(n.bit_length() + 1):
        for u in range(n):
            for v in graph[u]:
                label[u] = label[v] = min(label[label[u]], label[label[v]])
    groups = {}
    for v in range(n):
        groups.setdefault(label[v], []).append(v)
    return list(groups.values())
