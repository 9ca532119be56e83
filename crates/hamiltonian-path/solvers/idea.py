from functools import cache


def path(graph):
    neighbours = [set() for _ in graph]
    for u, targets in enumerate(graph):
        for v in targets:
            if u != v:
                neighbours[u].add(v)
                neighbours[v].add(u)
    route = []
    unvisited = set(range(len(graph)))

    def all_reachable(current):
        reached = set()
        stack = [current]
        while stack:
            for v in graph[stack.pop()]:
                if v in unvisited and v not in reached:
                    reached.add(v)
                    stack.append(v)
        return reached == unvisited

    def dead_ends(current):
        usable = unvisited | {current}
        return sum(len(neighbours[v] & usable) <= 1 for v in unvisited)

    def visit(current):
        route.append(current)
        unvisited.remove(current)
        if not unvisited:
            return True
        if all_reachable(current) and dead_ends(current) < 2:
            for v in graph[current]:
                if v in unvisited and visit(v):
                    return True
        unvisited.add(current)
        route.pop()
        return False

    return route if any(visit(start) for start in range(len(graph))) else None


def count(graph):
    @cache
    def finish(visited, current):
        if len(visited) == len(graph):
            return 1
        return sum(finish(visited | {v}, v) for v in graph[current] if v not in visited)

    return sum(finish(frozenset([start]), start) for start in range(len(graph)))
