def colorings(graph, k, colors=()):
    vertex = len(colors)
    if vertex == len(graph):
        yield colors
        return
    for paint in reversed(range(k)):
        if all(other > vertex or colors[other] != paint for other in graph[vertex]):
            yield from colorings(graph, k, colors + (paint,))


def color(graph, k):
    print("colours:", k)
    return next(colorings(graph, k), None)


def find_all(graph, k):
    return list(colorings(graph, k))


def count(graph, k):
    return sum(1 for _ in colorings(graph, k))
