def paths(graph, route):
    if len(route) == len(graph):
        yield route
    for vertex in reversed(graph[route[-1]] if route else range(len(graph))):
        if vertex not in route:
            yield from paths(graph, route + (vertex,))


def path(graph):
    print("vertices:", len(graph))
    return next(paths(graph, ()), None)


def count(graph):
    return sum(1 for _ in paths(graph, ()))
