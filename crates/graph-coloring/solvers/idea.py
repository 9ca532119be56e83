def colours_left(graph, k, colours, vertex):
    taken = {colours[neighbour] for neighbour in graph[vertex]}
    return [colour for colour in range(k) if colour not in taken]


def color(graph, k):
    colours = [None] * len(graph)

    def fill():
        blank = [v for v in range(len(graph)) if colours[v] is None]
        if not blank:
            return True
        vertex = min(blank, key=lambda v: len(colours_left(graph, k, colours, v)))
        for colour in colours_left(graph, k, colours, vertex):
            colours[vertex] = colour
            if fill():
                return True
        colours[vertex] = None
        return False

    return colours if fill() else None


def colourings(graph, k):
    colours = [None] * len(graph)

    def fill(vertex):
        if vertex == len(graph):
            yield colours.copy()
            return
        for colour in colours_left(graph, k, colours, vertex):
            colours[vertex] = colour
            yield from fill(vertex + 1)
        colours[vertex] = None

    return fill(0)


def find_all(graph, k):
    return list(colourings(graph, k))


def count(graph, k):
    return sum(1 for _ in colourings(graph, k))
