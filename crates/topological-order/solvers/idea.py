from functools import cache


def order(graph):
    waiting_for = [0] * len(graph)
    for targets in graph:
        for v in targets:
            waiting_for[v] += 1
    ready = [v for v in range(len(graph)) if waiting_for[v] == 0]
    row = []
    while ready:
        u = ready.pop()
        row.append(u)
        for v in graph[u]:
            waiting_for[v] -= 1
            if waiting_for[v] == 0:
                ready.append(v)
    return row if len(row) == len(graph) else None


def predecessors(graph):
    before = [set() for _ in graph]
    for u, targets in enumerate(graph):
        for v in targets:
            before[v].add(u)
    return before


def available(before, placed):
    return [v for v in range(len(before)) if v not in placed and before[v] <= placed]


def find_all(graph):
    before = predecessors(graph)
    found = []

    def extend(row):
        if len(row) == len(graph):
            found.append(row)
        for v in available(before, set(row)):
            extend([*row, v])

    extend([])
    return found


def count(graph):
    before = predecessors(graph)

    @cache
    def finish(placed):
        if len(placed) == len(graph):
            return 1
        return sum(finish(placed | {v}) for v in available(before, placed))

    return finish(frozenset())
