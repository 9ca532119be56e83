def orders(graph, left):
    if not left:
        yield []
    for vertex in sorted(left, reverse=True):
        if not any(vertex in graph[other] for other in left):
            for rest in orders(graph, left - {vertex}):
                yield [vertex] + rest


def order(graph):
    print(len(graph), "vertices")
    return next(orders(graph, set(range(len(graph)))), None)


def find_all(graph):
    return list(orders(graph, set(range(len(graph)))))


def count(graph):
    return len(find_all(graph))
