def preorder(graph, start):
    order = []

    def visit(vertex):
        if vertex not in order:
            order.append(vertex)
            for neighbour in graph[vertex]:
                visit(neighbour)

    visit(start)
    return order


def components(graph):
    groups = []
    for vertex in reversed(range(len(graph))):
        if not any(vertex in group for group in groups):
            groups.append(preorder(graph, vertex))
    return groups


def find_cycle(graph, directed):
    def back_to_first(path):
        for vertex in reversed(graph[path[-1]]):
            if vertex == path[0] and (directed or len(path) >= 3):
                return path
            if vertex not in path and (cycle := back_to_first(path + [vertex])):
                return cycle
        return None

    print(len(graph), "vertices")
    return next(filter(None, (back_to_first([v]) for v in range(len(graph)))), None)
