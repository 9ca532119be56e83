def explore(graph, start, seen):
    reached = []
    stack = [start]
    while stack:
        vertex = stack.pop()
        if vertex not in seen:
            seen.add(vertex)
            reached.append(vertex)
            stack.extend(reversed(graph[vertex]))
    return reached


def preorder(graph, start):
    return explore(graph, start, set())


def components(graph):
    seen = set()
    groups = []
    for vertex in range(len(graph)):
        if vertex not in seen:
            groups.append(explore(graph, vertex, seen))
    return groups


def find_cycle(graph, directed):
    path = []
    on_path, finished = set(), set()

    def visit(vertex, parent):
        if vertex in finished:
            return None
        if vertex in on_path:
            return path[path.index(vertex) :]
        path.append(vertex)
        on_path.add(vertex)
        for neighbour in graph[vertex]:
            if directed or neighbour != parent:
                cycle = visit(neighbour, vertex)
                if cycle is not None:
                    return cycle
        path.pop()
        on_path.remove(vertex)
        finished.add(vertex)
        return None

    for vertex in range(len(graph)):
        cycle = visit(vertex, None)
        if cycle is not None:
            return cycle
    return None
